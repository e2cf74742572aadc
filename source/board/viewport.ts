import type {Size} from '../common/geometry.js';
import {emptyGrid, type Grid, paste, window} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {bitmapOf} from './bitmap.js';
import {drawCharacters} from './characters/index.js';
import {draw} from './draw.js';
import {type Overview, overviewGrid} from './overview.js';
import {halfBlocks, type Projection, usesCharacters} from './projection.js';
import type {Scene} from './scene.js';

export function pixelGrid(scene: Scene, view: Projection, size: Size): Grid {
	const grid = emptyGrid(size);
	grid.characters.fill(window);
	return {...grid, picture: bitmapOf(draw(scene, view))};
}

/** What the player's viewport shows. It may be wider than the camera's `view`, and then goes on to the right. */
export function viewportGrid(
	scene: Scene,
	view: Projection,
	size: Size,
	appearance: Appearance,
	overview?: Overview,
): Grid {
	const {dots = halfBlocks} = view;
	const wide = {...view, width: size.width * dots.width, height: size.height * dots.height};
	const grid = usesCharacters(view)
		? drawCharacters(scene, wide, appearance, {landmarks: true})
		: pixelGrid(scene, wide, size);
	if (overview) paste(grid, overviewGrid(scene, overview, appearance), overview.area.left, overview.area.top);
	return grid;
}
