/** The library. It loads neither Ink nor React. */

import {axesByName} from './common/axes.js';
import type {Point} from './common/geometry.js';
import {runToEnd} from './common/work.js';
import {boardText, windowFor} from './formats/board-text.js';
import {checkTextSize, exactRows} from './formats/map-text.js';
import {directions, type Motion, Motions, maxSteps} from './motions/motions.js';
import {readMotions} from './motions/read.js';
import {countVisited} from './rope/count.js';
import {visitedAt} from './rope/journey.js';
import {defaultKnots, maxKnots, partKnots, type Rule, standard} from './rope/rule.js';
import {Timeline} from './rope/timeline.js';
import {rules} from './rope/wrong-rules.js';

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
	/** The step defaults to the last, as it does below. */
	at: (step?: number) => Moment;
	/** The cells visited by a step, in order of first visit. */
	cells: (step?: number) => Point[];
	/** The rope as `rope trace` draws it. */
	board: (step?: number) => string;
	/** The visited cells as `rope map` draws them, without the summary. */
	map: (step?: number) => string;
};

export type ReadOptions = {
	/** Is called for each line that is skipped as a title or header. */
	onNote?: (note: string) => void;
};

/**
 * A knot's move, given the gap from it to where its leader now is; `[0, 0]` stays. It is asked about touching
 * knots too. It must depend on the gap alone, as it is not called once for each knot and step.
 */
export type Follow = (gap: Point) => Point;

export type RunOptions = ReadOptions & {
	/** From 1 to 1,000; 10 by default. */
	knots?: number;
	/** Your own rule, or the id of a wrong one such as `previous-cell`; `standard` by default. */
	rule?: string | Follow;
};

function motionsOf(input: Input, onNote: ReadOptions['onNote']): Motions {
	if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
		throw new TypeError('input must be a string or a Uint8Array');
	}
	const {motions, notes} = runToEnd(readMotions(input));
	for (const note of notes) onNote?.(note);
	return motions;
}

function motionsFrom(list: readonly (Motion & {line?: number})[]): Motions {
	const motions = new Motions(list.length);
	for (const [index, motion] of list.entries()) {
		const heading = directions.indexOf(motion?.direction);
		if (heading < 0)
			throw new RangeError(`motions[${index}].direction must be R, U, L or D, not ${motion?.direction}`);
		motions.add(
			heading,
			checkRange(`motions[${index}].distance`, motion.distance, 0, maxSteps - motions.steps),
			checkRange(`motions[${index}].line`, motion.line ?? index + 1, 1, 2 ** 31 - 1),
		);
	}
	return motions;
}

function ruleOf(given: string | Follow): Rule {
	if (typeof given !== 'function') {
		const rule = rules.find(({id}) => id === given);
		if (rule) return rule;
		throw new RangeError(
			`rule must be a function or one of ${rules.map(({id}) => id).join(', ')}, not ${given}`,
		);
	}
	const follow = ([x, y]: Point): Point => {
		const move = given([x, y]);
		if (!Array.isArray(move) || move.length !== 2 || !move.every(Number.isInteger)) {
			throw new TypeError(
				`rule must return a move of two whole numbers, but gave ${JSON.stringify(move)} for the gap [${x},${y}]`,
			);
		}
		if (Math.max(Math.abs(x - move[0]), Math.abs(y - move[1])) > maxSteps) {
			throw new RangeError(`rule took a knot more than ${maxSteps} cells from its leader`);
		}
		return [move[0], move[1]];
	};
	return {id: 'your rule', description: '', follow};
}

function checkRange(name: string, value: number, low: number, high: number): number {
	if (Number.isInteger(value) && value >= low && value <= high) return value;
	throw new RangeError(`${name} must be a whole number from ${low} to ${high}, not ${value}`);
}

/** How many cells the tail visits with 2 knots and with 10. Throws an `InputError` for a bad input. */
export function solve(input: Input, {onNote}: ReadOptions = {}): {part1: number; part2: number} {
	const [part1, part2] = runToEnd(countVisited(motionsOf(input, onNote), partKnots));
	return {part1, part2};
}

/** The motions in an input, each with its line. Throws an `InputError` for a bad input. */
export function parse(input: Input, {onNote}: ReadOptions = {}): (Motion & {line: number})[] {
	const motions = motionsOf(input, onNote);
	return motions.list().map((motion, index) => ({...motion, line: motions.lines[index]}));
}

/**
 * A run to step through and seek in, of an input or of motions such as `parse` returns. Throws an `InputError` for
 * a bad input, and a `RangeError` for a bad motion or option.
 */
export function simulate(
	input: Input | readonly (Motion & {line?: number})[],
	{knots = defaultKnots, rule: given = standard.id, onNote}: RunOptions = {},
): Run {
	const rule = ruleOf(given);
	const motions = Array.isArray(input) ? motionsFrom(input) : motionsOf(input as Input, onNote);
	const timeline = new Timeline(motions, checkRange('knots', knots, 1, maxKnots), rule);
	const {steps} = motions;
	const checked = (step = steps): number => checkRange('step', step, 0, steps);
	const at = (step = steps): Moment => ({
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
