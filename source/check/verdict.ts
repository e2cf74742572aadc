/** What `rope check` says. */
import {sizeOf} from '../common/geometry.js';
import {clipped, plural, quoted, visible} from '../common/words.js';
import {boardRows} from '../formats/board-text.js';
import {exactRows} from '../formats/map-text.js';
import {indented, paragraph, ropeName, sideBySide} from '../formats/report.js';
import {Motions, motionText} from '../motions/motions.js';
import {Timeline} from '../rope/timeline.js';
import {caseText} from './cases.js';
import type {Finding, Verdict} from './check.js';
import {inputAdvice} from './no-answers.js';

const stderrLines = 15;

const endOfStderr = ({outcome}: Finding): string[] =>
	outcome.stderr.slice(-stderrLines).map((line) => clipped(line, 200));

function rightMap({input, knots}: Finding): string[] {
	const motions = Motions.of(input.motions);
	const {width, height} = sizeOf(motions.bounds);
	if (width > 74 || height > 60) return ['The right map is too large to show here; rope map draws it.'];
	const timeline = new Timeline(motions, knots);
	const map = ['The right map', ...exactRows(timeline, motions.steps)];
	const rope = ['The rope at the end', ...boardRows(timeline.knotsAt(motions.steps), motions.bounds)];
	return ['', ...(width > 24 ? indented(map, 4) : sideBySide(map, rope))];
}

function findingLines(finding: Finding, {minimal, matches}: Verdict): string[] {
	const {kind, input, outcome, knots, right, wrong} = finding;
	const what = {
		wrong: `Wrong answer for ${ropeName(knots)}`,
		silence: `No answer was printed for ${ropeName(knots)}`,
		crash: `Crash: the program ${outcome.failure?.detail}`,
		hang: `Hang: the program ${outcome.failure?.detail} (--timeout allows more)`,
	}[kind];
	const shrunk = `${minimal ? 'Shrunk' : 'Within the limit on runs, shrunk'} to ${plural(input.motions.length, 'line')}`;
	const lines = [
		...paragraph(
			`${what}, first seen on ${input.name}. ${shrunk}${input.finalNewline ? '' : ', with no final newline'}:`,
		),
		'',
		...indented(input.motions.map(motionText), 4),
		'',
	];

	if (kind !== 'wrong') {
		const stderr = endOfStderr(finding).map((line) => visible(line.replaceAll('\t', '    ')));
		lines.push(
			...(stderr.length > 0 ? ['Its stderr:', '', ...indented(stderr, 4)] : ['Its stderr was empty.']),
		);
		const missing = /no such file|ENOENT|FileNotFound|not found|argv|usage/i.test(stderr.join('\n'));
		return missing ? [...lines, '', ...paragraph(`It may not be finding its input. ${inputAdvice}`)] : lines;
	}

	lines.push(`The right count is ${right}, and the program gave ${wrong}.`, ...rightMap(finding));
	for (const {id, description, advice} of matches) {
		lines.push(
			'',
			`Every run is consistent with ${id}.`,
			...paragraph(description, 2),
			...paragraph(advice, 2),
		);
	}
	if (matches.length > 0) return lines;
	return [
		...lines,
		'',
		...paragraph(
			'No known mistake agrees with every run. Save that input, and compare your own steps with those of rope trace.',
		),
	];
}

export function verdictText(verdict: Verdict): string {
	const {answers, finding, runs} = verdict;
	const taken = answers.map(
		({knots, found}) =>
			`Took ${found.value} in ${quoted(found.line.trim().slice(-60))} as the answer for ${ropeName(knots)}.`,
	);
	const result = finding ? findingLines(finding, verdict) : [`Passed: right on all ${runs} inputs.`];
	return `${[...taken, ...(taken.length > 0 ? [''] : []), ...result].join('\n')}\n`;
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
		...(kind === 'wrong' ? {} : {failure: kind, stderr: endOfStderr(finding).join('\n')}),
	})}\n`;
}
