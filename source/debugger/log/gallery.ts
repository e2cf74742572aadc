import {minus, type Point} from '../../common/geometry.js';
import type {Drawing} from './drawings.js';

/** A knot on a board, as a move from the head in columns and rows. */
export type Sighting = {knot: number; offset: Point; line: number};

/** The boards of a log, and which knots their glyphs stand for. */
export class Gallery {
	readonly length: number;
	readonly #drawings: readonly Drawing[];
	readonly #head: string;
	/** The glyphs that are never on a board twice. Any other is a trail, or stands for several knots. */
	readonly #glyphs: string[];
	/** What to add to a digit to get its knot. */
	readonly #shift: number;
	readonly #fixed: boolean;

	constructor(all: readonly Drawing[]) {
		// A map may follow the boards. One of their size is more likely a board that the rope has left.
		const last = all.findLast(({glyphs}) => glyphs.size > 0);
		const sameSize = ({width, height}: Drawing): boolean => width === last?.width && height === last.height;
		this.length = all.findLastIndex(sameSize) + 1;
		this.#drawings = all.slice(0, this.length);
		this.#fixed = this.length > 1 && this.#drawings.every(sameSize);

		const most = new Map<string, number>();
		for (const {glyphs} of this.#drawings) {
			for (const [glyph, places] of glyphs) most.set(glyph, Math.max(most.get(glyph) ?? 0, places.length));
		}
		this.#head = most.has('H') ? 'H' : '0';
		this.#glyphs =
			most.get(this.#head) === 1 ? [...most.keys()].filter((glyph) => most.get(glyph) === 1) : [];
		this.#shift = most.has('H') && most.has('0') ? 1 : most.has('2') && !most.has('1') ? -1 : 0;
	}

	/** `tail` is the knot that T stands for. */
	sightings(board: number, tail: number): Sighting[] {
		const {glyphs, line} = this.#drawings[board];
		const head = glyphs.get(this.#head)?.[0];
		const sightings: Sighting[] = [];
		for (const glyph of this.#glyphs) {
			const place = glyphs.get(glyph)?.[0];
			const knot = glyph === this.#head ? 0 : glyph === 'T' ? tail : Number(glyph) + this.#shift;
			if (head && place) sightings.push({knot, offset: minus(place, head), line: line + place[1]});
		}
		return sightings;
	}

	/** A knot that belongs off a fixed board may have been wrapped round, or held at its edge. */
	isOff(board: number, offset: Point): boolean {
		const {glyphs, width, height} = this.#drawings[board];
		const [x, y] = offset.map((move, axis) => move + (glyphs.get(this.#head)?.[0][axis] ?? 0));
		return this.#fixed && (x < 0 || y < 0 || x >= width || y >= height);
	}
}
