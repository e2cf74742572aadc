/** The report of `rope diagnose --answer`. It gives the correct count for the user's input only when asked to. */
import {joinWords, shellQuote} from '../../common/text.js';
import {type Motions, motionsText, placeOfStep} from '../../motions/motions.js';
import {firstWrongMove} from '../compare/compare-rope.js';
import type {Diagnosis, Match} from '../diagnose.js';
import type {Cause} from '../mistakes/causes.js';
import {mistakeLines, paragraph, partWithKnots, type Section, sectionsText, withInput} from './report.js';
import {turnLines} from './wrong-step.js';

type Question = {motions: Motions; path?: string; argument: string; answer: number; reveal: boolean};

const causeName = ({mistakes}: Cause): string => mistakes.map(({id}) => id).join(' with ');

/** For a mistake in following: its first wrong move, and the command that shows it. */
function wrongMoveSections({motions, argument}: Question, {cause, knots}: Match): Section[] {
	const turn = firstWrongMove(motions, knots, cause.behaviour);
	if (!turn) return [];
	const [line, motion] = placeOfStep(motions, turn.step);
	const rule = cause.mistakes.find(({follow}) => follow)?.id;
	return [
		[`It would first go wrong at step ${turn.step}, on ${line} (${motion}):`, ...turnLines(turn)],
		[`Watch it:  rope ${argument} --knots ${knots} --paused --at ${turn.step} --compare ${rule}`],
	];
}

/** The likeliest match in full, and only the names of the others. */
function matchSections(question: Question, [best, ...others]: Match[]): Section[] {
	const {cause, knots, example} = best;
	const what = cause.mistakes.length > 1 ? 'Two known mistakes together give' : 'A known mistake gives';
	const alternatives = others.map((match) => `${causeName(match.cause)} in ${partWithKnots(match.knots)}`);
	const confirmation = `The number may match by chance. To be sure, see if your program prints ${example.wrong} instead of ${example.correct} for these lines`;
	return [
		[
			`${what} that number in ${partWithKnots(knots)}:`,
			...cause.mistakes.flatMap(mistakeLines),
			...(alternatives.length > 0 ? paragraph(`So does ${alternatives.join(', and so does ')}.`) : []),
		],
		withInput(confirmation, example.motions),
		...wrongMoveSections(question, best),
	];
}

export function diagnosisText(question: Question, {ropes, correctFor, matches, answers}: Diagnosis): string {
	const {answer, path, reveal} = question;
	const counts = reveal
		? ropes.map(({knots, visited}) => `The count for ${partWithKnots(knots)} is ${visited}.`)
		: [];
	if (correctFor !== undefined)
		return sectionsText([[`${answer} is the correct answer for ${partWithKnots(correctFor)}.`, ...counts]]);

	const ropeNames = ropes.map(({knots}) => partWithKnots(knots));
	const otherQuestions = answers.flatMap(({example, knots}) => {
		const advice = example ? 'Is your program still reading the example?' : 'Check the number of knots.';
		return paragraph(`It is the answer to ${partWithKnots(knots)} of ${example ?? 'this input'}. ${advice}`);
	});
	const sections =
		matches.length > 0 ? matchSections(question, matches) : [['No known mistake gives that number.']];
	const check = `rope check ${path === undefined ? '' : `${shellQuote(path)} `}python3 day9.py`;
	return sectionsText([
		[`${answer} is not the correct answer for ${joinWords(ropeNames, 'or')}.`, ...counts],
		otherQuestions,
		...sections,
		['To have your program tested, put rope check before its command:', `    ${check}`],
	]);
}

/** Each mistake of a pair has an entry of its own, which names the other in `with`. */
function matchJson({cause: {mistakes}, knots, example}: Match): object[] {
	return mistakes.map((mistake) => ({
		id: mistake.id,
		knots,
		example: {input: motionsText(example.motions), right: example.correct, wrong: example.wrong},
		with: mistakes.find((other) => other !== mistake)?.id,
	}));
}

export function diagnosisJson({reveal}: Question, {ropes, correctFor, matches, answers}: Diagnosis): object {
	const otherQuestions = answers.map(({example, knots}) => ({input: example ?? 'this input', knots}));
	return {
		correct: correctFor !== undefined,
		knots: correctFor,
		matches: matches.flatMap(matchJson),
		answers: otherQuestions.length > 0 ? otherQuestions : undefined,
		ropes: reveal ? ropes : undefined,
	};
}
