/** How often a program prints. */
import {same} from '../../common/geometry.js';
import {CellSet} from '../../rope/cell-set.js';
import type {Paths} from '../compare/paths.js';

export type Cadence = {
	/** Finishes the sentence "It prints the tail ...". */
	name: string;
	/** Whether its steps follow from the motions alone, and so are still known after the rope has gone wrong. */
	fixed: boolean;
	/** Whether it shows every cell that the knot visits. */
	whole: boolean;
	/** Gives the first step after a step at which a knot is printed, or one past the last. */
	next: (paths: Paths, knot: number) => (step: number) => number;
};

/** A knot that has done nothing for so many steps is taken to be finished, as some wrong ones are from the start. */
const longestWait = 2048;

const firstAfter =
	({motions}: Paths, test: (step: number) => boolean) =>
	(step: number): number => {
		let next = step + 1;
		for (const limit = Math.min(motions.steps, step + longestWait); next <= limit; next++)
			if (test(next)) return next;
		return motions.steps + 1;
	};

export const movesAt = (paths: Paths, knot: number, step: number): boolean =>
	!same(paths.at(step, knot), paths.at(step - 1, knot));

export const everyNth = (period: number): Cadence => ({
	name: period === 1 ? 'at each step' : `every ${period} steps`,
	fixed: true,
	whole: period === 1,
	next: () => (step) => step + period,
});

export const eachStep = everyNth(1);

export const eachMotion: Cadence = {
	name: 'after each motion',
	fixed: true,
	whole: false,
	next:
		({motions}) =>
		(step) =>
			step < motions.steps ? motions.ends[motions.indexAt(step + 1)] : step + 1,
};

export const atTheEnd: Cadence = {
	name: 'at the end',
	fixed: true,
	whole: false,
	next:
		({motions}) =>
		(step) =>
			Math.max(step + 1, motions.steps),
};

export const onMoving: Cadence = {
	name: 'on each move',
	fixed: false,
	whole: true,
	next: (paths, knot) => firstAfter(paths, (step) => movesAt(paths, knot, step)),
};

export const onStaying: Cadence = {
	name: 'when the tail stays',
	fixed: false,
	whole: false,
	next: (paths, knot) => firstAfter(paths, (step) => !movesAt(paths, knot, step)),
};

export const onNewCell: Cadence = {
	name: 'on reaching a new cell',
	fixed: false,
	whole: true,
	next(paths, knot) {
		const seen = new CellSet();
		seen.add(0, 0);
		return firstAfter(paths, (step) => seen.add(...paths.at(step, knot)));
	},
};

/** Any steps at all, in order. The log has to say which, by where the knot is. */
export const nowAndThen: Cadence = {...eachStep, name: 'at some steps', fixed: false, whole: false};
