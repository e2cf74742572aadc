import {origin, type Point} from '../common/geometry.js';

/** How a knot follows its leader. A rule sees only differences, so it behaves the same anywhere on the grid. */
export type Rule = {
	id: string;
	description: string;
	/**
	 * The knot's move, given the gap from it to where its leader now is, and the moves that the leader
	 * and the head have just made.
	 */
	follow: (gap: Point, leaderMove: Point, headMove: Point) => Point;
	/** True if a knot moves only when its leader has moved, so that a step can end at the first knot that stays. */
	stopsAtRestingKnot?: boolean;
};

export const maxKnots = 1000;
export const defaultKnots = 10;

/** The lengths of the ropes of parts 1 and 2. */
export const partKnots: readonly number[] = [2, 10];

/** The part of the puzzle that has a rope of this length, if any. */
export const partNumber = (knots: number): number | undefined =>
	partKnots.includes(knots) ? partKnots.indexOf(knots) + 1 : undefined;

export const stay: Point = origin;

export const touches = (gap: Point): boolean => Math.abs(gap[0]) <= 1 && Math.abs(gap[1]) <= 1;

/** A gap of two on both axes. Only a diagonal move of the leader causes it, so a rope of two never has it. */
export const isDoubleGap = (gap: Point): boolean => Math.abs(gap[0]) === 2 && Math.abs(gap[1]) === 2;

export const towards = (gap: Point): Point => [Math.sign(gap[0]), Math.sign(gap[1])];

export const standard: Rule = {
	id: 'standard',
	description: 'A knot steps towards its leader on each axis, unless they touch.',
	follow: (gap) => (touches(gap) ? stay : towards(gap)),
	stopsAtRestingKnot: true,
};

/** Whether a journey's source is a rule, and not someone's log. */
export const isRule = (source: object): boolean => 'follow' in source;
