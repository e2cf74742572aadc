/**
 * Ties rows of a log to steps. The path of the head is known, so a series that follows it shows the log's axes, its
 * start, and the step of each row. That series is the anchor. In a log with no head, another knot is the anchor.
 */
import {type Axes, allAxes, type Coordinates, coordinatesFor, readCell} from '../../common/axes.js';
import {manhattan, minus, origin, type Point, same} from '../../common/geometry.js';
import type {Paths} from '../compare/paths.js';
import type {Schedule} from './schedules.js';
import {pairAt, type Series} from './tables.js';

/** A guess at what a series shows. */
export type Guess = {
	knot: number;
	schedule: Schedule;
	/** Whether the state before the first step is printed too. */
	hasStart: boolean;
	/** How many rows come before the first that shows the knot. */
	firstRow: number;
	/** How many rows one print of the rope takes. `repeated` is as many as show the same cell. */
	rowsPerPrint: number | 'repeated' | ((paths: Paths, step: number) => number);
	/** Whether the knot is printed before it moves. */
	isBeforeMove?: boolean;
};

export type Alignment = {
	anchor: Series;
	guess: Guess;
	coordinates: Coordinates;
	/** For each print of the rope: where the anchor's row begins among the log's numbers, and the step. */
	rows: number[];
	steps: number[];
	/** How many prints match the knot's path before one does not. */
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
export const hasFixedRows = ({schedule, rowsPerPrint}: Guess): boolean =>
	schedule.isFixed && typeof rowsPerPrint !== 'function';

export const matchesThroughout = ({matched, rows}: Alignment): boolean => matched === rows.length;

/** The step whose state the anchor shows in a print. */
const stepShown = ({isBeforeMove}: Guess, step: number): number =>
	isBeforeMove ? Math.max(0, step - 1) : step;

function nextRow(anchor: Series, {rowsPerPrint}: Guess, paths: Paths, row: number, step: number): number {
	if (typeof rowsPerPrint === 'number') return row + rowsPerPrint;
	if (rowsPerPrint !== 'repeated') return row + rowsPerPrint(paths, step);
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

	const cellAt = (step: number): Point => paths.at(stepShown(guess, step), guess.knot);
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
