/** Finds the knots behind a head, and chooses the rope that gave the wrong answer. */
import {readCell} from '../../common/axes.js';
import {minus, origin, type Point, same} from '../../common/geometry.js';
import {standard, stay} from '../../rope/rule.js';
import {findHeads, type WatchedHead} from './find-head.js';
import {areNeighbours, type Position, positionsIn, sharesNumber} from './positions.js';
import type {WatchedRun} from './record.js';

/** `cells` has its cell after each step, with y up from (0, 0). */
export type WatchedKnot = {position: Position; cells: Point[]};

export type WatchedRope = WatchedHead & {knots: WatchedKnot[]};

export const moveOf = ({cells}: WatchedKnot, step: number): Point => minus(cells[step], cells[step - 1]);

/** The move that the rule gives a knot, from where it and its leader really were. */
export const moveByRule = (leader: WatchedKnot, knot: WatchedKnot, step: number): Point =>
	standard.follow(minus(leader.cells[step], knot.cells[step - 1]), stay, stay);

/** How many cells a knot has visited after each step. */
export function visitedCounts({cells}: WatchedKnot): number[] {
	const visited = new Set<string>();
	return cells.map((cell) => visited.add(String(cell)).size);
}

/** The fraction of steps in which a knot does what the rule says. A move in about the right direction counts as half. */
function followingScore(leader: WatchedKnot, knot: WatchedKnot): number {
	let score = 0;
	for (let step = 1; step < knot.cells.length; step++) {
		const [move, correct] = [moveOf(knot, step), moveByRule(leader, knot, step)];
		if (same(move, correct)) score += 1;
		else if (move[0] * correct[0] + move[1] * correct[1] > 0) score += 0.5;
	}
	return score / knot.cells.length;
}

/** The item with the highest first score, and among equals the highest second, and so on. */
function bestBy<Item>(items: Item[], scoresOf: (item: Item) => (number | boolean)[]): Item | undefined {
	const scored = items.map((item) => ({item, scores: scoresOf(item).map(Number)}));
	scored.sort((a, b) => b.scores.map((score, index) => score - a.scores[index]).find(Boolean) ?? 0);
	return scored[0]?.item;
}

/**
 * The candidates for the knot after `knots`. Names are trusted first, because a faulty knot may not follow at all.
 * Without names, it is a position that follows its leader well enough.
 */
function nextKnots(knots: WatchedKnot[], candidates: WatchedKnot[], length: number): WatchedKnot[] {
	const leader = knots[knots.length - 1];
	const unused = candidates.filter(
		({position}) => !knots.some((knot) => sharesNumber(knot.position, position)),
	);
	const neighbours = unused.filter(({position}) => areNeighbours(leader.position, position));
	if (neighbours.length > 0 || knots.length >= length) return neighbours;
	if (knots.length > 1)
		return unused.filter((knot) => visitedCounts(knot).includes(2) && followingScore(leader, knot) > 0.75);
	const isCalledTail = ({position}: WatchedKnot): boolean =>
		position.first.path.slice(1).some((name) => /^t|tail/i.test(name));
	return unused.filter((knot) => isCalledTail(knot) || followingScore(leader, knot) > 0.25);
}

/** One rope for each candidate for knot 1, since a copy of the head's last cell follows much as a knot does. */
function ropesBehind(head: WatchedHead, positions: Position[], length: number): WatchedRope[] {
	const {coordinates, steps} = head;
	const knotOf = (position: Position): WatchedKnot => ({
		position,
		cells: steps.map(({last}, step) => (step === 0 ? origin : readCell(coordinates, position.at(last)))),
	});
	const candidates = positions
		.filter((position) => position.isLastItem === head.position.isLastItem)
		.filter((position) => same(position.at(steps[0].last), coordinates.start))
		.map(knotOf);

	function extend(knots: WatchedKnot[]): WatchedRope {
		const next = bestBy(nextKnots(knots, candidates, length), (knot) => [
			followingScore(knots[knots.length - 1], knot),
		]);
		return next ? extend([...knots, next]) : {...head, knots};
	}

	const headKnot = knotOf(head.position);
	return nextKnots([headKnot], candidates, length).map((knot) => extend([headKnot, knot]));
}

/** Whether a knot's cells give an answer. They may lack the start, since a wrong rope often comes with that fault too. */
export const givesAnswer = (knot: WatchedKnot, {steps, answer}: WatchedRun['whole']): boolean =>
	[answer, answer + 1].includes(visitedCounts(knot)[steps]);

/** The knot that the answer should count, or the rope's last knot if only that one gives the answer. */
export function tailOf({knots}: WatchedRope, run: WatchedRun): WatchedKnot {
	const last = knots[knots.length - 1];
	const expected = knots[run.knots - 1] ?? last;
	return givesAnswer(last, run.whole) && !givesAnswer(expected, run.whole) ? last : expected;
}

/** A program may have a rope for each part, and copies of each. */
export function findRope(run: WatchedRun): WatchedRope | undefined {
	const positions = positionsIn(run.trace);
	const heads = findHeads(run.trace, positions, run.motions);
	const ropes = heads.flatMap((head) => ropesBehind(head, positions, run.knots));
	return bestBy(ropes, (rope) => {
		const [head, follower] = rope.knots;
		// The last item of a list is more often a record of a knot than the knot itself.
		const isKnot = !head.position.isLastItem;
		const explainsAnswer = isKnot && givesAnswer(tailOf(rope, run), run.whole);
		const lengthError = Math.abs(rope.knots.length - run.knots);
		// A copy of the head that is updated once a motion looks like a head that jumps.
		return [explainsAnswer, rope.score, isKnot, !rope.jumps, -lengthError, followingScore(head, follower)];
	});
}
