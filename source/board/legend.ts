/** Small samples of what the board draws, as styled text for a sentence that explains them. */
import type {Appearance} from './appearance.js';
import {knotLabel, tileGlyph} from './labels.js';
import {glyphPaint, knotShades, paint, trailShades} from './palette.js';

/** `extra` is a cell that only the compared rope has visited, and `missed` one that only the other has. */
export type Samples = Record<'head' | 'tail' | 'start' | 'visited' | 'extra' | 'missed', string>;

export function legendSamples(knots: number, appearance: Appearance): Samples {
	const {filled, styled} = appearance;
	const label = (text: string, value: number): string =>
		filled ? styled(` ${text} `, paint.label, value) : styled(text, glyphPaint(value));
	const tile = (value: number, glyph = tileGlyph(value)): string =>
		filled ? styled('  ', paint.floor, value) : styled(glyph, glyphPaint(value));
	return {
		head: label('H', paint.knot),
		tail: label(knotLabel(knots - 1, knots, 1) ?? '', paint.knot + (knots > 1 ? knotShades - 1 : 0)),
		start: label('s', paint.start),
		visited: tile(paint.tile + trailShades / 4, appearance.symbol('░░', '#')),
		extra: tile(paint.extra),
		missed: tile(paint.missed),
	};
}
