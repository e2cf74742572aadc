/** The first wrong step of a log, in words and boards. Cells and moves are in the log's own axes. */

import {minus, type Point, pointText, same} from '../../common/geometry.js';
import {escapeControls, truncate, withCommas} from '../../common/text.js';
import {placeOfStep} from '../../motions/motions.js';
import type {Knots} from '../../rope/journey.js';
import type {Finding, FirstWrong} from '../log/finding.js';
import {written} from '../log/frame.js';
import {boardsAround} from './boards.js';
import {paragraph} from './report.js';

/** Three boards fit side by side if none reaches further than this from the knot in question. */
const reach = 9;

export const nameOf = (knot: number, knots: number): string =>
	knot === 0 ? 'the head' : knots === 2 ? 'the tail' : `knot ${knot}`;

function whatHappened({frame, knots, form, lacks}: Finding, fault: FirstWrong): string[] {
	const {knot, right, wrong, step, lastRight, pinned, before, after} = fault;
	const cell = (point: Point): string => pointText(written(frame, point));
	const move = (point: Point): string => pointText(frame.axes.write(point));
	const name = nameOf(knot, knots).replace(/^./, (letter) => letter.toUpperCase());
	const from = before[knot];
	const went = (to: Point): string =>
		same(from, to) ? 'stayed' : `moved by ${move(minus(to, from))} to ${cell(to)}`;

	if (form === 'set') {
		const lacking = lacks?.step === step ? ', which your cells lack' : '';
		return [
			`${name} never goes to ${cell(wrong)}, which is among your cells.`,
			`In this step it should have ${went(right)}${lacking}.`,
		];
	}
	if (lastRight < step - 1) {
		return [
			`${name} is at ${cell(wrong)} and should be at ${cell(right)}.`,
			`The log last shows it right at step ${withCommas(lastRight)}.`,
		];
	}
	const gap =
		knot > 0 && pinned
			? `, with a gap of ${move(minus(after[knot - 1], from))} to ${nameOf(knot - 1, knots)}`
			: '';
	return [`${name} was at ${cell(from)}${gap}.`, `It ${went(wrong)}.`, `It should have ${went(right)}.`];
}

export function stepLines(finding: Finding, fault: FirstWrong): string[] {
	const {journey, form} = finding;
	const {step, pinned, before, after, logLine, logText} = fault;
	const [line, ...motion] = placeOfStep(journey.motions, step);
	const place = step === 0 ? 'the start' : `input ${line} (${motion.join(', ')})`;
	const yours: Record<string, Knots> = form === 'set' ? {} : {yours: journey.knotsAt(step)};
	return [
		...paragraph(
			`Your rope ${pinned ? 'first goes wrong at' : 'is wrong by'} step ${withCommas(step)}, on ${place}.`,
		),
		'',
		...whatHappened(finding, fault).flatMap((sentence) => paragraph(sentence, 2)),
		'',
		...boardsAround(fault.right, reach, {before, right: after, ...yours}),
		'',
		`  It is on line ${logLine} of the log:`,
		`    ${truncate(escapeControls(truncate(logText.trim().replaceAll('\t', ' '), 200)), 74)}`,
	];
}
