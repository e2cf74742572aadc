/**
 * The knots that some columns may be. They are given the benefit of every doubt: they are taken for the knots, and
 * the point in a step, that keep them right for longest.
 */
import {eachStep} from './cadences.js';
import type {Clock} from './clock.js';
import type {Column} from './columns.js';
import {inStep, type Lag, Placing, stepAfter, stepBefore, tickAfter, tickBefore} from './placing.js';
import type {Search} from './search.js';

export type Layout = {
	placings: Placing[];
	/** How many moves are right before the first wrong step, and that step. */
	moves: number;
	wrongAt: number;
	/** Whether a known wrong rule gives every entry. */
	explained: boolean;
};

/** Enough right moves in a row to be no chance. */
export const manyMoves = 4;
const mostSingleKnots = 64;

/** A knot may be printed before it follows. It may also be ahead of the clock, if that is old or on a later line. */
function lagsFor({hypothesis: {cadence, from, early}, series, rows}: Clock, column: Column): Lag[] {
	const ahead = from === 0 || early || column.rows[0] !== series.table.rows[rows[column.ticks[0]]];
	const [before, after] =
		cadence === eachStep
			? [[stepBefore], [stepAfter]]
			: [
					[stepBefore, tickBefore],
					[stepAfter, tickAfter],
				];
	return [inStep, ...before, ...(ahead ? after : [])];
}

function layoutOf(placings: Placing[]): Layout {
	const moves = placings.reduce((sum, {fit}) => sum + fit.moves, 0);
	return {placings, moves, wrongAt: Math.min(...placings.map(({fit}) => fit.wrongAt)), explained: false};
}

/** One step of lag is no reason to prefer a layout: any knot that stays too long would earn it. */
const longerRight = (a: Layout, b: Layout): Layout =>
	b.moves > a.moves || (b.moves === a.moves && b.wrongAt > a.wrongAt + 1) ? b : a;

/** The first that is right, or else the first that a known mistake explains, or else the one that is right for longest. */
function likeliest(search: Search, clock: Clock, candidates: [Column, number][][]): Layout {
	const layouts: Layout[] = [];
	for (const candidate of candidates) {
		let soonest = 0;
		for (const lag of lagsFor(clock, candidate[0][0])) {
			const layout = layoutOf(
				candidate.map(([column, knot]) => new Placing(search, clock, column, knot, lag)),
			);
			if (layout.wrongAt === Infinity) return layout;
			// A lag is a benefit of the doubt, so it must not bring the fault forward.
			if (lag === inStep) soonest = layout.wrongAt;
			if (layout.wrongAt >= soonest) layouts.push(layout);
		}
	}
	const explained = layouts.find(({placings}) => {
		const worstFirst = placings.toSorted((a, b) => a.fit.wrongAt - b.fit.wrongAt || 0);
		return search.suspects.some(
			({paths}) =>
				worstFirst.every((each) => each.fitTo(paths).wrongAt === Infinity) &&
				placings.some((each) => each.fitTo(paths).moves >= manyMoves),
		);
	});
	return explained ? {...explained, explained: true} : layouts.reduce(longerRight);
}

/** Head first or tail first, and perhaps without the head. If it is right, it may be among a pair or two of others. */
export function asRope(search: Search, clock: Clock, columns: Column[]): Layout {
	const {series, rows, hypothesis} = clock;
	const isClock = (column: Column): boolean =>
		column.rows[0] + column.offset === series.table.rows[rows[0]] + series.offset;
	const numbered = (firsts: number[]): [Column, number][][] =>
		[columns, columns.toReversed()].flatMap((rope) =>
			firsts.map((first) => rope.map((column, index): [Column, number] => [column, first + index])),
		);
	const followers = (rope: [Column, number][]): [Column, number][] =>
		rope.filter(([, knot]) => knot > 0 && knot < search.paths.knots);

	const plain = numbered([0, 1]).filter((rope) =>
		rope.every(([column, knot]) => !isClock(column) || knot === hypothesis.knot),
	);
	const likely = plain.length > 0 ? likeliest(search, clock, plain.map(followers)) : undefined;
	if (likely?.wrongAt === Infinity) return likely;
	const any = likeliest(
		{...search, suspects: []},
		clock,
		numbered([0, 1, 2, -1, -2])
			.map(followers)
			.filter(({length}) => length > 0),
	);
	return likely && (any.wrongAt < Infinity || any.moves <= likely.moves || likely.explained) ? likely : any;
}

export const asOneOf = (search: Search, clock: Clock, column: Column, knots: Iterable<number>): Layout =>
	likeliest(
		search,
		clock,
		Array.from(knots, (knot) => [[column, knot]]),
	);

/** Any knot if the column is regular and right, as so much is no chance. Otherwise one that its place or label suggests. */
export function asKnot(search: Search, clock: Clock, column: Column): Layout {
	const {knot} = clock.hypothesis;
	const inRow = column.table === clock.series.table ? knot + (column.offset - clock.series.offset) / 2 : 0;
	const exists = (each: number): boolean => Number.isInteger(each) && each >= 0 && each < search.paths.knots;
	const likely = asOneOf(
		search,
		clock,
		column,
		new Set([...search.tails, 0, knot - 1, inRow, Number(column.table.label)].filter(exists)),
	);
	if (likely.wrongAt === Infinity || !column.regular) return likely;
	const any = asOneOf(
		{...search, suspects: []},
		clock,
		column,
		Array(Math.min(search.paths.knots, mostSingleKnots)).keys(),
	);
	return any.wrongAt === Infinity && any.moves > 0 ? any : likely;
}
