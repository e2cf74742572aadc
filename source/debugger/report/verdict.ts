/** The report of `rope check`, as text and as JSON. */
import {escapeControls, joinWords, plural, quote} from '../../common/text.js';
import {partKnots} from '../../rope/rule.js';
import type {Answer} from '../answers/choose.js';
import type {Failure, OwnVerdict, Verdict} from '../check.js';
import type {Explanation} from '../explain/confirm.js';
import type {Source} from '../run/index.js';
import {lastLines} from '../run/outcome.js';
import type {Fault} from '../try/trials.js';
import {failureSections} from './failure.js';
import {paragraph, sectionsText} from './report.js';
import {logJson} from './wrong-step.js';

const partName = (knots: number): string =>
	partKnots.includes(knots) ? `part ${partKnots.indexOf(knots) + 1}` : plural(knots, 'knot');

/** `, for part 2`, or nothing if it is not known which part an answer is for. */
function forParts(ropes: {knots: number}[], answers: Answer[]): string {
	if (!answers.every(({isPartKnown}) => isPartKnown)) return '';
	return `, for ${ropes.length > 1 ? 'both parts' : partName(ropes[0].knots)}`;
}

/** `Wrong on your input, for part 2.` */
function faultSentence(faults: Fault[], where: string, answers: Answer[]): string {
	const {kind} = faults[0];
	if (kind === 'crash') return `It crashes on ${where}.`;
	if (kind === 'hang') return `It does not finish on ${where}.`;
	const alike = faults.filter((fault) => fault.kind === kind);
	return `${kind === 'wrong' ? 'Wrong' : 'No answer'} on ${where}${forParts(alike, answers)}.`;
}

/** The first line of the report. It never gives away the correct count. */
export function ownVerdictText({file, faults, answers}: OwnVerdict): string {
	const where = `your input (${escapeControls(file)})`;
	if (faults.length === 0) return `Correct on ${where}${forParts(answers, answers)}.\n`;
	const ranToTheEnd = faults[0].kind === 'wrong' || faults[0].kind === 'silence';
	const correct = answers.find(({knots}) => ranToTheEnd && !faults.some((fault) => fault.knots === knots));
	const otherPart = correct ? ` Part ${partKnots.indexOf(correct.knots) + 1} is correct.` : '';
	return `${faultSentence(faults, where, answers)}${otherPart}\n`;
}

/** The verdict on the other inputs, where it adds to the one on the user's own. */
function overallVerdict({own, failure, answers, inputsTried, stoppedAfterSeconds}: Verdict): string[] {
	if (failure && answers.length === 0)
		return [
			own
				? 'It does the same on every other input that was tried.'
				: faultSentence([failure.fault], 'every input that was tried', answers),
		];
	if (failure)
		return own?.faults[0]
			? []
			: [faultSentence([failure.fault], own ? 'another input' : 'a test input', answers)];
	const passed = own
		? `Passed: it is also correct on ${plural(inputsTried - 1, 'other input')}.`
		: `Passed: correct on ${plural(inputsTried, 'test input')}${forParts(answers, answers)}.`;
	const stopped = `No more were tried after ${stoppedAfterSeconds} seconds. A higher --timeout allows more time.`;
	return stoppedAfterSeconds ? [passed, stopped] : [passed];
}

function sourceNames(sources: Source[]): string {
	const names = sources.map(({kind, file = ''}) => {
		const name = escapeControls(file);
		return {stdin: 'stdin', argument: 'a file argument', file: name, source: `the motions in ${name}`}[kind];
	});
	return joinWords([...new Set(names)], 'and');
}

function notesOf({notes, program: {sources}}: Verdict): string[] {
	const example = sourceNames(sources.filter(({state}) => state === 'example'));
	const missing = sourceNames(sources.filter(({state}) => state === 'missing'));
	return [
		example && `Your program reads the puzzle's example, not your input, from ${example}.`,
		missing && `Your program opens ${missing}, which is missing or holds no motions.`,
		...notes,
	].filter(Boolean);
}

/** The line of output that holds an answer, with N in place of the number. */
function answerLine({position: {first}}: Answer, all: Answer[]): string {
	const values = all
		.filter(({position}) => position.first.line === first.line)
		.map(({position}) => position.first.value);
	const line = first.line.trim().replace(/\s+/g, ' ');
	const masked = values.reduce(
		(text, value) => text.replace(new RegExp(`\\b${value}\\b(?!.*\\b${value}\\b)`), 'N'),
		line,
	);
	return quote(masked);
}

/** One line on how the input and the answers were found, and a second if a part was not. */
function methodLines({program, answers, unchecked, failure}: Verdict): string[] {
	const lines = [...new Set(answers.map((answer) => answerLine(answer, answers)))];
	const input = program.sources.length > 0 ? `Input: ${sourceNames(program.sources)}. ` : '';
	const output =
		lines.length > 0 ? `${answers.length > 1 ? 'Answers' : 'Answer'}: ${joinWords(lines, 'and')}.` : '';
	const notChecked =
		!failure && unchecked.length > 0
			? `No answer was found for ${partName(unchecked[0])}, so it was not checked.`
			: '';
	// A rope that was watched confirms both.
	return [failure?.watched ? '' : (input + output).trim(), notChecked].filter(Boolean);
}

/** The whole report. It starts with `ownVerdictText`, if the user's input is known. */
export function verdictText(verdict: Verdict, playCommand?: string): string {
	const {own, failure} = verdict;
	const details = [...notesOf(verdict).map((note) => `Note: ${note}`), ...methodLines(verdict)];
	return sectionsText([
		[...(own ? [ownVerdictText(own).trimEnd()] : []), ...overallVerdict(verdict)],
		...(failure ? failureSections(failure, verdict, playCommand) : []),
		details.flatMap((line) => paragraph(line)),
	]);
}

function clueJson({id, finding, advice, mistakes = []}: Explanation): {id: string; text: string} {
	const parts = [finding, advice, ...mistakes.flatMap((mistake) => [mistake.description, mistake.advice])];
	return {id, text: parts.filter(Boolean).join(' ')};
}

function failureJson({fault, trial, matches}: Failure): object {
	const {kind, knots, correct, printed = null} = fault;
	return {
		passed: false,
		knots,
		example: {input: trial.text, right: correct, wrong: printed},
		matches: matches.map(({id}) => ({id})),
		...(kind === 'wrong' ? {} : {failure: kind, stderr: lastLines(trial.outcome.stderr).join('\n')}),
	};
}

export function verdictJson(verdict: Verdict): object {
	const {failure, answers, own} = verdict;
	return {
		...(failure
			? failureJson(failure)
			: {passed: true, checked: answers.map(({knots}) => knots), matches: []}),
		own: own && {file: own.file, correct: own.faults.length === 0},
		clues: failure?.explanation ? [clueJson(failure.explanation)] : [],
		notes: notesOf(verdict),
		log: failure?.log && logJson(failure.log),
		where: failure?.watched?.where.map(({file, line}) => ({file, line})) ?? [],
	};
}
