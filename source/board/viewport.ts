import type {Size} from '../common/geometry.js';
import {emptyGrid, type Grid, window} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {drawCharacters} from './characters/index.js';
import {type Camera, project, type ViewSize} from './projection.js';
import type {Scene} from './scene.js';

/** A picture in real pixels that covers so many characters. */
export function pictureGrid(scene: Scene, {centre, scale}: Camera, size: Size, appearance: Appearance): Grid {
	const {character} = appearance.resolution;
	const pixels = {width: size.width * character.width, height: size.height * character.height};
	const view = {...pixels, centre, cellSize: character.width / scale};
	return {...emptyGrid(size, window), picture: appearance.drawPicture?.(scene, view, appearance.palette)};
}

/** What the player's viewport shows. */
export function viewportGrid(scene: Scene, camera: Camera, viewSize: ViewSize, appearance: Appearance): Grid {
	const {width, height, dots} = viewSize;
	if (dots?.kind === 'pixels') return pictureGrid(scene, camera, {width, height: height / 2}, appearance);
	return drawCharacters(scene, project(camera, viewSize), appearance, {landmarks: !scene.evenShades});
}
