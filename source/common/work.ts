/**
 * Long work is a generator that regularly yields the fraction done. The engine then needs no I/O: its
 * caller either runs it to the end, or pauses between slices to show progress and handle Ctrl+C.
 */
export type Work<Result> = Generator<number, Result, void>;

export function runToEnd<Result>(work: Work<Result>): Result {
	for (;;) {
		const next = work.next();
		if (next.done) return next.value;
	}
}

/** Reports work as the `index`th of `count` equal parts of something larger. */
export function* asPart<Result>(work: Work<Result>, index: number, count: number): Work<Result> {
	for (;;) {
		const next = work.next();
		if (next.done) return next.value;
		yield (index + next.value) / count;
	}
}

/** Goes from one step to a later one, at most `size` at a time. `advance` is given the end of each slice. */
export function* inSlices(
	from: number,
	to: number,
	size: number,
	advance: (end: number) => unknown,
): Work<void> {
	for (let end = from; end < to; yield end / to) {
		end = Math.min(to, end + size);
		advance(end);
	}
}
