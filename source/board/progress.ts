/** The progress bar, under a chart of the cells that each stretch of the run adds to the trail. */
import {clamp, type Size} from '../common/geometry.js';
import {emptyGrid, type Grid} from '../common/grid.js';
import type {Journey} from '../rope/journey.js';
import type {Appearance} from './appearance.js';
import {paint, trailShades} from './palette.js';

/** New cells a step in each of some stretches. One that ends past the `known` step has none. */
function growth(journey: Journey, known: number, stretches: number): number[] {
	const {steps} = journey.motions;
	const trail = journey.trailTo(known);
	return Array.from({length: stretches}, (_, index) => {
		const [from, to] = [
			Math.floor((index * steps) / stretches),
			Math.ceil(((index + 1) * steps) / stretches),
		];
		return to > known ? 0 : (trail.countAt(to) - trail.countAt(from)) / (to - from);
	});
}

/** The last row is the bar, and any above it are the chart. */
export function progressGrid(
	journey: Journey,
	step: number,
	known: number,
	size: Size,
	appearance: Appearance,
): Grid {
	const {width, height} = size;
	const grid = emptyGrid(size);
	const rows = height - 1;
	const knob = Math.round((step / Math.max(1, journey.motions.steps)) * (width - 1));
	const rates = rows > 0 ? growth(journey, known, width) : [];
	const most = Math.max(...rates, Number.MIN_VALUE);
	const levels = appearance.symbol(' ▁▂▃▄▅▆▇█', ' __..::||');
	for (let column = 0; column < width; column++) {
		const shade = paint.trail + Math.floor((1 - column / width) * trailShades * 0.75);
		const value = column > knob ? paint.dot : column === knob ? paint.rope : shade;
		const glyphs = appearance.symbol('━●─', '=O-');
		grid.characters[rows * width + column] = appearance.character(
			glyphs[Math.sign(column - knob) + 1],
			value,
		);
		for (let row = 0; row < rows; row++) {
			const eighths = Math.ceil((rates[column] / most) * rows * 8) - (rows - 1 - row) * 8;
			grid.characters[row * width + column] = appearance.character(levels[clamp(eighths, 0, 8)], value);
		}
	}
	return grid;
}
