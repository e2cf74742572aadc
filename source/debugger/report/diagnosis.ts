/** The report of `rope diagnose --answer`. It gives the correct count for the user's input only when asked to. */
import {joinWords, shellQuote} from '../../common/text.js';
import {type Motions, motionsText, motionText} from '../../motions/motions.js';
import type {Diagnosis, Match} from '../diagnose.js';
import type {Cause} from '../mistakes/causes.js';
import {firstWrongMove, momentLines} from './moment.js';
import {mistakeLines, paragraph, partWithKnots, type Section, sectionsText, withInput} from './report.js';

type Question = {
	motions: Motions;
	path: string | undefined;
	argument: string;
	answer: number;
	reveal: boolean;
};

const causeName = ({mistakes}: Cause): string => mistakes.map(({id}) => id).join(' with ');

/** Where a match first has an effect, with boards if that is a wrong move. */
function effectSection(motions: Motions, {cause, knots, step}: Match): Section {
	const index = motions.indexAt(step);
	const place =
		index < 0 ? 'before line 1' : `on line ${motions.lines[index]} (${motionText(motions.at(index))})`;
	const moment = firstWrongMove(motions, knots, cause.behaviour);
	const sentence = `It would first go wrong at step ${step}, ${place}`;
	return moment?.at.step === step ? [`${sentence}:`, ...momentLines(moment)] : [`${sentence}.`];
}

/** The likeliest match in full, and only the names of the others. */
function matchSections({motions, argument}: Question, [best, ...others]: Match[]): Section[] {
	const {cause, knots, step, example} = best;
	const what = cause.mistakes.length > 1 ? 'Two known mistakes together give' : 'A known mistake gives';
	const alternatives = others.map((match) => `${causeName(match.cause)} in ${partWithKnots(match.knots)}`);
	const rule = cause.mistakes.find(({follow}) => follow);
	const compare = rule ? ` --compare ${rule.id}` : '';
	return [
		[
			`${what} that number in ${partWithKnots(knots)}:`,
			...cause.mistakes.flatMap(mistakeLines),
			...(alternatives.length > 0 ? paragraph(`So does ${alternatives.join(', and so does ')}.`) : []),
		],
		effectSection(motions, best),
		withInput(
			`The number may match by chance. To be sure, see if your program prints ${example.wrong} instead of ${example.correct} for these lines`,
			example.motions,
		),
		[`Watch it:  rope ${argument} --knots ${knots} --paused --at ${step}${compare}`],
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
	sections.at(-1)?.push(`To have your program tested, put rope check before its command:`, `    ${check}`);
	return sectionsText([
		[`${answer} is not the correct answer for ${joinWords(ropeNames, 'or')}.`, ...counts],
		otherQuestions,
		...sections,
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
