/** Finds the knots behind a head. A program may have a rope for each part, and copies of each. */
import {readCell} from '../../common/axes.js';
import {minus, origin, type Point, plus, same} from '../../common/geometry.js';
import {standard, stay} from '../../rope/rule.js';
import {findHeads, type WatchedHead} from './find-head.js';
import {areNeighbours, type Position, positionsIn, sharesNumber} from './positions.js';
import type {WatchedRun} from './record.js';

/** `cells` has its cell after each step. Cells have y up from (0, 0). */
export type WatchedKnot = {
	position: Position;
	cells: Point[];
	cellAt: (time: number) => Point;
	firstMove: number;
};

export type WatchedRope = WatchedHead & {knots: WatchedKnot[]};

/** Where the rule puts a knot, from where it and its leader really were. */
export const cellByRule = (leader: WatchedKnot, {cells}: WatchedKnot, step: number): Point =>
	plus(cells[step - 1], standard.follow(minus(leader.cells[step], cells[step - 1]), stay, stay));

/** Of the steps in which a knot moves or should move, the share in which it does what the rule says. */
function shareCorrect(leader: WatchedKnot, knot: WatchedKnot): number {
	let [correct, wrong] = [0, 0];
	for (let step = 1; step < knot.cells.length; step++) {
		if (!same(knot.cells[step], cellByRule(leader, knot, step))) wrong++;
		else if (!same(knot.cells[step], knot.cells[step - 1])) correct++;
	}
	return correct / (correct + wrong || 1);
}

/** Sorts by the first key, among equals by the second, and so on. False comes before true. */
export function sortedBy<Item>(items: Item[], keysOf: (item: Item) => (number | boolean)[]): Item[] {
	const keyed = items.map((item) => ({item, keys: keysOf(item).map(Number)}));
	keyed.sort((a, b) => a.keys.map((key, index) => key - b.keys[index]).find(Boolean) ?? 0);
	return keyed.map(({item}) => item);
}

function knotOf(position: Position, {coordinates, steps}: WatchedHead): WatchedKnot {
	// In a list that grows as the rope unfolds, a knot that does not exist yet is at the start.
	const cellAt = (time: number): Point =>
		position.existsAt(time) ? readCell(coordinates, position.at(time)) : origin;
	const [firstMove = Infinity] = position.changesIn(steps[1].first, Infinity);
	return {position, cellAt, cells: steps.map(({last}) => cellAt(last)), firstMove};
}

/** One rope for each candidate for knot 1, since a copy of the head's last cell follows much as a knot does. */
function ropesBehind(head: WatchedHead, positions: Position[], length: number): WatchedRope[] {
	const headKnot = knotOf(head.position, head);
	const start = head.steps[0].last;
	const candidates = positions
		// Unless each knot is kept as its whole path, the last item of a list is only a record of a knot.
		.filter((each) => each.isLastItem === head.position.isLastItem)
		.filter((each) => (each.existsAt(start) ? same(each.at(start), head.coordinates.start) : each.isInList))
		.map((position) => knotOf(position, head));

	// Knot 1 may have any name, but it is not from the middle of a list of knots, nor another name for the head.
	const mayBeFirst = ({position, cells, firstMove}: WatchedKnot): boolean =>
		firstMove < Infinity &&
		(length === 2 || String(cells) !== String(headKnot.cells)) &&
		!candidates.some((other) => areNeighbours(other.position, position) && other.firstMove < firstMove);

	/** Names are trusted first, because a faulty knot may not follow at all. A copy moves later than its knot. */
	function nextKnots(knots: WatchedKnot[]): WatchedKnot[] {
		const leader = knots[knots.length - 1];
		const unused = candidates.filter(
			(each) => !knots.some((knot) => sharesNumber(knot.position, each.position)),
		);
		const named = unused.filter(({position}) => areNeighbours(leader.position, position));
		const follows = (knot: WatchedKnot): boolean =>
			knots.length === 1 ? mayBeFirst(knot) : knots.length < length && shareCorrect(leader, knot) > 0.5;
		const choices = named.length > 0 ? named : unused.filter(follows);
		return sortedBy(choices, (knot) => [-shareCorrect(leader, knot), knot.firstMove]);
	}

	function extend(knots: WatchedKnot[]): WatchedRope {
		const [next] = nextKnots(knots);
		return next ? extend([...knots, next]) : {...head, knots};
	}
	const firstKnots = nextKnots([headKnot]).slice(0, 8);
	return firstKnots.map((knot) => extend([headKnot, knot]));
}

/** The ropes that may be the one of `length` knots, likeliest first. */
export function findRopes(run: WatchedRun, length: number): WatchedRope[] {
	const positions = positionsIn(run.trace);
	const ropes = findHeads(run, positions).flatMap((head) => ropesBehind(head, positions, length));
	// Nothing else follows the rule for so long. Beside such a rope, one that seems to go wrong is not a rope at all.
	const isCorrect = ({knots, errors}: WatchedRope): boolean =>
		errors === 0 &&
		knots.length === length &&
		knots.slice(1).every((knot, index) => shareCorrect(knots[index], knot) === 1);
	return sortedBy(ropes.some(isCorrect) ? ropes.filter(isCorrect) : ropes, ({knots}) => [
		Math.abs(knots.length - length),
		knots.slice(1).filter((knot, index) => !areNeighbours(knots[index].position, knot.position)).length,
		knots[0].firstMove,
		knots[1].firstMove,
	]);
}
