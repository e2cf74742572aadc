/** Programs print many pairs that are no knot: moves, gaps, counters, bounds. A wrong column has to show that it is one. */
import {minus, origin, type Point, same} from '../../common/geometry.js';
import {defaultKnots, partKnots} from '../../rope/rule.js';
import {nowAndThen} from './cadences.js';
import {distance, isRight, longestSilence, tryClock} from './clock.js';
import type {Placing} from './placing.js';

const sampleSize = 2000;

/** Two cells as a knot further back and steps earlier: a move, the gap before and after following, and those reversed. */
const differences = [
	[0, 0, 0, 1],
	[0, 0, 1, 1],
	[0, 0, 1, 0],
	[1, 1, 0, 0],
	[1, 0, 0, 0],
];

const staysSmall = (pairs: readonly Point[]): boolean => pairs.every((pair) => distance(pair, origin) <= 2);

const neverTurnsBack = (pairs: readonly Point[]): boolean =>
	[0, 1].every((axis) =>
		[1, -1].some((sign) =>
			pairs.slice(1).every((pair, index) => sign * (pair[axis] - pairs[index][axis]) >= 0),
		),
	);

/** Whether a column does what its knot does not, and a gap or a counter does. A knot may well never move. */
export function isSomethingElse(placing: Placing): boolean {
	const entries = [...Array(Math.min(placing.length, sampleSize)).keys()];
	if (entries.every((entry) => same(placing.cell(entry), origin))) return false;
	const logged = entries.map((entry) => placing.pair(entry));
	const right = entries.map((entry) => placing.rightCell(entry));
	if ([staysSmall, neverTurnsBack].some((test) => test(logged) && !test(right))) return true;

	const [{paths}, {frame, steps}, {ticks}] = [placing.search, placing.clock, placing.column];
	// The corner of a window keeps its place by the head, further off than a knot would.
	const offsets = entries.map((entry) => minus(placing.cell(entry), paths.at(steps[ticks[entry]], 0)));
	if (distance(offsets[0], origin) > 1 && offsets.every((each) => same(each, offsets[0]))) return true;

	// A corner of the box round a rope is often on a knot.
	const isCorner = (knots: number): boolean =>
		[0, 1].every((axis) =>
			[Math.min, Math.max].some((pick) =>
				entries.every((entry) => {
					const rope = paths.rope(steps[ticks[entry]], knots);
					return placing.cell(entry)[axis] === pick(...rope.map((cell) => cell[axis]));
				}),
			),
		);
	if (entries.length > defaultKnots && partKnots.some(isCorner)) return true;

	// On a short input a knot keeps small too, so a move or a gap has to be known by its values.
	const isDifference = (knot: number, [to, toLag, from, fromLag]: number[]): boolean =>
		entries.every((entry) => {
			const at = (each: number, lag: number): Point => paths.at(Math.max(0, placing.step(entry) - lag), each);
			return same(logged[entry], frame.axes.write(minus(at(knot + to, toLag), at(knot + from, fromLag))));
		});
	return [...Array(defaultKnots).keys()].some((knot) => differences.some((each) => isDifference(knot, each)));
}

/** Whether every entry is a cell of the right rope from about that time, so that some other reading would explain it. */
export function staysOnRope(placing: Placing): boolean {
	const {clock, column, search} = placing;
	const {paths} = search;
	if (clock.hypothesis.cadence === nowAndThen) {
		// The steps are guesses, which can be far out for any knot but the first, or where many are left out.
		const isFirst = placing.knot === 1 && placing.agreement() * 3 > Math.min(placing.length, sampleSize);
		if (!isFirst || clock.steps.length * 3 < paths.motions.steps) return true;
		const alone = tryClock(
			search.scan.values,
			column,
			{...clock.hypothesis, knot: 1, repeats: true, from: 0, frame: clock.frame},
			paths,
		);
		if (alone && isRight(alone)) return true;
	}
	const isOnRope = (cell: Point, tick: number): boolean => {
		const from = Math.max(0, (clock.steps[tick - 1] ?? 0) - 1);
		const to = Math.min(paths.motions.steps, from + longestSilence, (clock.steps[tick + 2] ?? Infinity) + 1);
		for (let step = from; step <= to; step++) {
			for (let knot = 0; knot < paths.knots; knot++) if (same(paths.at(step, knot), cell)) return true;
		}
		return false;
	};
	return column.ticks.every((tick, entry) => entry >= placing.length || isOnRope(placing.cell(entry), tick));
}

/** Whether some pairs go about as a knot does. While such a series is unread, a log cannot be called right. */
export function wanders(pairs: readonly Point[]): boolean {
	const couldMove = (to: Point, from: Point): boolean =>
		distance(to, from) <= 1 || to[0] === from[0] || to[1] === from[1];
	const moves = pairs.slice(1).filter((pair, index) => couldMove(pair, pairs[index]));
	const spreads = [0, 1].every((axis) => new Set(pairs.map((pair) => pair[axis])).size > 3);
	return (
		pairs.length >= 8 &&
		spreads &&
		moves.length >= pairs.length * 0.85 &&
		!staysSmall(pairs) &&
		!neverTurnsBack(pairs)
	);
}
