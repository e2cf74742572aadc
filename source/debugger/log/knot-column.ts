import {readCell} from '../../common/axes.js';
import {origin, type Point, same} from '../../common/geometry.js';
import {hasEveryStep, type Track} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import type {Alignment} from './align.js';
import type {Column} from './columns.js';
import {pairAt} from './tables.js';

/** Which step a row shows, given the steps of the anchor's prints and the print that it follows. NaN if none. */
export type Timing = (steps: readonly number[], print: number) => number;

export const timings = {
	samePrint: (steps, print) => steps[print] ?? Number.NaN,
	// A knot may be printed before it follows.
	previousStep: (steps, print) => Math.max(0, steps[print] - 1),
	previousPrint: (steps, print) => (print === 0 ? 0 : (steps[print - 1] ?? Number.NaN)),
	// A knot that is printed before the anchor belongs with the anchor's next print.
	nextPrint: (steps, print) => steps[print + 1] ?? Number.NaN,
} satisfies Record<string, Timing>;

/** Columns are told apart by this many entries. */
const sampleSize = 2000;

export type Entry = {step: number; cell: Point; written: Point};

/** How many moves agree with a rope before the first step that does not. `wrongAt` is infinite if all do. */
type Agreement = {moves: number; wrongAt: number};

/** A column, taken to show one knot. */
export class KnotColumn {
	/** The agreement with the rope that the log was aligned on. */
	readonly moves: number;
	readonly wrongAt: number;

	constructor(
		readonly alignment: Alignment,

		readonly column: Column,
		readonly knot: number,
		readonly timing: Timing,
	) {
		({moves: this.moves, wrongAt: this.wrongAt} = this.agreementWith(alignment.paths));
	}

	get isCorrect(): boolean {
		return this.wrongAt === Infinity;
	}

	/** The first entries that show a step. */
	*sample(): Generator<Entry> {
		const {alignment, column} = this;
		for (let entry = 0; entry < Math.min(column.rows.length, sampleSize); entry++) {
			const step = this.timing(alignment.steps, column.prints[entry]);
			if (!(step <= alignment.paths.motions.steps)) continue;
			const written = pairAt(column, column.rows[entry]);
			yield {step, cell: readCell(alignment.coordinates, written), written};
		}
	}

	agreementWith(paths: Paths): Agreement {
		let moves = 0;
		let previous = origin;
		for (const {step, cell} of this.sample()) {
			if (!same(cell, paths.at(step, this.knot))) return {moves, wrongAt: step};
			if (!same(cell, previous)) moves++;
			previous = cell;
		}
		return {moves, wrongAt: Infinity};
	}

	/** All the entries, given the step of each print and the last step of the motions. */
	track(printSteps: readonly number[], lastStep: number): Track {
		const {column, alignment} = this;
		const all = Float64Array.from(column.rows, (_, entry) => this.timing(printSteps, column.prints[entry]));
		const isShown = (step: number): boolean => step <= lastStep;
		const first = Math.max(0, all.findIndex(isShown));
		const steps = new Int32Array(all.subarray(first, all.findLastIndex(isShown) + 1));
		return {
			knot: this.knot,
			steps,
			cell: (index) => readCell(alignment.coordinates, pairAt(column, column.rows[first + index])),
			logLine: (index) => column.table.log.lineOf(column.rows[first + index] + column.offset),
			hasEveryCell: hasEveryStep(steps),
		};
	}
}
