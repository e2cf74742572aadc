/** Draws a scene in a terminal's characters. */
import type {Grid} from '../../common/grid.js';
import {annotationsOf} from '../annotations.js';
import type {Appearance} from '../appearance.js';
import {cellsUnder, halfBlocks, type Projection} from '../projection.js';
import type {Scene} from '../scene.js';
import {tilesIn} from '../tiles.js';
import {drawCaption, drawCursor, drawOutline} from './annotations.js';
import {layoutOf} from './cell-layout.js';
import {drawFloor} from './floor.js';
import {Painter} from './painter.js';
import {drawRope} from './rope.js';
import {drawLandmarks, drawZoomedOut} from './zoomed-out.js';

function drawZoomedIn(painter: Painter, scene: Scene, view: Projection): void {
	const layout = layoutOf(view, painter.appearance.filled);
	const annotations = annotationsOf(scene).filter(({caption}) => caption);
	// The trail is dimmed so that the rope stands out, except on the final map.
	drawFloor(painter, layout, tilesIn(scene, cellsUnder(view), 1, !scene.evenShades));
	for (const annotation of annotations) drawOutline(painter, layout, annotation);
	drawRope(painter, layout, scene);
	if (scene.mark) drawCursor(painter, layout, scene.mark);
	for (const annotation of annotations) drawCaption(painter, layout, annotation);
}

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
	if (view.pixels > 1) drawZoomedIn(painter, scene, view);
	else {
		if (landmarks) drawLandmarks(painter, view);
		drawZoomedOut(painter, scene, view);
	}
	return painter.grid;
}
