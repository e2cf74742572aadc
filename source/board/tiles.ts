/** The trail as a paint for each block in view. */

import {type Bounds, boundsAt, contains, origin, type Point, type Size} from '../common/geometry.js';
import {heatPaint, paint, trailShades} from './palette.js';
import {cellsUnder, cornerOf, isCloseUp, type Projection} from './projection.js';
import type {Scene} from './scene.js';

export type TileGrid = Size & {
	/** Row by row, from the top left. */
	paints: Uint8Array;
	/** The position of the top left tile, counted in tiles from the start's. */
	first: Point;
};

export type Tiles = TileGrid & {
	corner: Point;
	/** From one tile to the next, and the side of each, which close up leaves a gap. */
	pixels: number;
	side: number;
};

export const sideOf = (view: Projection): number =>
	view.pixels - (isCloseUp(view) ? Math.ceil(view.pixels / 16) : 0);

/** The floor has a landmark where every eighth column of blocks crosses every eighth row. */
export const isLandmark = (column: number, row: number): boolean => ((column | row) & 7) === 0;

/** Until this step the trail is too young to show its oldest shade. */
const shortestFade = 24;

/** The paint for `count` cells of the trail that end at an index. */
function shading(
	{journey, trailStep: step, evenShades, visits}: Scene,
	first: number,
): (last: number, count: number) => number {
	if (visits) return (last, count) => heatPaint(visits.mostAmong(last - count + 1, last, step));
	const trail = journey.trailTo(step);
	const oldest = Math.max(step, shortestFade);
	return (last) => {
		const age = (step - trail.stepOf(last)) / oldest;
		return first + Math.round((evenShades ? age : Math.sqrt(age)) * (trailShades - 1));
	};
}

/** A block shows if any of its cells is visited, so a thin trail never vanishes. */
export function tilesIn(scene: Scene, seen: Bounds, cells: number, dimmed: boolean): TileGrid {
	const {journey, compared, trailStep: step} = scene;
	const tileOf = (cell: number): number => Math.floor(cell / cells);
	const left = tileOf(seen.left);
	const top = tileOf(seen.top);
	const width = tileOf(seen.right) - left + 1;
	const height = top - tileOf(seen.bottom) + 1;
	const bounds = {
		left: left * cells,
		right: (left + width) * cells - 1,
		bottom: (top - height + 1) * cells,
		top: (top + 1) * cells - 1,
	};
	const indexOf = (x: number, y: number): number =>
		(top - Math.floor(y / cells)) * width + Math.floor(x / cells) - left;
	const paints = new Uint8Array(width * height);
	const reference = scene.isCompared && compared ? new Uint8Array(paints.length) : undefined;

	if (reference) {
		compared?.trailTo(step).plot(step, bounds, cells, (x, y) => {
			reference[indexOf(x, y)] = 1;
			if (journey.wholeTrail) paints[indexOf(x, y)] = paint.missed;
		});
	}
	const paintOf = shading(scene, dimmed ? paint.tile : paint.trail);
	journey.trailTo(step).plot(step, bounds, cells, (x, y, last, count) => {
		const index = indexOf(x, y);
		const value = reference?.[index] === 0 ? paint.extra : paintOf(last, count);
		paints[index] = scene.visits ? Math.max(value, paints[index]) : value;
	});

	if (contains(bounds, boundsAt(origin))) paints[indexOf(0, 0)] = dimmed ? paint.startTile : paint.start;
	return {width, height, paints, first: [left, top]};
}

export function tilesOf(scene: Scene, view: Projection): Tiles {
	const bounds = cellsUnder(view);
	const tiles = tilesIn(scene, bounds, view.cells, isCloseUp(view) && !scene.evenShades);
	return {
		...tiles,
		corner: cornerOf(view, [bounds.left, bounds.top]),
		pixels: view.pixels,
		side: sideOf(view),
	};
}

export function paintCell(
	{paints, width, height, first}: Tiles,
	{cells}: Projection,
	[x, y]: Point,
	value: number,
): void {
	const [column, row] = [
		Math.floor(Math.round(x) / cells) - first[0],
		first[1] - Math.floor(Math.round(y) / cells),
	];
	if (column >= 0 && column < width && row >= 0 && row < height) paints[row * width + column] = value;
}
