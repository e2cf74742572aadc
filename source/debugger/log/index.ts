/**
 * Reads someone's debug output for some motions. Nothing here knows any author's format.
 *
 * 1. `scan.ts` and `tables.ts` find the numbers, and group the lines that come from the same `print`.
 * 2. `anchor.ts` finds the pair of numbers that follows the head's known path. That gives each row its step.
 * 3. `assign.ts` decides which knots the other pairs are.
 * 4. `judge.ts` decides whether that reading can be trusted. If none can, there is no finding.
 *
 * Boards and sets of visited cells have readers of their own, and go to the same judge.
 */
import {same} from '../../common/geometry.js';
import {asPart, type Work} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import {maxKnots, partKnots} from '../../rope/rule.js';
import {Paths} from '../compare/paths.js';
import {wrongRopes} from '../compare/wrong-ropes.js';
import {readBoards} from './boards.js';
import {readCoordinates} from './coordinates.js';
import {findingOf, type LogFinding} from './finding.js';
import {judge} from './judge.js';
import {type ExpectedRopes, type LogReading, lastKnot} from './reading.js';
import {scanLog} from './scan.js';
import {readSets} from './sets.js';
import {readStandardLines} from './standard-line.js';
import {type Table, tablesOf} from './tables.js';
import {findGrids, type TextGrid} from './text-grids.js';

export type {LogFinding};

/** Histories that are printed one after another, a knot each, are one rope. Knots 1 and 9 alone are the two parts. */
function withHistoriesJoined(readings: LogReading[]): LogReading[] {
	const hasSameCoordinates = ({coordinates}: LogReading): boolean =>
		coordinates.axes === readings[0].coordinates.axes &&
		same(coordinates.start, readings[0].coordinates.start);
	const histories = readings.filter((reading) => reading.tracks.length === 1 && hasSameCoordinates(reading));
	const byKnot = new Map(histories.toReversed().map(({tracks: [track]}) => [track.knot, track]));
	if (byKnot.size < (byKnot.has(0) ? 2 : 3)) return readings;
	const tracks = [...byKnot.values()].sort((a, b) => a.knot - b.knot);
	return [{...histories[histories.length - 1], hidesStillKnots: true, tracks}, ...readings];
}

/** The digits on a board are not coordinates. */
function isOnBoards({log, rows}: Table, grids: readonly TextGrid[]): boolean {
	const middle = log.lineOf(rows[Math.floor(rows.length / 2)]);
	return grids.some(({line, height}) => height > 1 && middle >= line && middle < line + height);
}

/** Every run of a rope that the log shows, and whether it seems to hold one more that could not be read. */
function* readRuns(
	log: string,
	tables: Table[],
	expected: ExpectedRopes,
): Work<{readings: LogReading[]; hasUnreadRope: boolean}> {
	const standard = readStandardLines(tables, expected.paths);
	if (standard.isComplete) return {readings: standard.readings, hasUnreadRope: false};

	const grids = yield* findGrids(log);
	const boards = yield* readBoards(expected, grids);
	const hasBoards = boards.readings.length > 0;
	const coordinates = yield* readCoordinates(
		expected,
		hasBoards ? tables.filter((table) => !isOnBoards(table, grids)) : tables,
	);
	const readings = withHistoriesJoined(coordinates.readings);
	if (standard.readings.length > 0 && readings.every((reading) => lastKnot(reading) === 0))
		return {readings: standard.readings, hasUnreadRope: false};

	// Boards and sets say less, so they count only for a tail that no coordinates show.
	const showsNewTail = (reading: LogReading): boolean =>
		!readings.some(({tracks}) => tracks.some(({knot}) => knot === lastKnot(reading)));
	readings.push(...boards.readings.filter(showsNewTail));
	const sets = yield* readSets(expected, coordinates.unread, grids);
	readings.push(...sets.filter(showsNewTail));
	const hasUnreadCoordinates = coordinates.hasUnreadRope && !hasBoards && sets.length === 0;
	return {readings, hasUnreadRope: boards.hasUnreadRope || hasUnreadCoordinates};
}

/** The runs to report on: the one with the rope that was asked for, if there is one, or else all. */
function runsAskedFor(readings: LogReading[], knots: number | undefined): LogReading[] {
	const matching = readings.filter((reading) => lastKnot(reading) + 1 === knots);
	if (matching.length === 0) return readings;
	// Part 1 comes first in a log, and part 2 last.
	return knots === partKnots[0] ? matching.slice(0, 1) : matching.slice(-1);
}

/** How many knots the correct rope needs, to cover the widest row of the log. */
function longestRope(tables: readonly Table[], motions: Motions, knots = 0): number {
	const repeated = tables.filter(
		({kind, rows}) => kind !== 'list' && rows.length >= Math.min(3, motions.steps),
	);
	return Math.min(maxKnots, Math.max(12, knots, ...repeated.map(({width}) => Math.floor(width / 2))));
}

function* readWholeLog(log: string, motions: Motions, knots?: number): Work<LogFinding | undefined> {
	// No log that can be read has a hundred statements for each step, and tens of millions would take minutes.
	const mostStatements = Math.max(2_000_000, motions.steps * 100);
	const scanned = yield* asPart(scanLog(log, mostStatements), 0, 2);
	const tables = tablesOf(scanned);
	const paths = new Paths(motions, longestRope(tables, motions, knots));
	const tails = (knots ? [knots] : partKnots).map((length) => length - 1);
	const expected = {paths, tails, wrongRopes: [...wrongRopes(motions, paths.knots)]};
	const {readings, hasUnreadRope} = yield* asPart(readRuns(log, tables, expected), 1, 2);

	const runs = runsAskedFor(readings, knots);
	const wrong = runs.find((reading) => judge(reading, paths) === 'wrong');
	if (wrong) return findingOf(wrong, log, paths, knots);
	// A log is called correct only if all of it was read, and it shows more than the head.
	if (hasUnreadRope || scanned.starts.length >= mostStatements) return undefined;
	const [longest] = runs
		.filter((reading) => lastKnot(reading) > 0 || knots === 1)
		.sort((a, b) => lastKnot(b) - lastKnot(a));
	return longest && findingOf(longest, log, paths, knots);
}

/** Whether half of a number in the last line could be why a log was refused or blamed. */
function mayBeDueToLastLine(finding: LogFinding | undefined): boolean {
	if (!finding?.firstWrong) return finding === undefined;
	const {firstWrong, visited, rope} = finding;
	return visited ? visited.extra.length === 1 : firstWrong.step < rope.motions.steps;
}

/** What a log shows, or nothing if no reading can be trusted. `knots` is the rope's length, if the user has said. */
export function* readLog(log: string, motions: Motions, knots?: number): Work<LogFinding | undefined> {
	const finding = yield* readWholeLog(log, motions, knots);
	// A program that is killed may leave a last line that is cut short, with no line break after it.
	if (log.endsWith('\n') || !mayBeDueToLastLine(finding)) return finding;
	return yield* readWholeLog(log.slice(0, log.lastIndexOf('\n') + 1), motions, knots);
}
