/** Draws a scene in a terminal's characters. */
import type {Grid} from '../../common/grid.js';
import type {Appearance} from '../appearance.js';
import {halfBlocks, type Projection} from '../projection.js';
import type {Scene} from '../scene.js';
import {drawCloseUp} from './close-up.js';
import {Painter} from './painter.js';
import {drawPlain} from './plain.js';
import {drawLandmarks, drawZoomedOut} from './zoomed-out.js';

/** `landmarks` suit a view that moves, and not a map. */
export function drawCharacters(
	scene: Scene,
	view: Projection,
	appearance: Appearance,
	{landmarks = false} = {},
): Grid {
	const {dots = halfBlocks} = view;
	const size = {width: Math.ceil(view.width / dots.width), height: Math.ceil(view.height / dots.height)};
	const painter = new Painter(size, appearance);
	if (dots.kind === 'letters') drawPlain(painter, scene, view);
	else if (view.pixels > 1) drawCloseUp(painter, scene, view);
	else {
		if (landmarks) drawLandmarks(painter, view);
		drawZoomedOut(painter, scene, view);
	}
	return painter.grid;
}
