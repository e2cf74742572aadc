import type {Point, Size} from '../common/geometry.js';
import {emptyGrid, type Grid, paste, window} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {drawCharacters} from './characters/index.js';
import {type Overview, overviewGrid} from './overview.js';
import {type Camera, halfBlocks, project, usesCharacters, type ViewSize} from './projection.js';
import type {Scene} from './scene.js';

/** A picture in real pixels that covers so many characters. */
export function pictureGrid(scene: Scene, {centre, scale}: Camera, size: Size, appearance: Appearance): Grid {
	const {character} = appearance.resolution;
	const pixels = {width: size.width * character.width, height: size.height * character.height};
	const view = {...pixels, centre, cellSize: character.width / scale};
	const grid = emptyGrid(size);
	grid.characters.fill(window);
	return {...grid, picture: appearance.drawPicture?.(scene, view, appearance.palette)};
}

/** The viewport's `size` is wider than the camera's `viewSize` where a panel lies over its right side. */
export type Viewport = {camera: Camera; viewSize: ViewSize; size: Size; overview?: Overview};

function boardGrid(scene: Scene, {camera, viewSize, size}: Viewport, appearance: Appearance): Grid {
	if (usesCharacters(viewSize)) {
		const view = project(camera, viewSize);
		const {dots = halfBlocks} = view;
		const whole = {...view, width: size.width * dots.width, height: size.height * dots.height};
		return drawCharacters(scene, whole, appearance, {landmarks: !scene.evenShades});
	}
	const [x, y] = camera.centre;
	const centre: Point = [x + ((size.width - viewSize.width) / 2) * camera.scale, y];
	return pictureGrid(scene, {...camera, centre}, size, appearance);
}

/** What the player's viewport shows: the board, with the overview in a corner. */
export function viewportGrid(scene: Scene, viewport: Viewport, appearance: Appearance): Grid {
	const {overview} = viewport;
	const grid = boardGrid(scene, viewport, appearance);
	if (overview) paste(grid, overviewGrid(scene, overview, appearance), overview.area.left, overview.area.top);
	return grid;
}
