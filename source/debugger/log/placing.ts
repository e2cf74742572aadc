/** A column taken for one knot. */
import {origin, type Point, same} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import type {Paths} from '../compare/paths.js';
import {type Clock, distance} from './clock.js';
import type {Column} from './columns.js';
import {cellIn} from './frame.js';
import type {Track} from './reading.js';
import type {Search} from './search.js';
import {pairAt} from './tables.js';

/** The step that a column shows at a tick. */
export type Lag = (steps: readonly number[], tick: number) => number;

export const inStep: Lag = (steps, tick) => steps[tick];
export const stepBefore: Lag = (steps, tick) => Math.max(0, steps[tick] - 1);
export const tickBefore: Lag = (steps, tick) => steps[tick - 1] ?? 0;
export const stepAfter: Lag = (steps, tick) => steps[tick] + 1;
export const tickAfter: Lag = (steps, tick) => steps[tick + 1] ?? Infinity;

/** How many moves agree with a rope before the first step that does not, and that step, which may be infinite. */
type Fit = {moves: number; wrongAt: number};

const sampleTicks = 2000;

export class Placing {
	/** How many entries are in a right tick of the clock. */
	readonly length: number;
	readonly fit: Fit;

	constructor(
		readonly search: Search,
		readonly clock: Clock,
		readonly column: Column,
		readonly knot: number,
		readonly lag: Lag,
	) {
		this.length = this.#entriesIn(clock.right);
		this.fit = this.fitTo(search.paths);
	}

	/** Where an entry is among the numbers of the log. */
	indexOf(entry: number): number {
		return this.column.rows[entry] + this.column.offset;
	}

	pair(entry: number): Point {
		return pairAt(this.search.scan.values, this.column.table, this.indexOf(entry));
	}

	cell(entry: number): Point {
		return cellIn(this.clock.frame, this.pair(entry));
	}

	step(entry: number): number {
		return this.lag(this.clock.steps, this.column.ticks[entry]);
	}

	rightCell(entry: number): Point {
		return this.search.paths.at(this.step(entry), this.knot);
	}

	fitTo(paths: Paths): Fit {
		let [moves, previous] = [0, origin];
		for (let entry = 0; entry < this.length; entry++) {
			const cell = paths.at(this.step(entry), this.knot);
			if (!same(cell, this.cell(entry))) return {moves, wrongAt: this.step(entry)};
			if (!same(cell, previous)) moves++;
			previous = cell;
		}
		return {moves, wrongAt: Infinity};
	}

	/** How many early entries are right, away from the start. A wrong rope often comes right again. */
	agreement(): number {
		let count = 0;
		for (let entry = 0; entry < this.length && this.column.ticks[entry] < sampleTicks; entry++) {
			const cell = this.rightCell(entry);
			if (!same(cell, origin) && same(cell, this.cell(entry))) count++;
		}
		return count;
	}

	track(): Track {
		const steps = new Int32Array(this.#entriesIn(this.clock.rows.length)).map((_, entry) => this.step(entry));
		return {
			knot: this.knot,
			steps,
			cell: (entry) => this.cell(entry),
			line: (entry) => this.search.scan.lineOf(this.indexOf(entry)),
			whole: steps.every((step, entry) => step <= (steps[entry - 1] ?? 1) + 1),
		};
	}

	#entriesIn(ticks: number): number {
		const {column, clock, search} = this;
		let count = countUpTo(column.ticks, column.ticks.length, ticks - 1);
		while (count > 0 && this.step(count - 1) > search.paths.motions.steps) count--;
		if (column.regular || column.ticks[count - 1] !== clock.rows.length - 1) return count;
		// What follows the last tick may be an answer, or the start of another run.
		const cell = this.cell(count - 1);
		return same(cell, origin) || distance(cell, this.rightCell(count - 1)) > 1 ? count - 1 : count;
	}
}
