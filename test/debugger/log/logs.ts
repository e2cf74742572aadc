// Logs as programs print them, from a plain model of the rope that shares nothing with the source.
import fc from 'fast-check';
import {runToEnd} from '../../../source/common/work.js';
import {readLog} from '../../../source/debugger/log/index.js';
import {Motions} from '../../../source/motions/motions.js';
import {motionsIn} from '../../support/model.js';
import {exampleText} from '../../support/run.js';

const moves = {R: [1, 0], L: [-1, 0], U: [0, 1], D: [0, -1]};

export const larger = motionsIn(exampleText('larger'));
export const small = motionsIn(exampleText('small'));

export const rightRule = (gap) => (gap.some((value) => Math.abs(value) > 1) ? gap.map(Math.sign) : [0, 0]);

/** Right, but for one gap. */
export const wrongAt = (gap, move) => (each) => (String(each) === String(gap) ? move : rightRule(each));

/** Each step of a rope: the knots before and after it, and the motion that it is the `nth` step of. */
export function stepsOf(motions, knots, rule = rightRule) {
	let rope = Array.from({length: knots}, () => [0, 0]);
	return motions
		.flatMap((motion) => Array.from({length: motion.distance}, (_, index) => ({...motion, nth: index + 1})))
		.map((motion, index) => {
			const before = rope;
			rope = [];
			for (const [knot, [x, y]] of before.entries()) {
				const move =
					knot === 0 ? moves[motion.direction] : rule([rope[knot - 1][0] - x, rope[knot - 1][1] - y]);
				rope.push([x + move[0], y + move[1]]);
			}
			return {...motion, step: index + 1, before, rope};
		});
}

/** `print` gives the lines for a step, or nothing. */
export const logOf = (steps, print) => `${steps.flatMap((each) => print(each) || []).join('\n')}\n`;

/** The finding, with the facts about its rope beside the rest. */
export function read(log, motions = larger, knots = undefined) {
	const finding = runToEnd(readLog(log, Motions.of(motions), knots));
	if (!finding) return undefined;
	const {source, tracks, stopsAt} = finding.rope;
	return {
		...finding,
		knots: finding.rope.knots,
		how: source.description,
		shown: tracks.map(({knot}) => knot),
		stopsAt,
	};
}

export const pair = ([x, y]) => `(${x}, ${y})`;
export const list = (rope) => `[${rope.map(pair).join(', ')}]`;

/** The first step and knot at which two ropes differ, among some knots and steps. */
export function firstDifference(steps, right, shows = (_each, _knot) => true) {
	for (const [index, each] of steps.entries()) {
		const knot = each.rope.findIndex(
			(cell, k) => shows(each, k) && String(cell) !== String(right[index].rope[k]),
		);
		if (knot >= 0) return {step: each.step, knot, correct: right[index].rope[knot], actual: each.rope[knot]};
	}
	return undefined;
}

export const notations = [
	pair,
	([x, y]) => `${x} ${y}`,
	([x, y]) => `${x},${y}`,
	([x, y]) => `${x}:${y}`,
	([x, y]) => `${x}-${y}`,
	([x, y]) => `[${`${x}.`.padStart(5)} ${`${y}.`.padStart(5)}]`,
	([x, y]) => `Pos { x: ${x}, y: ${y} }`,
	([x, y]) => `Vec2(x=${x}.0, y=${y}.0)`,
	([x, y]) => `(np.int64(${x}), np.int64(${y}))`,
	([x, y]) => (x === 0 ? `${y}j` : `(${x}${y < 0 ? '' : '+'}${y}j)`),
	([x, y]) => `{\n  "x": ${x},\n  "y": ${y}\n}`,
	([x, y]) => `[ \x1b[33m${x}\x1b[39m, \x1b[33m${y}\x1b[39m ]`,
];

const axes = [([x, y]) => [x, y], ([x, y]) => [x, 0 - y], ([x, y]) => [0 - y, x], ([x, y]) => [y, x]];

/** A way to write a cell: a notation, axes and a start. */
export const anyWriter = fc
	.tuple(
		fc.constantFrom(...notations),
		fc.constantFrom(...axes),
		fc.constantFrom([0, 0], [0, 0], [11, 5], [500, 500]),
	)
	.map(
		([notation, turn, start]) =>
			(cell) =>
				notation(turn(cell).map((value, axis) => value + start[axis])),
	);

/** Long enough to turn the whole of a rope. */
export const anyWalk = fc
	.array(fc.record({direction: fc.constantFrom(...'RULD'), distance: fc.integer({min: 1, max: 12})}), {
		minLength: 4,
		maxLength: 14,
		size: 'max',
	})
	.map((motions) => [...motions, ...motionsIn('R 14, U 15, L 13')]);

/** A board that fits a rope, with a margin. */
export function board(rope, {gap = '', upsideDown = false, box = undefined} = {}) {
	const [xs, ys] = [0, 1].map((axis) => rope.map((cell) => cell[axis]));
	const [left, right, bottom, top] = box ?? [
		Math.min(...xs) - 1,
		Math.max(...xs) + 1,
		Math.min(...ys) - 1,
		Math.max(...ys) + 1,
	];
	const glyph = (x, y) => {
		const knot = rope.findIndex((cell) => cell[0] === x && cell[1] === y);
		return knot < 0 ? '.' : knot === 0 ? 'H' : rope.length === 2 ? 'T' : knot;
	};
	const rows = Array.from({length: top - bottom + 1}, (_, row) =>
		Array.from({length: right - left + 1}, (_, column) => glyph(left + column, top - row)).join(gap),
	);
	return upsideDown ? rows.reverse() : rows;
}
