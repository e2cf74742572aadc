import type {Point} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';
import {heatSteps, paint} from './palette.js';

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

/** Some knots in ascending order, with each run of three or more written as a range: `1, 6-9`. */
export function knotRanges(knots: number[], name: (knot: number) => string, separator: string): string {
	const runs: number[][] = [];
	for (const knot of knots) {
		if (runs.at(-1)?.at(-1) === knot - 1) runs[runs.length - 1].push(knot);
		else runs.push([knot]);
	}
	return runs
		.flatMap((run) => (run.length > 2 ? `${name(run[0])}-${name(run[run.length - 1])}` : run.map(name)))
		.join(separator);
}

/** What stands for a visited cell where backgrounds cannot be filled. */
export function tileGlyph(tile: number): string {
	if (tile === paint.missed) return '-';
	if (tile === paint.extra) return '×';
	return heatSteps[tile - paint.heat]?.glyph ?? '#';
}
