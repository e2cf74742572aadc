/** How many of the indices below `length` pass a test, where all that pass come before all that fail. */
export function countPassing(length: number, test: (index: number) => boolean): number {
	let [low, high] = [0, length];
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (test(middle)) low = middle + 1;
		else high = middle;
	}
	return low;
}

/** How many of the first `length` ascending values are at most `limit`. */
export const countUpTo = (values: ArrayLike<number>, length: number, limit: number): number =>
	countPassing(length, (index) => values[index] <= limit);
