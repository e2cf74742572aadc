/** The trail as a paint for each block in view. */

import {origin, type Point, type Size} from '../common/geometry.js';
import {borrowBytes} from '../common/spare.js';
import {heatPaint, paint, trailShades} from './palette.js';
import {carvedDots, cellsUnder, cornerOf, type Projection} from './projection.js';
import type {Scene} from './scene.js';

export type Tiles = Size & {
	/** Row by row, from the top left. */
	paints: Uint8Array;
	/** The top left block: its number each way from the start's, and its first pixel. */
	first: Point;
	corner: Point;
	/** From one tile to the next, and the side of each, which close up leaves a gap. */
	pixels: number;
	side: number;
};

/** Whether cells are large enough for the rope to be beads on a string. */
export const isCloseUp = ({pixels, dots}: Projection): boolean => (dots ? dots === carvedDots : pixels >= 8);

export const sideOf = (view: Projection): number =>
	view.pixels - (isCloseUp(view) ? (view.dots?.width ?? Math.ceil(view.pixels / 16)) : 0);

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
export function tilesOf(scene: Scene, view: Projection): Tiles {
	const {journey, compared, trailStep: step} = scene;
	const {cells, pixels} = view;
	const bounds = cellsUnder(view);
	const [left, top] = [bounds.left / cells, (bounds.top + 1) / cells - 1];
	const [width, height] = [(bounds.right + 1) / cells - left, top + 1 - bounds.bottom / cells];
	const indexOf = (x: number, y: number): number =>
		(top - Math.floor(y / cells)) * width + Math.floor(x / cells) - left;
	const paints = borrowBytes(width * height);
	const reference = scene.suspect && compared ? new Uint8Array(paints.length) : undefined;

	if (reference) {
		compared?.trailTo(step).plot(step, bounds, cells, (x, y) => {
			reference[indexOf(x, y)] = 1;
			if (journey.wholeTrail) paints[indexOf(x, y)] = paint.missed;
		});
	}
	// Close up the trail is a quiet floor for the rope, except on a map.
	const quiet = isCloseUp(view) && !scene.evenShades;
	const paintOf = shading(scene, quiet ? paint.tile : paint.trail);
	journey.trailTo(step).plot(step, bounds, cells, (x, y, last, count) => {
		const index = indexOf(x, y);
		const value = reference?.[index] === 0 ? paint.stray : paintOf(last, count);
		paints[index] = scene.visits ? Math.max(value, paints[index]) : value;
	});

	const corner = cornerOf(view, [bounds.left, bounds.top]);
	const tiles: Tiles = {width, height, paints, first: [left, top], corner, pixels, side: sideOf(view)};
	paintCell(tiles, view, origin, quiet ? paint.startTile : paint.start);
	return tiles;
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
