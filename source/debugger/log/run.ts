import type {Paths} from '../compare/paths.js';
import {nowAndThen} from './cadences.js';
import {type Clock, isRight} from './clock.js';
import {type Placing, stepBefore, tickBefore} from './placing.js';
import {type Fault, firstFault, type Reading} from './reading.js';
import type {Table} from './tables.js';

/** A reading of coordinates, the numbers of the log that it spans, and where it goes wrong. */
export type Run = {
	reading: Reading;
	table: Table;
	from: number;
	to: number;
	fault: Fault | undefined;
	/** The table that the fault is in. */
	blamed: Table | undefined;
	/** Whether its rows seem to hold more of a rope than was read. */
	doubtful?: boolean;
};

export function runFrom(paths: Paths, clock: Clock, placings: readonly Placing[]): Run {
	const {series, rows, steps, frame, finished} = clock;
	const {cadence, knot, early} = clock.hypothesis;
	const tracks = placings.map((each) =>
		each.knot === knot ? {...each.track(), whole: cadence.whole} : each.track(),
	);
	const lagging =
		early || placings.some(({knot, lag}) => knot > 0 && (lag === stepBefore || lag === tickBefore));
	const fault = firstFault(tracks, paths);
	const stops = isRight(clock) && !finished && cadence !== nowAndThen;
	const ends = placings.map((each) => each.indexOf(each.length - 1) || 0);
	return {
		reading: {
			tracks,
			frame,
			form: 'coordinates',
			hidesStillKnots: placings.some(({column}) => !column.regular),
			when: cadence.name,
			lagging,
			stopsAt: stops ? steps.at(-1) : undefined,
		},
		table: series.table,
		from: series.table.rows[rows[0]],
		to: Math.max(series.table.rows[rows[rows.length - 1]], ...ends) + 1,
		fault,
		blamed: placings.find((each) => each.knot === fault?.track.knot)?.column.table,
	};
}
