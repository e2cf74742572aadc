/** Searches for the series and the guess that align a log best. */
import {allAxes, readCell} from '../../common/axes.js';
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import {type Alignment, align, type Guess, matchesThroughout, stepsAlongPath, stepsOf} from './align.js';
import {cellDistance} from './reading.js';
import {
	atSomeSteps,
	eachMotion,
	eachStep,
	everyNthStep,
	movesAt,
	onEachMove,
	onEachNewCell,
	type Schedule,
} from './schedules.js';
import {pairAt, type Series, seriesOf, type Table} from './tables.js';

/** The search looks at this many prints, and only its winner is followed to the end of the log. */
const sampleSize = 300;
const mostTables = 16;
const tail = defaultKnots - 1;
/** The tail of either part, and then of a rope with too few knots or too many. */
const followers = [1, tail, 8, 10, 2, 3, 4, 5, 6, 7];
/** A row for each knot of one rope or of both, perhaps before and after it moves. */
const loopLengths = [2, 3, 4, 9, 10, 11, 12, 18, 20];

function movingFollowers(paths: Paths, step: number): number {
	let count = 0;
	while (count < tail && step > 0 && movesAt(paths, count + 1, step)) count++;
	return count;
}

function guessesOf(knot: number, schedules: Schedule[], rest: Partial<Guess> = {}): Guess[] {
	return schedules.flatMap((schedule) =>
		[true, false].map((hasStart) => ({knot, schedule, hasStart, firstRow: 0, rowsPerPrint: 1, ...rest})),
	);
}

const fixed = [eachStep, eachMotion];

/** The knot has one row in each print, alone or among the rows of other knots. */
const guessesInLoops = (knot: number): Guess[] =>
	[1, ...loopLengths].flatMap((rowsPerPrint) =>
		[...new Set([0, 1, 2, rowsPerPrint - 1])].flatMap((firstRow) =>
			guessesOf(knot, fixed, {rowsPerPrint, firstRow}),
		),
	);

/** A loop that prints a row for each knot that moves, and perhaps one for the head or for the first knot that stays. */
const guessesInMovingLoops = (knot: number, isBeforeMove: boolean): Guess[] => [
	...guessesOf(knot, [onEachMove[1]], {rowsPerPrint: movingFollowers, isBeforeMove}),
	...[2, tail, tail + 1].flatMap((most) =>
		guessesOf(knot, [eachStep], {
			rowsPerPrint: (paths, step) => Math.min(most, movingFollowers(paths, step) + 1),
			isBeforeMove,
		}),
	),
];

/** Both lists have the simplest guess first. */
export const headGuesses: readonly Guess[] = [
	...guessesInLoops(0),
	...guessesOf(0, fixed, {rowsPerPrint: 'repeated'}),

	...guessesInMovingLoops(0, false),
];

export const followerGuesses: readonly Guess[] = [
	...followers.flatMap((knot) => guessesOf(knot, [...fixed, onEachMove[knot]])),
	...[1, tail].flatMap((knot) => [
		...guessesOf(knot, [onEachNewCell(knot)]),
		...guessesOf(knot, [onEachMove[knot]], {isBeforeMove: true}),
		...guessesInLoops(knot),
	]),
	...guessesInMovingLoops(1, false),
	...guessesInMovingLoops(1, true),
];

/** Fewer guesses, to try on the rope of each known mistake. */
export const commonGuesses = (knot: number): Guess[] =>
	[...headGuesses, ...followerGuesses].filter(
		(guess) =>
			guess.knot === knot &&
			guess.firstRow === 0 &&
			![3, 4, 11, 12, 18, 20].includes(guess.rowsPerPrint as number),
	);

/** The number of rows in a table suggests a period. In a log that starts late, a first number may give the step. */
function schedulesFor({rows, log}: Table, {motions}: Paths): Schedule[] {
	const ratio = motions.steps / (rows.length - 0.5);
	const periods = new Set([1, 2].map((digits) => Math.round(Number(ratio.toPrecision(digits)))));
	const firstSteps = new Set([log.numbers[rows[0]], log.numbers[0]]);
	const isUsable = (value: number): boolean => Number.isInteger(value) && value > 1 && rows.length >= 4;
	return [
		...[...periods].filter(isUsable).flatMap((period) => [everyNthStep(period), everyNthStep(period, 1)]),
		...[...firstSteps].filter(isUsable).map((step) => everyNthStep(1, step)),
	];
}

/** Whether so much matches that it cannot be chance. Less is needed from (0, 0), and of an input that is matched whole. */
function isBeyondChance(alignment: Alignment): boolean {
	const {moves, turns, coordinates, reachesEnd, rowsLeft, guess} = alignment;
	const isWhole = matchesThroughout(alignment) && reachesEnd;
	if (!same(coordinates.start, origin)) return turns && moves >= (isWhole ? 6 : 12);
	if (turns && moves >= 4) return true;
	const isSimplest = guess.firstRow === 0 && guess.schedule.isFixed && [0, 1, tail].includes(guess.knot);
	return matchesThroughout(alignment) && moves >= (isWhole && isSimplest && rowsLeft === 0 ? 1 : 3);
}

/** Most moves first; then a match throughout, a start at (0, 0), and common axes. */
export function scoreOf(alignment: Alignment): number {
	const {axes, start} = alignment.coordinates;
	const plainness = (same(start, origin) ? 0.5 : 0) - allAxes.indexOf(axes) / 100;
	return alignment.moves + (matchesThroughout(alignment) ? 2 : 0) + plainness;
}

/** The anchor is near one end of its row. */
const candidateSeries = (tables: readonly Table[]): Series[] =>
	tables
		.filter(({kind}, rank) => kind === 'list' || rank < mostTables)
		.flatMap(seriesOf)
		.filter(({table, offset}) => offset < 8 || offset >= table.width - 5);

/** The alignment that shows most moves of the rope in `paths`. Of equals, the simplest guess wins. */
export function* findAnchor(
	tables: readonly Table[],
	guesses: readonly Guess[],
	paths: Paths,
): Work<Alignment | undefined> {
	const samples = new Map<Schedule, {without: number[]; withStart: number[]}>();
	const sampleFor = ({schedule, hasStart}: Guess): number[] => {
		let sample = samples.get(schedule);
		if (!sample) {
			const without = schedule.steps(paths, sampleSize);
			sample = {without, withStart: [0, ...without]};
			samples.set(schedule, sample);
		}
		return hasStart ? sample.withStart : sample.without;
	};
	const knots = [0, 1, tail].filter((knot) => guesses.some((guess) => guess.knot === knot));
	let best: Alignment | undefined;
	for (const series of candidateSeries(tables)) {
		const schedules = schedulesFor(series.table, paths);
		const extra = knots.flatMap((knot) => guessesOf(knot, schedules));
		for (const guess of [...guesses, ...extra]) {
			const alignment = align(series, guess, paths, sampleFor(guess));
			if (!alignment || !isBeyondChance(alignment)) continue;
			if (!best || scoreOf(alignment) > scoreOf(best)) best = alignment;
		}
		if (best && best.moves >= sampleSize - 1 && best.guess.schedule === eachStep) break;
		yield 0;
	}
	return best && align(best.anchor, best.guess, paths, stepsOf(best.guess, paths), best.coordinates);
}

/**
 * A tail that is printed alone may go wrong too soon for its first moves to show anything. If its table has exactly
 * one row for each step, the steps are known anyway. It is then the knot that it stays near and is often exactly on.
 */
export function anchorByRowCount(
	tables: readonly Table[],
	knots: readonly number[],
	paths: Paths,
): Alignment | undefined {
	let best: Alignment | undefined;
	for (const guess of knots.flatMap((knot) => guessesOf(knot, fixed))) {
		const steps = stepsOf(guess, paths);
		if (steps.length < 8) continue;
		const sample = [...steps.slice(0, sampleSize).keys()]
			.filter((print) => !same(paths.at(steps[print], guess.knot), origin))
			.slice(0, 20);
		// There may be as many rows again for the other part.
		const fitting = tables.filter(
			({rows, kind}) => kind !== 'mixed' && [1, 2].includes(rows.length / steps.length),
		);
		for (const series of candidateSeries(fitting)) {
			for (const axes of allAxes.slice(0, 4)) {
				const coordinates = {axes, start: origin};
				const misses = sample.map((print) => {
					const cell = readCell(coordinates, pairAt(series, series.table.rows[print]));
					return cellDistance(cell, paths.at(steps[print], guess.knot));
				});
				const exact = misses.filter((miss) => miss === 0).length;
				const near = misses.filter((miss) => miss <= 2).length;
				if (exact < Math.max(4, (best?.moves ?? 0) + 1) || near < sample.length * 0.6) continue;
				const alignment = align(series, guess, paths, steps, coordinates);
				const turns = new Set(paths.motions.headings.map((heading) => heading % 2)).size > 1;
				if (alignment) best = {...alignment, moves: exact, turns};
			}
		}
	}
	return best;
}

/** A head that is printed on some condition, or in a log with lines missing, still shows each row's step by its cell. */
export function anchorAtSomeSteps(tables: readonly Table[], paths: Paths): Alignment | undefined {
	let best: Alignment | undefined;
	for (const series of candidateSeries(tables.filter(({kind}) => kind === 'one wording'))) {
		for (const axes of allAxes.slice(0, 4)) {
			const coordinates = {axes, start: origin};
			const steps = stepsAlongPath(series, coordinates, paths, 0) ?? [];
			const guess: Guess = {
				knot: 0,
				schedule: atSomeSteps(steps),
				hasStart: false,
				firstRow: 0,
				rowsPerPrint: 'repeated',
			};
			const alignment = align(series, guess, paths, steps, coordinates);
			if (alignment?.turns && alignment.moves > (best?.moves ?? 6)) best = alignment;
		}
	}
	return best;
}
