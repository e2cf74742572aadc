/** A small map of the whole trail, on which the part that the viewport shows is tinted. */
import {type Bounds, clamp, type Size} from '../common/geometry.js';
import type {Grid} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {fitBounds} from './camera.js';
import {Painter} from './characters/painter.js';
import {characterAt, drawZoomedOut} from './characters/zoomed-out.js';
import {paint} from './palette.js';
import {type Projection, project, type Resolution} from './projection.js';
import type {Scene} from './scene.js';

/** It always shows the whole board, so that it holds still. */
export function overviewProjection(board: Bounds, {width, height}: Size, {dots}: Resolution): Projection {
	const viewSize = {width, height: height * 2, closest: 1, dots, fills: true};
	return project(fitBounds(board, viewSize), viewSize);
}

export function overviewGrid(scene: Scene, seen: Bounds, size: Size, appearance: Appearance): Grid {
	const view = overviewProjection(scene.journey.motions.bounds, size, appearance.resolution);
	const painter = new Painter(size, appearance);
	const [left, top] = characterAt(view, [seen.left, seen.top]).map((value) => Math.max(0, value));
	const [right, bottom] = characterAt(view, [seen.right, seen.bottom]);
	const area = {
		left,
		top,
		width: clamp(right - left + 1, 0, size.width),
		height: clamp(bottom - top + 1, 0, size.height),
	};
	if (appearance.filled) painter.fill(area, ' ', paint.floor, paint.tint);
	else painter.fill(area, appearance.symbol('░', ':'), paint.landmark);
	drawZoomedOut(painter, {...scene, rope: scene.rope.slice(0, 1)}, view);
	return painter.grid;
}
