/** The small map in a corner of the viewport. It shows the whole trail, and which part of it the viewport shows. */
import {type Area, type Bounds, contains, type Size, union} from '../common/geometry.js';
import {type Grid, paste} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {fitBounds} from './camera.js';
import {drawBox} from './characters/annotations.js';
import {Painter} from './characters/painter.js';
import {characterAt, drawZoomedOut} from './characters/zoomed-out.js';
import {paint} from './palette.js';
import {cellsUnder, type Projection, project, type Resolution} from './projection.js';
import {drawnBounds, type Scene, type SceneOptions} from './scene.js';

/** `area` is its place in the viewport, border included, and `seen` the cells that the viewport shows. */
export type Overview = {area: Area; view: Projection; seen: Bounds};

const smallestViewport: Size = {width: 96, height: 22};
const mostRows = 14;

/** There is an overview only if the viewport has room for it, and part of the trail is out of view. */
export function overviewOf(
	sceneOptions: SceneOptions,
	viewport: Size,
	view: Projection,
	{dots}: Resolution,
): Overview | undefined {
	if (viewport.width < smallestViewport.width || viewport.height < smallestViewport.height) return undefined;
	const seen = cellsUnder(view);
	const drawn = drawnBounds(sceneOptions);
	if (contains(seen, drawn)) return undefined;
	const rows = Math.min(mostRows, Math.floor(viewport.height / 3), Math.floor(viewport.width / 12));
	const viewSize = {width: rows * 2, height: rows * 2, closest: 1, dots};
	const area = {left: viewport.width - rows * 2 - 3, top: 0, width: rows * 2 + 2, height: rows + 2};
	return {area, seen, view: project(fitBounds(union(seen, drawn), viewSize), viewSize)};
}

function tintSeenCells(painter: Painter, {view, seen}: Overview): void {
	const {appearance} = painter;
	const [left, top] = characterAt(view, [seen.left, seen.top]);
	const [right, bottom] = characterAt(view, [seen.right, seen.bottom]);
	for (let row = top; row <= bottom; row++) {
		for (let column = left; column <= right; column++) {
			if (appearance.filled) painter.put(column, row, ' ', paint.floor, paint.tint);
			else painter.put(column, row, appearance.symbol('░', ':'), paint.landmark);
		}
	}
}

export function overviewGrid(scene: Scene, overview: Overview, appearance: Appearance): Grid {
	const {width, height} = overview.area;
	const map = new Painter({width: width - 2, height: height - 2}, appearance);
	tintSeenCells(map, overview);
	drawZoomedOut(map, {...scene, rope: scene.rope.slice(0, 1)}, overview.view);
	const frame = new Painter({width, height}, appearance);
	drawBox(frame, {left: 0, top: 0, width, height}, paint.landmark);
	paste(frame.grid, map.grid, 1, 1);
	return frame.grid;
}
