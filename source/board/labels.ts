import type {Point} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';

/**
 * A knot's label in at most `width` characters. Past ten knots, neighbouring numbers would run together, so
 * only every fifth knot has its number, where that fits, and the tail is T.
 */
export function knotLabel(knot: number, knots: number, width: number): string | undefined {
	if (knots > 10 && knot === knots - 1) return 'T';
	const name = knotName(knot, knots);
	return knot < 10 || (knot % 5 === 0 && name.length <= width) ? name : undefined;
}

/** An arrow in the direction of a move, or a space if there was no move. */
export const arrowOf = ([x, y]: Point): string => '↙←↖↓ ↑↘→↗'[(Math.sign(x) + 1) * 3 + Math.sign(y) + 1];
