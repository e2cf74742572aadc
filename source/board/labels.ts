import type {Point} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';

/**
 * A knot's label in at most `width` characters. Past ten knots, neighbouring numbers would run together, so
 * the rope is marked like a ruler: every fifth knot, where its number fits, and T for the tail.
 */
export function knotLabel(knot: number, knots: number, width: number): string | undefined {
	if (knots > 10 && knot === knots - 1) return 'T';
	const name = knotName(knot, knots);
	return knot < 10 || (knot % 5 === 0 && name.length <= width) ? name : undefined;
}

/** The way that a move points; a space for none. */
export const arrowOf = ([x, y]: Point): string => '↙←↖↓ ↑↘→↗'[(Math.sign(x) + 1) * 3 + Math.sign(y) + 1];
