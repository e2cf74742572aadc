/** What happens to the correct rope on an input. */
import {type Bounds, boundsAt, include, origin, type Point, same} from '../../common/geometry.js';
import {type Motion, Motions, unitMove} from '../../motions/motions.js';
import {CellSet} from '../../rope/cell-set.js';
import {Rope} from '../../rope/rope.js';
import {standard} from '../../rope/rule.js';
import type {KnotAtStep} from '../compare/compare-rope.js';

/** The gap from a knot to its leader, just after the leader has moved. */
type GapEvent = KnotAtStep & {gap: Point; afterDiagonal: boolean};

export type RopeSummary = {
	motions: Motion[];
	/** The first time that each gap occurs, in order. */
	gaps: GapEvent[];
	headBounds: Bounds;
	tail: {bounds: Bounds; moves: number; cells: number; firstRevisit?: KnotAtStep; firstReturn?: KnotAtStep};
};

export function summaryOf(motions: Motion[], knots: number): RopeSummary {
	const gaps = new Map<number, GapEvent>();
	let [step, knot] = [0, 0];
	// The rope calls `follow` for each knot in turn, until one stays where it is.
	const rope = new Rope(knots, {
		...standard,
		follow(gap, leaderMove, headMove) {
			knot++;
			const afterDiagonal = leaderMove[0] !== 0 && leaderMove[1] !== 0;
			const key = (gap[0] * 8 + gap[1]) * 2 + Number(afterDiagonal);
			if (!gaps.has(key)) gaps.set(key, {gap, afterDiagonal, step, knot});
			return standard.follow(gap, leaderMove, headMove);
		},
	});
	const visited = new CellSet();
	visited.add(...origin);
	const tail: RopeSummary['tail'] = {bounds: boundsAt(origin), moves: 0, cells: 1};
	for (const {direction, distance} of motions) {
		for (let left = distance; left > 0; left--) {
			step++;
			knot = 0;
			const before = rope.at(knots - 1);
			rope.pull(unitMove(direction));
			const cell = rope.at(knots - 1);
			if (same(cell, before)) continue;
			include(tail.bounds, ...cell);
			tail.moves++;
			if (visited.add(...cell)) tail.cells++;
			else tail.firstRevisit ??= {step, knot};
			if (same(cell, origin)) tail.firstReturn ??= {step, knot};
		}
	}
	return {motions, gaps: [...gaps.values()], headBounds: Motions.of(motions).bounds, tail};
}
