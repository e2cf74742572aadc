/**
 * Ties rows of a log to steps. The path of the head is known, so a series that follows it shows the log's axes, its
 * start, and the step of each row. That series is the anchor. In a log with no head, another knot is the anchor.
 */
import {type Axes, allAxes, type Coordinates, coordinatesFor, readCell} from '../../common/axes.js';
import {manhattan, minus, origin, type Point, same} from '../../common/geometry.js';
import type {Paths} from '../compare/paths.js';
import type {Mistake} from '../mistakes/mistake.js';
import type {Guess} from './guesses.js';
import {pairAt, type Series} from './tables.js';

export type Alignment = {
	anchor: Series;
	guess: Guess;
	coordinates: Coordinates;
	/** The rope that the anchor follows: the correct one, or that of a known `mistake`. */
	paths: Paths;
	mistake?: Mistake;
	/** For each time that the rope is printed: where the anchor's row begins among the log's numbers, and the step. */
	rows: number[];
	steps: number[];
	/** How many printed ropes match the knot's path before one does not. */
	matched: number;
	/** How many moves those show, and whether they leave a straight line, which settles the axes. */
	moves: number;
	turns: boolean;
	/** Whether there is a print for every step of the schedule. */
	reachesEnd: boolean;
	/** How many rows come after the last print. */
	rowsLeft: number;
};

export const stepsOf = (
	{schedule, hasStart}: Pick<Guess, 'schedule' | 'hasStart'>,
	paths: Paths,
	most = Infinity,
): number[] => (hasStart ? [0, ...schedule.steps(paths, most)] : schedule.steps(paths, most));

/** Whether the step of each row is still known after the rope has gone wrong. */
export const hasFixedRows = ({schedule, rowsPerRope}: Guess): boolean =>
	schedule.isFixed && typeof rowsPerRope !== 'function';

export const matchesThroughout = ({matched, rows}: Alignment): boolean => matched === rows.length;

/** Whether rows follow the last step that are neither the two answers nor another run, such as part 2. */
export function hasRowsLeft({anchor, rows, rowsLeft, coordinates}: Alignment): boolean {
	const starts = [coordinates.start, pairAt(anchor, rows[0])];
	const nextRows = anchor.table.rows.subarray(-rowsLeft).subarray(0, 3);
	return rowsLeft > 1 && !nextRows.some((row) => starts.some((start) => same(start, pairAt(anchor, row))));
}

function nextRow(anchor: Series, {rowsPerRope}: Guess, paths: Paths, row: number, step: number): number {
	if (typeof rowsPerRope === 'number') return row + rowsPerRope;
	if (rowsPerRope !== 'repeated') return row + rowsPerRope(paths, step);
	const {rows} = anchor.table;
	const pair = pairAt(anchor, rows[row]);
	let next = row + 1;
	while (next < rows.length && same(pairAt(anchor, rows[next]), pair)) next++;
	return next;
}

/**
 * Follows a series along the path that a guess gives it, at the given steps. Without `known` coordinates it works
 * them out, and stops at the first print that does not match. With them, it goes on as far as the steps are known.
 */
export function align(
	anchor: Series,
	guess: Guess,
	paths: Paths,
	schedule: readonly number[],
	known?: Coordinates,
): Alignment | undefined {
	const allRows = anchor.table.rows;
	let row = guess.firstRow;
	if (row >= allRows.length || schedule.length === 0) return undefined;

	const cellAt = (step: number): Point =>
		paths.at(guess.isBeforeMove ? Math.max(0, step - 1) : step, guess.knot);
	const firstCell = known ? origin : cellAt(schedule[0]);
	const firstPair = known ? known.start : pairAt(anchor, allRows[row]);
	const goesOnWhenWrong = known && hasFixedRows(guess);
	let possibleAxes: readonly Axes[] = known ? [known.axes] : allAxes;
	let previous = firstCell;
	let firstOffset = origin;
	let [matched, moves, turns] = [0, 0, false];
	const rows: number[] = [];

	for (const step of schedule) {
		if (row >= allRows.length || (matched < rows.length && !goesOnWhenWrong)) break;
		if (matched === rows.length) {
			const cell = cellAt(step);
			const [offset, written] = [minus(cell, firstCell), minus(pairAt(anchor, allRows[row]), firstPair)];
			// Most guesses fail here, on a test that needs no axes.
			const isSameLength = manhattan(offset) === manhattan(written);
			const fitting = isSameLength ? possibleAxes.filter((axes) => same(axes.convert(offset), written)) : [];
			if (fitting.length > 0) {
				possibleAxes = fitting;
				matched++;
				if (!same(cell, previous)) moves++;
				if (same(firstOffset, origin)) firstOffset = offset;
				turns ||= offset[0] * firstOffset[1] !== offset[1] * firstOffset[0];
				previous = cell;
			}
		}
		rows.push(allRows[row]);
		row = nextRow(anchor, guess, paths, row, step);
	}

	if (moves === 0 && !known) return undefined;
	const possible = possibleAxes.map((axes) => coordinatesFor(axes, firstCell, firstPair));
	return {
		anchor,
		guess,
		coordinates: possible.find(({start}) => same(start, origin)) ?? possible[0],
		paths,
		rows,
		steps: schedule.slice(0, rows.length),
		matched,
		moves,
		turns,
		// A program that prints before each step never shows the last.
		reachesEnd: rows.length >= schedule.length - Number(guess.hasStart),
		rowsLeft: Math.max(0, allRows.length - row),
	};
}

/** The earliest steps at which a knot is on a series' cells in turn, or nothing if the series leaves the knot's path. */
export function stepsAlongPath(
	series: Series & {rows?: number[]},
	coordinates: Coordinates,
	paths: Paths,
	knot: number,
): number[] | undefined {
	const steps: number[] = [];
	let step = 0;
	for (const row of series.rows ?? series.table.rows) {
		const cell = readCell(coordinates, pairAt(series, row));
		while (!same(paths.at(step, knot), cell)) if (++step > paths.motions.steps) return undefined;
		if (step !== steps.at(-1)) steps.push(step);
	}
	return steps;
}
