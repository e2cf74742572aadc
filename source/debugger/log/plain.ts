/**
 * Reads the line that `advice.ts` asks for. Its knots and their order are known, so it needs no evidence, and is
 * read however wrong the rope is.
 */
import {origin, same} from '../../common/geometry.js';
import {type Clock, isRight, tryClock} from './clock.js';
import {columnsOf} from './columns.js';
import {allAxes, cellIn, type Frame} from './frame.js';
import {fixedHypotheses} from './hypotheses.js';
import {inStep, Placing, stepBefore} from './placing.js';
import {type Run, runFrom} from './run.js';
import type {Search} from './search.js';
import {pairAt, type Table} from './tables.js';

const sampleRows = 200;

const isPlain = ({parts, oneShape, apart}: Table): boolean =>
	oneShape === true && apart === 1 && /^rope\|,\|(\|,\|)*$/.test(parts.join('|'));

/** A head that goes along its path is not wrong, whatever steps are left out. */
function keepsToPath({scan, paths}: Search, table: Table, frame: Frame): boolean {
	let step = 0;
	for (const row of table.rows) {
		const cell = cellIn(frame, pairAt(scan.values, table, row));
		while (!same(paths.at(step, 0), cell)) if (++step > paths.motions.steps) return false;
	}
	return step > 1;
}

/** The head's clock, from (0, 0) or from where the tail is in the first row. */
function clockOf(search: Search, table: Table): Clock | undefined {
	const [{values}, {paths}] = [search.scan, search];
	const sample = {table: {...table, rows: table.rows.subarray(0, sampleRows)}, offset: 0};
	const frames = [origin, pairAt(values, table, table.rows[0] + table.width - 2)].flatMap((start) =>
		allAxes.map((axes) => ({axes, start})),
	);
	const [best] = frames
		.flatMap((frame) =>
			[...fixedHypotheses([0], [1])].filter(({skip}) => skip === 0).map((each) => ({...each, frame})),
		)
		.flatMap((hypothesis) => tryClock(values, sample, hypothesis, paths) ?? [])
		// With nothing right to go by, the first row is step 1, as was asked.
		.sort(
			(a, b) =>
				b.right - a.right || (a.right === 0 ? Number(b.steps[0] === 1) - Number(a.steps[0] === 1) : 0),
		);
	const clock = best && tryClock(values, {table, offset: 0}, best.hypothesis, paths);
	if (!clock || isRight(clock)) return clock;
	return frames.some((frame) => keepsToPath(search, table, frame)) ? undefined : clock;
}

/** `sure` is false if the head is wrong or rows are left over, which a line in the wrong place would also cause. */
export function plainRuns(search: Search, tables: readonly Table[]): {runs: Run[]; sure: boolean} {
	const {paths} = search;
	const clocks = tables.filter(isPlain).flatMap((table) => clockOf(search, table) ?? []);
	const runs = clocks.map((clock) => {
		const {table} = clock.series;
		const columns = columnsOf(table, clock)
			.filter(({offset, turn}) => turn === 0 && offset % 2 === 0)
			.slice(0, paths.knots);
		const [after, before] = [inStep, stepBefore].map((lag) =>
			columns.map((column, knot) => new Placing(search, clock, column, knot, knot === 0 ? inStep : lag)),
		);
		const fits = (placings: Placing[]): boolean => placings.every((each) => each.fit.wrongAt === Infinity);
		return runFrom(paths, clock, !fits(after) && fits(before) ? before : after);
	});
	return {
		runs,
		sure:
			clocks.length > 0 &&
			clocks.every((clock) => isRight(clock) && clock.rows.length === clock.series.table.rows.length),
	};
}
