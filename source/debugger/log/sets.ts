/** Reads the visited cells, in any order: a set, a cell a line, or a map. */
import {allAxes, type Coordinates, readCell, standardCoordinates} from '../../common/axes.js';
import {boundsOf, minus, origin, type Point, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {CellSet} from '../../rope/cell-set.js';
import {defaultKnots} from '../../rope/rule.js';
import {Walker} from '../../rope/walker.js';
import {isOnGrid, type TrackEntry, trackOf} from '../compare/observed-rope.js';
import type {Paths} from '../compare/paths.js';
import {mistakesWhere} from '../compare/wrong-ropes.js';
import type {Grid} from './grids.js';
import {judge} from './judge.js';
import {cellDistance, type Puzzle, type Reading} from './reading.js';
import {pairAt, type Series, seriesOf, type Table} from './tables.js';

/** Cells as the log writes them, none twice. A map has no coordinates of its own. */
type LoggedSet = {cells: Point[]; lineOf: (index: number) => number; isMap: boolean};

/** The cells that a knot of the correct rope visits, in order of first visit, with the step of each. */
type Visits = {knot: number; cells: Point[]; steps: number[]; set: CellSet};

/** A way to lay a logged set over a knot's visits, and how much of the larger of the two they then share. */
type Overlay = {visits: Visits; coordinates: Coordinates; share: number};

const mostSets = 16;
/** A real input's set has under 10,000 cells. */
const mostCells = 1_000_000;
const sampleSize = 64;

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
	if (setOf(cells).size < cells.length) return [];
	return [{cells, lineOf: (index) => log.lineOf(rows[index] + series.offset), isMap: false}];
}

/** Largest first. */
function loggedSets(tables: readonly Table[], grids: readonly Grid[]): LoggedSet[] {
	const written = tables
		.filter(({width, pairDistance, kind}) => width <= 4 && pairDistance === 1 && kind !== 'mixed')
		.flatMap(seriesOf)
		.flatMap(writtenSet);
	// Of a map that is drawn again as it grows, only the last counts.
	const isFinished = ({marks}: Grid, index: number): boolean =>
		grids.length <= 4 || marks.length > (grids[index + 1]?.marks.length ?? 0);
	const maps = grids
		.filter((grid, index) => isFinished(grid, index) && grid.labels.size <= 1 && grid.marks.length > 2)
		.map(({marks, line}) => ({cells: marks, lineOf: (index: number) => line + marks[index][1], isMap: true}));
	return [...written, ...maps].sort((a, b) => b.cells.length - a.cells.length).slice(0, mostSets);
}

/** Stops after `most` cells. */
function visitsOf(paths: Paths, knot: number, most: number): Visits {
	const visits: Visits = {knot, cells: [], steps: [], set: new CellSet()};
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

/** A start other than (0, 0) is found by lining up a corner of the two sets, give or take a cell. */
function bestOverlay({cells, isMap}: LoggedSet, visits: Visits): Overlay {
	const every = Math.ceil(cells.length / sampleSize);
	const sample = cells.filter((_, index) => index % every === 0);
	const cornersOf = (points: readonly Point[]): Point[] => {
		const {left, right, bottom, top} = boundsOf(points);
		return [left, right].flatMap((x) => [bottom, top].map((y): Point => [x, y]));
	};
	const [loggedCorners, visitedCorners] = [cornersOf(cells), cornersOf(visits.cells)];
	let best = {visits, coordinates: standardCoordinates, share: 0};
	for (const axes of allAxes) {
		const linedUp = cornersOf(visitedCorners.map(axes.convert)).map((corner, index) =>
			minus(loggedCorners[index], corner),
		);
		for (const start of [...(isMap ? [] : [origin]), ...linedUp.flatMap(cellsAround)]) {
			const coordinates = {axes, start};
			const inside =
				sample.filter((cell) => has(visits.set, readCell(coordinates, cell))).length / sample.length;
			const shared = (inside * cells.length) / Math.max(cells.length, visits.cells.length);
			// A set with no wrong cell is better than its share, and so is one from (0, 0).
			const share = inside === 1 ? (3 + shared) / 4 : shared;
			// Among so many starts, one will always share a fair part by chance.
			const weighted = same(start, origin) && !isMap ? share : share * (share >= 0.6 ? 0.9 : 0.01);
			if (weighted > best.share) best = {visits, coordinates, share: weighted};
		}
	}
	return best;
}

/** A set does not say when a cell was visited, so each gets the step at which the correct knot reaches or passes it. */
function estimatedSteps(cells: readonly Point[], visits: Visits): number[] {
	const keyOf = ([x, y]: Point): number => x * 2 ** 26 + y;
	const stepByCell = new Map(visits.cells.map((cell, index) => [keyOf(cell), visits.steps[index]]));
	const last = visits.steps[visits.steps.length - 1];
	return cells.map(
		(cell) =>
			stepByCell.get(keyOf(cell)) ??
			Math.min(...cellsAround(cell).map((each) => stepByCell.get(keyOf(each)) ?? last)),
	);
}

/**
 * The rope has gone wrong by the time that it leaves the correct path for an extra cell. Cells may also be missing
 * because they were not recorded, so a missing cell counts only if there is an extra one beside the cell before it.
 */
function firstWrongCell(
	extra: readonly TrackEntry[],
	logged: CellSet,
	{cells, steps}: Visits,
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

function readingOf(
	{cells: written, lineOf, isMap}: LoggedSet,
	{visits, coordinates, share}: Overlay,
	paths: Paths,
): Reading {
	const {knot} = visits;
	const cells = written.map((cell) => readCell(coordinates, cell));
	const set = setOf(cells);
	const steps = estimatedSteps(cells, visits);
	const entries = cells.map((cell, index) => ({cell, step: steps[index], logLine: lineOf(index)}));

	const missing = visits.cells.findIndex((cell, index) => index > 0 && !set.has(...cell));
	// Where no cell is missing, a pair at either end may be a count or the two answers.
	const mayBeAnswer = (index: number): boolean =>
		missing < 0 && !isMap && (index === 0 || index === cells.length - 1);
	const extra = entries.filter(({cell}, index) => !has(visits.set, cell) && !mayBeAnswer(index));
	extra.sort((a, b) => a.step - b.step);
	const wrong = firstWrongCell(extra, set, visits);

	const mistakes = wrong
		? mistakesWhere(paths.motions, knot + 1, (rope) => visitsExactly(rope, knot, set))
		: [];
	const firstMissing = missing < 0 && !isMap && !set.has(0, 0) ? 0 : missing;
	const shareNear = (some: readonly Point[], other: CellSet): number =>
		some.filter((cell) => isNear(other, cell)).length / some.length;
	const isAlongPath = Math.min(shareNear(cells, visits.set), shareNear(visits.cells, set)) >= 0.6;
	const isComplete = !wrong && missing < 0;
	const hasOrigin = !isMap && same(coordinates.start, origin);
	// So few cells may be a rope, and a few cells can be laid on almost any path.
	const isPlausible = isComplete
		? cells.length >= (hasOrigin ? 3 : 5)
		: cells.length > defaultKnots + 1 &&
			(hasOrigin ? !wrong || isAlongPath : wrong !== undefined && share > 0.5);
	const track = trackOf(
		knot,
		entries.toSorted((a, b) => a.step - b.step),
	);
	return {
		form: 'set',
		tracks: [trackOf(knot, wrong ? [wrong] : [])],
		visited: {
			track: {...track, hasEveryCell: wrong !== undefined || missing < 0},
			extra: extra.map(({cell}) => cell),
			firstMissing:
				firstMissing < 0 ? undefined : {cell: visits.cells[firstMissing], step: visits.steps[firstMissing]},
		},
		mistakes,
		coordinates: isMap ? standardCoordinates : coordinates,
		when: 'at the end',
		evidence: {
			steps: mistakes.length > 0 && cells.length >= 6 ? 'certain' : isPlausible ? 'any order' : 'unknown',
			matches: cells.length - extra.length,
			hasOtherExplanation: false,
			hasUnreadKnot: false,
		},
	};
}

export function* readSets(
	{paths, tails}: Puzzle,
	tables: readonly Table[],
	grids: readonly Grid[],
): Work<Reading[]> {
	const readings: Reading[] = [];
	for (const logged of loggedSets(tables, grids)) {
		const size = logged.cells.length;
		const overlays: Overlay[] = [];
		for (const knot of new Set([...tails, 0, 8, 10, 2, 3, 4, 5, 6, 7])) {
			// A tail may have up to ten times as many cells as were logged. Any other knot must have exactly these.
			const isTail = tails.includes(knot);
			const visits = visitsOf(paths, knot, isTail ? size * 10 : size + 2);
			if (isTail ? visits.cells.length >= size * 10 : ![size, size + 1].includes(visits.cells.length))
				continue;
			const overlay = bestOverlay(logged, visits);
			if (isTail || logged.cells.every((cell) => has(visits.set, readCell(overlay.coordinates, cell))))
				overlays.push(overlay);
			yield 0;
		}
		const [best] = overlays.sort((a, b) => b.share - a.share);
		const reading = best && readingOf(logged, best, paths);
		if (reading && judge(reading, paths) !== 'unsure') readings.push(reading);
	}
	return readings;
}
