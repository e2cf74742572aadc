/** Reads a log of coordinates: finds a clock, places the other columns by it, and goes on with what is left. */
import type {Work} from '../common/work.js';
import {Motions} from '../motions/motions.js';
import {examples} from '../motions/samples.js';
import {type Clock, distance, isRight, tryClock} from './clock.js';
import {findClocks, fixedHypotheses, outerSeries} from './hypotheses.js';
import {placeColumns} from './layout.js';
import {Paths} from './paths.js';
import {type Run, runFrom} from './run.js';
import type {Search} from './search.js';
import {wrongHeads} from './suspects.js';
import {rowsBetween, type Table} from './tables.js';

const mostClocks = 8;
const mostRuns = 24;
/** How many moves of the head, and of another knot, must be right before one that is not can be blamed. */
const movesBeforeBlame = {head: 20, follower: 6};

/** `found` stopped at its first wrong tick. Given its frame, it goes on. */
function* runOf(search: Search, tables: readonly Table[], found: Clock): Work<Run> {
	const {scan, paths} = search;
	const {series, hypothesis, frame} = found;
	const clock = (!isRight(found) && tryClock(scan.values, series, {...hypothesis, frame}, paths)) || found;
	const beside = series.table.list ? [series.table] : tables.filter(({list}) => !list);
	return runFrom(paths, clock, yield* placeColumns(search, beside, clock));
}

/** A clock's own wrong tick may be the fault of its hypothesis, and not of the program. */
function convinces({fault}: Run, {hypothesis, steps, right, moves, turned}: Clock, paths: Paths): boolean {
	const {knot, cadence, stride} = hypothesis;
	if (!fault || !(fault.step >= steps[right])) return true;
	if (!turned || typeof stride !== 'number' || (fault.track.knot !== knot && !cadence.fixed)) return false;
	if (knot === 0) return moves >= movesBeforeBlame.head;
	return (
		moves >= movesBeforeBlame.follower &&
		distance(fault.track.cell(fault.index), paths.at(fault.step, fault.track.knot)) <= 2
	);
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

const wrongLine = ({fault}: Run): number => (fault ? fault.track.line(fault.index) : Infinity);

/** Of the readings that convince, the one that is right for longest. One of the head alone comes last. */
function* bestRun(search: Search, tables: readonly Table[]): Work<Run | undefined> {
	let [best, headOnly]: (Run | undefined)[] = [];
	for (const clock of (yield* findClocks(search.scan.values, tables, search.paths)).slice(0, mostClocks)) {
		const run = yield* runOf(search, tables, clock);
		if (!convinces(run, clock, search.paths)) continue;
		if (!run.fault && run.reading.tracks.every(({knot}) => knot === 0)) headOnly ??= run;
		else if (!best || (wrongLine(run) > wrongLine(best) && run.from < best.to && run.to > best.from))
			best = run;
		if (best === run && (!run.fault || (isRight(clock) && clock.hypothesis.cadence.fixed))) break;
	}
	if (best) return best;
	const clock = suspectClock(search, tables);
	return clock ? yield* runOf(search, tables, clock) : headOnly;
}

/** Many programs try an example first. */
function* exampleRun(search: Search, tables: readonly Table[]): Work<Run | undefined> {
	for (const {motions} of examples) {
		const example = {...search, paths: new Paths(Motions.of(motions), search.paths.knots), suspects: []};
		const clocks = yield* findClocks(search.scan.values, tables, example.paths);
		const clock = clocks.find((each) => isRight(each) && each.finished && each.moves >= 6);
		if (clock) return yield* runOf(example, tables, clock);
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
		if (within.length === 0 || stretches.length > 2 * mostRuns) continue;
		const own = yield* bestRun(search, within);
		const run = own ?? (yield* exampleRun(search, within));
		if (own) runs.push(own);
		if (run) stretches.push([from, run.from], [run.to, to]);
		else unread.push(...within);
	}
	return {runs: runs.sort((a, b) => a.from - b.from), unread};
}
