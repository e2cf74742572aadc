/**
 * The cells that a knot has visited, in order of first visit, each with the step of that visit. The trail
 * at any step is then a prefix of the list, so rewinding costs nothing.
 *
 * Cells that are close in time are close on the grid. A bounding box is kept for every 16 cells, every 16 of
 * those, and so on up, which lets drawing skip a box that is out of view, and draw one that fits in a pixel as one cell.
 */
import {type Bounds, boundsAt, include, origin, type Point} from '../common/geometry.js';
import {countUpTo} from '../common/sorted.js';
import {CellSet} from './cell-set.js';

const branching = 16;
/** Boxes are four numbers in a row. */
const [left, right, bottom, top] = [0, 1, 2, 3];

/** Draws `count` cells that share the pixel at (x, y). The newest of them has the index `last`. */
type Plot = (x: number, y: number, last: number, count: number) => void;

export class Trail {
	length = 0;
	readonly #seen = new CellSet();
	readonly #xs: Int32Array;
	readonly #ys: Int32Array;
	readonly #steps: Int32Array;
	/** `#boxes[level]` bounds spans of 16^(level + 1) cells. */
	readonly #boxes: Int32Array[] = [];

	constructor(capacity: number) {
		this.#xs = new Int32Array(capacity);
		this.#ys = new Int32Array(capacity);
		this.#steps = new Int32Array(capacity);
		for (let span = branching; span <= capacity; span *= branching) {
			this.#boxes.push(new Int32Array(Math.ceil(capacity / span) * 4));
		}
	}

	readonly visit = (x: number, y: number, step: number): void => {
		if (!this.#seen.add(x, y)) return;
		this.#xs[this.length] = x;
		this.#ys[this.length] = y;
		this.#steps[this.length] = step;
		this.length++;
		for (let level = 0, span = branching; this.length % span === 0; level++, span *= branching) {
			const bounds = this.#boundsOf(this.length - span, this.length, level - 1);
			this.#boxes[level].set(
				[bounds.left, bounds.right, bounds.bottom, bounds.top],
				(this.length / span - 1) * 4,
			);
		}
	};

	/** How many cells have been visited by a step. */
	countAt(step: number): number {
		return countUpTo(this.#steps, this.length, step);
	}

	cell(index: number): Point {
		return [this.#xs[index], this.#ys[index]];
	}

	/** The step of a cell's first visit. */
	stepOf(index: number): number {
		return this.#steps[index];
	}

	boundsAt(step: number): Bounds {
		return step === 0 ? boundsAt(origin) : this.#boundsOf(0, this.countAt(step), this.#boxes.length - 1);
	}

	/** The first cell within some bounds to have been visited by a step. */
	firstWithin(step: number, bounds: Bounds): Point | undefined {
		let first: Point | undefined;
		this.plot(step, bounds, 1, (x, y) => {
			first ??= [x, y];
		});
		return first;
	}

	/** Plots the cells visited by a step that are in view, oldest first, at `scale` cells to a pixel. */
	plot(step: number, view: Bounds, scale: number, plot: Plot): void {
		const samePixel = (a: number, b: number): boolean => Math.floor(a / scale) === Math.floor(b / scale);
		const visitRange = (from: number, to: number, level: number): void => {
			if (level < 0) {
				for (let index = from; index < to; index++) {
					const x = this.#xs[index];
					const y = this.#ys[index];
					if (x >= view.left && x <= view.right && y >= view.bottom && y <= view.top) {
						plot(x, y, index, 1);
					}
				}
				return;
			}
			const span = spanOf(level);
			const boxes = this.#boxes[level];
			let start = from;
			for (; start + span <= to; start += span) {
				const box = (start / span) * 4;
				if (boxes[box + right] < view.left || boxes[box + left] > view.right) continue;
				if (boxes[box + top] < view.bottom || boxes[box + bottom] > view.top) continue;
				if (
					samePixel(boxes[box + left], boxes[box + right]) &&
					samePixel(boxes[box + bottom], boxes[box + top])
				) {
					plot(boxes[box + left], boxes[box + bottom], start + span - 1, span);
				} else visitRange(start, start + span, level - 1);
			}
			if (start < to) visitRange(start, to, level - 1);
		};
		visitRange(0, this.countAt(step), this.#boxes.length - 1);
	}

	/** The bounds of a range of cells, from the largest boxes that fit in it, starting at `highest`. */
	#boundsOf(from: number, to: number, highest: number): Bounds {
		const bounds = boundsAt(this.cell(from));
		let start = from;
		for (let level = highest; level >= 0; level--) {
			const boxes = this.#boxes[level];
			for (const span = spanOf(level); start + span <= to; start += span) {
				const box = (start / span) * 4;
				include(bounds, boxes[box + left], boxes[box + bottom]);
				include(bounds, boxes[box + right], boxes[box + top]);
			}
		}
		for (; start < to; start++) include(bounds, this.#xs[start], this.#ys[start]);
		return bounds;
	}
}

const spanOf = (level: number): number => branching << (level * 4);
