/**
 * A *clock* is a series that follows the known path of one knot, usually the head. It gives away the axes and
 * the start, and each of its *ticks* ties a place in the log to a step.
 */
import {minus, origin, type Point, same} from '../../common/geometry.js';
import type {Paths} from '../compare/paths.js';
import {type Cadence, eachMotion, eachStep, nowAndThen} from './cadences.js';
import {type Axes, allAxes, cellIn, type Frame, frameFor} from './frame.js';
import {pairAt, type Series} from './tables.js';

export type Hypothesis = {
	knot: number;
	cadence: Cadence;
	/** How many rows come before the first tick. */
	skip: number;
	/** The step of the first tick; left out, the cadence's first after step 0. */
	from?: number;
	/** How many rows a step has, where each knot has a row. */
	stride: number | ((paths: Paths, step: number) => number);
	/** Whether the knot is printed before it moves. */
	early?: boolean;
	/** Whether a row that repeats the one before belongs to the same tick. */
	repeats?: boolean;
	/** Left out, it is worked out. */
	frame?: Frame;
};

export type Clock = {
	series: Series;
	hypothesis: Hypothesis;
	frame: Frame;
	/** The row and the step of each tick. */
	rows: number[];
	steps: number[];
	/** How many ticks are right before one is not. */
	right: number;
	/** How many moves those show, and whether only one pair of axes fits them. */
	moves: number;
	turned: boolean;
	/** Whether it goes on to the end of the motions. */
	finished: boolean;
	/** Whether rows that are no second run come after that. */
	overrun: boolean;
};

export const distance = (a: Point, b: Point): number =>
	Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

/** How many steps a log may leave out between two that it prints. */
export const longestSilence = 256;

/** Whether the rows from one on repeat the first ticks, as another run would. */
function startsAgain(cellOf: (row: number) => Point, row: number, rows: number[], count: number): boolean {
	const again = (tick: number): boolean =>
		row + rows[tick] - rows[0] < count && same(cellOf(row + rows[tick] - rows[0]), cellOf(rows[tick]));
	return rows.length > 3 && [0, 1, 2, 3].every(again) && !same(cellOf(rows[0]), cellOf(rows[3]));
}

/**
 * Holds a series against a hypothesis. Only a clock of a fixed cadence can go on past a wrong tick, and it does
 * so only when its frame is given, as the search has no use for the rest.
 */
export function tryClock(
	values: Float64Array,
	series: Series,
	hypothesis: Hypothesis,
	paths: Paths,
): Clock | undefined {
	const {knot, cadence, stride, early, repeats, frame: given} = hypothesis;
	const {table, offset} = series;
	const last = paths.motions.steps;
	const cellOf = (row: number): Point => pairAt(values, table, table.rows[row] + offset);
	const next = cadence.next(paths, knot);
	let [row, step] = [hypothesis.skip, hypothesis.from ?? next(0)];
	if (row >= table.rows.length || step > last) return undefined;

	const [firstCell, firstLogged] = given
		? [origin, given.start]
		: [paths.at(step - Number(!!early), knot), cellOf(row)];
	let fitting: readonly Axes[] = given ? [given.axes] : allAxes;
	const rows: number[] = [];
	const steps: number[] = [];
	let [right, moves, previous] = [0, 0, firstCell];

	while (row < table.rows.length && step <= last) {
		const logged = cellOf(row);
		if (cadence === nowAndThen && given) {
			const [cell, limit] = [cellIn(given, logged), Math.min(last, step + longestSilence)];
			while (step < limit && !same(paths.at(step, knot), cell)) step++;
		}
		if (right === rows.length) {
			const cell = paths.at(early ? step - 1 : step, knot);
			const [move, loggedMove] = [minus(cell, firstCell), minus(logged, firstLogged)];
			const fits = (axes: Axes): boolean => same(axes.write(move), loggedMove);
			if (fitting.some(fits)) {
				if (fitting.length > 1) fitting = fitting.filter(fits);
				if (!same(cell, previous)) moves++;
				previous = cell;
				right++;
			} else if (right > 0) {
				// A last line that is far off only has the same shape, as two answers would.
				const stray =
					row >= table.rows.length - 2 &&
					distance(fitting[0].write(move), loggedMove) > 2 &&
					cadence !== eachMotion;
				if (stray || startsAgain(cellOf, row, rows, table.rows.length)) break;
			}
		}
		rows.push(row);
		steps.push(early ? step - 1 : step);
		if (right < rows.length && !(given && cadence.fixed && typeof stride === 'number')) break;

		row += typeof stride === 'number' ? stride : stride(paths, step);
		while (repeats && row < table.rows.length && same(cellOf(row), logged)) row++;
		step = next(step);
	}

	if (!given && right < rows.length && moves < 4) return undefined;
	const frames = fitting.map((axes) => frameFor(axes, firstCell, firstLogged));
	const frame = frames.find(({start}) => same(start, origin)) ?? frames[0];
	const [xs, ys] = [0, 1].map((axis) =>
		steps.slice(0, right).some((each) => paths.at(each, knot)[axis] !== firstCell[axis]),
	);
	// A log that prints before each step never shows the last.
	const finished = step > last || (hypothesis.from === 0 && next(step) > last);
	const overrun =
		step > last &&
		row < table.rows.length - 2 &&
		distance(cellOf(row), cellOf(rows[0])) > Number(cadence === eachStep);
	return {series, hypothesis, frame, rows, steps, right, moves, turned: xs && ys, finished, overrun};
}

export const isRight = ({right, rows}: Clock): boolean => right === rows.length;

/** Whether it is right from start to finish, on a path that fixes both axes. */
export const isWhole = (clock: Clock): boolean => isRight(clock) && clock.finished && clock.turned;
