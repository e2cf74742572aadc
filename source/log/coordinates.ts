/** Reads a log of coordinates: finds a clock, places the other columns by it, and goes on with what is left. */
import type {Work} from '../common/work.js';
import {nowAndThen} from './cadences.js';
import {type Clock, distance, isRight, tryClock} from './clock.js';
import {findClocks, fixedHypotheses, outerSeries} from './hypotheses.js';
import {placeColumns} from './layout.js';
import {inStep} from './placing.js';
import {firstFault, type Reading} from './reading.js';
import type {Search} from './search.js';
import {wrongHeads} from './suspects.js';
import {rowsBetween, type Table} from './tables.js';

/** A reading, the numbers that it spans, and the line at which it goes wrong. */
export type Run = {reading: Reading; from: number; to: number; wrongLine: number};

const mostClocks = 8;
const mostRuns = 24;
/** How many moves of the head, and of another knot, must be right before one that is not can be blamed. */
const movesBeforeBlame = {head: 20, follower: 6};

/** Whether a clock's own wrong tick is the program's fault, and not the hypothesis's. */
function convicts({hypothesis: {knot, stride}, moves, turned}: Clock, miss: number): boolean {
	if (!turned || typeof stride !== 'number') return false;
	return knot === 0 ? moves >= movesBeforeBlame.head : moves >= movesBeforeBlame.follower && miss <= 2;
}

function* runOf(
	search: Search,
	tables: readonly Table[],
	found: Clock,
	convicted = false,
): Work<Run | undefined> {
	const {scan, paths} = search;
	const {series, hypothesis, frame} = found;
	const clock = (!isRight(found) && tryClock(scan.values, series, {...hypothesis, frame}, paths)) || found;
	const beside = series.table.list ? [series.table] : tables.filter(({list}) => !list);
	const placings = yield* placeColumns(search, beside, clock);
	const {cadence, knot, early} = hypothesis;
	const tracks = placings.map((each) => ({
		...each.track(),
		...(each.knot === knot && {whole: cadence.whole}),
	}));

	const fault = firstFault(tracks, paths);
	if (fault && fault.step >= clock.steps[clock.right] && !convicted) {
		const miss = distance(fault.track.cell(fault.index), paths.at(fault.step, fault.track.knot));
		if ((fault.track.knot !== knot && !cadence.fixed) || !convicts(clock, miss)) return undefined;
	}
	const lagging =
		early ||
		placings.some(
			(each) =>
				each.knot > 0 &&
				each.lag !== inStep &&
				each.step(each.length - 1) < inStep(clock.steps, each.column.ticks[each.length - 1]),
		);
	const stops = isRight(clock) && !clock.finished && cadence !== nowAndThen;
	return {
		reading: {
			tracks,
			frame,
			form: 'coordinates',
			when: lagging ? `${cadence.name}, before following` : cadence.name,
			stopsAt: stops ? clock.steps.at(-1) : undefined,
		},
		from: series.table.rows[clock.rows[0]],
		to:
			Math.max(
				series.table.rows[clock.rows[clock.rows.length - 1]],
				...placings.map((each) => each.indexOf(each.length - 1) || 0),
			) + 1,
		wrongLine: fault ? fault.track.line(fault.index) : Infinity,
	};
}

/** A clock that goes wrong too soon to be telling, but follows a known wrong program throughout. */
function suspectClock({scan, paths, suspects, tails}: Search, tables: readonly Table[]): Clock | undefined {
	const trials = [
		...wrongHeads(paths).map((suspect) => ({suspect, hypotheses: [...fixedHypotheses([0], [1, 2, 10])]})),
		...suspects.map((suspect) => ({suspect, hypotheses: [...fixedHypotheses(tails, [1, 9])]})),
	];
	for (const series of outerSeries(tables.slice(0, 6))) {
		for (const {suspect, hypotheses} of trials) {
			for (const hypothesis of hypotheses) {
				const fit = tryClock(scan.values, series, hypothesis, suspect.paths);
				if (!fit || !isRight(fit) || !fit.finished || fit.moves < 6) continue;
				const clock = tryClock(scan.values, series, {...hypothesis, frame: fit.frame}, paths);
				if (clock && !isRight(clock)) return clock;
			}
		}
	}
	return undefined;
}

const showsFollower = ({reading}: Run): boolean => reading.tracks.some(({knot}) => knot > 0);

/** Of the readings that convince, the one that is right for longest. */
function* bestRun(search: Search, tables: readonly Table[]): Work<Run | undefined> {
	let [best, headOnly]: (Run | undefined)[] = [];
	for (const clock of (yield* findClocks(search.scan.values, tables, search.paths)).slice(0, mostClocks)) {
		const run = yield* runOf(search, tables, clock);
		if (!run) continue;
		if (!showsFollower(run) && run.wrongLine === Infinity) headOnly ??= run;
		else if (!best || (run.wrongLine > best.wrongLine && run.from < best.to && run.to > best.from))
			best = run;
		if (best === run && (run.wrongLine === Infinity || (isRight(clock) && clock.hypothesis.cadence.fixed)))
			break;
	}
	if (best) return best;
	const clock = suspectClock(search, tables);
	return (clock && (yield* runOf(search, tables, clock, true))) ?? headOnly;
}

/** Every run that can be read, in the order of the log. */
export function* coordinateRuns(search: Search, tables: readonly Table[]): Work<Run[]> {
	const runs: Run[] = [];
	const stretches = [[0, search.scan.values.length]];
	for (const [from, to] of stretches) {
		const within = tables.map((table) => rowsBetween(table, from, to)).filter(({rows}) => rows.length > 0);
		const run = runs.length < mostRuns ? yield* bestRun(search, within) : undefined;
		if (!run) continue;
		runs.push(run);
		stretches.push([from, run.from], [run.to, to]);
	}
	return runs.sort((a, b) => a.from - b.from);
}
