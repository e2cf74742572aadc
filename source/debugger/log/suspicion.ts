/** Two ways to find the clock of a rope that goes wrong too soon for its right ticks to be telling. */
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import type {Paths} from '../compare/paths.js';
import {type Clock, distance, isWhole, tryClock} from './clock.js';
import {ownColumn} from './columns.js';
import {isSomethingElse} from './doubts.js';
import {allAxes} from './frame.js';
import {fixedHypotheses, movingHypotheses, outerSeries} from './hypotheses.js';
import {inStep, Placing} from './placing.js';
import type {Search} from './search.js';
import type {Table} from './tables.js';

const mostTables = 6;
const fewestMoves = 6;
const sampleRows = 300;
/** Each suspect may have to be followed to the end, which is too slow for a log far longer than a real one. */
const mostRows = 250_000;

/** The clock that follows a known wrong program from start to finish, if it shows more than so many moves. */
export function* suspectClock(
	{scan, suspects, misreaders, tails}: Search,
	tables: readonly Table[],
	moves: number,
): Work<{clock: Clock; rope: Paths} | undefined> {
	const ofTail = [
		...fixedHypotheses(tails, [1]),
		...fixedHypotheses([1], [9]),
		...tails.flatMap(movingHypotheses),
	];
	const ofAny = [...fixedHypotheses([0], [1, 2, 10]), ...ofTail].filter(({skip}) => skip === 0);
	const trials = [
		...misreaders.map(({paths}) => ({rope: paths, hypotheses: ofAny})),
		...suspects.map(({paths}) => ({rope: paths, hypotheses: ofTail})),
	];
	let [best, most]: [{clock: Clock; rope: Paths} | undefined, number] = [
		undefined,
		Math.max(moves, fewestMoves - 1),
	];
	for (const series of outerSeries(
		tables.filter(({rows}) => rows.length > moves && rows.length <= mostRows).slice(0, mostTables),
	)) {
		for (const {rope, hypotheses} of trials) {
			for (const hypothesis of hypotheses) {
				const {length} = series.table.rows;
				if (length <= most + 1 || (!hypothesis.cadence.fixed && length >= rope.motions.steps)) continue;
				const clock = tryClock(scan.values, series, hypothesis, rope);
				if (
					clock &&
					isWhole(clock) &&
					!clock.overrun &&
					clock.moves > Math.max(most, same(clock.frame.start, origin) ? 0 : 2 * fewestMoves)
				)
					[best, most] = [{clock, rope}, clock.moves];
			}
		}
		yield 0;
	}
	return best;
}

/** The clock, from (0, 0) and at a fixed cadence, that keeps closest to a knot and is often exactly on it. */
export function* shadowClock(
	search: Search,
	tables: readonly Table[],
	knots: readonly number[],
): Work<Clock | undefined> {
	const {scan, paths} = search;
	let [best, most]: [Clock | undefined, number] = [undefined, 0];
	for (const series of outerSeries(
		tables.filter(({oneShape, list}) => oneShape || list).slice(0, mostTables),
	)) {
		const sample = {...series, table: {...series.table, rows: series.table.rows.subarray(0, sampleRows)}};
		for (const each of fixedHypotheses(knots, [1])) {
			for (const axes of each.skip === 0 ? allAxes.slice(0, 4) : []) {
				const clock = tryClock(scan.values, sample, {...each, frame: {axes, start: origin}}, paths);
				if (!clock?.right || !(clock.finished || clock.rows.length === sampleRows)) continue;
				const placing = new Placing(
					search,
					{...clock, right: clock.rows.length},
					ownColumn(clock),
					each.knot,
					inStep,
				);
				const away = [...clock.rows.keys()].filter((entry) => !same(placing.rightCell(entry), origin));
				const near = away.filter((entry) => distance(placing.cell(entry), placing.rightCell(entry)) <= 2);
				const exact = placing.agreement();
				const shadows =
					exact >= Math.max(4, away.length / 6) &&
					near.length >= away.length * 0.8 &&
					!isSomethingElse(placing);
				if (shadows && exact > most) [best, most] = [{...clock, series}, exact];
			}
		}
		yield 0;
	}
	return best && tryClock(scan.values, best.series, best.hypothesis, paths);
}
