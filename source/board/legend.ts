/** Small samples of what the board draws, as styled text for the player's legends. */
import {gridLines} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {knotLabel} from './labels.js';
import {knotShades, paint, trailShades} from './palette.js';
import type {BoardStyle} from './projection.js';

/** `extra` is a cell that only the compared rope has visited, and `missed` one that only the other has. */
export type Samples = Record<'head' | 'knot' | 'tail' | 'start' | 'visited' | 'extra' | 'missed', string>;

export function legendSamples(knots: number, appearance: Appearance, style: BoardStyle): Samples {
	const filled = appearance.filled && style !== 'plain';
	const line = (text: string, foreground: number, background?: number): string => {
		const characters = [...text].map((glyph) => appearance.character(glyph, foreground, background));
		return gridLines({width: characters.length, height: 1, characters})[0];
	};
	const label = (text: string, value: number): string =>
		filled ? line(` ${text} `, paint.label, value) : line(text, value);
	const knot = (index: number, shade: number): string =>
		label(knotLabel(index, knots, 1) ?? '', paint.knot + shade);
	const tile = (glyph: string, value: number): string =>
		filled ? line('  ', paint.floor, value) : line(glyph, value);
	return {
		head: knot(0, 0),
		knot: knot(1, 4),
		tail: knot(knots - 1, knotShades - 1),
		start: label('s', paint.start),
		visited: tile('#', paint.trail + trailShades / 4),
		extra: tile('×', paint.extra),
		missed: tile('·', paint.missed),
	};
}
