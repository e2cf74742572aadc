/** The ways in which a series of pairs may show one knot. Each list has the simplest first. */
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import {
	eachMotion,
	eachStep,
	everyNthStep,
	movesAt,
	onEachMove,
	onEachNewCell,
	type Schedule,
} from './schedules.js';
import type {Table} from './tables.js';

export type Guess = {
	knot: number;
	schedule: Schedule;
	/** Whether the state before the first step is printed too. */
	hasStart: boolean;
	/** How many rows come before the first that shows the knot. */
	firstRow: number;
	/** How many rows one print of the rope takes. `repeated` is as many as show the same cell. */
	rowsPerRope: number | 'repeated' | ((paths: Paths, step: number) => number);
	/** Whether the knot is printed before it moves. */
	isBeforeMove?: boolean;
};

const tail = defaultKnots - 1;
export const stepOrMotion = [eachStep, eachMotion];

export function guessesOf(knot: number, schedules: readonly Schedule[], rest: Partial<Guess> = {}): Guess[] {
	return schedules.flatMap((schedule) =>
		[false, true].map((hasStart) => ({knot, schedule, hasStart, firstRow: 0, rowsPerRope: 1, ...rest})),
	);
}

/** The knot has one of the rows of each print. It comes first or last, or after a row or two that show the start. */
const inLoops = (knot: number, loopLengths: number[]): Guess[] =>
	loopLengths.flatMap((rowsPerRope) =>
		[...new Set([0, 1, 2, rowsPerRope - 1])].flatMap((firstRow) =>
			guessesOf(knot, stepOrMotion, {rowsPerRope, firstRow}),
		),
	);

function movingFollowers(paths: Paths, step: number): number {
	let count = 0;
	while (count < tail && step > 0 && movesAt(paths, count + 1, step)) count++;
	return count;
}

/** A row for each knot that moves, and perhaps one for the head or for the first knot that stays. */
const inLoopsOfMoves = (knot: number, isBeforeMove = false): Guess[] => [
	...guessesOf(knot, [onEachMove[1]], {rowsPerRope: movingFollowers, isBeforeMove}),
	...[2, tail, tail + 1].flatMap((most) => {
		const rowsPerRope = (paths: Paths, step: number): number =>
			Math.min(most, movingFollowers(paths, step) + 1);
		return guessesOf(knot, [eachStep], {rowsPerRope, isBeforeMove});
	}),
];

export const headGuesses: readonly Guess[] = [
	// The head alone, with its tail, with the tails of both parts, or with every knot of one rope or of both.
	...inLoops(0, [1, 2, 3, 9, 10, 11, 12]),
	...guessesOf(0, stepOrMotion, {rowsPerRope: 'repeated'}),
	...inLoopsOfMoves(0),
];

export const followerGuesses: readonly Guess[] = [
	// The tail of either part, and then of a rope with too few knots or too many.
	...[1, tail, 8, 10, 2, 3, 4, 5, 6, 7].flatMap((knot) =>
		guessesOf(knot, [...stepOrMotion, onEachMove[knot]]),
	),
	...[1, tail].flatMap((knot) => [
		...guessesOf(knot, [onEachNewCell(knot)]),
		...guessesOf(knot, [onEachMove[knot]], {isBeforeMove: true}),
		...inLoops(knot, knot === 1 ? [1, 2, 9] : [1, 2]),
	]),
	...inLoopsOfMoves(1),
	...inLoopsOfMoves(1, true),
];

/** The few that are tried on the rope of every known mistake. */
export const commonGuesses = (tails: readonly number[]): Guess[] => [
	...[1, 2, 9, 10].flatMap((rowsPerRope) => guessesOf(0, stepOrMotion, {rowsPerRope})),
	...tails.flatMap((knot) => guessesOf(knot, [...stepOrMotion, onEachMove[knot] ?? eachStep])),
	...guessesOf(1, [eachStep], {rowsPerRope: tail}),
	...[0, 1].flatMap((knot) => inLoopsOfMoves(knot)),
];

/** The number of rows in a table suggests a period, though only roughly if they are few. */
export function guessesFor({rows}: Table, knot: number, {motions}: Paths): Guess[] {
	const ratio = motions.steps / (rows.length - 0.5);
	const periods = new Set([1, 2].map((digits) => Math.round(Number(ratio.toPrecision(digits)))));
	const usable = [...periods].filter((period) => period > 1 && rows.length >= 4);
	return guessesOf(
		knot,
		usable.flatMap((period) => [everyNthStep(period), everyNthStep(period, 1)]),
	);
}
