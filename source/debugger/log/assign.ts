/** Decides which columns beside a clock are knots: whole ropes first, then single columns, then a tail by its place. */
import {origin, same} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {defaultKnots} from '../../rope/rule.js';
import type {Clock} from './clock.js';
import {type Column, columnsOf, ownColumn, ropesAmong} from './columns.js';
import {isSomethingElse, staysOnRope} from './doubts.js';
import {asKnot, asOneOf, asRope, type Layout, manyMoves} from './layouts.js';
import {inStep, Placing} from './placing.js';
import type {Search} from './search.js';
import {isPair, jointOf, type Table} from './tables.js';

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
function isWrittenLike(column: Column, {series}: Clock): boolean {
	const {table, offset} = column;
	const bare =
		table === series.table && table.apart === 1 && jointOf(column) === '' && table.parts[offset] === '';
	return jointOf(column) === jointOf(series) && (!bare || (offset - series.offset) % 2 === 0);
}

const isCalledTail = ({table, offset}: Column): boolean =>
	/\bt(ail)?\b/i.test(table.parts[offset]) && (offset > 0 || table.label === undefined);

/** A table of several shapes may hold any other `print` too, unless its rows keep time or name their knot. */
const isOnePrint = ({table, regular}: Column): boolean =>
	regular || table.oneShape === true || table.label !== undefined;

function canBeBlamed(placing: Placing): boolean {
	const {knot, column} = placing;
	if (knot === 0 || !isOnePrint(column)) return false;
	return !isSomethingElse(placing) && (column.regular || !staysOnRope(placing));
}

function isRope({placings, moves, wrongAt, explained}: Layout, clock: Clock): boolean {
	if (wrongAt === Infinity) return moves > 0;
	const {column} = placings[0];
	const firstWrong = placings.filter(({fit}) => fit.wrongAt === wrongAt);
	if (column.regular && (explained || moves >= 4 * manyMoves)) return true;
	if (firstWrong.some(isSomethingElse)) return false;
	if (column.regular) return moves >= 2 || isWrittenLike(column, clock);
	return (explained || moves >= manyMoves) && isOnePrint(column) && !placings.every(staysOnRope);
}

/** Among bare numbers, distances may follow a rope with nothing to mark its end but that they are small, and move at once. */
function trimmed(search: Search, clock: Clock, columns: Column[]): Column[] {
	const isDistances = (column: Column): boolean => {
		const placing = new Placing(search, clock, column, 0, inStep);
		const entries = [...column.rows.slice(0, sampleSize).keys()];
		const small = entries.every((entry) => placing.pair(entry).every((value) => value >= 0 && value <= 2));
		const movesAtOnce = entries.slice(0, 3).some((entry) => !same(placing.cell(entry), origin));
		return jointOf(column) === column.table.parts[column.offset] && small && movesAtOnce;
	};
	const end = columns.findIndex((column, index) => index > 2 && isDistances(column));
	return end < 0 ? columns : columns.slice(0, end);
}

function* placeRopes(search: Search, clock: Clock, byTable: Column[][], placed: Placed): Work<void> {
	const ropes: Layout[] = [];
	for (const columns of ropesAmong(byTable)) {
		const [whole, shorter] = [asRope(search, clock, columns), trimmed(search, clock, columns)];
		ropes.push(whole.wrongAt === Infinity || shorter === columns ? whole : asRope(search, clock, shorter));
		yield 0;
	}
	for (const layout of bestFirst(ropes)) {
		const isFree = layout.placings.every(
			({knot, column}) => knot === clock.hypothesis.knot || placed.isFree(column),
		);
		if (!isFree || !isRope(layout, clock)) continue;
		for (const placing of layout.placings) {
			// A rope goes on past ten knots only while they keep still until they could have been pulled.
			const {knot, fit} = placing;
			if (knot < defaultKnots || fit.moves > 0 || fit.wrongAt > knot) placed.add(placing);
		}
	}
}

/** Returns the columns that have too little for them. */
function* placeSingles(search: Search, clock: Clock, columns: Column[], placed: Placed): Work<Column[]> {
	const singles: Layout[] = [];
	for (const column of columns.filter((each) => isPair(each) && placed.isFree(each))) {
		singles.push(asKnot(search, clock, column));
		yield 0;
	}
	const left: Column[] = [];
	for (const {placings, moves, wrongAt, explained} of bestFirst(singles)) {
		const [placing] = placings;
		if (!placed.isFree(placing.column)) continue;
		const sure =
			wrongAt === Infinity
				? moves > Number(!placing.column.regular)
				: (explained || moves >= manyMoves) && canBeBlamed(placing);
		if (sure) placed.add(placing);
		else left.push(placing.column);
	}
	return left;
}

/**
 * What is printed beside the clock and in the same way, or is called the tail, is the tail unless something else
 * is. Returns false if such a column is neither placed nor shown to be no knot.
 */
function placeTail(search: Search, clock: Clock, columns: Column[], placed: Placed): boolean {
	let settled = true;
	for (const column of columns) {
		const beside =
			(column.table === clock.series.table || isCalledTail(column)) && isWrittenLike(column, clock);
		if (!beside || !placed.isFree(column) || (!column.regular && column.turns > 1)) continue;
		const {placings, wrongAt} = asOneOf(search, clock, column, search.tails);
		const [placing] = placings;
		const alone = placed.knots.size === 1 && clock.hypothesis.knot === 0;
		const startsRight = wrongAt > Math.min(1, clock.steps[0]);
		const waitsItsTurn = wrongAt > placing.knot && placing.agreement() > 0;
		if (wrongAt === Infinity) {
			if (alone || placed.knots.has(placing.knot - 1)) placed.add(placing);
		} else if (((alone && startsRight) || waitsItsTurn) && canBeBlamed(placing)) placed.add(placing);
		else if (!placed.knots.has(placing.knot) && !isSomethingElse(placing) && !staysOnRope(placing))
			settled = false;
	}
	return settled;
}

/** `doubtful` is whether something in the clock's row looks like a knot and could not be placed. */
export function* placeColumns(
	search: Search,
	tables: readonly Table[],
	clock: Clock,
): Work<{placings: Placing[]; doubtful: boolean}> {
	const byTable = tables.map((table) => columnsOf(table, clock));
	const placed = new Placed();
	placed.add(new Placing(search, clock, ownColumn(clock), clock.hypothesis.knot, inStep));

	let doubtful = false;
	// An irregular column may be a part of a regular one, or a mixture of several.
	for (const regular of [true, false]) {
		const columns = byTable.filter(([column]) => column?.regular === regular);
		yield* placeRopes(search, clock, columns, placed);
		const left = yield* placeSingles(search, clock, columns.flat(), placed);
		doubtful = !placeTail(search, clock, left, placed) || doubtful;
	}
	return {placings: [...placed.knots.values()].sort((a, b) => a.knot - b.knot), doubtful};
}
