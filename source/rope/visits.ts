/**
 * How often, and when, the trail's knot came to each cell. The trail already holds every first visit, so this
 * records only the returns: for each step, the cell that the knot came back to. To get the counts at a step, it
 * replays those returns forwards or backwards from the step that was asked about last.
 */
import {type Point, same} from '../common/geometry.js';
import {inSlices, runToEnd, type Work} from '../common/work.js';
import type {Journey} from './journey.js';
import {stepsPerSlice} from './walker.js';

export class Visits {
	/** Here and in `#table`, a cell is its index in the trail plus one, and 0 is none. */
	readonly #returns: Int32Array;
	/** A hash table from a cell to its index. A `Map` of ten million would not fit in memory. */
	readonly #table: Int32Array;
	readonly #counts: Int32Array;
	#countedAt = 0;
	#recordedTo = -1;
	#cells = 0;
	#last: Point | undefined;

	constructor(readonly journey: Journey) {
		const {steps} = journey.motions;
		this.#returns = new Int32Array(steps + 1);
		this.#counts = new Int32Array(steps + 2);
		this.#table = new Int32Array(2 ** Math.ceil(Math.log2((steps + 2) * 1.25)));
	}

	/** Records the visits up to a step in slices, for callers that must not block. */
	prepare(step: number): Work<void> {
		return inSlices(this.#recordedTo, step, stepsPerSlice(this.journey.knots) >> 1, (end) =>
			this.#record(end),
		);
	}

	/** A cell's index in the trail, if the knot ever comes to it. */
	indexOf(cell: Point): number | undefined {
		runToEnd(this.prepare(this.journey.motions.steps));
		const entry = this.#table[this.#slotOf(cell)];
		return entry === 0 ? undefined : entry - 1;
	}

	/** The most visits that any cell in a range of the trail has had by a step. They must all have had one. */
	mostAmong(first: number, last: number, step: number): number {
		this.#record(step);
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

	#record(end: number): void {
		const {journey} = this;
		if (this.#recordedTo < end) journey.trailTo(end);
		while (this.#recordedTo < end) {
			const cell = journey.knotsAt(++this.#recordedTo)[journey.trailKnot];
			if (!cell || (this.#last && same(cell, this.#last))) continue;
			this.#last = cell;
			const slot = this.#slotOf(cell);
			if (this.#table[slot] === 0) this.#table[slot] = ++this.#cells;
			else this.#returns[this.#recordedTo] = this.#table[slot];
		}
	}

	/** Where a cell is in the table, or where it would go. */
	#slotOf(cell: Point): number {
		const [table, trail] = [this.#table, this.journey.trailTo(0)];
		const mixed = Math.imul(cell[0], 0x9e3779b1) ^ Math.imul(cell[1], 0x85ebca6b);
		let slot = (mixed ^ (mixed >>> 15)) & (table.length - 1);
		while (table[slot] !== 0 && !same(trail.cell(table[slot] - 1), cell))
			slot = (slot + 1) & (table.length - 1);
		return slot;
	}
}

const cache = new WeakMap<Journey, Visits>();

/** A journey's visits, which cost nothing until they are first asked for. */
export function visitsOf(journey: Journey): Visits {
	const visits = cache.get(journey) ?? new Visits(journey);
	cache.set(journey, visits);
	return visits;
}
