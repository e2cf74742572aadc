/** Finds the knots behind a head. A program may have a rope for each part, and copies of each. */
import {readCell} from '../../common/axes.js';
import {origin, type Point, same} from '../../common/geometry.js';
import {isCounted} from './counts.js';
import {findHeads, type WatchedHead} from './find-head.js';
import {areNeighbours, type Position, positionsIn, sharesNumber} from './positions.js';
import type {WatchedRun} from './record.js';
import type {Trace} from './trace.js';
import {cellByRule, type WatchedKnot, type WatchedRope} from './watched-rope.js';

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
function sortedBy<Item>(items: Item[], keysOf: (item: Item) => (number | boolean)[]): Item[] {
	const keyed = items.map((item) => ({item, keys: keysOf(item).map(Number)}));
	keyed.sort((a, b) => a.keys.map((key, index) => key - b.keys[index]).find(Boolean) ?? 0);
	return keyed.map(({item}) => item);
}

/** A copy of a knot moves later than the knot does. */
const firstMove = ({position}: WatchedKnot, {steps}: WatchedHead): number =>
	position.changesIn(steps[0].last + 1, Infinity)[0] ?? Infinity;

/** A parameter is only another name for a knot, and may stand for a different one in each call. */
function isParameter(position: Position, {events}: Trace): boolean {
	const changes = position.changesIn(0, Infinity);
	return changes.filter((time) => events[time]?.kind === 'function').length > 4;
}

/** One rope for each candidate for knot 1, since a copy of the head's last cell follows much as a knot does. */
function ropesBehind(head: WatchedHead, positions: Position[], length: number): WatchedRope[] {
	const {coordinates, steps} = head;
	function knotOf(position: Position): WatchedKnot {
		// In a list that grows as the rope unfolds, a knot that does not exist yet is at the start.
		const cellAt = (time: number): Point =>
			position.first.lastChange(time) < 0 ? origin : readCell(coordinates, position.at(time));
		return {position, cellAt, cells: steps.map(({last}) => cellAt(last))};
	}
	const exists = (position: Position): boolean => position.first.lastChange(steps[0].last) >= 0;
	const candidates = positions
		// Unless each knot is kept as its whole path, the last item of a list is only a record of a knot.
		.filter((position) => position.isLastItem === head.position.isLastItem)
		.filter((position) =>
			exists(position) ? same(position.at(steps[0].last), coordinates.start) : position.isInList,
		)
		.map(knotOf);

	const headKnot = knotOf(head.position);

	// Knot 1 may have any name, but it does not come from the middle of a list of knots, and in a long
	// rope it is not another name for the head.
	const startsList = (knot: WatchedKnot): boolean =>
		firstMove(knot, head) < Infinity &&
		(length === 2 || knot.cells.some((cell, step) => !same(cell, headKnot.cells[step]))) &&
		!candidates.some(
			(other) =>
				areNeighbours(other.position, knot.position) && firstMove(other, head) < firstMove(knot, head),
		);

	/** Names are trusted first, because a faulty knot may not follow at all. */
	function nextKnots(knots: WatchedKnot[]): WatchedKnot[] {
		const leader = knots[knots.length - 1];
		const unused = candidates.filter(
			({position}) => !knots.some((knot) => sharesNumber(knot.position, position)),
		);
		const named = unused.filter(({position}) => areNeighbours(leader.position, position));
		const follows = (knot: WatchedKnot): boolean =>
			knots.length === 1 ? startsList(knot) : knots.length < length && shareCorrect(leader, knot) > 0.5;
		return sortedBy(named.length > 0 ? named : unused.filter(follows), (knot) => [
			-shareCorrect(leader, knot),
			firstMove(knot, head),
		]);
	}

	function extend(knots: WatchedKnot[]): WatchedRope {
		const [next] = nextKnots(knots);
		return next ? extend([...knots, next]) : {...head, knots};
	}

	return nextKnots([headKnot])
		.slice(0, 8)
		.map((knot) => extend([headKnot, knot]));
}

/** The ropes that may be the one of `length` knots, likeliest first. */
export function findRopes(run: WatchedRun, length: number): WatchedRope[] {
	const {trace, motions} = run;
	const positions = positionsIn(trace).filter((position) => !isParameter(position, trace));
	const heads = findHeads(trace, positions, motions);
	const ropes = heads.flatMap((head) => ropesBehind(head, positions, length));
	// Nothing else follows the rule for so long. Beside such a rope, one that seems to go wrong is not a rope at all.
	const correct = ropes.filter(
		({knots, score}) =>
			score === 1 &&
			knots.length === length &&
			knots.every((knot, index) => index === 0 || shareCorrect(knots[index - 1], knot) === 1),
	);
	return sortedBy(correct.length > 0 ? correct : ropes, (rope) => {
		const {knots} = rope;
		return [
			// A copy of the head that is made once a motion seems to jump.
			rope.jumps,
			!isCounted(run, knots[length - 1] ?? knots[knots.length - 1]),
			Math.abs(knots.length - length),
			knots.filter((knot, index) => index > 0 && !areNeighbours(knots[index - 1].position, knot.position))
				.length,
			-rope.score,
			firstMove(knots[0], rope),
			firstMove(knots[1], rope),
		];
	});
}
