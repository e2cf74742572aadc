/** How many of the first `length` ascending values are at most `limit`. */
export function countUpTo(values: ArrayLike<number>, length: number, limit: number): number {
	let low = 0;
	let high = length;
	while (low < high) {
		const middle = (low + high) >>> 1;
		if (values[middle] <= limit) low = middle + 1;
		else high = middle;
	}
	return low;
}
