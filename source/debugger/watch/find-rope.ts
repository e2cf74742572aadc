/** Finds the knots behind a head: each is the position that follows the one before it most like a knot. */
import {readCell} from '../../common/axes.js';
import {minus, origin, type Point, same} from '../../common/geometry.js';
import type {Motion} from '../../motions/motions.js';
import {standard, stay} from '../../rope/rule.js';
import {findHeads, type Head} from './find-head.js';
import {areNeighbours, type Position, positionsIn, sharesNumber} from './positions.js';
import type {Trace} from './trace.js';

/** `cells` has the knot's cell at the end of each of the head's `steps`, with y up from (0, 0). */
export type Knot = {position: Position; cells: Point[]};

export type FoundRope = Head & {knots: Knot[]};

/** The move that the rule gives a knot at an index of `steps`, from where it and its leader really were. */
export const moveByRule = (leader: Knot, knot: Knot, index: number): Point =>
	standard.follow(minus(leader.cells[index], knot.cells[index - 1]), stay, stay);

export const moveOf = ({cells}: Knot, index: number): Point => minus(cells[index], cells[index - 1]);

/** One for each step in which it does what the rule says, and half for a move that is right on one axis. */
function followingScore(leader: Knot, knot: Knot): number {
	let score = 0;
	for (let index = 1; index < knot.cells.length; index++) {
		const [move, correct] = [moveOf(knot, index), moveByRule(leader, knot, index)];
		if (same(move, correct)) score += 1;
		else if (move[0] * correct[0] + move[1] * correct[1] > 0) score += 0.5;
	}
	return score;
}

const hasMoved = ({cells}: Knot): boolean => cells.some((cell) => !same(cell, origin));

/** The item with the highest first score, and among equals the highest second, and so on. */
function bestBy<Item>(items: Item[], scoresOf: (item: Item) => (number | boolean)[]): Item | undefined {
	const scored = items.map((item) => ({item, scores: scoresOf(item).map(Number)}));
	scored.sort((a, b) => b.scores.map((score, index) => score - a.scores[index]).find(Boolean) ?? 0);
	return scored[0]?.item;
}

/** Returns a rope for each likely first follower, since a copy of the head's last cell follows much like a knot. */
function ropesBehind(head: Head, positions: Position[], length: number): FoundRope[] {
	const {coordinates, steps} = head;
	const [start, end] = [steps[0].last, steps[steps.length - 1].last];
	const knotAt = (position: Position): Knot => ({
		position,
		cells: steps.map(({step, last}) => (step === 0 ? origin : readCell(coordinates, position.at(last)))),
	});
	// A function's variables do not exist until it is first called.
	const candidates = positions
		.filter((position) => [start, steps[1].last].some((time) => same(position.at(time), coordinates.start)))
		.map(knotAt);

	function followersOf(knots: Knot[]): Knot[] {
		const leader = knots[knots.length - 1];
		const unused = candidates.filter(
			(each) => !knots.some((knot) => sharesNumber(knot.position, each.position)),
		);
		const neighbours = unused.filter(({position}) => areNeighbours(leader.position, position));
		// Once two knots are neighbours by name, the rope ends where the names do.
		const isNamed = knots.length > 1 && areNeighbours(knots[knots.length - 2].position, leader.position);
		if (isNamed || (knots.length >= length && neighbours.length > 0)) return neighbours;
		if (knots.length >= length) return [];
		return unused.filter(
			(each) =>
				neighbours.includes(each) ||
				/tail/i.test(each.position.first.path.slice(1).join()) ||
				(hasMoved(each) && followingScore(leader, each) > steps.length / 4),
		);
	}

	function extend(knots: Knot[]): FoundRope {
		const leader = knots[knots.length - 1];
		const next = bestBy(followersOf(knots), (each) => [
			areNeighbours(leader.position, each.position) && hasMoved(each),
			followingScore(leader, each),
			-each.position.changesIn(start, end).length,
		]);
		return next ? extend([...knots, next]) : {...head, knots};
	}

	const headKnot = knotAt(head.position);
	return followersOf([headKnot]).map((follower) => extend([headKnot, follower]));
}

/** How many cells a knot has visited at each index of `steps`. */
export function visitedCounts({cells}: Knot): number[] {
	const visited = new Set<string>();
	return cells.map((cell) => visited.add(String(cell)).size);
}

/** Whether a count of cells gives an answer, with the start or without it. */
export const givesAnswer = (count: number | undefined, answer: number): boolean =>
	count === answer || count === answer + 1;

/** A program may have several ropes, and copies of each. This is the likeliest to have given the answer. */
export function findRope(
	trace: Trace,
	motions: Motion[],
	length: number,
	answer: number,
): FoundRope | undefined {
	const positions = positionsIn(trace);
	const ropes = findHeads(trace, positions, motions).flatMap((head) => ropesBehind(head, positions, length));
	return bestBy(ropes, ({knots, score, steps}) => [
		knots.some((knot) => hasMoved(knot) && givesAnswer(visitedCounts(knot).at(-1), answer)),
		score,
		// The last item of a list is more often a record of a knot than the knot itself.
		!knots[0].position.first.path.includes('-1'),
		-Math.abs(knots.length - length),
		steps.length,
		areNeighbours(knots[0].position, knots[1].position),
		followingScore(knots[0], knots[1]),
		-knots[1].position.changesIn(0, Infinity).length,
	]);
}
