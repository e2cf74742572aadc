/** Guesses which statements came from the same `print`, and so line up as the rows of a table. */
import type {Point} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import {type Scan, type Shape, widestRow} from './scan.js';

export type Table = Shape & {
	/** The index of each row's first number. */
	rows: Int32Array;
	/** How far a pair's second number is from its first: 1, unless all the xs come before all the ys. */
	apart: number;
	/** A list is one statement, cut into rows. */
	list: boolean;
	/** Whether its rows are all of the shape that it gives. */
	oneShape?: boolean;
	/** The number that every row begins with, as in `knot 3: (1, 0)`. */
	label?: number;
};

/** The pair of numbers at one place in every row. */
export type Series = {table: Table; offset: number};

export const pairAt = (values: Float64Array, {apart}: Table, index: number): Point => [
	values[index],
	values[index + apart],
];

export const seriesOf = (table: Table): Series[] =>
	Array.from({length: table.width - (table.apart % table.width)}, (_, offset) => ({table, offset}));

/** The text between the two numbers. */
export const jointOf = ({table, offset}: Series): string =>
	table.apart === 1 ? table.parts[offset + 1] : '';

/** A pair may have anything between its numbers but the end of one group and the start of another. */
export const isPair = (series: Series): boolean => !/[)\]}].*[([{]/.test(jointOf(series));

const mostTables = 48;
const mostLists = 12;
/** A shape that comes again and again is a row, unless it has more numbers than ten knots and their labels. */
const widestRope = 36;
/** A first number that is never more than this may be the number of a knot. */
const highestLabel = 11;

const openingOf = ({parts}: Shape): string => /[a-z]+/i.exec(parts[0])?.[0] ?? '';

/** A first number that is followed as an x is, with another to pair with, is no label. */
const mayBeLabelled = ({parts, width}: Shape): boolean =>
	width > 2 && (width % 2 === 1 || parts[1] !== parts[width - 1]);

/** As `filter`, which on a typed array gathers what it keeps on the heap. */
function where(statements: Int32Array, test: (statement: number, index: number) => boolean): Int32Array {
	const kept = new Int32Array(statements.length);
	let length = 0;
	statements.forEach((statement, index) => {
		if (test(statement, index)) kept[length++] = statement;
	});
	return kept.subarray(0, length);
}

/** Some statements under each key. There may be tens of millions, so they are counted and then put in typed arrays. */
function grouped(statements: Int32Array, keyOf: (statement: number) => unknown): Int32Array[] {
	const ids = new Map<unknown, number>();
	const sizes: number[] = [];
	const groupIds = statements.map((statement) => {
		const key = keyOf(statement);
		const id = ids.get(key) ?? ids.set(key, sizes.push(0) - 1).size - 1;
		sizes[id]++;
		return id;
	});
	const groups = sizes.map((size) => new Int32Array(size));
	for (let index = statements.length - 1; index >= 0; index--)
		groups[groupIds[index]][--sizes[groupIds[index]]] = statements[index];
	return groups;
}

/** The numbers that all of some statements have, counted from the start of each and from the end. */
function aligned({values, starts, shapes, shapeIds}: Scan, statements: Int32Array): Table[] {
	const shapeOf = (statement: number): Shape => shapes[shapeIds[statement]];
	const narrowest = statements.reduce((a, b) => (shapeOf(b).width < shapeOf(a).width ? b : a));
	const {parts, width} = shapeOf(narrowest);
	const first = values[starts[narrowest]];
	const label =
		mayBeLabelled(shapeOf(narrowest)) && statements.every((statement) => values[starts[statement]] === first)
			? first
			: undefined;
	return [0, 1].map((fromEnd) => ({
		parts,
		width,
		label,
		oneShape: statements.every((statement) => shapeIds[statement] === shapeIds[narrowest]),
		apart: 1,
		list: false,
		rows: statements.map((each) => starts[each] + fromEnd * (shapeOf(each).width - width)),
	}));
}

/** Cuts a long statement where its punctuation repeats, without the numbers around it, as in `Set(13) {…}`. */
function listAt({starts, shapes, shapeIds}: Scan, statement: number): Table[] {
	const {parts, width: length} = shapes[shapeIds[statement]];
	const sample = parts.slice(3, Math.min(length - 2, 45));
	const repeats = (period: number): boolean =>
		sample.every((part, index) => index < period || part === sample[index - period]);
	const width = [2, 3, 4, 20].find(repeats) ?? 2;
	const lead =
		[0, 1, 2].find(
			(index) =>
				parts[index + 1] === parts[index + 1 + width] && parts[index + 2] === parts[index + 2 + width],
		) ?? 0;
	const rows = Int32Array.from(
		{length: (length - lead) / width},
		(_, row) => starts[statement] + lead + row * width,
	);
	return rows.length > 0
		? [{parts: parts.slice(lead, lead + width + 1), width, rows, apart: 1, list: true}]
		: [];
}

/** The statements that may hold a whole history or set. Of one that is printed as it grows, the last. */
function lists(scan: Scan, byOpening: Int32Array[]): Table[] {
	const widthOf = (statement: number): number => scan.shapes[scan.shapeIds[statement]].width;
	const times = new Int32Array(scan.shapes.length);
	for (const id of scan.shapeIds) times[id]++;
	const lastOfTheirKind = (group: Int32Array): number[] => {
		const isRow = (statement: number): boolean =>
			widthOf(statement) <= widestRope && times[scan.shapeIds[statement]] > 2;
		const long = where(
			group,
			(statement, index) => widthOf(statement) >= 6 && (!isRow(statement) || index === group.length - 1),
		);
		return [
			...where(long, (statement, index) => {
				const growth = index + 1 < long.length ? widthOf(long[index + 1]) - widthOf(statement) : -1;
				return long.length <= mostLists || growth < 0 || growth > widestRow;
			}).subarray(-mostLists * 4),
		];
	};
	return byOpening
		.flatMap(lastOfTheirKind)
		.sort((a, b) => widthOf(b) - widthOf(a))
		.slice(0, mostLists)
		.flatMap((statement) => listAt(scan, statement));
}

/** A program that ends its line only after a motion prints lists of uneven length, which together are one. */
function flattened({starts, shapes, shapeIds}: Scan, statements: Int32Array): Table[] {
	const long = where(statements, (statement) => shapes[shapeIds[statement]].width >= 6);
	const widths = new Set(long.subarray(0, 2000).map((statement) => shapes[shapeIds[statement]].width));
	if (widths.size < 3 || Math.max(...widths) > 100 || statements.length > 100_000) return [];
	const {parts, width} = shapes[shapeIds[long[0]]];
	const pairsIn = (statement: number): number[] => {
		const count = shapes[shapeIds[statement]].width;
		return Array.from({length: count >> 1}, (_, pair) => starts[statement] + (count % 2) + pair * 2);
	};
	return [
		{
			parts: parts.slice(width - 2),
			width: 2,
			rows: new Int32Array([...statements].flatMap(pairsIn)),
			apart: 1,
			list: true,
		},
	];
}

/** A pair or a rope may be printed as its xs and then its ys, in one statement or in two. */
function unzipped(table: Table): Table[] {
	const {width, rows} = table;
	const flat = table.parts[1] === table.parts[2] && table.parts[2] === table.parts[3];
	const inOne = width >> 1 === 2 || (flat && [9, 10].includes(width >> 1));
	const inTwo = flat && [9, 10].includes(width) && rows[1] - rows[0] >= 2 * width;
	return rows.length > 1 && (inOne || inTwo) ? [{...table, apart: inOne ? width >> 1 : width}] : [];
}

export function tablesOf(scan: Scan): Table[] {
	const {values, starts, shapes, shapeIds} = scan;
	const openings = shapes.map(openingOf);
	const firstOf = (statement: number): number => values[starts[statement]];
	const all = starts.map((_, statement) => statement);
	const byOpening = grouped(all, (statement) => openings[shapeIds[statement]]);
	const byKnot = byOpening.flatMap((group) => {
		const labelled = where(group, (statement) => mayBeLabelled(shapes[shapeIds[statement]]));
		if (labelled.some((statement) => firstOf(statement) < 0 || firstOf(statement) > highestLabel)) return [];
		return grouped(labelled, firstOf);
	});
	const groups = [
		...grouped(all, (statement) => shapeIds[statement]),
		...grouped(all, (statement) => shapes[shapeIds[statement]].width),
		...byOpening,
		...byKnot,
	];

	const distinct = new Map<string, Table>();
	for (const group of groups.filter(({length}) => length > 0).sort((a, b) => b.length - a.length)) {
		if (distinct.size >= mostTables) break;
		for (const table of aligned(scan, group)) {
			const key = `${table.width} ${table.rows.length} ${table.rows.reduce((sum, row) => sum + row, 0)}`;
			// A set that is printed as it grows has many wide shapes, and a long rope has one.
			const mayBeRow = table.width <= (group.length * 3 > starts.length ? widestRow : 2 * widestRope);
			if (mayBeRow && !distinct.has(key)) distinct.set(key, table);
		}
	}
	return [
		...[...distinct.values()].flatMap((table, rank) => [table, ...(rank < 4 ? unzipped(table) : [])]),
		...byOpening.flatMap((group) => flattened(scan, group)),
		...lists(scan, byOpening),
	];
}

/** The rows that begin from one number up to another. */
export function rowsBetween(table: Table, from: number, to: number): Table {
	const [first, last] = [from, to].map((index) => countUpTo(table.rows, table.rows.length, index - 1));
	return {...table, rows: table.rows.subarray(first, last)};
}
