import {minus, origin, type Point, same} from '../../common/geometry.js';
import {standard, stay} from '../../rope/rule.js';
import type {ObservedRope} from './observed-rope.js';

/** A gap at which a program's knots do not always make the correct move. `move` is the first wrong one. */
export type WrongGap = {gap: Point; correct: Point; move: Point; times: number; seen: number};

/** Each knot is compared with its own observed leader, so a fault counts once, and not again in the knots behind. */
export function wrongGapsOf({steps, cellsAt, knots}: ObservedRope): WrongGap[] {
	const gaps = new Map<number, WrongGap>();
	let before: Point[] = Array(knots).fill(origin);
	for (const [index, step] of steps.entries()) {
		const after = cellsAt(index);
		for (let knot = 1; knot < knots && step - 1 === (steps[index - 1] ?? 0); knot++) {
			const [gap, move] = [minus(after[knot - 1], before[knot]), minus(after[knot], before[knot])];
			// No correct rope has a wider gap, so there is no correct move for one.
			if (!gap.every((value) => Number.isInteger(value) && Math.abs(value) <= 2)) continue;
			const key = gap[0] * 5 + gap[1];
			const tally = gaps.get(key) ?? {
				gap,
				correct: standard.follow(gap, stay, stay),
				move,
				times: 0,
				seen: 0,
			};
			gaps.set(key, tally);
			tally.seen++;
			if (tally.times === 0) tally.move = move;
			if (!same(move, tally.correct) && same(move, tally.move)) tally.times++;
		}
		before = after;
	}
	return [...gaps.values()].filter(({times}) => times > 0);
}
