/** Small samples of what the board draws, as styled text for the player's legends. */
import {gridLines} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {tileGlyph} from './characters/floor.js';
import {knotLabel} from './labels.js';
import {glyphPaint, knotShades, paint, trailShades} from './palette.js';
import type {BoardStyle} from './projection.js';

/** `extra` is a cell that only the compared rope has visited, and `missed` one that only the other has. */
export type Samples = Record<'head' | 'knot' | 'tail' | 'start' | 'visited' | 'extra' | 'missed', string>;

export function legendSamples(knots: number, terminal: Appearance, style: BoardStyle): Samples {
	const appearance = terminal.forBoard(style);
	const {filled} = appearance;
	const line = (text: string, foreground: number, background?: number): string => {
		const characters = [...text].map((glyph) => appearance.character(glyph, foreground, background));
		return gridLines({width: characters.length, height: 1, characters})[0];
	};
	const label = (text: string, value: number): string =>
		filled ? line(` ${text} `, paint.label, value) : line(text, glyphPaint(value));
	const knot = (index: number, shade: number): string =>
		label(knotLabel(index, knots, 1) ?? '', paint.knot + shade);
	const tile = (value: number): string =>
		filled ? line('  ', paint.floor, value) : line(tileGlyph(value), glyphPaint(value));
	return {
		head: knot(0, 0),
		knot: knot(1, 4),
		tail: knot(knots - 1, knotShades - 1),
		start: label('s', paint.start),
		visited: tile(paint.tile + trailShades / 4),
		extra: tile(paint.extra),
		missed: tile(paint.missed),
	};
}
