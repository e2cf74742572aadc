import type {Size} from '../common/geometry.js';
import {type Grid, paste} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {charactersOf} from './characters.js';
import {draw} from './draw.js';
import {type Overview, overviewGrid} from './overview.js';
import {halfBlocks, type Projection} from './projection.js';
import type {Scene} from './scene.js';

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
	const grid = charactersOf(draw(scene, wide, true), wide, appearance);
	if (overview) paste(grid, overviewGrid(scene, overview, appearance), overview.area.left, overview.area.top);
	return grid;
}
