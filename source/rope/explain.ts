/** What each knot did in a step, and why. `rope trace` prints these words for scripts, so they must not change. */

import {manhattan, minus, origin, type Point, pointText, same} from '../common/geometry.js';
import type {Journey, Knots} from './journey.js';
import {isDoubleGap, standard, stay, touches} from './rule.js';

export type Explanation = {
	knot: number;
	from: Point;
	to: Point;
	move: Point;
	/** From the knot's old cell to its leader's new cell. The head has none. */
	gap: Point | undefined;
	reason: string;
	/** Whether the gap was two on both axes. */
	doubleGap: boolean;
};

export const doubleGapNote = 'a gap of two on both axes, which cannot happen with two knots';

/** The puzzle's name for a knot: H for the head, T for the tail of two, and otherwise its number. */
export function knotName(knot: number, knots: number): string {
	if (knot === 0) return 'H';
	return knots === 2 ? 'T' : String(knot);
}

/** A knot's name in a sentence: `the head`, `knot 3`, or `the tail` in a rope of two. */
export function knotPhrase(knot: number, knots: number): string {
	if (knot === 0) return 'the head';
	return knots === 2 ? 'the tail' : `knot ${knot}`;
}

/** A move or a gap as directions, such as `2 right and 1 up`, which cannot be mistaken for a position. */
export function offsetText([x, y]: Point): string {
	const parts: string[] = [];
	if (x !== 0) parts.push(`${Math.abs(x)} ${x > 0 ? 'right' : 'left'}`);
	if (y !== 0) parts.push(`${Math.abs(y)} ${y > 0 ? 'up' : 'down'}`);
	return parts.join(' and ');
}

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** The knot whose visited cells are counted. */
export const trailOwner = ({knots, trailKnot}: {knots: number; trailKnot: number}): string =>
	trailKnot === knots - 1 ? 'the tail' : knotPhrase(trailKnot, knots);

function reasonFor(gap: Point, move: Point): string {
	const diagonal = gap[0] !== 0 && gap[1] !== 0;
	// Only a wrong rule, or someone's program, makes a move that is not the correct one.
	if (!same(move, standard.follow(gap, stay, stay))) {
		if (same(move, stay)) return 'left behind';
		return touches(gap) ? 'moved needlessly' : 'moved wrongly';
	}
	if (!touches(gap)) return diagonal ? 'pulled diagonally' : 'pulled straight';
	if (manhattan(gap) === 0) return 'overlaps';
	return diagonal ? 'touches diagonally' : 'touches';
}

/** For the head, or for a knot whose leader's position is not known. */
function reasonWithoutLeader(knot: number, move: Point): string {
	if (same(move, stay)) return knot === 0 ? 'waits at the start' : 'rests';
	return knot === 0 ? 'leads' : 'moved';
}

/** Explains the step between two states of a rope, for each knot whose position is known in both. */
export function explainStep(before: Knots, after: Knots): Explanation[] {
	return after.flatMap((to, knot): Explanation[] => {
		const [from, leader] = [before[knot], after[knot - 1]];
		if (!to || !from) return [];
		const move = minus(to, from);
		const gap = leader && minus(leader, from);
		const reason = gap ? reasonFor(gap, move) : reasonWithoutLeader(knot, move);
		return [{knot, from, to, move, gap, reason, doubleGap: gap !== undefined && isDoubleGap(gap)}];
	});
}

export const explanationsAt = (journey: Journey, step: number): Explanation[] =>
	explainStep(journey.knotsAt(Math.max(0, step - 1)), journey.knotsAt(step));

/** `pulled straight, (1, 0) to (2, 0)` or `touches, stays at (1, 0)`. */
export const outcomeText = ({reason, from, to}: Explanation, show = pointText): string =>
	same(from, to) ? `${reason}, stays at ${show(to)}` : `${reason}, from ${show(from)} to ${show(to)}`;

/** A cell that holds more than one thing: its knots from the top, and a note such as `6 covers 7, 8, 9, s`. */
type Cover = {cell: Point; knots: number[]; hasStart: boolean; note: string};

/** The cells in which a knot hides others or the start, from left to right. */
export function covers(rope: readonly Point[]): Cover[] {
	const piles = new Map<string, number[]>();
	for (const [knot, cell] of rope.entries())
		if (!piles.get(String(cell))?.push(knot)) piles.set(String(cell), [knot]);
	return [...piles.values()]
		.flatMap((knots) => {
			const [cell, hasStart] = [rope[knots[0]], same(rope[knots[0]], origin)];
			const [top, ...below] = [
				...knots.map((knot) => knotName(knot, rope.length)),
				...(hasStart ? ['s'] : []),
			];
			return below.length > 0 ? {cell, knots, hasStart, note: `${top} covers ${namesText(below, 10)}`} : [];
		})
		.sort((a, b) => a.cell[0] - b.cell[0]);
}

/** `1, 2, 3`, or `1, 2, 3 and 20 more` if there are more than `most`. */
export const namesText = (names: string[], most: number): string =>
	names.length <= most ? names.join(', ') : `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`;
