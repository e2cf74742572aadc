/** A column taken for one knot, and what speaks for and against that. */
import {origin, type Point, same} from '../common/geometry.js';
import {type Clock, distance} from './clock.js';
import type {Column} from './columns.js';
import {cellIn} from './frame.js';
import type {Paths} from './paths.js';
import type {Track} from './reading.js';
import type {Scan} from './scan.js';
import {pairAt} from './tables.js';

/** The step that a column shows at a tick. */
export type Lag = (steps: readonly number[], tick: number) => number;

export const inStep: Lag = (steps, tick) => steps[tick];
export const stepBefore: Lag = (steps, tick) => Math.max(0, steps[tick] - 1);
export const tickBefore: Lag = (steps, tick) => steps[tick - 1] ?? 0;
const stepAfter: Lag = (steps, tick) => steps[tick] + 1;
const tickAfter: Lag = (steps, tick) => steps[tick + 1] ?? Infinity;

/** A knot may be printed before it follows, or ahead of the head's own line. */
export const lags: readonly Lag[] = [inStep, stepBefore, stepAfter, tickBefore, tickAfter];

/** How a column agrees with a rope, up to the first entry that does not. */
export type Fit = {moves: number; wrongAt: number};

export class Placing {
	/** How many entries are in a right tick of the clock and within the motions. */
	readonly length: number;

	constructor(
		readonly scan: Scan,
		readonly clock: Clock,
		readonly paths: Paths,
		readonly column: Column,
		readonly knot: number,
		readonly lag: Lag,
	) {
		this.length = this.#within(clock.right);
	}

	indexOf(entry: number): number {
		return this.column.rows[entry] + this.column.offset;
	}

	cell(entry: number): Point {
		return cellIn(this.clock.frame, pairAt(this.scan.values, this.indexOf(entry)));
	}

	step(entry: number): number {
		return this.lag(this.clock.steps, this.column.ticks[entry]);
	}

	/** `wrongAt` is a step, and infinite if there is none. */
	fit(paths = this.paths): Fit {
		let [moves, previous] = [0, origin];
		for (let entry = 0; entry < this.length; entry++) {
			const cell = paths.at(this.step(entry), this.knot);
			if (!same(cell, this.cell(entry))) return {moves, wrongAt: this.step(entry)};
			if (!same(cell, previous)) moves++;
			previous = cell;
		}
		return {moves, wrongAt: Infinity};
	}

	/** How many entries away from the start are right. A wrong rope often comes right again. */
	agreement(): number {
		let count = 0;
		for (let entry = 0; entry < this.length; entry++) {
			const cell = this.paths.at(this.step(entry), this.knot);
			if (!same(cell, origin) && same(cell, this.cell(entry))) count++;
		}
		return count;
	}

	/** Whether every entry is a cell of the right rope from about that time, which some other reading would explain. */
	staysOnRope(): boolean {
		const {clock, column, paths} = this;
		for (let entry = 0; entry < this.length; entry++) {
			const [cell, tick] = [this.cell(entry), column.ticks[entry]];
			const from = Math.max(0, (clock.steps[tick - 1] ?? 0) - 1);
			const to = Math.min(paths.motions.steps, from + 256, (clock.steps[tick + 2] ?? Infinity) + 1);
			let found = false;
			for (let step = from; step <= to && !found; step++) {
				for (let knot = 0; knot < paths.knots && !found; knot++) found = same(paths.at(step, knot), cell);
			}
			if (!found) return false;
		}
		return true;
	}

	/** Whether it does what the knot does not, and a gap, a move or a counter does: keep near 0, or never turn back. */
	isSomethingElse(): boolean {
		const entries = Array.from({length: Math.min(this.length, 2000)}, (_, entry) => entry);
		const logged = entries.map((entry) => pairAt(this.scan.values, this.indexOf(entry)));
		if (logged.every((pair) => same(pair, this.clock.frame.start))) return false;
		const right = entries.map((entry) => this.paths.at(this.step(entry), this.knot));
		return [staysSmall, neverTurnsBack].some((test) => test(logged) && !test(right));
	}

	track(): Track {
		const steps = Int32Array.from({length: this.#within(this.clock.rows.length)}, (_, entry) =>
			this.step(entry),
		);
		return {
			knot: this.knot,
			steps,
			cell: (entry) => this.cell(entry),
			line: (entry) => this.scan.lineOf(this.indexOf(entry)),
			whole: steps.every((step, entry) => step <= (steps[entry - 1] ?? 1) + 1),
		};
	}

	#within(ticks: number): number {
		const {column, clock, paths} = this;
		const fits = (tick: number): boolean =>
			tick < ticks &&
			this.lag(clock.steps, tick) <= paths.motions.steps &&
			(column.regular || tick < clock.rows.length - 1);
		return column.ticks.findLastIndex(fits) + 1;
	}
}

export const staysSmall = (cells: readonly Point[]): boolean =>
	cells.every((cell) => distance(cell, origin) <= 2);

export const neverTurnsBack = (cells: readonly Point[]): boolean =>
	[0, 1].every((axis) =>
		[1, -1].some((sign) =>
			cells.every((cell, index) => index === 0 || sign * (cell[axis] - cells[index - 1][axis]) >= 0),
		),
	);
