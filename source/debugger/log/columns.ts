/** Cuts a log up by the ticks of a clock, and finds the pairs that may be knots. */

import {nowAndThen} from './cadences.js';
import type {Clock} from './clock.js';
import {isPair, jointOf, type Series, seriesOf, type Table} from './tables.js';

/** The first pair of a series after each tick, or the second, and so on. */
export type Column = Series & {
	turn: number;
	/** How many turns the table has. */
	turns: number;
	/** For each entry, the index of its row's first number, and its tick. */
	rows: number[];
	ticks: number[];
	/** Whether every tick has as many rows, so that a column is surely one `print` at one point of a step. */
	regular: boolean;
};

const mostTurns = 32;
/** So many columns alike can only be a rope. */
const fewestInRope = 8;

export function ownColumn({series, rows}: Clock): Column {
	const entries = {rows: rows.map((row) => series.table.rows[row]), ticks: [...rows.keys()]};
	return {...series, ...entries, turn: 0, turns: 1, regular: true};
}

export function columnsOf(table: Table, clock: Clock): Column[] {
	const starts = clock.series.table.rows;
	const last = clock.rows.length - 1;
	const turns: {rows: number[]; ticks: number[]}[] = [];
	const counts = new Int32Array(last + 1);
	let tick = -1;
	for (const row of table.rows) {
		while (tick < last && starts[clock.rows[tick + 1]] < row + table.width) tick++;
		if (tick < 0 || counts[tick] === mostTurns) continue;
		turns[counts[tick]] ??= {rows: [], ticks: []};
		const turn = turns[counts[tick]++];
		turn.rows.push(row);
		turn.ticks.push(tick);
	}
	// Step 0 and the end are often printed in a way of their own.
	const middle = counts.subarray(1, -1);
	const regular =
		clock.hypothesis.cadence !== nowAndThen && middle.every((count) => count === middle[0] && count > 0);
	const lasting = turns.filter(
		({ticks}) => last === 0 || (ticks[0] < last && (ticks.length > 1 || !regular)),
	);
	return lasting.flatMap((entries, turn) =>
		seriesOf(table).map((series) => ({...series, ...entries, turn, turns: lasting.length, regular})),
	);
}

function groupsOf(columns: readonly Column[], keyOf: (column: Column) => unknown): Column[][] {
	const groups = new Map<unknown, Column[]>();
	for (const column of columns) {
		if (!groups.get(keyOf(column))?.push(column)) groups.set(keyOf(column), [column]);
	}
	return [...groups.values()];
}

/** The runs of columns in one row that are evenly spaced and punctuated alike. */
function listsIn(row: readonly Column[]): Column[][] {
	const lists: Column[][] = [];
	for (const spacing of row[0].table.apart > 1 ? [1] : [2, 3, 4]) {
		const linkAfter = ({table, offset}: Column): string =>
			table.parts.slice(offset + 1, offset + spacing + Math.min(2, spacing)).join('\n');
		const open: Column[][] = [];
		for (const column of row.slice(0, -spacing)) {
			const [list, next] = [open[column.offset % spacing], row[column.offset + spacing]];
			if (jointOf(next) !== jointOf(column)) continue;
			if (list?.at(-1) === column && linkAfter(list[0]) === linkAfter(column)) list.push(next);
			else {
				open[column.offset % spacing] = [column, next];
				lists.push(open[column.offset % spacing]);
			}
		}
	}
	return lists;
}

/** The lists of columns that may be a rope: side by side in a row, in a row each, or under the knots' numbers. */
export function ropesAmong(byTable: readonly Column[][]): Column[][] {
	const labelled = byTable
		.flat()
		.filter(({table, turn, offset}) => table.label !== undefined && turn === 0 && offset > 0)
		.sort((a, b) => Number(a.table.label) - Number(b.table.label));
	const underLabels = [({offset}: Column) => offset, ({table, offset}: Column) => table.width - offset]
		.flatMap((placeOf) => groupsOf(labelled, placeOf))
		.map((group) => groupsOf(group, ({table}) => table.label).map(([fullest]) => fullest));
	return [
		...byTable
			.flatMap((columns) => groupsOf(columns, ({turn}) => turn).flatMap(listsIn))
			.filter(({length}) => length >= fewestInRope),
		...byTable.flatMap((columns) => groupsOf(columns, ({offset}) => offset)),
		...underLabels,
	].filter((rope) => isPair(rope[0]) && rope.length >= (rope[0].regular ? fewestInRope : 3));
}
