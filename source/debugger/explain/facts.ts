/** What happens to the right rope on an input. */
import {type Bounds, boundsAt, include, origin, type Point, same} from '../../common/geometry.js';
import {directions, headingMoves, type Motion} from '../../motions/motions.js';
import {CellSet} from '../../rope/cell-set.js';
import {Rope} from '../../rope/rope.js';
import {standard} from '../../rope/rule.js';

export type Facts = {
	motions: Motion[];
	steps: number;
	/** Every gap that a knot has just after its leader moved. */
	gaps: Point[];
	/** Those of them that came of a diagonal move. */
	afterDiagonal: Point[];
	head: {end: Point; bounds: Bounds};
	tail: {end: Point; bounds: Bounds; moves: number; diagonals: number; cells: number; returns: number};
};

export const stepsOf = (motions: Motion[]): number => motions.reduce((sum, {distance}) => sum + distance, 0);

export function factsOf(motions: Motion[], knots: number): Facts {
	const [gaps, afterDiagonal] = [new Map<number, Point>(), new Map<number, Point>()];
	// The rule is asked about a knot only if its leader has moved.
	const rope = new Rope(knots, {
		...standard,
		follow(gap, leaderMove, headMove) {
			gaps.set(gap[0] * 8 + gap[1], gap);
			if (leaderMove[0] && leaderMove[1]) afterDiagonal.set(gap[0] * 8 + gap[1], gap);
			return standard.follow(gap, leaderMove, headMove);
		},
	});
	const visited = new CellSet();
	visited.add(...origin);
	const head = {end: origin, bounds: boundsAt(origin)};
	const tail = {end: origin, bounds: boundsAt(origin), moves: 0, diagonals: 0, cells: 1, returns: 0};
	for (const {direction, distance} of motions) {
		const move = headingMoves[directions.indexOf(direction)];
		for (let left = distance; left > 0; left--) {
			rope.pull(move);
			const cell = rope.at(knots - 1);
			if (same(cell, tail.end)) continue;
			include(tail.bounds, cell[0], cell[1]);
			tail.moves++;
			tail.diagonals += Number(cell[0] !== tail.end[0] && cell[1] !== tail.end[1]);
			tail.cells += Number(visited.add(cell[0], cell[1]));
			tail.returns += Number(same(cell, origin));
			tail.end = cell;
		}
		head.end = rope.at(0);
		include(head.bounds, ...head.end);
	}
	return {
		motions,
		steps: stepsOf(motions),
		gaps: [...gaps.values()],
		afterDiagonal: [...afterDiagonal.values()],
		head,
		tail,
	};
}
