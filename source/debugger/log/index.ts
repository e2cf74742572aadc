/**
 * Someone's debug output for some motions, to what it shows.
 *
 * Nothing here knows any author's format. The motions give the path of every knot of a right rope, and a log is
 * read by a search for the hypothesis, among a few stated ones, under which its numbers follow those paths. A
 * right program must never be blamed, so of two readings the kinder wins, and in doubt there is none.
 */
import {same} from '../../common/geometry.js';
import {asPart, type Work} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import {maxKnots, partKnots} from '../../rope/rule.js';
import {Paths} from '../compare/paths.js';
import {boardReadings} from './boards.js';
import {collectionsIn} from './collections.js';
import {coordinateRuns} from './coordinates.js';
import {wanders} from './doubts.js';
import {findDrawings} from './drawings.js';
import {type Finding, findingOf} from './finding.js';
import {plainRuns} from './plain.js';
import {firstFault, lastKnot, type Reading} from './reading.js';
import type {Run} from './run.js';
import {scanNumbers} from './scan.js';
import type {Search} from './search.js';
import {setReadings} from './sets.js';
import {suspectsFor} from './suspects.js';
import {pairAt, seriesOf, type Table, tablesOf} from './tables.js';

export type {Finding, Finding as LogFinding};

/** Whether a table that was not read seems to hold a rope: it goes on from one that was, or its pairs wander. */
function holdsRope(values: Float64Array, table: Table, runs: readonly Run[]): boolean {
	const goesOn = table.rows.length > 3 && runs.some((run) => run.table.parts === table.parts);
	return seriesOf(table).some(({offset}) => {
		const pairs = Array.from(table.rows.subarray(0, 2000), (row) => pairAt(values, table, row + offset));
		return goesOn
			? pairs.slice(0, -2).some((pair) => !same(pair, pairs[0]))
			: table.apart === 1 && (table.oneShape || table.list) && wanders(pairs);
	});
}

/** Histories that are printed one after another, a knot each, are one rope. */
function joined(readings: Reading[]): Reading[] {
	const lone = readings.filter(
		({tracks, frame}) =>
			tracks.length === 1 &&
			frame.axes === readings[0].frame.axes &&
			same(frame.start, readings[0].frame.start),
	);
	const tracks = [...new Map(lone.toReversed().map(({tracks: [track]}) => [track.knot, track])).values()];
	if (tracks.length < 2 || (tracks.length === 2 && tracks.every(({knot}) => knot > 0))) return readings;
	return [
		{...lone[lone.length - 1], hidesStillKnots: true, tracks: tracks.sort((a, b) => a.knot - b.knot)},
		...readings,
	];
}

/** `doubtful` is whether the log seems to hold more of a rope than was read. */
function* readingsOf(
	log: string,
	search: Search,
	tables: Table[],
): Work<{readings: Reading[]; doubtful: boolean}> {
	const plain = plainRuns(search, tables);
	const asPlain = {readings: plain.runs.map(({reading}) => reading), doubtful: false};
	if (plain.sure) return asPlain;

	const drawings = yield* findDrawings(log);
	const boards = yield* boardReadings(search, drawings);
	const isDrawn = ({rows}: Table): boolean => {
		const first = search.scan.lineOf(rows[rows.length >> 1]);
		return drawings.some(({line, height}) => first >= line && first < line + height && height > 1);
	};
	const {runs, unread} = yield* coordinateRuns(
		search,
		boards.readings.length > 0 ? tables.filter((table) => !isDrawn(table)) : tables,
	);
	const readings = joined(runs.map(({reading}) => reading));
	if (plain.runs.length > 0 && !readings.some((reading) => lastKnot(reading) > 0)) return asPlain;

	// Boards and sets say less, so they count only for a rope that no coordinates show.
	const isNew = (reading: Reading): boolean =>
		!readings.some((other) => other.tracks.some(({knot}) => knot === lastKnot(reading)));
	readings.push(...boards.readings.filter(isNew));
	const sets = yield* setReadings(search, collectionsIn(search.scan, unread, drawings));
	readings.push(...sets.filter(isNew));
	const strays =
		sets.length === 0 &&
		boards.readings.length === 0 &&
		unread.some((table) => holdsRope(search.scan.values, table, runs));
	return {readings, doubtful: boards.doubtful || strays || runs.some((run) => run.doubtful)};
}

/** The finding, or nothing if no reading is convincing. `knots` is the rope's length, if the user has said. */
export function* readLog(log: string, motions: Motions, knots?: number): Work<Finding | undefined> {
	// No reading has a hundred statements to a step, and tens of millions of others would take minutes.
	const most = Math.max(2_000_000, motions.steps * 100);
	const scan = yield* asPart(scanNumbers(log, most), 0, 2);
	const tables = tablesOf(scan);
	const widest = Math.max(
		0,
		...tables.map(({list, rows, width}) => (list || (rows.length < 3 && motions.steps > 2) ? 0 : width >> 1)),
	);
	const paths = new Paths(motions, Math.min(maxKnots, Math.max(12, knots ?? 0, widest)));
	const tails = (knots ? [knots] : partKnots).map((length) => length - 1);
	const search = {scan, paths, tails, ...suspectsFor(paths)};
	const {readings, doubtful} = yield* asPart(readingsOf(log, search, tables), 1, 2);

	const asked = readings.filter((reading) => lastKnot(reading) + 1 === knots);
	// Part 1 comes first, so of two that could be the rope in question, it is the earlier.
	const choice = asked.length === 0 ? readings : knots === partKnots[0] ? asked.slice(0, 1) : asked.slice(-1);
	const wrong = choice.find(({tracks}) => firstFault(tracks, paths));
	const [longest] = choice
		.filter((each) => lastKnot(each) > 0 || knots === 1)
		.sort((a, b) => lastKnot(b) - lastKnot(a));
	const reading = wrong ?? (doubtful || scan.starts.length >= most ? undefined : longest);
	const finding = reading && findingOf(reading, log, search, knots);

	// A program that is killed may leave half of a number.
	const whole = log.slice(0, log.lastIndexOf('\n') + 1);
	const fault = finding?.firstWrong;
	const cut =
		fault &&
		fault.step < motions.steps &&
		whole !== '' &&
		whole !== log &&
		whole.split('\n', fault.logLine + 1).length === fault.logLine;
	return cut ? yield* readLog(whole, motions, knots) : finding;
}
