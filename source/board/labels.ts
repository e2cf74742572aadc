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

/** A gap in words, such as `2 right and 1 up`. */
export function gapText([x, y]: Point): string {
	const parts = [];
	if (x !== 0) parts.push(`${Math.abs(x)} ${x > 0 ? 'right' : 'left'}`);
	if (y !== 0) parts.push(`${Math.abs(y)} ${y > 0 ? 'up' : 'down'}`);
	return parts.join(' and ') || 'no gap';
}
