/**
 * Makes a failing input small: tries simpler inputs, keeps any that still fails, and starts again until
 * none does. The caller runs the test, so it may be a function or a whole program.
 */
import {type Motion, unitMove} from '../motions/motions.js';

/** Yields inputs to try, is told whether each fails, and returns the smallest that did. */
export type Shrinking = Generator<Motion[], Motion[], boolean>;

type Edit = (motions: Motion[], start: number, count: number) => Motion[] | undefined;

const drop: Edit = (motions, start, count) => motions.toSpliced(start, count);

/** Replaces some motions with two that end in the same cell, for bugs that depend on position. */
const shortCut: Edit = (motions, start, count) => {
	const stretch = motions.slice(start, start + count);
	const along = (axis: number): number =>
		stretch.reduce((sum, {direction, distance}) => sum + unitMove(direction)[axis] * distance, 0);
	const [x, y] = [along(0), along(1)];
	const legs: Motion[] = [
		{direction: x < 0 ? 'L' : 'R', distance: Math.abs(x)},
		{direction: y < 0 ? 'D' : 'U', distance: Math.abs(y)},
	];
	const direct = legs.filter(({distance}) => distance > 0);
	return direct.length < stretch.length ? motions.toSpliced(start, count, ...direct) : undefined;
};

/** Applies an edit to halves of the input, then quarters, down to single motions. */
function* removeLines(failing: Motion[], edits: Edit[]): Shrinking {
	let best = failing;
	for (let count = best.length; count > 1; ) {
		count = Math.ceil(Math.min(count, best.length) / 2);
		for (const edit of edits) {
			// Start from the end, since nothing after the first wrong step is needed. In a short input, try at
			// every line, since a motion and the one that undoes it can only be removed together.
			const stride = best.length <= 6 ? 1 : count;
			for (let end = best.length; end > 0; end = Math.min(end - stride, best.length)) {
				const start = Math.max(0, end - count);
				const candidate = edit(best, start, end - start);
				if (candidate?.length && (yield candidate)) best = candidate;
			}
		}
	}
	return best;
}

function* shortenDistances(failing: Motion[]): Shrinking {
	let best = failing;
	for (let index = best.length - 1; index >= 0; index--) {
		for (let cut = best[index].distance - 1; cut > 0; ) {
			const candidate = best.with(index, {...best[index], distance: best[index].distance - cut});
			if (yield candidate) best = candidate;
			else cut = Math.floor(cut / 2);
			cut = Math.min(cut, best[index].distance - 1);
		}
	}
	return best;
}

/** Joins a motion to an earlier one in the same direction, even if other motions come between them. */
function* joinMotions(failing: Motion[]): Shrinking {
	let best = failing;
	for (let index = best.length - 1; index > 0; index--) {
		const {direction, distance} = best[index];
		const earlier = best.slice(0, index).findLastIndex((motion) => motion.direction === direction);
		if (earlier < 0) continue;
		const candidate = best
			.toSpliced(index, 1)
			.with(earlier, {direction, distance: best[earlier].distance + distance});
		if (yield candidate) best = candidate;
	}
	return best;
}

export function* shrink(failing: Motion[]): Shrinking {
	let best = failing;
	for (let before: Motion[] | undefined; before !== best; ) {
		before = best;
		best = yield* removeLines(best, [drop, shortCut]);
		best = yield* joinMotions(best);
		best = yield* shortenDistances(best);
	}
	return best;
}
