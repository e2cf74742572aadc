/** The library. It loads neither Ink nor React. */

import type {Point} from './common/geometry.js';
import {finish} from './common/work.js';
import {axesByName} from './formats/axes.js';
import {boardText, windowFor} from './formats/board-text.js';
import {checkTextSize, exactRows} from './formats/map-text.js';
import {rules} from './mistakes/catalogue.js';
import type {Motion, Motions} from './motions/motions.js';
import {readMotions} from './motions/read.js';
import {countVisited} from './rope/count.js';
import {visitedAt} from './rope/journey.js';
import {defaultKnots, maxKnots, partKnots, standard} from './rope/rule.js';
import {Timeline} from './rope/timeline.js';

export {InputError} from './motions/input-error.js';
export type {Motion, Point};

/** Motions as text, or as the bytes of a file in UTF-8 or UTF-16. */
export type Input = string | Uint8Array;

/** The rope after some step. */
export type Moment = {
	step: number;
	/** The input line that made this step; 0 at step 0. */
	line: number;
	/** Where the knots are, head first. */
	knots: Point[];
	/** How many cells the tail has visited, the start included. */
	visited: number;
};

/** A rope's whole journey, which can be asked about in any order. Iterating gives every moment from step 0. */
export type Run = Iterable<Moment> & {
	/** The number of steps, which is also the last step. */
	readonly steps: number;
	at: (step: number) => Moment;
	/** The cells visited by a step, in order of first visit. The step defaults to the last, as it does below. */
	cells: (step?: number) => Point[];
	/** The rope as `rope trace` draws it. */
	board: (step?: number) => string;
	/** The visited cells as `rope map` draws them, without the summary. */
	map: (step?: number) => string;
};

export type RunOptions = {
	/** From 1 to 1,000; 10 by default. */
	knots?: number;
	/** The id of a wrong rule, such as `previous-cell`; `standard` by default. */
	rule?: string;
};

function motionsOf(input: Input): Motions {
	if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
		throw new TypeError('input must be a string or a Uint8Array');
	}
	return finish(readMotions(input)).motions;
}

function within(name: string, value: number, low: number, high: number): number {
	if (Number.isInteger(value) && value >= low && value <= high) return value;
	throw new RangeError(`${name} must be a whole number from ${low} to ${high}, not ${value}`);
}

/** How many cells the tail visits with 2 knots and with 10. Throws an `InputError` for a bad input. */
export function solve(input: Input): {part1: number; part2: number} {
	const [part1, part2] = finish(countVisited(motionsOf(input), partKnots));
	return {part1, part2};
}

/** The motions in an input, each with its line. Throws an `InputError` for a bad input. */
export function parse(input: Input): (Motion & {line: number})[] {
	const motions = motionsOf(input);
	return motions.list().map((motion, index) => ({...motion, line: motions.lines[index]}));
}

/** A run to step through and seek in. Throws an `InputError` for a bad input, and a `RangeError` for a bad option. */
export function simulate(input: Input, {knots = defaultKnots, rule: id = standard.id}: RunOptions = {}): Run {
	const rule = rules.find((each) => each.id === id);
	if (!rule)
		throw new RangeError(`rule must be one of ${rules.map((each) => each.id).join(', ')}, not ${id}`);
	const motions = motionsOf(input);
	const timeline = new Timeline(motions, within('knots', knots, 1, maxKnots), rule);
	const {steps} = motions;
	const checked = (step = steps): number => within('step', step, 0, steps);
	const at = (step: number): Moment => ({
		step: checked(step),
		line: motions.lineAt(step),
		knots: timeline.knotsAt(step),
		visited: visitedAt(timeline, step),
	});

	return {
		steps,
		at,
		cells: (step = steps) =>
			Array.from({length: visitedAt(timeline, checked(step))}, (_, index) =>
				timeline.trailTo(step).cell(index),
			),
		board: (step) =>
			boardText(
				timeline.knotsAt(checked(step)),
				motions.bounds,
				windowFor(motions.bounds),
				axesByName['y-up'],
			),
		map(step): string {
			checkTextSize(motions.bounds);
			return [...exactRows(timeline, checked(step))].join('\n');
		},
		*[Symbol.iterator](): Iterator<Moment> {
			for (let step = 0; step <= steps; step++) yield at(step);
		},
	};
}
