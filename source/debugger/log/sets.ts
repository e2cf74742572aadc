/** Reads the visited cells in no order: a set, a cell a line, or a map. */
import {minus, origin, type Point, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {CellSet} from '../../rope/cell-set.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Paths} from '../compare/paths.js';
import {distance} from './clock.js';
import {allAxes, cellIn, type Frame, plainFrame} from './frame.js';
import {isOnGrid, type Reading, type Track} from './reading.js';
import type {Search} from './search.js';

/** Cells as they are written, none twice. A map has no origin of its own. */
export type Collection = {cells: Point[]; line: (index: number) => number; drawn: boolean};

/** A knot's cells in order of first visit, with the step of each. */
type Visits = {knot: number; cells: Point[]; steps: number[]; set: CellSet};

const sampleSize = 64;
/** A set is not held against a trail more than so many times its size. */
const mostLacking = 10;

function visitsOf(paths: Paths, knot: number, most: number): Visits {
	const visits: Visits = {knot, cells: [], steps: [], set: new CellSet()};
	for (let step = 0; step <= paths.motions.steps && visits.cells.length <= most; step++) {
		const cell = paths.at(step, knot);
		if (visits.set.add(...cell) && visits.cells.push(cell)) visits.steps.push(step);
	}
	return visits;
}

const has = (set: CellSet, cell: Point): boolean => isOnGrid(cell) && set.has(...cell);

function setOf(cells: readonly Point[]): CellSet {
	const set = new CellSet();
	for (const cell of cells) if (isOnGrid(cell)) set.add(...cell);
	return set;
}

/** Whether some cells, with the start, are all those that a knot visits. */
export function areVisitedBy(cells: readonly Point[], paths: Paths, knot: number): boolean {
	const visits = visitsOf(paths, knot, cells.length + 1);
	return visits.set.size === setOf([origin, ...cells]).size && cells.every((cell) => has(visits.set, cell));
}

const cornersOf = (cells: readonly Point[]): Point[] =>
	[Math.min, Math.max].map((pick) => cells.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]));

/** The frame and knot under which the most cells are shared. A start away from (0, 0) is found by a corner. */
function bestMatch(
	{cells, drawn}: Collection,
	candidates: readonly Visits[],
): {visits: Visits; frame: Frame; share: number} {
	const every = Math.ceil(cells.length / sampleSize);
	const sample = cells.filter((_, index) => index % every === 0);
	const [low, high] = cornersOf(cells);
	let best = {visits: candidates[0], frame: plainFrame, share: 0};
	for (const visits of candidates) {
		const corners = cornersOf(visits.cells);
		for (const axes of allAxes) {
			const [from, to] = cornersOf(corners.map(axes.write));
			const starts = [minus(low, from), minus(high, to)];
			const mixed: Point[] = [
				[starts[0][0], starts[1][1]],
				[starts[1][0], starts[0][1]],
			];
			for (const start of [...(drawn ? [] : [origin]), ...starts, ...mixed]) {
				const frame = {axes, start};
				const inside = sample.filter((cell) => has(visits.set, cellIn(frame, cell))).length / sample.length;
				const shared = (inside * cells.length) / Math.max(cells.length, visits.cells.length);
				const share = (drawn || same(start, origin) ? 1 : 0.95) * (inside === 1 ? (3 + shared) / 4 : shared);
				if (share > best.share) best = {visits, frame, share};
			}
		}
	}
	return best;
}

function readingOf({cells: logged, line, drawn}: Collection, frame: Frame, right: Visits): Reading {
	const cells = logged.map((cell) => cellIn(frame, cell));
	const set = setOf(cells);

	const lacking = right.cells.findIndex((cell, index) => index > 0 && !set.has(...cell));
	// Where nothing is lacking, a pair at either end may be no cell but a count, or the two answers.
	const isOuter = (index: number): boolean =>
		lacking < 0 && !drawn && (index === 0 || index === cells.length - 1);
	const strays = [...cells.keys()].filter((index) => !has(right.set, cells[index]) && !isOuter(index));
	const around = ([x, y]: Point): Point[] =>
		[-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy): Point => [x + dx, y + dy]));
	const straySet = setOf(strays.map((index) => cells[index]));
	// With nothing lacking, the first sign is the first stray cell that the knot passes.
	const sign =
		lacking >= 0
			? lacking
			: Math.max(
					0,
					right.cells.findIndex(
						(cell, index) => index > 0 && around(cell).some((each) => straySet.has(...each)),
					),
				);
	const miss = (index: number): number =>
		distance(cells[index], right.cells[sign]) + distance(cells[index], right.cells[Math.max(0, sign - 1)]);
	const [stray] = strays.toSorted((a, b) => miss(a) - miss(b));

	// A set does not say when, so its cells are given the steps at which the right knot reaches them or passes by.
	const stepOf = new Map(right.cells.map((cell, index) => [String(cell), right.steps[index]]));
	const when = (cell: Point): number =>
		stepOf.get(String(cell)) ??
		Math.min(...around(cell).map((each) => stepOf.get(String(each)) ?? right.steps[right.steps.length - 1]));
	const timed = cells
		.map((cell, index) => ({index, step: index === stray ? right.steps[sign] : when(cell)}))
		.sort((a, b) => a.step - b.step);
	const trackOf = (entries: typeof timed): Track => ({
		knot: right.knot,
		steps: Int32Array.from(entries, ({step}) => step),
		cell: (entry) => cells[entries[entry].index],
		line: (entry) => line(entries[entry].index),
		whole: stray !== undefined || lacking < 0,
	});
	const lacks = lacking >= 0 ? lacking : set.has(0, 0) || drawn ? undefined : 0;
	return {
		tracks: [trackOf(timed.filter(({index}) => index === stray))],
		visits: trackOf(timed),
		lacks: lacks === undefined ? undefined : {cell: right.cells[lacks], step: right.steps[lacks]},
		frame: drawn ? plainFrame : frame,
		form: 'set',
		when: 'at the end',
		stopsAt: undefined,
	};
}

export function* setReadings(
	{paths, suspects, tails}: Search,
	collections: readonly Collection[],
): Work<Reading[]> {
	if (collections.length === 0) return [];
	const most = mostLacking * Math.max(...collections.map(({cells}) => cells.length));
	const candidates: Visits[] = [];
	for (const knot of new Set([...tails, 0, 8, 10, 2, 3, 4, 5, 6, 7])) {
		candidates.push(visitsOf(paths, knot, most));
		yield 0;
	}
	let wrongRopes: Visits[] | undefined;
	const readings: Reading[] = [];
	for (const collection of collections) {
		const size = collection.cells.length;
		const inside = ({visits, frame}: {visits: Visits; frame: Frame}): number =>
			collection.cells.filter((cell) => has(visits.set, cellIn(frame, cell))).length;
		const isExact = (match: {visits: Visits; frame: Frame}): boolean =>
			inside(match) === size && match.visits.cells.length <= size + 1;

		let match = bestMatch(collection, candidates);
		if (!isExact(match)) {
			wrongRopes ??= suspects.flatMap((suspect) => tails.map((knot) => visitsOf(suspect.paths, knot, most)));
			const alike = wrongRopes.filter(({cells}) => size >= 6 && [size, size + 1].includes(cells.length));
			const known = alike.length > 0 && bestMatch(collection, alike);
			match = known && isExact(known) ? known : bestMatch(collection, candidates.slice(0, tails.length));
			const whole = Math.max(size, match.visits.cells.length);
			const isPart = inside(match) === size && same(match.frame.start, origin) && whole <= mostLacking * size;
			const isNear = inside(match) < size && inside(match) >= whole * 0.6;
			// So few cells may be a rope.
			if (!isExact(match) && (size <= defaultKnots + 1 || !(isPart || isNear))) continue;
		} else if (size < (same(match.frame.start, origin) && !collection.drawn ? 3 : 5)) continue;
		const {knot} = match.visits;
		readings.push(
			readingOf(collection, match.frame, candidates.find((visits) => visits.knot === knot) ?? match.visits),
		);
		yield 0;
	}
	return readings;
}
