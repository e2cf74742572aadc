import {minus, type Point, plus} from '../../common/geometry.js';
import {standard, stay} from '../../rope/rule.js';
import type {WatchedHead} from './find-head.js';
import type {Position} from './positions.js';

/** `cells` has its cell after each step. Cells have y up from (0, 0). */
export type WatchedKnot = {position: Position; cells: Point[]; cellAt: (time: number) => Point};

export type WatchedRope = WatchedHead & {knots: WatchedKnot[]};

/** Where the rule puts a knot, from where it and its leader really were. */
export const cellByRule = (leader: WatchedKnot, {cells}: WatchedKnot, step: number): Point =>
	plus(cells[step - 1], standard.follow(minus(leader.cells[step], cells[step - 1]), stay, stay));
