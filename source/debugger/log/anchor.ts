/** Searches for the series and the guess that align a log. */
import {allAxes, readCell} from '../../common/axes.js';
import {origin, same} from '../../common/geometry.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import {type Alignment, align, hasRowsLeft, matchesThroughout, stepsAlongPath, stepsOf} from './align.js';
import {
	commonGuesses,
	followerGuesses,
	type Guess,
	guessesFor,
	guessesOf,
	headGuesses,
	stepOrMotion,
} from './guesses.js';
import {cellDistance, type ExpectedRopes} from './reading.js';
import {atSomeSteps, eachStep} from './schedules.js';
import {pairAt, rowsBetween, type Series, seriesOf, type Table} from './tables.js';

/** The search looks at this many prints, and only its winner is followed to the end of the log. */
const sampleSize = 300;
const mostTables = 16;
const commonCoordinates = allAxes.slice(0, 4).map((axes) => ({axes, start: origin}));

/** The anchor is near one end of its row. */
const candidatesIn = (table: Table): Series[] =>
	seriesOf(table).filter(({offset}) => offset < 8 || offset >= table.width - 5);

/** Whether enough matches to be worth reading. Less is needed from (0, 0), and of an input that is matched whole. */
function isPromising(alignment: Alignment): boolean {
	const {moves, turns, coordinates, reachesEnd, rowsLeft, guess} = alignment;
	const isWhole = matchesThroughout(alignment) && reachesEnd;
	if (!same(coordinates.start, origin)) return turns && moves >= (isWhole ? 6 : 12);
	if (turns && moves >= 4) return true;
	const isSimplest = guess.firstRow === 0 && guess.schedule.isFixed && rowsLeft === 0;
	return matchesThroughout(alignment) && moves >= (isWhole && isSimplest ? 1 : 3);
}

/** Among many other ropes, a few moves can match by chance. So one must match from start to end, and for longer. */
function matchesWholeRope(alignment: Alignment): boolean {
	const {guess, coordinates, reachesEnd, turns, moves} = alignment;
	const isUsual =
		(guess.knot === 0 ? guess.schedule.isFixed : guess.schedule === eachStep) &&
		same(coordinates.start, origin);
	return matchesThroughout(alignment) && reachesEnd && turns && moves >= (isUsual ? 6 : 12);
}

/** The one with most moves; then a match throughout, a start at (0, 0), one wording and common axes. Of equals, the first. */
function bestOf(alignments: readonly (Alignment | undefined)[]): Alignment | undefined {
	const scoreOf = (alignment: Alignment): number => {
		const {axes, start} = alignment.coordinates;
		const plainness = (same(start, origin) ? 0.5 : 0) - allAxes.indexOf(axes) / 100;
		const isOnePrint = alignment.anchor.table.kind !== 'mixed';
		return alignment.moves + (matchesThroughout(alignment) ? 2 : 0) + (isOnePrint ? 0.25 : 0) + plainness;
	};
	return alignments.filter((each) => each !== undefined).sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

/** Tries each guess on each series. For `periodicKnots`, it also guesses from each table how often they are printed. */
function findAnchor(
	tables: readonly Table[],
	guesses: readonly Guess[],
	paths: Paths,
	periodicKnots: number[] = [],
): Alignment | undefined {
	const samples = new Map<Guess['schedule'], number[]>();
	const withSample = (guess: Guess): {guess: Guess; steps: number[]} => {
		const steps = samples.get(guess.schedule) ?? guess.schedule.steps(paths, sampleSize);
		samples.set(guess.schedule, steps);
		return {guess, steps: guess.hasStart ? [0].concat(steps) : steps};
	};
	const common = guesses.map(withSample);
	let best: Alignment | undefined;
	for (const table of tables.filter(({kind}, rank) => kind === 'list' || rank < mostTables)) {
		const trials = [
			...common,
			...periodicKnots.flatMap((knot) => guessesFor(table, knot, paths)).map(withSample),
		];
		for (const series of candidatesIn(table)) {
			for (const {guess, steps} of trials) {
				if (table.kind === 'list' && guess.rowsPerRope !== 1) continue;
				const alignment = align(series, guess, paths, steps);
				if (alignment && isPromising(alignment)) best = bestOf([best, alignment]);
			}
		}
	}
	return best && align(best.anchor, best.guess, paths, stepsOf(best.guess, paths), best.coordinates);
}

/** Aligns the log on the rope of a known mistake, if that explains more than `movesToBeat` moves. */
function anchorOnKnownMistake(
	tables: readonly Table[],
	expected: ExpectedRopes,
	movesToBeat: number,
): Alignment | undefined {
	const largest = tables.filter(({rows}) => rows.length > Math.max(movesToBeat, 5)).slice(0, 4);
	if (largest.length === 0) return undefined;
	const guesses = commonGuesses(expected.tails);
	// A mistake in following does not change a head that is printed at fixed steps.
	const ofFollowing = guesses.filter(({knot, rowsPerRope}) => knot > 0 || typeof rowsPerRope === 'function');
	const found = expected.wrongRopes.map(({mistake, paths}) => {
		const alignment = findAnchor(largest, mistake.follow ? ofFollowing : guesses, paths);
		const explainsAll = alignment && matchesWholeRope(alignment) && !hasRowsLeft(alignment);
		return explainsAll && alignment.moves > movesToBeat ? {...alignment, mistake} : undefined;
	});
	return bestOf(found);
}

/** A head that is printed on some condition, or in a log with lines missing, still shows each row's step by its cell. */
function anchorAtSomeSteps(tables: readonly Table[], paths: Paths): Alignment | undefined {
	const candidates = tables.filter(({kind}) => kind === 'one wording').flatMap(candidatesIn);
	const found = candidates.flatMap((series) =>
		commonCoordinates.map((coordinates) => {
			const steps = stepsAlongPath(series, coordinates, paths, 0) ?? [];
			const [guess] = guessesOf(0, [atSomeSteps(steps)], {rowsPerRope: 'repeated'});
			return align(series, guess, paths, steps, coordinates);
		}),
	);
	return bestOf(found.filter((alignment) => alignment?.turns && alignment.moves > 6));
}

/**
 * A tail that is printed alone may go wrong too soon for its first moves to show anything. If its table has exactly
 * one row for each step, the steps are known anyway. It is then the knot that it stays near and is often exactly on.
 */
function anchorByRowCount(
	tables: readonly Table[],
	knots: readonly number[],
	paths: Paths,
): Alignment | undefined {
	const found: Alignment[] = [];
	for (const guess of knots.flatMap((knot) => guessesOf(knot, stepOrMotion))) {
		const steps = stepsOf(guess, paths);
		// There may be as many rows again for the other part.
		const fits = ({rows, kind, width}: Table): boolean =>
			kind !== 'mixed' && width <= 3 && steps.length >= 8 && [1, 2].includes(rows.length / steps.length);
		const hasLeftStart = (print: number): boolean => !same(paths.at(steps[print], guess.knot), origin);
		const sample = [...steps.slice(0, sampleSize).keys()].filter(hasLeftStart).slice(0, 20);
		for (const series of tables.filter(fits).flatMap(candidatesIn)) {
			for (const coordinates of commonCoordinates) {
				const misses = sample.map((print) => {
					const cell = readCell(coordinates, pairAt(series, series.table.rows[print]));
					return cellDistance(cell, paths.at(steps[print], guess.knot));
				});
				const exact = sample
					.filter((_, index) => misses[index] === 0)
					.map((print) => paths.at(steps[print], guess.knot));
				const turns = [0, 1].every((axis) => exact.some((cell) => cell[axis] !== exact[0][axis]));
				const isNear = exact.length >= 4 && misses.filter((miss) => miss <= 2).length >= sample.length * 0.6;
				const alignment = isNear && align(series, guess, paths, steps, coordinates);
				if (alignment) found.push({...alignment, moves: exact.length, turns});
			}
		}
	}
	return bestOf(found);
}

const sharesRows = (table: Table, {anchor, rows}: Alignment): boolean =>
	rowsBetween(table, rows[1] - table.width + 1, rows[1] + anchor.table.width).rows.length > 0;

/** The ways to align some tables, most trustworthy first. Usually the first is accepted, and no other is searched for. */
export function* alignmentsOf(
	tables: readonly Table[],
	expected: ExpectedRopes,
	likelyKnots: readonly number[],
): Generator<Alignment | undefined> {
	const {paths} = expected;
	const head = findAnchor(tables, headGuesses, paths, [0]);
	const correctHead = head && matchesThroughout(head) ? head : undefined;
	if (correctHead?.guess.schedule === eachStep) yield correctHead;

	// There may be no head, or another table may show a knot more often than the head.
	const others = correctHead?.turns ? tables.filter((table) => !sharesRows(table, correctHead)) : tables;
	const follower = findAnchor(others, followerGuesses, paths, [1, defaultKnots - 1]);
	const longest = follower && follower.moves > (head?.moves ?? 0) ? follower : head;
	if (longest && matchesThroughout(longest)) yield longest;

	// The anchor itself may be wrong, or may not be printed regularly.
	yield anchorOnKnownMistake(others, expected, (longest === correctHead ? follower : longest)?.moves ?? 0);
	if (!correctHead?.turns) yield anchorAtSomeSteps(tables, paths);
	yield longest;
	yield anchorByRowCount(others, likelyKnots, paths);
	yield correctHead;
}

/** Aligns the whole of a run through other motions, such as one of the puzzle's examples. */
export function alignOtherMotions(tables: readonly Table[], paths: Paths): Alignment | undefined {
	const alignment = findAnchor(tables.slice(0, 8), commonGuesses([1, defaultKnots - 1]), paths);
	return alignment && matchesWholeRope(alignment) ? alignment : undefined;
}
