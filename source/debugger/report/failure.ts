/** The part of `rope check`'s report that tells of a failure. */

import {sizeOf} from '../../common/geometry.js';
import {escapeControls, joinWords, plural, shellQuote} from '../../common/text.js';
import {boardRows} from '../../formats/board-text.js';
import {exactRows} from '../../formats/map-text.js';
import {Motions, motionText} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import type {Verdict} from '../check.js';
import type {Failure} from '../explain/index.js';
import {lineToAdd} from '../log/advice.js';
import {endOf} from '../run/advice.js';
import {answerTo} from '../try/inputs.js';
import {logLines} from './log.js';
import {indented, paragraph, ropeName, sideBySide} from './report.js';

/** What the user asked for. `typed` is all of their arguments. */
export type Request = {typed: string[]; play?: boolean};

const linesShown = 24;

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

const isSure = ({answers}: Verdict): boolean => answers.every(({sure}) => sure);

/** The first sentence: how the program does on the user's own input. */
function headline(failure: Failure, verdict: Verdict): string {
	const {own, answers} = verdict;
	const faults = own?.faults[0] ? own.faults : [failure];
	const {kind} = faults[0];
	const ropes = isSure(verdict)
		? ` for ${joinWords(
				faults.filter((fault) => fault.kind === kind).map(({knots}) => ropeName(knots)),
				'and',
			)}`
		: '';
	const what = {wrong: 'wrong', silence: 'no answer', crash: 'crash', hang: 'hang'}[kind];
	const scope = kind === 'wrong' || kind === 'silence' ? ropes : '';
	const yours = own && `your input (${escapeControls(own.file)})`;
	if (answers.length === 0)
		return `${capital(what)} on every input that was tried${own ? `, ${yours} too` : ''}.`;
	if (!own) return `${capital(what)}${scope}.`;
	if (!own.faults[0])
		return `Right on ${yours}, but ${scope || kind === 'wrong' ? what : `a ${what}`} on the one below${scope && `,${scope}`}.`;
	const right = answers.filter(({knots}) => scope && !faults.some((fault) => fault.knots === knots));
	return `${capital(what)} on ${yours}${scope && `,${scope}`}.${right.map(({knots}) => ` Part ${partKnots.indexOf(knots) + 1} is right.`).join('')}`;
}

function exampleLines(failure: Failure, verdict: Verdict): string[] {
	const {kind, right, wrong, minimal} = failure;
	const {motions, text, outcome} = failure.trial;
	const counts = isSure(verdict)
		? `the right count is ${right}`
		: `that fits neither part, whose counts are ${joinWords(
				partKnots.map((knots) => String(answerTo(motions, knots))),
				'and',
			)}`;
	const what =
		kind === 'wrong'
			? `gives ${wrong}, and ${counts}`
			: kind === 'silence'
				? `prints no answer, and ${counts}`
				: outcome.failure?.detail;
	const lines = motions.length === 1 ? 'this line' : `these ${motions.length} lines`;
	const ending =
		text.endsWith('\n') || !failure.clues.some(({id}) => id === 'line-ends') ? '' : ' and no final newline';
	const rest = motions.length - linesShown;
	return [
		...paragraph(
			`With just ${lines} as its input${ending}, it ${what}${minimal || kind === 'hang' ? '' : ' (a shorter input may do)'}:`,
		),
		'',
		...indented(motions.slice(0, linesShown).map(motionText), 4),
		...(rest > 0 ? [`    ... and ${plural(rest, 'more line')}, which --json gives`] : []),
	];
}

function causeLines({cause: {mistakes, together}, clues}: Failure): string[][] {
	const named = mistakes.map(({id, description, advice}) => paragraph(`${id}: ${description} ${advice}`, 2));
	if (named.length === 0)
		return clues.flatMap(({finding, advice}) => [paragraph(finding), paragraph(advice)]);
	const what = together
		? 'Two known mistakes together explain'
		: named.length > 1
			? 'Any one of these known mistakes explains'
			: 'A known mistake explains';
	return [[`${what} every answer that it gave:`], ...named];
}

function outputLines({kind, trial: {outcome}}: Failure): string[] {
	const name = kind === 'silence' || outcome.stderr.length === 0 ? 'stdout' : 'stderr';
	const lines = kind === 'wrong' ? [] : endOf(outcome[name]);
	return lines.length > 0 ? [`Its ${name}:`, '', ...indented(lines, 4)] : [];
}

/** The right trail and rope, where they are small enough to take in. */
function rightMap({kind, trial, knots, right}: Failure): string[] {
	const motions = Motions.of(trial.motions);
	const {width, height} = sizeOf(motions.bounds);
	if (kind !== 'wrong' || width > 30 || height > 16) return [];
	const timeline = new Timeline(motions, knots);
	const rope = boardRows(timeline.knotsAt(motions.steps), motions.bounds).map((row) => row.slice(0, width));
	return sideBySide(
		[`The right ${plural(right, 'cell')}`, ...exactRows(timeline, motions.steps)],
		['The rope at the end', ...rope],
	);
}

/** The one thing to do next, where the cause or the clue has not said it all. */
function nextStep({kind, log, cause, clues}: Failure, {answers, typed, play}: Verdict & Request): string[] {
	if (kind === 'hang')
		return paragraph('Look for a loop that never ends. If it is only slow, give it --timeout SECONDS.');
	if (answers.length === 0)
		return ['So the cause is probably not in the rope. Does it run without rope check?'];
	if (log?.firstWrong) {
		const words = typed.toSpliced(typed.indexOf('check') + 1, 0, '--play').map(shellQuote);
		return play ? [] : ['To watch it happen:', '', `    rope ${words.join(' ')}`];
	}
	const isSettled =
		cause.mistakes.length > 0
			? !cause.mistakes.some(({follow}) => follow)
			: clues.some(({id, exact}) => exact || id.startsWith('size'));
	if (log || kind !== 'wrong' || isSettled) return [];
	return ['To see the step at which your rope goes wrong, add a line and check again.', ...lineToAdd];
}

export function failureLines(failure: Failure, report: Verdict & Request): string[] {
	const {log, cause} = failure;
	const sections = [
		paragraph(headline(failure, report)),
		exampleLines(failure, report),
		log?.firstWrong || cause.mistakes.length > 0 || !isSure(report) ? [] : rightMap(failure),
		outputLines(failure),
		// The wrong step says more than a clue does, and may name the mistake itself.
		...(log?.firstWrong && (log.mistakes.length === 1 || cause.mistakes.length === 0)
			? []
			: causeLines(failure)),
		log ? [...paragraph(log.how), '', ...logLines(log)] : [],
		nextStep(failure, report),
	];
	return sections
		.filter((lines) => lines.length > 0)
		.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
