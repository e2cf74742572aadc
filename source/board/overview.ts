/** The small map in a corner of the viewport: the whole trail, and where the viewport is on it. */
import {type Bounds, clamp, type Size} from '../common/geometry.js';
import {emptyGrid, type Grid, paste} from '../common/grid.js';
import {fitted, frameOf, terminalLens} from './camera.js';
import {halfBlockGrid} from './characters.js';
import type {Look} from './look.js';
import {paint} from './palette.js';
import {blockOf, rasterise} from './raster.js';
import {type Scene, sceneAt} from './scene.js';

/** The overview's size inside its border, or undefined where the viewport has no room for one. */
export function overviewSize(viewport: Size): Size | undefined {
	if (viewport.width < 96 || viewport.height < 22) return undefined;
	const height = Math.min(16, Math.floor(viewport.height / 3), Math.floor(viewport.width / 10));
	return {width: height * 2, height};
}

function bordered(inside: Grid, look: Look): Grid {
	const grid = emptyGrid({width: inside.width + 2, height: inside.height + 2});
	const pieces = [...look.symbol('╭─╮│ │╰─╯', '+-+| |+-+')].map((glyph) =>
		look.character(glyph, paint.landmark),
	);
	for (let row = 0; row < grid.height; row++) {
		const [left, middle, right] = pieces.slice(row === 0 ? 0 : row < grid.height - 1 ? 3 : 6);
		const [start, end] = [row * grid.width, (row + 1) * grid.width];
		grid.characters
			.fill(middle, start, end)
			.fill(left, start, start + 1)
			.fill(right, end - 1, end);
	}
	paste(grid, inside, 1, 1);
	return grid;
}

export function overviewGrid({journey, step}: Scene, view: Bounds, size: Size, look: Look): Grid {
	const lens = {...terminalLens(size), closest: 1};
	const frame = frameOf(fitted(journey.motions.bounds, lens), lens);
	const raster = rasterise(sceneAt(journey, step), frame);
	const corner = (x: number, y: number): number[] => {
		const [column, row] = blockOf(frame, x, y);
		return [clamp(column, 0, frame.width - 1), clamp(row, 0, frame.height - 1)];
	};
	const [left, top] = corner(view.left, view.top);
	const [right, bottom] = corner(view.right, view.bottom);
	for (let row = top; row <= bottom; row++) {
		for (let column = left; column <= right; column++)
			raster.paints[row * frame.width + column] ||= paint.window;
	}

	const grid = halfBlockGrid(raster, look, false);
	// The trail can hide the tint, so the viewport's corners are marked too.
	for (const [index, glyph] of [...look.symbol('┌┐└┘', '++++')].entries()) {
		const place = ((index < 2 ? top : bottom) >> 1) * grid.width + (index % 2 ? right : left);
		if (grid.characters[place].glyph !== 'H') grid.characters[place] = look.character(glyph, paint.text);
	}
	return bordered(grid, look);
}
