/** Small samples of what the board draws, as styled text for the player's legends. */
import {gridLines} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {tileGlyph} from './characters/floor.js';
import {knotLabel} from './labels.js';
import {glyphPaint, knotShades, paint, trailShades} from './palette.js';
import {type Projection, usesCharacters} from './projection.js';

/**
 * `extra` is a cell that only the compared rope has visited, and `missed` one that only the other has. `knots` is
 * for a board too far out for labels. A sample is absent if the board does not draw it, or draws it like another.
 */
export type Samples = Partial<
	Record<'head' | 'tail' | 'knots' | 'start' | 'visited' | 'extra' | 'missed', string>
>;

export function legendSamples(knots: number, appearance: Appearance, view: Projection): Samples {
	const {filled, colour} = appearance;
	const line = (text: string, foreground: number, background?: number): string => {
		const characters = [...text].map((glyph) => appearance.character(glyph, foreground, background));
		return gridLines({width: characters.length, height: 1, characters})[0];
	};
	const label = (text: string, value: number): string =>
		filled ? line(` ${text} `, paint.label, value) : line(text, glyphPaint(value));
	const isZoomedOut = usesCharacters(view) && view.pixels === 1;
	const isBraille = isZoomedOut && view.dots?.kind === 'braille';
	const tile = (value: number, zoomedOutGlyph = appearance.symbol('█', '#')): string => {
		if (isBraille) return line('⣿', glyphPaint(value));
		if (filled) return line('  ', paint.floor, value);
		return line(isZoomedOut ? zoomedOutGlyph : tileGlyph(value), glyphPaint(value));
	};

	const samples: Samples = {
		head: label('H', paint.knot),
		start: label('s', paint.start),
		visited: tile((isZoomedOut ? paint.trail : paint.tile) + trailShades / 4),
	};
	if (!isZoomedOut || colour > 0) samples.extra = tile(paint.extra);
	if (!isZoomedOut || filled) samples.missed = tile(paint.missed);
	if (knots === 1) return samples;
	if (!isZoomedOut) samples.tail = label(knotLabel(knots - 1, knots, 1) ?? '', paint.knot + knotShades - 1);
	else if (filled || !isBraille) samples.knots = tile(paint.knot + knotShades / 2, 'o');
	return samples;
}
