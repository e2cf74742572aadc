/** Reads a log of coordinates, one run of the rope at a time: aligns it, and assigns its columns to knots. */
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {defaultKnots} from '../../rope/rule.js';
import {Paths} from '../compare/paths.js';
import type {WrongRope} from '../compare/wrong-ropes.js';
import {type Alignment, matchesThroughout} from './align.js';
import {
	anchorAtSomeSteps,
	anchorByRowCount,
	commonGuesses,
	findAnchor,
	followerGuesses,
	headGuesses,
	scoreOf,
} from './anchor.js';
import {assignKnots} from './assign.js';
import {judge} from './judge.js';
import {movesLikeAKnot} from './not-a-knot.js';
import {lastKnot, type Puzzle, type Reading} from './reading.js';
import {howStepsAreKnown, type Run, runOf} from './run.js';
import {eachStep} from './schedules.js';
import {pairAt, rowsBetween, seriesOf, type Table} from './tables.js';

const mostRuns = 24;
const fewestMoves = 6;

/** Among so many other ropes, a few moves can match by chance. So one must match from start to end, and in a usual way. */
function isWhole(alignment: Alignment): boolean {
	const {guess, coordinates, reachesEnd, turns, moves} = alignment;
	const isUsual = guess.schedule.isFixed && same(coordinates.start, origin);
	return matchesThroughout(alignment) && reachesEnd && turns && moves >= fewestMoves * (isUsual ? 1 : 2);
}

function* readAligned(
	puzzle: Puzzle,
	tables: readonly Table[],
	alignment: Alignment | undefined,
): Work<Run | undefined> {
	if (!alignment) return undefined;
	const {knots, hasUnreadKnot} = yield* assignKnots({...puzzle, alignment}, tables);
	return runOf(alignment, knots, puzzle.paths, {hasUnreadKnot});
}

/** Aligns the log on the rope of a known mistake, if that explains more than `movesToBeat` moves. */
function* readAsKnownMistake(
	puzzle: Puzzle,
	tables: readonly Table[],
	movesToBeat: number,
): Work<Run | undefined> {
	const {paths, tails} = puzzle;
	const largest = tables.filter(({rows}) => rows.length > Math.max(movesToBeat, fewestMoves - 1)).slice(0, 4);
	if (largest.length === 0) return undefined;
	let best: (WrongRope & {alignment: Alignment}) | undefined;
	const guesses = [...new Set([0, 1, ...tails])].flatMap(commonGuesses);
	// A mistake in following does not change a head that is printed at fixed steps.
	const afterHead = guesses.filter(({knot, rowsPerPrint}) => knot > 0 || typeof rowsPerPrint === 'function');
	for (const wrong of puzzle.wrongRopes) {
		const alignment = yield* findAnchor(largest, wrong.mistake.follow ? afterHead : guesses, wrong.paths);
		if (!alignment || !isWhole(alignment) || howStepsAreKnown(alignment) !== 'anchor') continue;
		if (alignment.moves > movesToBeat && (!best || scoreOf(alignment) > scoreOf(best.alignment)))
			best = {...wrong, alignment};
	}
	if (!best) return undefined;
	const {alignment, mistake} = best;
	const {knots} = yield* assignKnots({paths: best.paths, tails, alignment, wrongRopes: []}, tables);
	const run = runOf(
		alignment,
		knots.filter(({isCorrect}) => isCorrect),
		paths,
		{isCertain: true},
	);
	return judge(run.reading, paths) === 'wrong'
		? {...run, reading: {...run.reading, mistakes: [mistake]}}
		: undefined;
}

const sharesRows = (table: Table, {anchor, rows}: Alignment): boolean =>
	rowsBetween(table, rows[1] - table.width + 1, rows[1] + anchor.table.width).rows.length > 0;

/** The first run in some tables that the judge accepts. A run of the head alone says little, so it comes last. */
function* readRun(puzzle: Puzzle, tables: readonly Table[], likelyKnots: number[]): Work<Run | undefined> {
	const {paths} = puzzle;
	let headAlone: Run | undefined;
	const isAccepted = (run: Run | undefined): boolean => {
		const verdict = run ? judge(run.reading, paths) : 'unsure';
		if (!run || verdict === 'unsure') return false;
		if (verdict === 'wrong' || lastKnot(run.reading) > 0) return true;
		headAlone = run;
		return false;
	};

	// The usual case: the head is correct at every step.
	const head = yield* findAnchor(tables, headGuesses, paths);
	const correctHead = head && matchesThroughout(head) ? head : undefined;
	const byHead = yield* readAligned(puzzle, tables, head);
	if (correctHead?.guess.schedule === eachStep && isAccepted(byHead)) return byHead;

	// There may be no head, or another table may show a knot more often than the head.
	const others = correctHead?.turns ? tables.filter((table) => !sharesRows(table, correctHead)) : tables;
	const follower = yield* findAnchor(others, followerGuesses, paths);
	const isFollowerBetter = follower && follower.moves > (head?.moves ?? 0);
	const best = isFollowerBetter ? follower : head;
	const byBest = isFollowerBetter ? yield* readAligned(puzzle, tables, follower) : byHead;
	if (best && matchesThroughout(best) && isAccepted(byBest)) return byBest;

	// The anchor itself goes wrong.
	const known = yield* readAsKnownMistake(
		puzzle,
		others,
		(best === correctHead ? follower : best)?.moves ?? 0,
	);
	if (known) return known;
	const bySomeSteps = correctHead?.turns
		? undefined
		: yield* readAligned(puzzle, tables, anchorAtSomeSteps(tables, paths));
	if (isAccepted(bySomeSteps)) return bySomeSteps;
	if (isAccepted(byBest)) return byBest;
	const byCount = yield* readAligned(puzzle, tables, anchorByRowCount(others, likelyKnots, paths));
	if (isAccepted(byCount)) return byCount;
	return correctHead && isAccepted(byHead) ? byHead : headAlone;
}

/** Many programs run one of the puzzle's examples first. */
function* readExample(puzzle: Puzzle, tables: readonly Table[]): Work<Run | undefined> {
	for (const example of examples) {
		const paths = new Paths(Motions.of(example.motions), puzzle.paths.knots);
		const alignment = yield* findAnchor(tables.slice(0, 8), [...headGuesses, ...followerGuesses], paths);
		if (alignment && isWhole(alignment)) return yield* readAligned({...puzzle, paths}, tables, alignment);
	}
	return undefined;
}

/** Whether a table that was not read seems to hold a rope: it goes on from one that was read, or it moves like one. */
function holdsRope(table: Table, runs: readonly Run[]): boolean {
	const goesOn = table.rows.length > 3 && runs.some((run) => run.table.texts === table.texts);
	return seriesOf(table).some((series) => {
		const pairs = Array.from(table.rows.subarray(0, 2000), (row) => pairAt(series, row));
		if (goesOn) return pairs.slice(0, -2).some((pair) => !same(pair, pairs[0]));
		return table.pairDistance === 1 && table.kind !== 'mixed' && movesLikeAKnot(pairs);
	});
}

/** Every run, in the order of the log; the tables of the parts that were not read; and whether those hold a rope. */
export function* readCoordinates(
	puzzle: Puzzle,
	tables: readonly Table[],
): Work<{readings: Reading[]; unread: Table[]; hasUnreadRope: boolean}> {
	const runs: Run[] = [];
	const unread: Table[] = [];
	const parts = [{from: 0, to: Infinity}];
	for (const {from, to} of parts) {
		const within = tables.map((table) => rowsBetween(table, from, to)).filter(({rows}) => rows.length > 0);
		const isTooShort = within.every(({rows}) => rows.length < (parts.length > 1 ? 3 : 1));
		if (isTooShort || parts.length > 2 * Math.min(mostRuns, puzzle.paths.motions.steps + 2)) continue;
		// The history of one knot may be followed by that of the next.
		const nextKnots = runs.map(({reading}) => lastKnot(reading) + 1).filter((knot) => knot < defaultKnots);
		const own = yield* readRun(puzzle, within, [...new Set([...puzzle.tails, ...nextKnots])]);
		if (own) runs.push(own);
		const run = own ?? (yield* readExample(puzzle, within));
		if (run) parts.push({from, to: run.from}, {from: run.to, to});
		else unread.push(...within);
	}
	const readings = runs.sort((a, b) => a.from - b.from).map(({reading}) => reading);
	return {readings, unread, hasUnreadRope: unread.some((table) => holdsRope(table, runs))};
}
