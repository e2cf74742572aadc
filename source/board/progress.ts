/** The progress bar. */
import {emptyGrid, type Grid} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {paint, trailShades} from './palette.js';

/** One row, in which the part that has been played has the colours of the trail. */
export function progressGrid(step: number, steps: number, width: number, appearance: Appearance): Grid {
	const grid = emptyGrid({width, height: 1});
	const knobColumn = Math.round((step / Math.max(1, steps)) * (width - 1));
	const [played, knob, remaining] = appearance.symbol('━●─', '=O-');
	for (let column = 0; column < width; column++) {
		const shade = paint.trail + Math.floor((1 - column / width) * trailShades * 0.75);
		if (column < knobColumn) grid.characters[column] = appearance.character(played, shade);
		else if (column === knobColumn) grid.characters[column] = appearance.character(knob, paint.rope);
		else grid.characters[column] = appearance.character(remaining, paint.dot);
	}
	return grid;
}
