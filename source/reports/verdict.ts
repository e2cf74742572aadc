/** What `rope check` says. */

import {inputAdvice} from '../check/advice.js';
import {caseText} from '../check/cases.js';
import type {Finding, Verdict} from '../check/check.js';
import {sizeOf} from '../common/geometry.js';
import {clipped, plural, quoted, visible} from '../common/words.js';
import {boardRows} from '../formats/board-text.js';
import {exactRows} from '../formats/map-text.js';
import {Motions, motionText} from '../motions/motions.js';
import {Timeline} from '../rope/timeline.js';
import {indented, paragraph, ropeName, sideBySide} from './report.js';

const linesShown = 15;

const endOf = (lines: string[]): string[] => lines.slice(-linesShown).map((line) => clipped(line, 200));

function outputLines(name: string, lines: string[]): string[] {
	const shown = endOf(lines).map((line) => visible(line.replaceAll('\t', '    ')));
	return shown.length > 0 ? [`Its ${name}:`, '', ...indented(shown, 4)] : [`Its ${name} was empty.`];
}

/** A command that runs `rope` on the failing input. */
const commandFor = (name: string, {input: {motions}, knots}: Finding): string =>
	`${motions.length > 8 ? `rope ${name} FILE` : `echo '${motions.map(motionText).join(', ')}' | rope ${name}`} --knots ${knots}`;

function rightMap(finding: Finding): string[] {
	const {input, knots} = finding;
	const motions = Motions.of(input.motions);
	const {width, height} = sizeOf(motions.bounds);
	if (width > 74 || height > 60)
		return [`The right map is too large to show here: ${commandFor('map', finding)}`];
	const timeline = new Timeline(motions, knots);
	const map = ['The right map', ...exactRows(timeline, motions.steps)];
	const rope = ['The rope at the end', ...boardRows(timeline.knotsAt(motions.steps), motions.bounds)];
	return ['', ...(width > 24 ? indented(map, 4) : sideBySide(map, rope))];
}

function wrongAnswerLines(finding: Finding, {matches, otherPart}: Verdict): string[] {
	const causes = matches.flatMap(({id, description, advice}) => [
		'',
		`Every run is consistent with ${id}.`,
		...paragraph(`${description} ${advice}`, 2),
	]);
	if (otherPart) {
		causes.push(
			'',
			...paragraph(
				`In every run that is the right count for ${ropeName(otherPart)}. Does the rope have the right number of knots?`,
			),
		);
	}
	const unknown = [
		'',
		'No known mistake agrees with every run. Compare your steps with the right ones:',
		'',
		`    ${commandFor('trace', finding)}`,
	];
	return [
		`The right count is ${finding.right}, and the program gave ${finding.wrong}.`,
		...rightMap(finding),
		...(causes.length > 0 ? causes : unknown),
	];
}

function findingLines(finding: Finding, verdict: Verdict, inputName: string | undefined): string[] {
	const {kind, input, outcome, knots} = finding;
	const what = {
		wrong: `Wrong answer for ${ropeName(knots)}`,
		silence: `No answer was printed for ${ropeName(knots)}`,
		crash: `Crash: the program ${outcome.failure?.detail}`,
		hang: `Hang: the program ${outcome.failure?.detail} (--timeout allows more)`,
	}[kind];
	const shrunk = `${verdict.minimal ? 'Shrunk' : 'Within the limit on runs, shrunk'} to ${plural(input.motions.length, 'line')}`;
	const where = verdict.neverRan
		? 'on every input that was tried, such as'
		: `first seen on ${input.name}. ${shrunk}`;
	const details =
		kind === 'wrong'
			? wrongAnswerLines(finding, verdict)
			: kind === 'silence'
				? outputLines('stdout', outcome.stdout)
				: outputLines('stderr', outcome.stderr);
	const doubt = `So the cause is probably not in the rope: check the command, and how the program reads. ${inputAdvice(inputName)}`;
	return [
		...paragraph(`${what}, ${where}${input.finalNewline ? '' : ', with no final newline'}:`),
		'',
		...indented(input.motions.map(motionText), 4),
		'',
		...details,
		...(verdict.neverRan ? ['', ...paragraph(doubt)] : []),
	];
}

export function verdictText(verdict: Verdict, inputName: string | undefined): string {
	const {answers, unchecked, finding, runs} = verdict;
	const taken = answers.map(
		({knots, found}) =>
			`Took ${Number.isNaN(found.value) ? '' : `${found.value} in `}${quoted(found.line.trim().slice(-60))} as the answer for ${ropeName(knots)}.`,
	);
	const left = unchecked.map(
		(knots) => `Not checked: ${ropeName(knots)}, as no answer was found for it; see --match.`,
	);
	const scope = unchecked.length > 0 ? `, for ${ropeName(answers[0]?.knots)} only` : '';
	const result = finding
		? findingLines(finding, verdict, inputName)
		: [`Passed: right on all ${runs} inputs${scope}.`];
	return `${[...(taken.length > 0 ? [...taken, ...left, ''] : []), ...result].join('\n')}\n`;
}

export function verdictJson({finding, answers, matches}: Verdict): string {
	if (!finding)
		return `${JSON.stringify({passed: true, checked: answers.map(({knots}) => knots), matches: []})}\n`;
	const {kind, knots, input, right, wrong = null} = finding;
	return `${JSON.stringify({
		passed: false,
		knots,
		example: {input: caseText(input), right, wrong},
		matches: matches.map(({id}) => ({id})),
		...(kind === 'wrong' ? {} : {failure: kind, stderr: endOf(finding.outcome.stderr).join('\n')}),
	})}\n`;
}
