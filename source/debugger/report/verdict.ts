/** The report of `rope check`, as text and as JSON. */
import {escapeControls, joinWords, plural, quote, truncate} from '../../common/text.js';
import {partNumber} from '../../rope/rule.js';
import type {Answer} from '../answers/index.js';
import type {Failure, OwnVerdict, Verdict} from '../check.js';
import type {Clue} from '../explain/confirm.js';
import type {InputSource} from '../run/index.js';
import {lastLines} from '../run/outcome.js';
import type {Fault} from '../try/trials.js';
import {failureSections} from './failure.js';
import {paragraph, type Section, sectionsText} from './report.js';
import {logJson} from './wrong-step.js';

const partName = (knots: number): string =>
	partNumber(knots) ? `part ${partNumber(knots)}` : plural(knots, 'knot');

/** `, for part 2`, or nothing if it is not known which part an answer is for. */
function forParts(ropes: {knots: number}[], answers: Answer[]): string {
	if (!answers.every(({isPartKnown}) => isPartKnown)) return '';
	return `, for ${ropes.length > 1 ? 'both parts' : partName(ropes[0].knots)}`;
}

/** `Wrong on your input, for part 2.` */
function faultSentence(faults: Fault[], where: string, answers: Answer[]): string {
	const {kind} = faults[0];
	if (kind === 'crash') return `It crashes on ${where}.`;
	if (kind === 'hang') return `It does not finish in time on ${where}.`;
	const alike = faults.filter((fault) => fault.kind === kind);
	return `${kind === 'wrong' ? 'Wrong' : 'No answer'} on ${where}${forParts(alike, answers)}.`;
}

/** The first line of the report. It never gives away the correct count. */
export function ownVerdictText({file, faults, answers}: OwnVerdict): string {
	const where = `your input (${escapeControls(file)})`;
	if (faults.length === 0) return `Correct on ${where}${forParts(answers, answers)}.\n`;
	const ranToTheEnd = faults[0].kind === 'wrong' || faults[0].kind === 'silence';
	const correct = answers.find(({knots}) => ranToTheEnd && !faults.some((fault) => fault.knots === knots));
	const otherPart = correct ? ` Part ${partNumber(correct.knots)} is correct.` : '';
	return `${faultSentence(faults, where, answers)}${otherPart}\n`;
}

/** The verdict on the other inputs, where it adds to the one on the user's own. */
function overallVerdict({own, failure, answers, inputsTried, stoppedAfterSeconds}: Verdict): Section {
	if (failure) {
		if (answers.length > 0 && own?.faults[0]?.kind === failure.fault.kind) return [];
		return [faultSentence([failure.fault], `${answers.length > 0 ? 'a' : 'every'} test input`, answers)];
	}
	const passed = own
		? `Passed: it is also correct on ${plural(inputsTried - 1, 'other input')}.`
		: `Passed: correct on ${plural(inputsTried, 'test input')}${forParts(answers, answers)}.`;
	const stopped = `No more were tried after ${stoppedAfterSeconds} seconds. A higher --timeout allows more time.`;
	return stoppedAfterSeconds ? [passed, stopped] : [passed];
}

function sourceNames(sources: InputSource[]): string {
	const names = sources.map(({kind, file = ''}) => {
		const name = escapeControls(file);
		return {stdin: 'stdin', argument: 'a file argument', file: name, source: `the motions in ${name}`}[kind];
	});
	return joinWords([...new Set(names)], 'and');
}

function notesOf({notes, program: {sources}}: Verdict): string[] {
	const example = sourceNames(sources.filter(({isExample}) => isExample));
	const missing = sourceNames(sources.filter(({isMissing}) => isMissing));
	return [
		example && `Your program reads the puzzle's example, not your input, from ${example}.`,
		missing && `Your program opens ${missing}, which is missing or holds no motions.`,
		...notes,
	].filter(Boolean);
}

/** An answer's line of output, with N in place of each number that is an answer. */
function answerLine({field: {line}}: Answer, _index: number, answers: readonly Answer[]): string {
	const isAnswer = (at: number): boolean =>
		answers.some(({field}) => field.line === line && field.column === at);
	const text = line.replace(/\d+/g, (number, at) => (isAnswer(at) ? 'N' : number)).trim();
	return text === 'N' ? 'N alone on a line' : quote(truncate(text.replace(/\s+/g, ' '), 32));
}

/** One line on how the input and the answers were found, and a second if a part was not. */
function methodLines({program: {sources}, answers, unchecked, failure}: Verdict): string[] {
	if (answers.length === 0) return [];
	const input = sources.length > 0 ? `Input: ${sourceNames(sources)}. ` : '';
	const line = `${input}${answers.length > 1 ? 'Answers' : 'Answer'}: ${joinWords([...new Set(answers.map(answerLine))], 'and')}.`;
	if (failure || unchecked.length === 0) return [line];
	return [line, `No answer was found for ${partName(unchecked[0])}, so it was not checked.`];
}

/** The rest of the report, to follow `ownVerdictText`. */
export function verdictText(verdict: Verdict, playCommand?: string): string {
	const overall = overallVerdict(verdict);
	const details = [...notesOf(verdict).map((note) => `Note: ${note}`), ...methodLines(verdict)];
	const text = sectionsText([
		overall,
		...(verdict.failure ? failureSections(verdict.failure, verdict, playCommand) : []),
		details.flatMap((line) => paragraph(line)),
	]);
	// The overall verdict goes straight under the one on the user's input, and anything else after a blank line.
	return overall.length > 0 ? text : `\n${text}`;
}

function clueJson({id, finding, advice, mistakes = []}: Clue): {id: string; text: string} {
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
	const checked = answers.map(({knots}) => knots);
	return {
		...(failure ? failureJson(failure) : {passed: true, checked, matches: []}),
		own: own && {file: own.file, correct: own.faults.length === 0},
		clues: failure?.clue ? [clueJson(failure.clue)] : [],
		notes: notesOf(verdict),
		log: failure?.log && logJson(failure.log),
		where: failure?.watched?.where.map(({file, line}) => ({file, line})) ?? [],
		ran: failure?.watched?.ran.map(({file, line, values}) => ({file, line, values})) ?? [],
	};
}
