/**
 * Which column is which knot. A column is given the benefit of every doubt: it is taken for the knot, and the
 * point in a step, that keep it right for longest. One that is wrong even so has to show that it is a knot at all.
 */
import {same} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import {defaultKnots} from '../rope/rule.js';
import {eachStep} from './cadences.js';
import type {Clock} from './clock.js';
import {type Column, columnsOf, ropesAmong} from './columns.js';
import {type Lag, lags, Placing, staysSmall} from './placing.js';
import type {Search} from './search.js';
import {jointOf, type Table} from './tables.js';

/** Some columns on their knots. `known` is whether the right rule or a known wrong one gives every entry. */
type Layout = {placings: Placing[]; moves: number; wrongAt: number; known: boolean};

/** Enough moves in a row to be no chance. */
const manyMoves = 4;

function layoutOf(placings: Placing[]): Layout {
	const fits = placings.map((placing) => placing.fit());
	const wrongAt = Math.min(...fits.map((fit) => fit.wrongAt));
	return {
		placings,
		moves: fits.reduce((sum, {moves}) => sum + moves, 0),
		wrongAt,
		known: wrongAt === Infinity,
	};
}

/** The first that is right, or else the first that a known mistake explains, or else the one that is right for longest. */
function likeliest({suspects}: Search, candidates: Placing[][]): Layout | undefined {
	const layouts: Layout[] = [];
	for (const placings of candidates) {
		const layout = layoutOf(placings);
		if (layout.known) return layout;
		layouts.push(layout);
	}
	const explained = layouts.find(({placings}) =>
		suspects.some(({paths}) => {
			const fits = (placing: Placing): boolean => placing.fit(paths).wrongAt === Infinity;
			return placings.every(fits) && placings.some((placing) => placing.fit(paths).moves >= manyMoves);
		}),
	);
	if (explained) return {...explained, known: true};
	return layouts.reduce<Layout | undefined>((a, b) => (a && a.moves >= b.moves ? a : b), undefined);
}

export function* placeColumns(search: Search, tables: readonly Table[], clock: Clock): Work<Placing[]> {
	const {scan, paths, tails} = search;
	const place = (column: Column, knot: number, lag: Lag): Placing =>
		new Placing(scan, clock, paths, column, knot, lag);
	const possibleLags = clock.hypothesis.cadence === eachStep ? lags.slice(0, 3) : lags;
	const byTable = tables.map((table) => columnsOf(table, clock));

	/** Head first or tail first, perhaps without the head, and perhaps among a pair or two that are no part of it. */
	const asRope = (columns: Column[]): Placing[][] =>
		[columns, columns.toReversed()].flatMap((rope) =>
			[0, 1, 2, -1, -2].flatMap((first) =>
				possibleLags.map((lag) =>
					rope.flatMap((column, index) => {
						const knot = first + index;
						return knot > 0 && knot < paths.knots ? [place(column, knot, lag)] : [];
					}),
				),
			),
		);
	const asKnot = (column: Column): Placing[][] =>
		[...new Set([...tails, ...Array(Math.min(paths.knots, 64)).keys()])].flatMap((knot) =>
			possibleLags.map((lag) => [place(column, knot, lag)]),
		);

	const claimed = new Set<number>();
	const placed = new Map<number, Placing>();
	const sampleOf = (placing: Placing): number[] =>
		Array.from({length: Math.min(placing.length, 500)}, (_, entry) => placing.indexOf(entry));
	const isFree = (placing: Placing): boolean =>
		!sampleOf(placing).some((index) => claimed.has(index) || claimed.has(index + 1));
	const accept = (placing: Placing): void => {
		for (const index of sampleOf(placing)) claimed.add(index).add(index + 1);
		if (!placed.has(placing.knot)) placed.set(placing.knot, placing);
	};
	const {series, rows, hypothesis} = clock;
	const own = {...series, turn: 0, turns: 1, regular: true};
	const entries = {rows: rows.map((row) => series.table.rows[row]), ticks: rows.map((_, tick) => tick)};
	accept(place({...own, ...entries}, hypothesis.knot, lags[0]));

	const ranked = (layouts: (Layout | undefined)[]): Layout[] =>
		layouts
			.filter((layout) => layout !== undefined)
			.map((layout) => ({layout, score: layout.placings.reduce((sum, each) => sum + each.agreement(), 0)}))
			.sort((a, b) => b.score - a.score || b.layout.wrongAt - a.layout.wrongAt || 0)
			.map(({layout}) => layout);

	const ropes: (Layout | undefined)[] = [];
	for (const columns of ropesAmong(byTable)) {
		ropes.push(likeliest(search, asRope(columns.filter((column) => !isPadding(place(column, 0, lags[0]))))));
		yield 0;
	}
	for (const layout of ranked(ropes)) {
		if (!isRope(layout, clock)) continue;
		const free = layout.placings.filter((placing) => placing.knot === hypothesis.knot || isFree(placing));
		if (free.length === layout.placings.length) free.filter(belongs).forEach(accept);
	}

	const singles: (Layout | undefined)[] = [];
	for (const column of byTable.flat()) {
		if (isFree(place(column, 0, lags[0]))) singles.push(likeliest(search, asKnot(column)));
		yield 0;
	}
	const doubtful: Column[] = [];
	for (const layout of ranked(singles)) {
		const [placing] = layout.placings;
		const sure = layout.known ? layout.moves > 0 || layout.wrongAt < Infinity : layout.moves >= manyMoves;
		if (!isFree(placing)) continue;
		if (sure && (layout.wrongAt === Infinity || canBeBlamed(placing))) accept(placing);
		else doubtful.push(placing.column);
	}

	// What is printed beside the head, in the same way, is its tail unless something else is.
	for (const column of doubtful) {
		const beside = column.table === series.table || /\bt(ail)?\b/i.test(column.table.parts[column.offset]);
		if (placed.size > 1 || !placed.has(0) || !beside || jointOf(column) !== jointOf(series)) continue;
		const [placing] = tails
			.flatMap((knot) => possibleLags.slice(0, 2).map((lag) => layoutOf([place(column, knot, lag)])))
			.reduce((a, b) =>
				b.moves > a.moves || (b.moves === a.moves && b.wrongAt > a.wrongAt + 1) ? b : a,
			).placings;
		const startsRight = placing.length > 0 && same(placing.cell(0), paths.at(placing.step(0), placing.knot));
		if (
			isFree(placing) &&
			startsRight &&
			(column.regular || column.turns === 1) &&
			(placing.fit().wrongAt === Infinity || canBeBlamed(placing))
		)
			accept(placing);
	}
	return [...placed.values()].sort((a, b) => a.knot - b.knot);
}

const canBeBlamed = (placing: Placing): boolean =>
	placing.knot > 0 && !placing.isSomethingElse() && (placing.column.regular || !placing.staysOnRope());

/** Among bare numbers, only their size tells a list of gaps or distances from the rope before it. */
function isPadding(placing: Placing): boolean {
	const {column, length} = placing;
	if (jointOf(column) !== column.table.parts[column.offset]) return false;
	const cells = Array.from({length: Math.min(length, 500)}, (_, entry) => placing.cell(entry));
	return (
		staysSmall(cells) &&
		cells.some(([x, y], entry) => (x !== 0 || y !== 0) && placing.step(entry) < 2) &&
		column.offset > 4
	);
}

/** A rope goes on past ten knots only as far as it shows that it does. */
function belongs(placing: Placing): boolean {
	const {moves, wrongAt} = placing.fit();
	return placing.knot < defaultKnots || wrongAt === Infinity || moves > 0 || wrongAt > placing.knot * 2;
}

/** A list is a rope if it has the clock in it or follows a knot for a while, and is not right in some other way. */
function isRope({placings, moves, wrongAt, known}: Layout, {series}: Clock): boolean {
	if (placings.length === 0) return false;
	const {table, offset, regular} = placings[0].column;
	const besideClock =
		table === series.table &&
		jointOf(placings[0].column) === jointOf(series) &&
		(offset - series.offset) % 2 === 0;
	if (!(moves >= (wrongAt === Infinity ? 1 : 2) || (known && wrongAt < Infinity) || (regular && besideClock)))
		return false;
	return (
		wrongAt === Infinity ||
		regular ||
		(moves >= manyMoves && !placings.every((placing) => placing.staysOnRope()))
	);
}
