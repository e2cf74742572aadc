/**
 * How often, and when, the trail's knot came to each cell. The trail already holds every first visit, so this
 * notes only the returns: for each step, the cell that the knot came back to. The counts at a step are kept
 * by running through those notes, forwards or back, from the step that was asked about last.
 */
import {type Point, same} from '../common/geometry.js';
import {inSlices, runToEnd, type Work} from '../common/work.js';
import type {Journey} from './journey.js';
import {stepsPerSlice} from './walker.js';

export class Visits {
	/** Here and in `#places`, a cell is its index in the trail plus one, and 0 is none. */
	readonly #returns: Int32Array;
	/** A hash table from a cell to its index. A `Map` of ten million would not fit in memory. */
	readonly #places: Int32Array;
	readonly #counts: Int32Array;
	#countedAt = 0;
	#reached = -1;
	#cells = 0;
	#last: Point | undefined;

	constructor(readonly journey: Journey) {
		const {steps} = journey.motions;
		this.#returns = new Int32Array(steps + 1);
		this.#counts = new Int32Array(steps + 2);
		this.#places = new Int32Array(2 ** Math.ceil(Math.log2((steps + 2) * 1.25)));
	}

	/** Notes the visits up to a step in slices, for callers that must not block. */
	prepare(step: number): Work<void> {
		return inSlices(this.#reached, step, stepsPerSlice(this.journey.knots) >> 1, (end) => this.#note(end));
	}

	/** A cell's index in the trail, if the knot ever comes to it. */
	indexOf(cell: Point): number | undefined {
		runToEnd(this.prepare(this.journey.motions.steps));
		const held = this.#places[this.#slotOf(cell)];
		return held === 0 ? undefined : held - 1;
	}

	/** The most visits that any cell in a range of the trail has had by a step. They must all have had one. */
	mostAmong(first: number, last: number, step: number): number {
		this.#note(step);
		const [returns, counts] = [this.#returns, this.#counts];
		for (; this.#countedAt < step; this.#countedAt++) counts[returns[this.#countedAt + 1]]++;
		for (; this.#countedAt > step; this.#countedAt--) counts[returns[this.#countedAt]]--;
		let most = 0;
		for (let index = first; index <= last; index++) most = Math.max(most, counts[index + 1]);
		return most + 1;
	}

	/** The step of a cell's nearest visit after a step, or before it. */
	nextVisit(index: number, step: number, direction: 1 | -1): number | undefined {
		const first = this.journey.trailTo(0).stepOf(index);
		if (direction > 0 && step < first) return first;
		if (direction < 0 && step <= first) return undefined;
		const found =
			direction > 0
				? this.#returns.indexOf(index + 1, step + 1)
				: Math.max(first, this.#returns.lastIndexOf(index + 1, step - 1));
		return found < 0 ? undefined : found;
	}

	#note(end: number): void {
		const {journey} = this;
		if (this.#reached < end) journey.trailTo(end);
		while (this.#reached < end) {
			const cell = journey.knotsAt(++this.#reached)[journey.trailKnot];
			if (!cell || (this.#last && same(cell, this.#last))) continue;
			this.#last = cell;
			const slot = this.#slotOf(cell);
			if (this.#places[slot] === 0) this.#places[slot] = ++this.#cells;
			else this.#returns[this.#reached] = this.#places[slot];
		}
	}

	/** Where a cell is in the table, or where it would go. */
	#slotOf(cell: Point): number {
		const [places, trail] = [this.#places, this.journey.trailTo(0)];
		const mixed = Math.imul(cell[0], 0x9e3779b1) ^ Math.imul(cell[1], 0x85ebca6b);
		let slot = (mixed ^ (mixed >>> 15)) & (places.length - 1);
		while (places[slot] !== 0 && !same(trail.cell(places[slot] - 1), cell))
			slot = (slot + 1) & (places.length - 1);
		return slot;
	}
}

const made = new WeakMap<Journey, Visits>();

/** A journey's visits, which cost nothing until they are first asked for. */
export function visitsOf(journey: Journey): Visits {
	const visits = made.get(journey) ?? new Visits(journey);
	made.set(journey, visits);
	return visits;
}
