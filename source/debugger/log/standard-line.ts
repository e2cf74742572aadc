/**
 * Reads `rope 4,2 3,1`, the line that we ask the user to print when their log cannot be read. Its knots and their
 * order are known, so any rope at all is read.
 */
import {allAxes, type Coordinates} from '../../common/axes.js';
import {origin} from '../../common/geometry.js';
import type {Paths} from '../compare/paths.js';
import {type Alignment, align, matchesThroughout, stepsAlongPath, stepsOf} from './align.js';
import {anchorColumn} from './columns.js';
import {guessesOf, stepOrMotion} from './guesses.js';
import {KnotColumn, type Timing, timings} from './knot-column.js';
import type {LogReading} from './reading.js';
import {runOf} from './run.js';
import {pairAt, type Table} from './tables.js';

const sampleSize = 200;

const guesses = guessesOf(0, stepOrMotion);

const isStandardLine = ({texts, kind}: Table): boolean =>
	kind === 'one wording' && /^rope\|,\|(\|,\|)*$/.test(texts.join('|'));

/** The rope starts at (0, 0), or where the tail is in the first row. */
function alignStandardLine(table: Table, paths: Paths): Alignment | undefined {
	const head = {table, offset: 0};
	const firstTail = pairAt({table, offset: table.width - 2}, table.rows[0]);
	const possible = [origin, firstTail].flatMap((start) => allAxes.map((axes) => ({axes, start})));
	const [best] = possible
		.flatMap((coordinates) =>
			guesses.flatMap(
				(guess) => align(head, guess, paths, stepsOf(guess, paths, sampleSize), coordinates) ?? [],
			),
		)
		.sort((a, b) => b.matched - a.matched);
	const alignment = best && align(head, best.guess, paths, stepsOf(best.guess, paths), best.coordinates);
	if (!alignment || matchesThroughout(alignment)) return alignment;
	// A head that keeps to its path is not wrong, whatever steps are left out.
	const keepsToPath = (coordinates: Coordinates): boolean =>
		(stepsAlongPath(head, coordinates, paths, 0)?.at(-1) ?? 0) > 1;
	return possible.some(keepsToPath) ? undefined : alignment;
}

/** The line may have been put before the knots follow. */
function standardLineKnots(alignment: Alignment): KnotColumn[] {
	const head = anchorColumn(alignment);
	const withTiming = (timing: Timing): KnotColumn[] =>
		Array.from({length: Math.min(head.table.width / 2, alignment.paths.knots)}, (_, knot) => {
			const column = {...head, offset: knot * 2};
			return new KnotColumn(alignment, column, knot, knot === 0 ? timings.samePrint : timing);
		});
	const choices = [timings.samePrint, timings.previousStep].map(withTiming);
	return choices.find((knots) => knots.every(({isCorrect}) => isCorrect)) ?? choices[0];
}

/** `isComplete` is false if a head is wrong or rows are left over, which a line in the wrong place would also cause. */
export function readStandardLines(
	tables: readonly Table[],
	paths: Paths,
): {readings: LogReading[]; isComplete: boolean} {
	const alignments = tables.filter(isStandardLine).flatMap((table) => alignStandardLine(table, paths) ?? []);
	return {
		readings: alignments.map(
			(each) => runOf(each, standardLineKnots(each), paths, {isCertain: true}).reading,
		),
		isComplete:
			alignments.length > 0 && alignments.every((each) => matchesThroughout(each) && each.rowsLeft === 0),
	};
}
