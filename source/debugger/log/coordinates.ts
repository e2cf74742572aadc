/** Reads a log of coordinates, one run of the rope at a time: aligns it, and assigns its columns to knots. */
import {same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {defaultKnots} from '../../rope/rule.js';
import {Paths} from '../compare/paths.js';
import type {Alignment} from './align.js';
import {alignmentsOf, alignOtherMotions} from './anchor.js';
import {assignKnots} from './assign.js';
import {judge} from './judge.js';
import {movesLikeAKnot} from './other-values.js';
import {type ExpectedRopes, type LogReading, lastKnot} from './reading.js';
import {type CoordinateRun, runOf} from './run.js';
import {pairAt, rowsBetween, seriesOf, type Table} from './tables.js';

const mostRuns = 24;

function readAligned(alignment: Alignment, tables: readonly Table[], expected: ExpectedRopes): CoordinateRun {
	const {knots, hasUnreadKnot} = assignKnots(alignment, tables, expected);
	if (!alignment.mistake) return runOf(alignment, knots, expected.paths, {hasUnreadKnot});
	const explained = knots.filter(({isCorrect}) => isCorrect);
	return runOf(alignment, explained, expected.paths, {isCertain: true});
}

/** The first reading that the judge accepts. A correct head with no follower says little, so it comes last. */
function* readRun(
	tables: readonly Table[],
	expected: ExpectedRopes,
	likelyKnots: number[],
): Work<CoordinateRun | undefined> {
	const tried = new Set<Alignment>();
	let headAlone: CoordinateRun | undefined;
	for (const alignment of alignmentsOf(tables, expected, likelyKnots)) {
		yield 0;
		if (!alignment || tried.has(alignment)) continue;
		tried.add(alignment);
		const run = readAligned(alignment, tables, expected);
		const verdict = judge(run.reading, expected.paths);
		if (verdict === 'wrong') return run;
		if (verdict === 'unsure' || alignment.mistake) continue;
		if (lastKnot(run.reading) > 0) return run;
		headAlone ??= run;
	}
	return headAlone;
}

/** Many programs run one of the puzzle's examples first. */
function readExample(tables: readonly Table[], expected: ExpectedRopes): CoordinateRun | undefined {
	for (const {motions} of examples) {
		const paths = new Paths(Motions.of(motions), expected.paths.knots);
		const alignment = alignOtherMotions(tables, paths);
		if (alignment) return readAligned(alignment, tables, {...expected, paths, wrongRopes: []});
	}
	return undefined;
}

/** Whether a table that was not read seems to hold a rope: it goes on from one that was read, or it moves like one. */
function holdsRope(table: Table, runs: readonly CoordinateRun[]): boolean {
	const goesOn = table.rows.length > 3 && runs.some((run) => run.table.texts === table.texts);
	return seriesOf(table).some((series) => {
		const pairs = Array.from(table.rows.subarray(0, 2000), (row) => pairAt(series, row));
		if (goesOn) return pairs.slice(0, -2).some((pair) => !same(pair, pairs[0]));
		return table.kind !== 'mixed' && movesLikeAKnot(pairs);
	});
}

/** Every run, in the order of the log; the tables of the parts that were not read; and whether those hold a rope. */
export function* readCoordinates(
	expected: ExpectedRopes,
	tables: readonly Table[],
): Work<{readings: LogReading[]; unread: Table[]; hasUnreadRope: boolean}> {
	const runs: CoordinateRun[] = [];
	const unread: Table[] = [];
	const parts = [{from: 0, to: Infinity}];
	for (const {from, to} of parts) {
		const within = tables.map((table) => rowsBetween(table, from, to)).filter(({rows}) => rows.length > 0);
		const isTooShort = within.every(({rows}) => rows.length < (parts.length > 1 ? 3 : 1));
		if (isTooShort || parts.length > 2 * Math.min(mostRuns, expected.paths.motions.steps + 2)) continue;
		// The history of one knot may be followed by that of the next.
		const nextKnots = runs.map(({reading}) => lastKnot(reading) + 1).filter((knot) => knot < defaultKnots);
		const own = yield* readRun(within, expected, [...new Set([...expected.tails, ...nextKnots])]);
		if (own) runs.push(own);
		const run = own ?? readExample(within, expected);
		if (run) parts.push({from, to: run.from}, {from: run.to, to});
		else unread.push(...within);
	}
	const readings = runs.sort((a, b) => a.from - b.from).map(({reading}) => reading);
	return {readings, unread, hasUnreadRope: unread.some((table) => holdsRope(table, runs))};
}
