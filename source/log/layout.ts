/** Decides which columns beside a clock are knots: whole ropes first, then single columns, then a tail by its place. */
import {origin, same} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import {defaultKnots} from '../rope/rule.js';
import type {Clock} from './clock.js';
import {type Column, columnsOf, ownColumn, ropesAmong} from './columns.js';
import {isSomethingElse, staysOnRope} from './doubts.js';
import {asKnot, asOneOf, asRope, type Layout, manyMoves} from './layouts.js';
import {inStep, Placing} from './placing.js';
import type {Search} from './search.js';
import {jointOf, type Table} from './tables.js';

const sampleSize = 500;

/** The knots that have a column, and the numbers that those have used up. */
class Placed {
	readonly knots = new Map<number, Placing>();
	readonly #used = new Set<number>();

	isFree({table, rows, offset}: Column): boolean {
		return rows
			.slice(0, sampleSize)
			.every((row) => !this.#used.has(row + offset) && !this.#used.has(row + offset + table.apart));
	}

	add(placing: Placing): void {
		const {table, rows, offset} = placing.column;
		for (const row of rows.slice(0, sampleSize)) this.#used.add(row + offset).add(row + offset + table.apart);
		if (!this.knots.has(placing.knot)) this.knots.set(placing.knot, placing);
	}
}

function bestFirst(layouts: Layout[]): Layout[] {
	const sum = ({placings}: Layout, of: (placing: Placing) => number): number =>
		placings.reduce((total, each) => total + of(each), 0);
	return layouts
		.map((layout) => ({
			layout,
			right: sum(layout, (each) => each.agreement()),
			entries: sum(layout, ({length}) => length),
		}))
		.sort((a, b) => b.right - a.right || b.entries - a.entries)
		.map(({layout}) => layout);
}

/** Among bare numbers, only an even distance from the clock says where a pair begins. */
const isWrittenLike = (column: Column, {series}: Clock): boolean =>
	jointOf(column) === jointOf(series) &&
	(column.table !== series.table ||
		jointOf(column) !== '' ||
		column.table.apart > 1 ||
		(column.offset - series.offset) % 2 === 0 ||
		column.table.parts[column.offset] !== '');

const canBeBlamed = (placing: Placing): boolean =>
	placing.knot > 0 && !isSomethingElse(placing) && (placing.column.regular || !staysOnRope(placing));

function isRope({placings, moves, wrongAt, explained}: Layout, clock: Clock): boolean {
	if (wrongAt === Infinity) return moves > 0;
	const {column} = placings[0];
	if (!column.regular) return (explained || moves >= manyMoves) && !placings.every(staysOnRope);
	if (explained) return true;
	const firstWrong = placings.filter(({fit}) => fit.wrongAt === wrongAt);
	return (
		moves >= 2 * manyMoves ||
		((moves >= 2 || isWrittenLike(column, clock)) && !firstWrong.some(isSomethingElse))
	);
}

/** Other pairs may follow a rope in its row, so it goes on only as far as each could be a knot that the head has yet to pull. */
function trimmed(search: Search, clock: Clock, columns: Column[]): Column[] {
	const movesTooSoon = (column: Column, index: number): boolean => {
		const placing = new Placing(search, clock, column, 0, inStep);
		const entry = column.ticks.findIndex((_, each) => !same(placing.cell(each), origin));
		const small = column.rows
			.slice(0, sampleSize)
			.every((_, each) => placing.pair(each).every((value) => value >= 0 && value <= 2));
		return index > 2 && entry >= 0 && placing.step(entry) < 3 && small && jointOf(column) === '';
	};
	const end = columns.findIndex(movesTooSoon);
	return end < 0 ? columns : columns.slice(0, end);
}

/** `doubtful` is whether something in the clock's row looks like a knot and could not be placed. */
export function* placeColumns(
	search: Search,
	tables: readonly Table[],
	clock: Clock,
): Work<{placings: Placing[]; doubtful: boolean}> {
	const {tails} = search;
	const byTable = tables.map((table) => columnsOf(table, clock));
	const placed = new Placed();
	const own = new Placing(search, clock, ownColumn(clock), clock.hypothesis.knot, inStep);
	placed.add(own);

	const left: Column[] = [];
	// An irregular column may be a part of a regular one, or a mixture of several.
	for (const regular of [true, false]) {
		const ropes: Layout[] = [];
		for (const columns of ropesAmong(byTable.filter(([column]) => column?.regular === regular))) {
			ropes.push(asRope(search, clock, trimmed(search, clock, columns)));
			yield 0;
		}
		for (const layout of bestFirst(ropes)) {
			const isFree = layout.placings.every(({knot, column}) => knot === own.knot || placed.isFree(column));
			if (!isFree || !isRope(layout, clock)) continue;
			for (const placing of layout.placings) {
				const {knot, fit} = placing;
				if (knot < defaultKnots || fit.moves > 0 || fit.wrongAt > knot) placed.add(placing);
			}
		}

		const singles: Layout[] = [];
		for (const column of byTable.flat().filter((each) => each.regular === regular && placed.isFree(each))) {
			singles.push(asKnot(search, clock, column));
			yield 0;
		}
		for (const {
			placings: [placing],
			moves,
			wrongAt,
			explained,
		} of bestFirst(singles)) {
			if (!placed.isFree(placing.column)) continue;
			if (wrongAt === Infinity ? moves > 0 : (explained || moves >= manyMoves) && canBeBlamed(placing))
				placed.add(placing);
			else left.push(placing.column);
		}
	}

	// What is printed beside the head and in the same way, or called the tail, is the tail unless something else is.
	let doubtful = false;
	for (const column of left) {
		const beside =
			column.table === clock.series.table || /\bt(ail)?\b/i.test(column.table.parts[column.offset]);
		if (
			!beside ||
			!isWrittenLike(column, clock) ||
			!placed.isFree(column) ||
			(!column.regular && column.turns > 1)
		)
			continue;
		const {
			placings: [placing],
			wrongAt,
		} = asOneOf(search, clock, column, tails);
		const alone = placed.knots.size === 1 && own.knot === 0;
		const waits = wrongAt > placing.knot && placing.agreement() > 0;
		if (
			wrongAt === Infinity
				? alone || placed.knots.has(placing.knot - 1)
				: (alone || waits) && wrongAt > clock.steps[0] - Number(clock.steps[0] > 1) && canBeBlamed(placing)
		)
			placed.add(placing);
		else
			doubtful ||=
				wrongAt < Infinity &&
				!isSomethingElse(placing) &&
				!staysOnRope(placing) &&
				!placed.knots.has(placing.knot);
	}
	return {placings: [...placed.knots.values()].sort((a, b) => a.knot - b.knot), doubtful};
}
