/**
 * Groups the statements that seem to come from the same `print` into tables. The words of one `print` may vary, and
 * two may have the same words, so a statement can be in several tables.
 */
import type {Point} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import {type ScannedLog, type Wording, widestRow} from './scan.js';

export type Table = Wording & {
	log: ScannedLog;
	/** The index of each row's first number. */
	rows: Int32Array;
	/** Rows that are statements of one wording, statements of several, or the items of a long list. */
	kind: 'one wording' | 'mixed' | 'list';
};

/** The pair of numbers at the same place in every row of a table. */
export type Series = {table: Table; offset: number};

const mostTables = 32;
const mostLists = 12;
/** A statement with this many numbers may be a list of cells. */
const shortestList = 6;
/** Ten knots, each with its number, and a few more numbers. */
const widestRope = 36;

/** `rowStart` is one of the table's `rows`. */
export function pairAt({table, offset}: Series, rowStart: number): Point {
	const {numbers} = table.log;
	return [numbers[rowStart + offset], numbers[rowStart + offset + 1]];
}

/** The punctuation between the two numbers of a pair. */
export const separatorOf = ({table, offset}: Series): string =>
	(table.texts[offset + 1] ?? '').replace(/[a-z_ ]/gi, '');

/** Every pair of neighbouring numbers in a row, unless one bracket closes and another opens between them. */
export function seriesOf(table: Table): Series[] {
	const all = Array.from({length: table.width - 1}, (_, offset) => ({table, offset}));
	return all.filter((series) => !/[)\]}].*[([{]/.test(separatorOf(series)));
}

/** The rows that begin from one number of the log up to another. */
export function rowsBetween(table: Table, from: number, to: number): Table {
	const [first, last] = [from, to].map((index) => countUpTo(table.rows, table.rows.length, index - 1));
	return {...table, rows: table.rows.subarray(first, last)};
}

const wordingOf = (log: ScannedLog, statement: number): Wording => log.wordings[log.wordingIds[statement]];

const firstWord = ({texts}: Wording): string => /[a-z]+/i.exec(texts[0])?.[0] ?? '';

/** The statements for each key of a wording. There may be millions, so they are counted and put in typed arrays. */
function groupStatements(log: ScannedLog, keyOf: (wording: Wording) => unknown): Int32Array[] {
	const keys = new Map<unknown, number>();
	const groupOf = log.wordings.map((wording) => {
		const key = keyOf(wording);
		if (!keys.has(key)) keys.set(key, keys.size);
		return keys.get(key) ?? 0;
	});
	const sizes = new Int32Array(keys.size);
	for (const id of log.wordingIds) sizes[groupOf[id]]++;
	const groups = Array.from(sizes, (size) => new Int32Array(size));
	for (let statement = log.starts.length - 1; statement >= 0; statement--) {
		const group = groupOf[log.wordingIds[statement]];
		groups[group][--sizes[group]] = statement;
	}
	return groups;
}

/** The numbers that all of some statements have: one table counts them from the start, and one from the end. */
function statementTables(log: ScannedLog, statements: Int32Array): Table[] {
	const widthOf = (statement: number): number => wordingOf(log, statement).width;
	const narrowest = statements.reduce((a, b) => (widthOf(b) < widthOf(a) ? b : a));
	const wording = wordingOf(log, narrowest);
	const kind = statements.every((each) => wordingOf(log, each) === wording) ? 'one wording' : 'mixed';
	const fromStart = statements.map((each) => log.starts[each]);
	const fromEnd = statements.map((each) => log.starts[each] + widthOf(each) - wording.width);
	return [fromStart, fromEnd].map((rows) => ({...wording, log, rows, kind}));
}

/** Cuts a long statement where its punctuation repeats, leaving out numbers around the list, as in `Set(13) {…}`. */
function listTable(log: ScannedLog, statement: number): Table {
	const {texts, width: length} = wordingOf(log, statement);
	const sample = texts.slice(3, Math.min(length - 2, 45));
	const repeatsEvery = (period: number): boolean =>
		sample.every((text, index) => index < period || text === sample[index - period]);
	const width = [2, 3, 4, 20].find(repeatsEvery) ?? 2;
	const startsItem = (index: number): boolean =>
		texts[index + 1] === texts[index + 1 + width] && texts[index + 2] === texts[index + 2 + width];
	const first = [0, 1, 2].find(startsItem) ?? 0;
	const rows = new Int32Array((length - first) / width).map(
		(_, row) => log.starts[statement] + first + row * width,
	);
	return {texts: texts.slice(first, first + width + 1), width, log, rows, kind: 'list'};
}

/** The statements that may be a whole history or set. Of a list that is printed as it grows, only the last counts. */
function wholeLists(log: ScannedLog, statements: Int32Array): number[] {
	const widthOf = (statement: number): number => wordingOf(log, statement).width;
	const times = new Int32Array(log.wordings.length);
	for (const statement of statements) times[log.wordingIds[statement]]++;
	// A short list that comes again and again is a rope.
	const isRope = (statement: number): boolean =>
		widthOf(statement) <= widestRope && times[log.wordingIds[statement]] > 2;
	const long = statements.filter((statement) => widthOf(statement) >= shortestList && !isRope(statement));
	const stopsGrowing = (statement: number, index: number): boolean =>
		index === long.length - 1 || widthOf(long[index + 1]) < widthOf(statement);
	return [...(long.length <= mostLists ? long : long.filter(stopsGrowing).subarray(-mostLists * 4))];
}

/** The tables of statements, those with most rows first, and then the lists. */
export function tablesOf(log: ScannedLog): Table[] {
	const byFirstWord = groupStatements(log, firstWord);
	const groups = [
		...groupStatements(log, (wording) => wording),
		...groupStatements(log, ({width}) => width),
		...byFirstWord,
	].sort((a, b) => b.length - a.length);

	const distinct = new Map<string, Table>();
	for (const group of groups) {
		if (distinct.size >= mostTables) break;
		// A very wide row is a long rope if most of the log is like it. Otherwise it is a set, printed as it grows.
		const widest = group.length * 3 > log.starts.length ? widestRow : 2 * widestRope;
		for (const table of statementTables(log, group)) {
			const key = `${table.width} ${table.rows.length} ${table.rows.reduce((sum, row) => sum + row, 0)}`;
			if (table.width <= widest && !distinct.has(key)) distinct.set(key, table);
		}
	}

	const lists = byFirstWord
		.flatMap((group) => wholeLists(log, group))
		.sort((a, b) => wordingOf(log, b).width - wordingOf(log, a).width)
		.slice(0, mostLists)
		.map((statement) => listTable(log, statement));
	return [
		...distinct.values(),

		...lists,
	];
}
