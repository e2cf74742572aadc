/** Reads a log of coordinates: finds a clock, places the other columns by it, and goes on with what is left. */

import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {defaultKnots} from '../../rope/rule.js';
import {Paths} from '../compare/paths.js';
import {placeColumns} from './assign.js';
import {atTheEnd, nowAndThen} from './cadences.js';
import {type Clock, distance, isRight, isWhole, tryClock} from './clock.js';
import {allAxes} from './frame.js';
import {findClocks, fixedHypotheses, movingHypotheses, outerSeries, perfectClock} from './hypotheses.js';
import {Placing} from './placing.js';
import {firstFault, lastKnot} from './reading.js';
import {type Run, runFrom} from './run.js';
import type {Search} from './search.js';
import {shadowClock, suspectClock} from './suspicion.js';
import {rowsBetween, type Table} from './tables.js';

const mostClocks = 8;
const mostRuns = 24;
/** A head can follow other motions, or another cadence, for longer by chance than a follower can. */
const [manyMoves, fewMoves] = [20, 6];

/** The columns are placed by the rope that the clock follows, and then held against the right one. */
function* runOf(search: Search, tables: readonly Table[], found: Clock, rope = search.paths): Work<Run> {
	const {scan, paths} = search;
	const {series, hypothesis, frame} = found;
	// Given its frame, a clock goes on past its first wrong tick.
	const alongRight = (): Clock => tryClock(scan.values, series, {...hypothesis, frame}, paths) ?? found;
	const misread = rope.motions !== paths.motions;
	// A log of moves does not say when each was made, so it is not held to the times of a wrong rule.
	const clock = isRight(found) && (misread || hypothesis.cadence.fixed) ? found : alongRight();
	const beside = tables.filter(({list, apart}) => !list && apart === series.table.apart);
	const by = misread ? {...search, paths: rope, suspects: []} : search;
	const {placings, doubtful} = yield* placeColumns(by, series.table.list ? [series.table] : beside, clock);
	// A follower keeps to the head's path too, so only a knot in the same row shows that a loose clock is the head.
	const unconfirmed =
		hypothesis.cadence === nowAndThen &&
		!placings.some(
			({knot, column}) => knot > 0 && column.rows[0] === placings[0].column.rows[column.ticks[0]],
		);
	// Its steps are guesses, so the pairs that it leaves over can be neither blamed nor called right.
	const leftOver = hypothesis.cadence === nowAndThen && series.table.width > 2 * placings.length + 4;
	if (!misread)
		return {
			...runFrom(paths, clock, unconfirmed ? placings.slice(0, 1) : placings),
			doubtful: doubtful || leftOver,
		};

	// A program that misreads the motions takes other steps, so its ticks are counted again along the right ones.
	const again = alongRight();
	return runFrom(
		paths,
		again,
		placings
			.filter(({fit}) => fit.wrongAt === Infinity)
			.map(({column, knot, lag}) => new Placing(search, again, column, knot, lag)),
	);
}

/** A wrong position may be the fault of the hypothesis, and not of the program. The less is right, the more is asked. */
function convinces({fault, reading, table, blamed}: Run, clock: Clock, {paths, suspects}: Search): boolean {
	const {hypothesis, frame, steps, right, moves, turned, finished, overrun} = clock;
	const {knot, cadence, stride} = hypothesis;
	if (cadence === atTheEnd) {
		// One right head is so little that the rest must be a whole rope, and right or known.
		const known = [paths, ...suspects.map((each) => each.paths)].some(
			(rope) => !firstFault(reading.tracks, rope),
		);
		return known && reading.tracks.length >= defaultKnots - 1 && table.width <= 3 * defaultKnots;
	}
	if (!fault) return !overrun || moves >= fewMoves;
	if (steps.length === 1 && paths.motions.steps > 1) return false;
	const isOnePrint = [table, blamed].every((each) => each?.oneShape || each?.list);
	if (fault.step === 0 || (moves < manyMoves && (overrun || !(turned || (isOnePrint && finished)))))
		return false;
	if (isRight(clock)) return !overrun || same(frame.start, origin);

	if (
		!turned ||
		moves <
			(knot === 0 ? manyMoves : fewMoves) *
				(same(frame.start, origin) && allAxes.indexOf(frame.axes) < 4 ? 1 : 2)
	)
		return false;
	if (fault.step < steps[right] || knot === 0) return typeof stride === 'number' || fault.step < steps[right];
	const miss = distance(fault.track.cell(fault.index), paths.at(fault.step, fault.track.knot));
	return typeof stride === 'number' && miss <= 2 && (cadence.fixed || fault.track.knot === knot);
}

const wrongLine = ({fault}: Run): number => (fault ? fault.track.line(fault.index) : Infinity);

/** Of two readings of the same stretch, one that is right wins, then one that begins nearer the head, then the kinder. */
function isBetter(run: Run, other: Run): boolean {
	if (run.from >= other.to || run.to <= other.from) return false;
	const nearer = other.reading.tracks[0].knot - run.reading.tracks[0].knot;
	return run.fault && nearer !== 0 ? nearer > 0 : wrongLine(run) > wrongLine(other);
}

/** A follower that keeps to its path, at whatever steps, is too little to call right. */
const isLoose = ({hypothesis}: Clock): boolean => hypothesis.cadence === nowAndThen && hypothesis.knot > 0;

/** A follower is not blamed if it keeps to its path, or if the head beside it has left its own. */
function excuses(other: Clock, {series, hypothesis, moves}: Clock): boolean {
	if (isLoose(other)) return other.series === series;
	const headStrays = other.hypothesis.knot === 0 && other.turned && other.moves > moves && !isRight(other);
	return headStrays && hypothesis.knot > 0 && other.series.table === series.table;
}

const saysSomething = (run: Run): boolean => run.fault !== undefined || lastKnot(run.reading) > 0;

/** Of the readings that convince, the one that is right for longest. One of the head alone comes last. */
function* bestRun(search: Search, tables: readonly Table[], knots: readonly number[]): Work<Run | undefined> {
	const {scan, paths} = search;
	const perfect = perfectClock(scan.values, tables, paths);
	let headOnly = perfect && (yield* runOf(search, tables, perfect));
	if (perfect && headOnly && saysSomething(headOnly) && convinces(headOnly, perfect, search)) return headOnly;
	if (headOnly?.fault) headOnly = undefined;

	const all = yield* findClocks(scan.values, tables, paths);
	const [first] = all;
	const suspect = yield* suspectClock(
		search,
		tables,
		first ? first.moves - (first.finished && first.hypothesis.cadence !== nowAndThen ? 0 : 2) : 0,
	);
	const explained = suspect && (yield* runOf(search, tables, suspect.clock, suspect.rope));
	if (explained?.fault) return explained;

	const isExcused = (clock: Clock): boolean => !isRight(clock) && all.some((other) => excuses(other, clock));
	let best: Run | undefined;
	for (const clock of all.filter((each) => !isLoose(each)).slice(0, mostClocks)) {
		if (isExcused(clock)) continue;
		const run = yield* runOf(search, tables, clock);
		// A head that is right throughout has cleared itself, and is the best judge of its own rows.
		const cleared = perfect && (run.fault?.track.knot === 0 || run.blamed === perfect.series.table);
		if (cleared || !convinces(run, clock, search)) continue;
		if (!saysSomething(run)) headOnly ??= run;
		else if (!best || isBetter(run, best)) best = run;
		if (best === run && (!run.fault || (isRight(clock) && clock.hypothesis.cadence.fixed))) break;
	}
	if (best || headOnly || all.some(isLoose)) return best ?? headOnly;
	const shadow = yield* shadowClock(search, tables, knots);
	const run = shadow && !isExcused(shadow) ? yield* runOf(search, tables, shadow) : undefined;
	return run?.fault ? run : undefined;
}

/** Many programs try an example first. */
function* exampleRun(search: Search, tables: readonly Table[]): Work<Run | undefined> {
	const hypotheses = [
		...fixedHypotheses([0], [1, 2, 10]),
		...fixedHypotheses(search.tails, [1]),
		...search.tails.flatMap(movingHypotheses),
	];
	for (const {motions} of examples) {
		const paths = new Paths(Motions.of(motions), search.paths.knots);
		for (const series of outerSeries(tables.slice(0, mostClocks))) {
			for (const hypothesis of hypotheses) {
				const clock = tryClock(search.scan.values, series, hypothesis, paths);
				if (clock && isWhole(clock) && clock.moves >= 6)
					return yield* runOf({...search, paths, suspects: []}, tables, clock);
			}
		}
	}
	return undefined;
}

/** Every run that can be read, in the order of the log, and the tables of each stretch that cannot. */
export function* coordinateRuns(
	search: Search,
	tables: readonly Table[],
): Work<{runs: Run[]; unread: Table[]}> {
	const runs: Run[] = [];
	const unread: Table[] = [];
	const stretches = [[0, search.scan.values.length]];
	for (const [from, to] of stretches) {
		const within = tables.map((table) => rowsBetween(table, from, to)).filter(({rows}) => rows.length > 0);
		if (within.length === 0 || stretches.length > 2 * Math.min(mostRuns, search.paths.motions.steps + 2))
			continue;
		// After one knot's history may come the next's.
		const next = runs.map(({reading}) => lastKnot(reading) + 1).filter((knot) => knot < defaultKnots);
		const own = yield* bestRun(search, within, [...new Set([...search.tails, ...next])]);
		const run = own ?? (yield* exampleRun(search, within));
		if (own) runs.push(own);
		if (run) stretches.push([from, run.from], [run.to, to]);
		else unread.push(...within);
	}
	return {runs: runs.sort((a, b) => a.from - b.from), unread};
}
