import type {Size} from '../common/geometry.js';
import {emptyGrid, type Grid, type Picture, window} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {drawCharacters} from './characters/index.js';
import {type Camera, project, type ViewSize} from './projection.js';
import type {Scene} from './scene.js';

/** A picture in real pixels that covers so many characters. */
export function pictureGrid(
	scene: Scene,
	{centre, scale}: Camera,
	size: Size,
	appearance: Appearance,
	before?: Picture,
): Grid {
	const {character} = appearance.resolution;
	const pixels = {width: size.width * character.width, height: size.height * character.height};
	const view = {...pixels, centre, cellSize: character.width / scale};
	const grid = emptyGrid(size);
	grid.characters.fill(window);
	return {...grid, picture: appearance.drawPicture?.(scene, view, appearance.palette, before)};
}

/** What the player's viewport shows. The picture `before`, if there was one, saves drawing what has not changed. */
export function viewportGrid(
	scene: Scene,
	camera: Camera,
	viewSize: ViewSize,
	appearance: Appearance,
	before?: Picture,
): Grid {
	if (viewSize.dots?.kind === 'pixels')
		return pictureGrid(
			scene,
			camera,
			{width: viewSize.width, height: viewSize.height / 2},
			appearance,
			before,
		);
	return drawCharacters(scene, project(camera, viewSize), appearance, {landmarks: !scene.evenShades});
}
