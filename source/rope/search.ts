/** Finds the steps worth stopping at: where two ropes part, or where a gap is two on both axes. */
import type {Rope} from './rope.js';
import {isDoubleGap} from './rule.js';
import type {Timeline} from './timeline.js';
import type {Walker} from './walker.js';

export const together = (a: Rope, b: Rope): boolean =>
	a.cells.every((value, index) => value === b.cells[index]);

/** Takes one step, and says whether the ropes were together before it and are not after. */
function parts(right: Walker, wrong: Walker): boolean {
	const wereTogether = together(right.rope, wrong.rope);
	right.walkTo(right.step + 1);
	wrong.walkTo(wrong.step + 1);
	return wereTogether && !together(right.rope, wrong.rope);
}

/** Takes one step, and says whether it opened a gap of two on both axes. */
function opensDoubleGap(walker: Walker, before: Int32Array): boolean {
	const {cells} = walker.rope;
	before.set(cells);
	walker.walkTo(walker.step + 1);
	for (let index = 2; index < cells.length; index += 2) {
		if (isDoubleGap([cells[index - 2] - before[index], cells[index - 1] - before[index + 1]])) return true;
	}
	return false;
}

/** The notable steps from `first` to `last`, in order: partings if there is a rival, or else double gaps. */
export function* notableSteps(
	timeline: Timeline,
	rival: Timeline | undefined,
	first: number,
	last: number,
): Generator<number> {
	const walker = timeline.walkerAt(first - 1);
	const rivalWalker = rival?.walkerAt(first - 1);
	const before = walker.rope.cells.slice();
	while (walker.step < last) {
		if (rivalWalker ? parts(walker, rivalWalker) : opensDoubleGap(walker, before)) yield walker.step;
	}
}
