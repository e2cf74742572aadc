/** The small map in a corner of the viewport: all that has been drawn, and where the viewport is on it. */
import {type Area, type Bounds, contains, type Size, union} from '../common/geometry.js';
import {emptyGrid, type Grid, paste} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {fitBounds} from './camera.js';
import {charactersOf} from './characters.js';
import {draw} from './draw.js';
import {paint} from './palette.js';
import {
	brailleDots,
	cellsUnder,
	cornerOf,
	halfBlocks,
	type Projection,
	project,
	type Resolution,
} from './projection.js';
import {drawnBounds, type Scene, type SceneOptions} from './scene.js';

/** `area` is its place in the viewport, border included, and `seen` the cells that the viewport shows. */
export type Overview = {area: Area; view: Projection; seen: Bounds};

/** There is one only where it has room, and something to tell: that part of the trail is out of view. */
export function overviewOf(
	sceneOptions: SceneOptions,
	viewport: Size,
	view: Projection,
	{dots}: Resolution,
): Overview | undefined {
	if (viewport.width < 96 || viewport.height < 22) return undefined;
	const [seen, drawn] = [cellsUnder(view), drawnBounds(sceneOptions)];
	if (contains(seen, drawn)) return undefined;
	const rows = Math.min(14, Math.floor(viewport.height / 3), Math.floor(viewport.width / 12));
	const viewSize = {
		width: rows * 2,
		height: rows * 2,
		closest: 1,
		dots: dots === halfBlocks ? dots : brailleDots,
	};
	const area = {left: viewport.width - rows * 2 - 3, top: 0, width: rows * 2 + 2, height: rows + 2};
	return {area, seen, view: project(fitBounds(union(seen, drawn), viewSize), viewSize)};
}

function bordered(inside: Grid, appearance: Appearance): Grid {
	const grid = emptyGrid({width: inside.width + 2, height: inside.height + 2});
	const pieces = [...appearance.symbol('╭─╮│ │╰─╯', '+-+| |+-+')].map((glyph) =>
		appearance.character(glyph, paint.landmark),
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

export function overviewGrid(scene: Scene, {view, seen}: Overview, appearance: Appearance): Grid {
	const plain = {...scene, showMoves: false, knot: undefined, rope: scene.rope.slice(0, 1)};
	const grid = charactersOf(draw(plain, view), view, appearance);
	const {dots = halfBlocks} = view;
	const [left, top] = cornerOf(view, [seen.left, seen.top]);
	const [right, bottom] = cornerOf(view, [seen.right, seen.bottom]);
	for (let row = Math.floor(top / dots.height); row <= bottom / dots.height; row++) {
		for (let column = Math.floor(left / dots.width); column <= right / dots.width; column++) {
			const index = row * grid.width + column;
			grid.characters[index] = appearance.tinted(grid.characters[index]);
		}
	}
	return bordered(grid, appearance);
}
