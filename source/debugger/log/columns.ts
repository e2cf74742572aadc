/** Cuts the tables of an aligned log into prints of the rope, and finds the pairs that recur in each. */
import type {Alignment} from './align.js';
import {type Series, separatorOf, seriesOf, type Table} from './tables.js';

/** One pair in the first row that a table has after each row of the anchor, or in the second, and so on. */
export type Column = Series & {
	/** Which of those rows it is. */
	position: number;
	/** For each entry: where its row begins, and the anchor's print that it follows, or -1 if it is before them all. */
	rows: number[];
	prints: number[];
	/** Whether the table has as many rows in every print. If not, the program prints them on some condition. */
	isRegular: boolean;
};

const mostRowsPerPrint = 40;
/** So many columns alike can only be a rope. Fewer are taken one at a time, unless only moving knots have a row. */
const shortestRope = 8;

export function anchorColumn({anchor, rows}: Alignment): Column {
	return {...anchor, position: 0, rows, prints: [...rows.keys()], isRegular: true};
}

/** How many rows of a table come before the anchor's first row, and then how many come with each of its rows. */
function rowCounts(table: Table, anchorRows: readonly number[]): Int32Array {
	const counts = new Int32Array(anchorRows.length + 1);
	let passed = 0;
	for (const row of table.rows) {
		while (passed < anchorRows.length && anchorRows[passed] < row + table.width) passed++;
		counts[passed]++;
	}
	return counts;
}

export function columnsOf(table: Table, {rows: anchorRows, steps}: Alignment): Column[] {
	const counts = rowCounts(table, anchorRows);
	// The start is often printed in a way of its own, and anything may follow the last print.
	const inner = counts.subarray(steps[0] === 0 && counts.length > 3 ? 2 : 1, Math.max(2, counts.length - 1));
	const most = inner.reduce((a, b) => Math.max(a, b));
	const isRegular = inner.every((count) => count === most);
	// Rows of several wordings are one `print` only if they keep time with the anchor.
	if (table.kind === 'mixed' && !isRegular) return [];

	const positions = Array.from({length: Math.min(most, mostRowsPerPrint)}, () => ({
		rows: [] as number[],
		prints: [] as number[],
	}));
	let firstRow = 0;
	for (const [index, count] of counts.entries()) {
		const print = index - 1;
		const isLast = print === anchorRows.length - 1;
		const isUsable = isRegular ? print < 0 || isLast || count === most : print >= 0 && count <= most;
		// Rows before the anchor's first are the end of a print, and the others are the beginning of one.
		const shift = print < 0 ? count - most : 0;
		for (let position = 0; isUsable && position < positions.length; position++) {
			if (position + shift < 0 || position + shift >= count) continue;
			positions[position].rows.push(table.rows[firstRow + position + shift]);
			positions[position].prints.push(print);
		}
		firstRow += count;
	}
	const allSeries = seriesOf(table);
	return positions.flatMap((entries, position) =>
		allSeries.map((series) => ({...series, ...entries, position, isRegular})),
	);
}

function groupBy(columns: readonly Column[], keyOf: (column: Column) => unknown): Column[][] {
	const groups = new Map<unknown, Column[]>();
	for (const column of columns) {
		const key = keyOf(column);
		if (!groups.has(key)) groups.set(key, []);
		groups.get(key)?.push(column);
	}
	return [...groups.values()];
}

/** The runs of pairs in one row that are evenly spaced and have the same punctuation. */
function listsInRow(row: readonly Column[]): Column[][] {
	const {texts} = row[0].table;
	const byOffset = new Map(row.map((column) => [column.offset, column]));
	const lists: Column[][] = [];
	// Each pair may have a number or two with it, such as the knot's own.
	for (const spacing of [2, 3, 4]) {
		const textUpToNext = ({offset}: Column): string =>
			texts
				.slice(offset + 1, offset + spacing + 1)
				.join('\n')
				.replace(/[a-z ]/gi, '');
		const listEndingAt = new Map<Column, Column[]>();
		for (const column of row) {
			const next = byOffset.get(column.offset + spacing);
			if (!next || separatorOf(next) !== separatorOf(column)) continue;
			let list = listEndingAt.get(column);
			if (!list || textUpToNext(list[0]) !== textUpToNext(column)) {
				list = [column];
				lists.push(list);
			}
			list.push(next);
			listEndingAt.set(next, list);
		}
	}
	return lists;
}

/** The sequences of columns of one table that may be a rope: side by side in a row, or in a row for each knot. */
export function possibleRopes(columns: readonly Column[]): Column[][] {
	const sideBySide = groupBy(columns, ({position}) => position).flatMap(listsInRow);
	const rowEach = groupBy(columns, ({offset}) => offset);
	return [
		...sideBySide.filter(({length}) => length >= shortestRope),
		...rowEach.filter((rope) => rope.length >= (rope[0].isRegular ? shortestRope : 3)),
	];
}
