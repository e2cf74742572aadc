/** What `diagnose` and `check` say about a log. Cells and moves are in the log's own axes. */
import {minus, type Point, pointText, same} from '../common/geometry.js';
import {aligned, clipped, grouped, listed, plural, shellWord, visible} from '../common/words.js';
import {lineToAdd} from '../log/advice.js';
import type {Finding, FirstWrong} from '../log/finding.js';
import {written} from '../log/frame.js';
import {placeOfStep} from '../motions/motions.js';
import {partKnots, stay} from '../rope/rule.js';
import {Timeline} from '../rope/timeline.js';
import {boardsAround} from './log-boards.js';
import {indented, paragraph, ropeName} from './report.js';

const nameOf = (knot: number, knots: number): string =>
	knot === 0 ? 'the head' : knots === 2 ? 'the tail' : `knot ${knot}`;

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Whether the log shows the knot just before it went wrong, and its leader, so that the fault can only be here. */
const isPinned = ({shown}: Finding, {step, knot, lastRight}: FirstWrong): boolean =>
	lastRight >= step - 1 && (knot <= 1 || shown.includes(knot - 1));

function whatHappened(finding: Finding, fault: FirstWrong, before: Point[], after: Point[]): string[] {
	const {frame, knots, form} = finding;
	const {knot, right, wrong, step, lastRight} = fault;
	const cell = (point: Point): string => pointText(written(frame, point));
	const move = (point: Point): string => pointText(frame.axes.write(point));
	const name = capital(nameOf(knot, knots));
	const from = before[knot];
	const gap = knot > 0 && `a gap of ${move(minus(after[knot - 1], from))} to ${nameOf(knot - 1, knots)}`;
	const should = same(from, right) ? 'stayed' : `moved by ${move(minus(right, from))} to ${cell(right)}`;

	if (form === 'set') {
		return paragraph(
			`${name} never goes to ${cell(wrong)}, which is in your set. The nearest that it comes is ${cell(right)}, and from ${cell(from)}, with ${gap}, it should have ${should}.`,
			2,
		);
	}
	if (lastRight < step - 1) {
		return paragraph(
			`${name} is at ${cell(wrong)} and should be at ${cell(right)}. The log last shows it right at step ${grouped(lastRight)}.`,
			2,
		);
	}
	const did = same(from, wrong) ? 'stayed' : `moved by ${move(minus(wrong, from))} to ${cell(wrong)}`;
	const opening = `${name} was at ${cell(from)}${gap && isPinned(finding, fault) ? `, with ${gap}` : ''}.`;
	return indented([opening, `It ${did}.`, `It should have ${should}.`], 2);
}

function ruleLines({wrongGaps, frame}: Finding): string[] {
	if (wrongGaps.length === 0) return [];
	const move = (point: Point): string => (same(point, stay) ? 'stays' : pointText(frame.axes.write(point)));
	const rows = wrongGaps.flatMap(({gap, right, seen, wrong}) =>
		wrong.map((each, index) => [
			index === 0 ? pointText(frame.axes.write(gap)) : '',
			move(each.move),
			index === 0 ? move(right) : '',
			`${grouped(each.times)} of ${grouped(seen)}`,
		]),
	);
	const table = aligned([['gap', 'your move', 'right move', 'times'], ...rows]);
	return [
		'',
		`Over the whole log, your rule goes wrong at ${plural(wrongGaps.length, 'gap')}:`,
		'',
		...indented(
			table.map((row) => row.join('    ').trimEnd()),
			4,
		),
	];
}

function mistakeLines({mistakes}: Finding): string[] {
	if (mistakes.length === 0) return [];
	const ids = mistakes.map(({id}) => id);
	if (ids.length > 1) {
		return [
			'',
			...paragraph(
				`The known mistakes ${listed(ids, 'and')} would each give this log. A longer input would tell them apart.`,
			),
		];
	}
	const [{id, description, advice}] = mistakes;
	return [
		'',
		`Every position is what the known mistake ${id} gives.`,
		'',
		...paragraph(description, 2),
		...paragraph(advice, 2),
	];
}

function wrongLines(finding: Finding, fault: FirstWrong): string[] {
	const {journey, knots, mistakes, form} = finding;
	const {step, knot, logLine, logText} = fault;
	const right = new Timeline(journey.motions, knots);
	const [before, after] = [Math.max(0, step - 1), step].map((each) => right.knotsAt(each));
	const [line, ...motion] = placeOfStep(journey.motions, step);
	const place = step === 0 ? 'the start' : `input ${line} (${motion.join(', ')})`;
	const pinned = form !== 'set' && isPinned(finding, fault);
	return [
		...paragraph(
			`Your rope ${pinned ? 'first goes wrong' : 'is wrong'} ${pinned ? 'at' : 'by'} step ${grouped(step)}, on ${place}.`,
		),
		'',
		...whatHappened(finding, fault, before, after),
		'',
		...boardsAround(fault.right, [
			['before', before],
			['right', after],
			['yours', journey.knotsAt(step)],
		]),
		'',
		`  Line ${logLine} of the log: ${visible(clipped(logText.trim().replaceAll('\t', ' '), 56))}`,
		...ruleLines(finding),
		...mistakeLines(finding),
		...(knot === 0 && mistakes.length === 0
			? [
					'',
					...paragraph(
						'The head only follows the motions, so look at how you read a line and repeat its step. Or is the log of another input?',
					),
				]
			: []),
		...(pinned || knot === 0 || mistakes.length === 1
			? []
			: ['', 'The fault may have begun where this log does not show it.', ...lineToAdd]),
	];
}

function rightLines({journey, knots, length, stopsAt}: Finding): string[] {
	const {motions} = journey;
	const last = length;
	const doubts: string[] = [];
	if (stopsAt !== undefined) {
		doubts.push(
			`But it stops at step ${grouped(stopsAt)} of ${grouped(motions.steps)}, on input line ${motions.lineAt(stopsAt)}. If you did not cut it short, look at how your program reads the last lines, or at why it ended.`,
		);
	}
	if (last !== knots || !partKnots.includes(knots)) {
		doubts.push(
			`Its last knot is ${nameOf(last - 1, 0)}. If that is your tail, your rope has ${plural(last, 'knot')}, where part 1 has 2 and part 2 has 10, the head included.`,
		);
	}
	const counting = `So a wrong answer to ${ropeName(knots)} must come from the counting: look at which knot you record and when, and at the keys of your set.`;
	return [
		'Every position in the log is right.',
		...(doubts.length > 0 ? doubts : [counting]).flatMap((text) => ['', ...paragraph(text)]),
	];
}

/** The finding, without the line on how the log was read. */
export const logLines = (finding: Finding): string[] =>
	finding.firstWrong ? wrongLines(finding, finding.firstWrong) : rightLines(finding);

/** The whole report of `diagnose --log`. The paths and `knots` are as the user gave them. */
export function logText(finding: Finding, input = '-', log = '-', knots?: number): string {
	const file = (path: string): string => shellWord(path === '-' ? 'FILE' : path);
	const command = `rope ${file(input)} --log ${file(log)}${knots ? ` --knots ${knots}` : ''}`;
	const watch = finding.firstWrong ? ['', 'To watch it happen:', '', `    ${command}`] : [];
	return `${[...paragraph(finding.how), '', ...logLines(finding), ...watch].join('\n')}\n`;
}

export function logJson({knots, firstWrong: fault, journey, mistakes, stopsAt, how}: Finding): object {
	return {
		knots,
		firstWrong: fault
			? {
					step: fault.step,
					line: journey.motions.lineAt(fault.step),
					knot: fault.knot,
					right: fault.right,
					wrong: fault.wrong,
					logLine: fault.logLine,
				}
			: null,
		mistakes: mistakes.length > 0 ? mistakes.map(({id}) => id) : undefined,
		stopsAt,
		read: how,
	};
}
