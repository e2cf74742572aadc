/** Turns an aligned log and the columns of its knots into a reading, with the evidence for it. */
import {origin, type Point, same} from '../../common/geometry.js';
import {firstDifference} from '../compare/compare-rope.js';
import type {Track} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import {
	type Alignment,
	hasFixedRows,
	hasRowsLeft,
	matchesThroughout,
	stepsAlongPath,
	stepsOf,
} from './align.js';
import {manyMoves} from './judge.js';
import {type KnotColumn, timings} from './knot-column.js';
import {isCounter, isOtherValue, staysOnRope} from './other-values.js';
import {cellDistance, type LogReading, type ReadingEvidence} from './reading.js';
import {pairAt, type Table} from './tables.js';

/** A reading of coordinates, its anchor's table, and its range of indices in the log's list of numbers. */
export type CoordinateRun = {reading: LogReading; table: Table; from: number; to: number};

function howStepsAreKnown(alignment: Alignment): ReadingEvidence['steps'] {
	const {anchor, guess, reachesEnd} = alignment;
	const {rowsPerRope} = guess;
	if (guess.schedule.isEstimated) return 'estimated';
	if (matchesThroughout(alignment)) return hasRowsLeft(alignment) ? 'anchor, rows left' : 'anchor';
	if (!hasFixedRows(guess)) return 'until the fault';
	// Where each knot has a row, one missing line would shift all that follow, and hardly change the count.
	const isWholePrints =
		rowsPerRope === 1 || (guess.knot > 0 && anchor.table.rows.length % Number(rowsPerRope) === 0);
	return reachesEnd && isWholePrints && !hasRowsLeft(alignment) ? 'row count' : 'unknown';
}

/** Moves along one line count only if they are the whole input, and the whole table, from (0, 0). */
function matchesOf(alignment: Alignment): number {
	const {guess, moves, turns, reachesEnd, rowsLeft, coordinates} = alignment;
	const isWhole = matchesThroughout(alignment) && reachesEnd && rowsLeft === 0 && guess.rowsPerRope === 1;
	return turns || (isWhole && same(coordinates.start, origin)) ? moves : 0;
}

/** An estimated step is the first at which the head is on its cell, but the row may be from a later visit. */
function isCorrectOnLaterVisit(cell: Point, knot: number, step: number, paths: Paths): boolean {
	for (let later = step + 1; later <= paths.motions.steps; later++)
		if (same(paths.at(later, 0), paths.at(step, 0)) && same(paths.at(later, knot), cell)) return true;
	return false;
}

/** Two or three `print` calls with conditions can happen to make as many rows for every step. */
function mayKeepTimeByChance({guess: {rowsPerRope}, anchor, moves}: Alignment): boolean {
	if (rowsPerRope === 'repeated') return anchor.table.width <= 4 && moves < manyMoves;
	if (typeof rowsPerRope !== 'number' || rowsPerRope === 1) return false;
	return anchor.table.kind === 'mixed' || (rowsPerRope <= 3 && moves < manyMoves);
}

/** Whether the first cell that differs may be a correct one in a row that was given the wrong step or knot. */
function hasOtherExplanation(
	alignment: Alignment,
	knots: KnotColumn[],
	tracks: Track[],
	paths: Paths,
): boolean {
	const difference = firstDifference(tracks, paths);
	if (!difference) return false;
	const {track, index, step} = difference;
	if (step === 0) return true;
	const wrong = knots[tracks.indexOf(track)];
	const {anchor, guess, coordinates} = alignment;
	if (guess.schedule.isEstimated) {
		if (staysOnRope(wrong) || isCorrectOnLaterVisit(track.cell(index), track.knot, step, paths)) return true;

		return [0, 1, track.knot].some((knot) => stepsAlongPath(wrong.column, coordinates, paths, knot));
	}
	if (matchesThroughout(alignment)) return mayKeepTimeByChance(alignment) && staysOnRope(wrong);
	if (stepsAlongPath(anchor, coordinates, paths, guess.knot)) return true;
	if (isCounter(Array.from(anchor.table.rows.subarray(0, 100), (row) => pairAt(anchor, row)))) return true;
	if (knots.some((each) => each.knot === guess.knot && isOtherValue(each))) return true;
	if (howStepsAreKnown(alignment) === 'row count') return false;
	const cell = track.cell(index);
	// If a line is missing from a loop over the knots, the next line takes its place.
	const nextInLoop = [paths.at(step, track.knot + 1), paths.at(step + 1, guess.knot)];
	const isNextLine = guess.rowsPerRope !== 1 && nextInLoop.some((next) => same(next, cell));
	return isNextLine || cellDistance(cell, paths.at(step, track.knot)) > 2;
}

function tracksOf(alignment: Alignment, knots: KnotColumn[], steps: number[], paths: Paths): Track[] {
	const {guess, matched} = alignment;
	return knots.map((knotColumn) => {
		// A head whose row depends on how other knots move is not at fault if it is not in the expected row.
		const isHeadLost = knotColumn.knot === 0 && !hasFixedRows(guess);
		const track = knotColumn.track(isHeadLost ? steps.slice(0, matched) : steps, paths.motions.steps);
		const showsEveryMove = knotColumn.knot === guess.knot && guess.knot > 0 && !guess.schedule.isFixed;
		return showsEveryMove ? {...track, hasEveryCell: true} : track;
	});
}

/** `isCertain` is for the standard line, and for a log that was aligned on the rope of a known mistake. */
export function runOf(
	alignment: Alignment,
	knots: KnotColumn[],
	paths: Paths,
	{isCertain = false, hasUnreadKnot = false},
): CoordinateRun {
	const {guess, coordinates, anchor, rows, reachesEnd} = alignment;
	// A program that misreads the motions takes other steps, so its prints are counted along the correct ones.
	const isMisread = alignment.paths.motions !== paths.motions;
	const tracks = tracksOf(alignment, knots, isMisread ? stepsOf(guess, paths) : alignment.steps, paths);
	const isBeforeMove = ({knot, timing}: KnotColumn): boolean =>
		knot > 0 && (timing === timings.previousPrint || timing === timings.previousStep);
	const reading: LogReading = {
		form: 'coordinates',
		tracks,
		coordinates,
		when: guess.schedule.description,
		isBeforeFollowing: knots.some(isBeforeMove),
		hidesStillKnots: knots.some(({column}) => !column.isRegular),
		stopsAt: matchesThroughout(alignment) && !reachesEnd ? alignment.steps.at(-1) : undefined,
		mistakes: alignment.mistake && [alignment.mistake],
		evidence: {
			steps: isCertain ? 'certain' : howStepsAreKnown(alignment),
			matches: matchesOf(alignment),
			hasOtherExplanation: !isCertain && hasOtherExplanation(alignment, knots, tracks, paths),
			hasUnreadKnot,
		},
	};
	const ends = knots.map(
		({column}, index) => (column.rows[tracks[index].steps.length - 1] ?? 0) + column.table.width,
	);
	return {
		reading,
		table: anchor.table,
		from: rows[0],
		to: Math.max(rows[rows.length - 1] + anchor.table.width, ...ends),
	};
}
