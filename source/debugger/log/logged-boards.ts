import {minus, type Point} from '../../common/geometry.js';
import type {TextGrid} from './text-grids.js';

/** A knot on a board. `offset` is from the head, in columns and rows. */
export type KnotOnBoard = {knot: number; offset: Point; line: number};

/** The boards of a log, and which knots their labels stand for. */
export class LoggedBoards {
	readonly length: number;
	readonly #grids: readonly TextGrid[];
	readonly #headLabel: string;
	/** The labels that are never on a board twice. Any other marks a trail, or stands for several knots. */
	readonly #labels: string[];
	/** What to add to a digit to get its knot. */
	readonly #digitShift: number;
	readonly #isFixedSize: boolean;

	constructor(grids: readonly TextGrid[]) {
		// A map may follow the boards. A grid of their size with no knots is more likely a board that the rope has left.
		const last = grids.findLast(({labels}) => labels.size > 0);
		const isSameSize = ({width, height}: TextGrid): boolean =>
			width === last?.width && height === last.height;
		this.length = grids.findLastIndex(isSameSize) + 1;
		this.#grids = grids.slice(0, this.length);
		this.#isFixedSize = this.length > 1 && this.#grids.every(isSameSize);

		const mostOnABoard = new Map<string, number>();
		for (const {labels} of this.#grids) {
			for (const [label, places] of labels)
				mostOnABoard.set(label, Math.max(mostOnABoard.get(label) ?? 0, places.length));
		}
		const has = (label: string): boolean => mostOnABoard.has(label);
		const unique = [...mostOnABoard.keys()].filter((label) => mostOnABoard.get(label) === 1);
		this.#headLabel = has('H') ? 'H' : '0';
		this.#labels = unique.includes(this.#headLabel) ? unique : [];
		this.#digitShift = Number(has('H') && has('0')) - Number(has('2') && !has('1'));
	}

	headOn(board: number): Point | undefined {
		return this.#grids[board].labels.get(this.#headLabel)?.[0];
	}

	/** `tail` is the knot that T stands for. */
	knotsOn(board: number, tail: number): KnotOnBoard[] {
		const {labels, line} = this.#grids[board];
		const head = this.headOn(board);
		const knotOf = (label: string): number => (label === 'T' ? tail : Number(label) + this.#digitShift);
		return this.#labels.flatMap((label) => {
			const place = labels.get(label)?.[0];
			if (!head || !place) return [];
			return {
				knot: label === this.#headLabel ? 0 : knotOf(label),
				offset: minus(place, head),
				line: line + place[1],
			};
		});
	}

	/** A knot that belongs outside a board of fixed size may have been wrapped round, or held at its edge. */
	isOutside(board: number, offset: Point): boolean {
		const {width, height} = this.#grids[board];
		const [x, y] = offset.map((move, axis) => move + (this.headOn(board)?.[axis] ?? 0));
		return this.#isFixedSize && (x < 0 || y < 0 || x >= width || y >= height);
	}
}
