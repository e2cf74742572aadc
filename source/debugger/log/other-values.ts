/** What else a correct program prints: moves, gaps, counters, corners, and knots at times that were not guessed. */
import {boundsOf, contains, minus, origin, type Point, same, sizeOf} from '../../common/geometry.js';
import {defaultKnots, partKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import type {Entry, KnotColumn} from './knot-column.js';
import {cellDistance} from './reading.js';

/** A move, or the gap between two neighbouring knots. */
const isSmall = (pair: Point): boolean => cellDistance(pair, origin) <= 2;

/** Moves, gaps, distances and the numbers of knots all keep within a few values. */
function staysInSmallBox(pairs: readonly Point[]): boolean {
	const {width, height} = sizeOf(boundsOf(pairs));
	return width <= 5 && height <= 5;
}

/** Whether the entries are, apart from their signs, a knot's move, or its gap to its leader or to the head. */
export function isDifferenceOfCells(knotColumn: KnotColumn): boolean {
	const {paths, coordinates} = knotColumn.alignment;
	const all = [...knotColumn.sample()];
	// In a log that was cut short, the last row may be from another `print`.
	const entries = knotColumn.wrongAt < all[all.length - 1].step ? all.slice(0, -1) : all;
	if (entries.every(({cell}) => same(cell, origin))) return false;
	const at = (knot: number, step: number): Point => paths.at(Math.max(0, step), knot);
	const isDifference = (knot: number, other: number, delay: number, otherDelay: number): boolean =>
		entries.every(({step, written}) => {
			const difference = coordinates.axes.convert(
				minus(at(knot, step - delay), at(other, step - otherDelay)),
			);
			return written.every((value, axis) => Math.abs(value) === Math.abs(difference[axis]));
		});
	const delays = [-1, 0, 1, 2];
	return [...Array(defaultKnots).keys()].some((knot) =>
		[knot, Math.max(0, knot - 1), 0].some((other) =>
			delays.some((a) => delays.some((b) => isDifference(knot, other, a, b))),
		),
	);
}

/** Whether one of the two numbers goes up by one in every row, as the number of a step does. */
export const isCounter = (pairs: readonly Point[]): boolean =>
	[0, 1].some((axis) => pairs.every((pair, index) => pair[axis] === pairs[0][axis] + index));

/** Counters, and the corners of everything that has been visited, only ever change one way. */
function neverTurnsBack(pairs: readonly Point[]): boolean {
	const goesOneWay = (axis: number, sign: number): boolean =>
		pairs.every((pair, index) => index === 0 || sign * (pair[axis] - pairs[index - 1][axis]) >= 0);
	return [0, 1].every((axis) => goesOneWay(axis, 1) || goesOneWay(axis, -1));
}

function isCornerOfRope(entries: readonly Entry[], paths: Paths, knots: number): boolean {
	const isEdge = (axis: number, pick: (...values: number[]) => number): boolean =>
		entries.every(
			({step, cell}) => cell[axis] === pick(...paths.rope(step, knots).map((knot) => knot[axis])),
		);
	return [0, 1].every((axis) => isEdge(axis, Math.min) || isEdge(axis, Math.max));
}

/** Whether a column that differs from its knot behaves like some other value. A knot that never moves does not. */
export function isOtherValue(knotColumn: KnotColumn): boolean {
	const {paths} = knotColumn.alignment;
	const entries = [...knotColumn.sample()];
	if (entries.every(({cell}) => same(cell, origin))) return false;
	const written = entries.map((entry) => entry.written);
	const correct = entries.map(({step}) => paths.at(step, knotColumn.knot));
	if (staysInSmallBox(written) && !staysInSmallBox(correct)) return true;
	// A knot that runs away from its leader never turns back either, but it waits to be pulled, and then goes far.
	const runsAway =
		knotColumn.wrongAt > 1 && !contains(paths.motions.bounds, boundsOf(entries.map(({cell}) => cell)));
	if (neverTurnsBack(written) && !neverTurnsBack(correct) && !runsAway) return true;
	if (isDifferenceOfCells(knotColumn)) return true;
	return entries.length > defaultKnots && partKnots.some((knots) => isCornerOfRope(entries, paths, knots));
}

/** Whether every entry is small, or is a cell of the rope between the anchor's print before it and the one after. */
export function staysOnRope(knotColumn: KnotColumn): boolean {
	const {paths, steps} = knotColumn.alignment;
	let print = 0;
	for (const {step, cell, written} of knotColumn.sample()) {
		while (steps[print] < step) print++;
		const last = Math.min(paths.motions.steps, (steps[print + 2] ?? step + 100) + 1);
		let isOnRope = isSmall(written);
		for (let near = Math.max(0, (steps[print - 1] ?? 0) - 1); near <= last && !isOnRope; near++)
			isOnRope = paths.rope(near).some((knot) => same(knot, cell));
		if (!isOnRope) return false;
	}
	return true;
}

/** Whether some pairs move about as a knot does. */
export function movesLikeAKnot(pairs: readonly Point[]): boolean {
	const isMove = (to: Point, from: Point): boolean =>
		cellDistance(to, from) <= 1 || to[0] === from[0] || to[1] === from[1];
	const moves = pairs.slice(1).filter((pair, index) => isMove(pair, pairs[index]));
	const spreads = [0, 1].every((axis) => new Set(pairs.map((pair) => pair[axis])).size > 3);
	const isWalk = pairs.length >= 8 && spreads && moves.length >= pairs.length * 0.85;
	return isWalk && !staysInSmallBox(pairs) && !neverTurnsBack(pairs);
}
