/** Reads the visited cells, in any order: a set, a cell a line, or a map. */
import {allAxes, type Coordinates, readCell, standardCoordinates, writeCell} from '../../common/axes.js';
import {boundsOf, minus, origin, type Point, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {CellSet} from '../../rope/cell-set.js';
import {defaultKnots} from '../../rope/rule.js';
import {Walker} from '../../rope/walker.js';
import {isOnGrid, type TrackEntry, trackOf} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import {mistakesWhere} from '../compare/wrong-ropes.js';
import {judge} from './judge.js';
import {isCounter} from './other-values.js';
import {cellDistance, type ExpectedRopes, type LogReading, type ReadingEvidence} from './reading.js';
import {pairAt, type Series, seriesOf, type Table} from './tables.js';
import type {TextGrid} from './text-grids.js';

/** Cells as the log writes them, none twice. A map has no coordinates of its own. */
type LoggedSet = {cells: Point[]; lineOf: (index: number) => number; form: 'list' | 'lines' | 'map'};

/** The cells that a knot of the correct rope visits, in order of first visit, with the step of each. */
type KnotCells = {knot: number; cells: Point[]; steps: number[]; set: CellSet};

/** A way to lay a logged set over a knot's visits, and a score for how many cells they then share. */
type SetPlacement = {visits: KnotCells; coordinates: Coordinates; score: number};

/** `missing` is an index into the knot's cells, or -1. */
type ComparedCells = {set: CellSet; entries: TrackEntry[]; extra: TrackEntry[]; missing: number};

const mostSets = 16;
/** A real input's set has under 10,000 cells. */
const mostCells = 1_000_000;
const sampleSize = 64;
/** How much of a wrong set must be on or beside the correct path. */
const leastShare = 0.6;

const has = (set: CellSet, cell: Point): boolean => isOnGrid(cell) && set.has(...cell);

function setOf(cells: readonly Point[]): CellSet {
	const set = new CellSet();
	for (const cell of cells) if (isOnGrid(cell)) set.add(...cell);
	return set;
}

/** A cell, and then the eight that touch it. */
const cellsAround = ([x, y]: Point): Point[] =>
	[0, -1, 1].flatMap((dx) => [0, -1, 1].map((dy): Point => [x + dx, y + dy]));

const isNear = (set: CellSet, cell: Point): boolean => cellsAround(cell).some((each) => has(set, each));

function writtenSet(series: Series): LoggedSet[] {
	const {rows, log} = series.table;
	if (rows.length < 3 || rows.length > mostCells) return [];
	const cells = Array.from(rows, (row) => pairAt(series, row));
	if (setOf(cells).size < cells.length || isCounter(cells)) return [];
	return [
		{
			cells,
			lineOf: (index) => log.lineOf(rows[index] + series.offset),
			form: series.table.kind === 'list' ? 'list' : 'lines',
		},
	];
}

/** Largest first. */
function loggedSets(tables: readonly Table[], grids: readonly TextGrid[]): LoggedSet[] {
	const written = tables
		.filter(({width, kind}) => width <= 4 && kind !== 'mixed')
		.flatMap(seriesOf)
		.flatMap(writtenSet);
	// Of a map that is drawn again as it grows, only the last counts.
	const isFinished = ({marks}: TextGrid, index: number): boolean =>
		grids.length <= 4 || marks.length > (grids[index + 1]?.marks.length ?? 0);
	const maps = grids
		.filter((grid, index) => isFinished(grid, index) && grid.labels.size <= 1 && grid.marks.length > 2)
		.map(({marks, line}) => ({
			cells: marks,
			lineOf: (index: number) => line + marks[index][1],
			form: 'map' as const,
		}));
	return [...written, ...maps].sort((a, b) => b.cells.length - a.cells.length).slice(0, mostSets);
}

/** Stops after `most` cells. */
function cellsOfKnot(paths: Paths, knot: number, most: number): KnotCells {
	const visits: KnotCells = {knot, cells: [], steps: [], set: new CellSet()};
	for (let step = 0; step <= paths.motions.steps && visits.cells.length < most; step++) {
		const cell = paths.at(step, knot);
		if (!visits.set.add(...cell)) continue;
		visits.cells.push(cell);
		visits.steps.push(step);
	}
	return visits;
}

/** Whether a knot visits exactly the logged cells and the start. It stops at the first other cell, and keeps none. */
function visitsExactly({motions, rule}: Paths, knot: number, logged: CellSet): boolean {
	const walker = new Walker(motions, knot + 1, rule);
	const visited = setOf([origin]);
	while (walker.step < motions.steps) {
		walker.walkTo(walker.step + 1);
		const cell = walker.rope.at(knot);
		if (visited.add(...cell) && !logged.has(...cell)) return false;
	}
	return visited.size === logged.size + Number(!logged.has(0, 0));
}

function cornersOf(cells: readonly Point[]): Point[] {
	const {left, right, bottom, top} = boundsOf(cells);
	return [left, right].flatMap((x) => [bottom, top].map((y): Point => [x, y]));
}

/** A set with no extra cell scores more than its share, as it may only be incomplete. */
function scoreOf(
	sample: readonly Point[],
	size: number,
	visits: KnotCells,
	coordinates: Coordinates,
): number {
	const inside = sample.filter((cell) => has(visits.set, readCell(coordinates, cell))).length / sample.length;
	const shared = (inside * size) / Math.max(size, visits.cells.length);
	return inside === 1 ? (3 + shared) / 4 : shared;
}

/** A start other than (0, 0) is found by lining up a corner of the two sets, give or take a cell. */
function bestPlacement({cells, form}: LoggedSet, visits: KnotCells): SetPlacement {
	const every = Math.ceil(cells.length / sampleSize);
	const sample = cells.filter((_, index) => index % every === 0);
	const [written, loggedCorners, visitedCorners] = [setOf(cells), cornersOf(cells), cornersOf(visits.cells)];
	let best = {visits, coordinates: standardCoordinates, score: 0};
	for (const axes of allAxes) {
		const linedUp = cornersOf(visitedCorners.map(axes.convert)).map((corner, index) =>
			minus(loggedCorners[index], corner),
		);
		for (const start of [origin, ...linedUp.flatMap(cellsAround)]) {
			const coordinates = {axes, start};
			let score = scoreOf(sample, cells.length, visits, coordinates);
			// Among so many starts, one always shares a fair part by chance, or fits a rope that has drifted.
			if (form === 'map' || !same(start, origin)) {
				const hasFirstCells = visits.cells
					.slice(1, 4)
					.every((cell) => has(written, writeCell(coordinates, cell)));
				// A wrong tail is often a cell away from the correct one, which looks like a start beside (0, 0).
				const isBesideOrigin = form !== 'map' && cellDistance(start, origin) <= 2;
				score = score < (isBesideOrigin ? 0.95 : leastShare) ? 0 : score * (hasFirstCells ? 0.9 : 0.45);
			}
			if (score > best.score) best = {visits, coordinates, score};
		}
	}
	return best;
}

/** A set does not say when a cell was visited, so each gets the step at which the correct knot reaches or last passes it. */
function estimatedSteps(cells: readonly Point[], visits: KnotCells): number[] {
	const keyOf = ([x, y]: Point): number => x * 2 ** 26 + y;
	const stepByCell = new Map(visits.cells.map((cell, index) => [keyOf(cell), visits.steps[index]]));
	const stepAt = (cell: Point): number => stepByCell.get(keyOf(cell)) ?? -1;
	return cells.map((cell) => {
		const step = stepAt(cell) >= 0 ? stepAt(cell) : Math.max(...cellsAround(cell).map(stepAt));
		return step >= 0 ? step : visits.steps[visits.steps.length - 1];
	});
}

/**
 * The rope has gone wrong by the time that it leaves the correct path for an extra cell. Cells may also be missing
 * because they were not recorded, so a missing cell counts only if there is an extra one beside the cell before it.
 */
function firstWrongCell(
	extra: readonly TrackEntry[],
	logged: CellSet,
	{cells, steps}: KnotCells,
): TrackEntry | undefined {
	const extraSet = setOf(extra.map(({cell}) => cell));
	const isLogged = (index: number): boolean => index === 0 || logged.has(...cells[index]);
	const left = cells.findIndex(
		(_, index) => !isLogged(index) && isLogged(index - 1) && isNear(extraSet, cells[index - 1]),
	);
	if (left < 0) return extra[0] && {...extra[0], step: Math.max(extra[0].step, steps[1] ?? 1)};
	const distance = ({cell}: TrackEntry): number =>
		cellDistance(cell, cells[left - 1]) * 3 + cellDistance(cell, cells[left]);
	return {...extra.reduce((a, b) => (distance(b) < distance(a) ? b : a)), step: steps[left]};
}

/** The logged cells in order of estimated step, the extra ones among them, and the first that is missing. */
function compareCells(
	{cells: written, lineOf, form}: LoggedSet,
	{visits, coordinates}: SetPlacement,
): ComparedCells {
	const cells = written.map((cell) => readCell(coordinates, cell));
	const set = setOf(cells);
	const steps = estimatedSteps(cells, visits);
	const entries = cells.map((cell, index) => ({cell, step: steps[index], logLine: lineOf(index)}));
	const missing = visits.cells.findIndex((cell, index) => index > 0 && !set.has(...cell));
	// Where no cell is missing, a pair at either end may be a count or the two answers.
	const inner = missing < 0 && form !== 'map' ? entries.slice(1, -1) : entries;
	const byStep = (a: TrackEntry, b: TrackEntry): number => a.step - b.step;
	const extra = inner.filter(({cell}) => !has(visits.set, cell)).sort(byStep);
	const lacksOnlyStart = missing < 0 && form !== 'map' && !set.has(0, 0);
	return {set, entries: entries.sort(byStep), extra, missing: lacksOnlyStart ? 0 : missing};
}

/** Whether the cells are surely those of this knot. A few cells can be laid on almost any path, or may be a rope. */
function isPlausible(
	{form}: LoggedSet,
	{visits, coordinates}: SetPlacement,
	compared: ComparedCells,
): boolean {
	const {set, entries, extra, missing} = compared;
	const startsAtOrigin = form !== 'map' && same(coordinates.start, origin);
	if (extra.length === 0 && missing <= 0) return entries.length >= (startsAtOrigin ? 3 : 5);
	if (entries.length <= defaultKnots + 1) return false;
	if (extra.length === 0) return startsAtOrigin;
	const isMostlyNear = (cells: readonly Point[], other: CellSet): boolean =>
		cells.filter((cell) => isNear(other, cell)).length >= cells.length * leastShare;
	return (
		isMostlyNear(
			entries.map(({cell}) => cell),
			visits.set,
		) && isMostlyNear(visits.cells, set)
	);
}

function readingOf(logged: LoggedSet, placement: SetPlacement, paths: Paths): LogReading {
	const {visits, coordinates} = placement;
	const {knot} = visits;
	const compared = compareCells(logged, placement);
	const {set, entries, extra, missing} = compared;
	const wrong = firstWrongCell(extra, set, visits);
	const mistakes = wrong
		? mistakesWhere(paths.motions, knot + 1, (rope) => visitsExactly(rope, knot, set))
		: [];
	// Lines that give some of the head's cells look much like a wrong tail's.
	const mayBeHead = (): boolean => {
		const head = logged.form === 'lines' && cellsOfKnot(paths, 0, Infinity).set;
		return head && entries.every(({cell}) => has(head, cell));
	};
	let steps: ReadingEvidence['steps'] = isPlausible(logged, placement, compared) ? 'any order' : 'unknown';
	if (mistakes.length > 0 && entries.length > 5) steps = 'certain';
	return {
		form: 'set',
		tracks: [trackOf(knot, wrong ? [wrong] : [])],
		visited: {
			track: {...trackOf(knot, entries), hasEveryCell: wrong !== undefined || missing <= 0},
			extra: extra.map(({cell}) => cell),
			firstMissing: missing < 0 ? undefined : {cell: visits.cells[missing], step: visits.steps[missing]},
		},
		mistakes,
		coordinates: logged.form === 'map' ? standardCoordinates : coordinates,
		when: 'at the end',
		evidence: {
			steps,
			matches: entries.length - extra.length,
			hasOtherExplanation: steps !== 'certain' && mayBeHead(),
		},
	};
}

/** A tail may have up to ten times as many cells as were logged. Any other knot must have exactly those. */
function placementFor(logged: LoggedSet, knot: number, {paths, tails}: ExpectedRopes): SetPlacement[] {
	const size = logged.cells.length;
	const isTail = tails.includes(knot);
	const most = isTail ? size * 10 : size + 2;
	const visits = cellsOfKnot(paths, knot, most);
	if (visits.cells.length >= most || (!isTail && visits.cells.length < size)) return [];
	const placement = bestPlacement(logged, visits);
	const isExact = (): boolean =>
		logged.cells.every((cell) => has(visits.set, readCell(placement.coordinates, cell)));
	return placement.score > 0 && (isTail || isExact()) ? [placement] : [];
}

export function* readSets(
	expected: ExpectedRopes,
	tables: readonly Table[],
	grids: readonly TextGrid[],
): Work<LogReading[]> {
	const knots = [...new Set([...expected.tails, ...Array(defaultKnots + 1).keys()])];
	const readings: LogReading[] = [];
	for (const logged of loggedSets(tables, grids)) {
		const [best] = knots
			.flatMap((knot) => placementFor(logged, knot, expected))
			.sort((a, b) => b.score - a.score);
		const reading = best && readingOf(logged, best, expected.paths);
		if (reading && judge(reading, expected.paths) !== 'unsure') readings.push(reading);
		yield 0;
	}
	return readings;
}
