/** The steps at which a program may print. */
import {same} from '../../common/geometry.js';
import {CellSet} from '../../rope/cell-set.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';

export type Schedule = {
	/** Finishes the sentence "It prints the tail ...". */
	description: string;
	/** Whether the steps follow from the motions alone, and so are still known after the rope has gone wrong. */
	isFixed: boolean;
	isEstimated?: boolean;
	/** The first `most` steps, leaving out step 0. */
	steps: (paths: Paths, most: number) => number[];
};

export const movesAt = (paths: Paths, knot: number, step: number): boolean =>
	!same(paths.at(step, knot), paths.at(step - 1, knot));

export const everyNthStep = (period: number, first = period): Schedule => ({
	description: period === 1 ? 'at each step' : `every ${period} steps`,
	isFixed: true,
	steps({motions}, most) {
		const length = Math.min(most, Math.floor((motions.steps - first) / period) + 1);
		return Array.from({length}, (_, index) => first + index * period);
	},
});

export const eachStep = everyNthStep(1);

export const eachMotion: Schedule = {
	description: 'after each motion',
	isFixed: true,
	steps: ({motions}, most) => [...motions.ends.subarray(0, Math.min(most, motions.length))],
};

function stepsWhere({motions}: Paths, most: number, test: (step: number) => boolean): number[] {
	// A knot of a wrong rope may never move, so the search for a few steps must not go through millions.
	const last = Math.min(motions.steps, most * 20);
	const steps: number[] = [];
	for (let step = 1; step <= last && steps.length < most; step++) if (test(step)) steps.push(step);
	return steps;
}

const movesOf = (knot: number): Schedule => ({
	description: 'on each move',
	isFixed: false,
	steps: (paths, most) => stepsWhere(paths, most, (step) => movesAt(paths, knot, step)),
});

/** For each knot. */
export const onEachMove: readonly Schedule[] = Array.from({length: defaultKnots + 1}, (_, knot) =>
	movesOf(knot),
);

export const onEachNewCell = (knot: number): Schedule => ({
	description: 'on reaching a new cell',
	isFixed: false,
	steps(paths, most) {
		const visited = new CellSet();
		visited.add(0, 0);
		return stepsWhere(paths, most, (step) => visited.add(...paths.at(step, knot)));
	},
});

/** Steps that follow no pattern, and were found from the cells in the log. */
export const atSomeSteps = (found: readonly number[]): Schedule => ({
	description: 'at some steps',
	isFixed: false,
	isEstimated: true,
	steps: () => [...found],
});
