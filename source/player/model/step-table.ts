/** What the step's pane shows: how its rows are shared out, which cells its boards have, and which knots are listed. */
import {
	type Bounds,
	boundsAt,
	boundsOf,
	centreOf,
	clamp,
	type Point,
	type Size,
	same,
	sizeOf,
	union,
} from '../../common/geometry.js';
import {type Explanation, explanationsAt} from '../../rope/explain.js';
import {knotsAtInstant, knownKnots} from '../../rope/journey.js';
import {scrolledTo} from './layout.js';
import type {State, Update} from './state.js';

/**
 * How many rows the boards, their note and the knots get. `roomy` leaves rows for headings and for space between the
 * parts. A note with no rows goes beside the boards.
 */
export type StepRows = {boards: number; note: number; knots: number; roomy: boolean};

const ruleRows = 3;
const spacingRows = 4;

export function stepRows({journey, driving}: State, room: Size): StepRows {
	// When driving the board grows, and the rows under it must hold still.
	const board = driving ? {width: Infinity, height: 7} : sizeOf(journey.motions.bounds);
	const least = {boards: Math.min(board.height, 5), knots: Math.min(journey.knots, 10)};
	const roomy = room.height >= least.boards + least.knots + ruleRows + spacingRows;
	const note = roomy ? 2 : Number(2 * board.width + 14 > room.width);
	const rows = room.height - ruleRows - (roomy ? spacingRows : note);
	const boards = clamp(rows - least.knots, least.boards, Math.min(board.height, 21));
	return {boards, note, knots: rows - boards, roomy};
}

/** The whole board if it fits. Otherwise a window on the rope, or on the part of it around one knot. */
export function boardWindow({journey, step, knot = 0}: State, {width, height}: Size): Bounds {
	const [before, after] = [Math.max(0, step - 1), step].map((each) => knownKnots(journey.knotsAt(each)));
	const rope = boundsOf([...before, ...after]);
	const board = union(journey.motions.bounds, rope);
	const focus = union(boundsAt(before[knot]), boundsAt(after[Math.max(0, knot - 1)]));
	const lowEdge = (low: 'left' | 'bottom', high: 'right' | 'top', length: number): number => {
		const centred = Math.ceil(centreOf(rope)[low === 'left' ? 0 : 1] - length / 2);
		const withFocus = clamp(centred, focus[high] - length + 1, focus[low]);
		return Math.max(board[low], Math.min(withFocus, board[high] - length + 1));
	};
	const [left, bottom] = [lowEdge('left', 'right', width), lowEdge('bottom', 'top', height)];
	return {
		left,
		bottom,
		right: Math.min(board.right, left + width - 1),
		top: Math.min(board.top, bottom + height - 1),
	};
}

/** `elsewhere` is the knot's cell in the compared rope, if that differs. A knot `waits` until Tab gives it its turn. */
export type KnotRow = Explanation & {waits: boolean; elsewhere?: Point};

function knotRows(state: State): KnotRow[] {
	const {journey, compared, step, knot: turn = journey.knots} = state;
	const theirs = compared ? knotsAtInstant(compared, state) : [];
	return explanationsAt(journey, step).map((row) => {
		const waits = row.knot > turn;
		const [cell, other] = [waits ? row.from : row.to, theirs[row.knot]];
		return {...row, to: cell, waits, elsewhere: other && !same(other, cell) ? other : undefined};
	});
}

/** The knot that a long list is scrolled to: the one that the user chose, or else the first that goes wrong. */
const focusedKnot = (state: State, rows: KnotRow[]): number =>
	state.listedKnot ?? state.knot ?? rows.find(({elsewhere}) => elsewhere)?.knot ?? 0;

/** The knots that fit in some rows. If there are more, the last row is left to sum them up. */
export function knotsListed(state: State, height: number): {listed: KnotRow[]; rest: KnotRow[]} {
	const rows = knotRows(state);
	if (rows.length <= height) return {listed: rows, rest: []};
	const focus = focusedKnot(state, rows);
	const first =
		focus < height - 1 && state.listedKnot === undefined ? 0 : scrolledTo(focus, rows.length, height);
	const end = first + height === rows.length ? rows.length : first + height - 1;
	return {listed: rows.slice(first, end), rest: rows.slice(end)};
}

const scroll = (state: State, by: number): State => ({
	...state,
	listedKnot: clamp(focusedKnot(state, knotRows(state)) + by, 0, state.journey.knots - 1),
});

export const scrollKnotsUp: Update = (state) => scroll(state, -4);
export const scrollKnotsDown: Update = (state) => scroll(state, 4);
