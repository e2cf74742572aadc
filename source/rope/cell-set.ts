/**
 * A set of cells on an unbounded grid: tiles of 32 by 32 bits, made when first touched. Memory grows with
 * the path and not with its bounding box, and since a knot stays in one tile for many steps, most calls
 * skip the look-up.
 */
export class CellSet {
	size = 0;
	/** Where each tile's 32 rows begin in `#rows`. */
	readonly #tiles = new Map<number, number>();
	#rows = new Int32Array(32 * 64);
	#column = Number.MAX_SAFE_INTEGER;
	#row = 0;
	#start = 0;

	/** Returns whether the cell is new. */
	add(x: number, y: number): boolean {
		if (x >> 5 !== this.#column || y >> 5 !== this.#row) this.#selectTile(x >> 5, y >> 5);
		const index = this.#start + (y & 31);
		const bits = this.#rows[index];
		const isNew = ~(bits >>> x) & 1;
		this.#rows[index] = bits | (1 << x);
		this.size += isNew;
		return isNew === 1;
	}

	has(x: number, y: number): boolean {
		const start = this.#tiles.get(keyOf(x >> 5, y >> 5));
		return start !== undefined && ((this.#rows[start + (y & 31)] >>> x) & 1) === 1;
	}

	#selectTile(column: number, row: number): void {
		const key = keyOf(column, row);
		let start = this.#tiles.get(key);
		if (start === undefined) {
			start = this.#tiles.size * 32;
			this.#tiles.set(key, start);
			if (start === this.#rows.length) {
				const rows = new Int32Array(start * 2);
				rows.set(this.#rows);
				this.#rows = rows;
			}
		}
		this.#column = column;
		this.#row = row;
		this.#start = start;
	}
}

/** Distinct while y is within 16 million of the start, which the limit on steps ensures. */
const keyOf = (column: number, row: number): number => column * 2 ** 20 + row;
