/** The trail as a grid of paints. A tile is one cell, or a square of several when zoomed out. */
import {type Bounds, boundsAt, contains, origin, type Point, type Size} from '../common/geometry.js';
import {heatPaint, paint, trailShades} from './palette.js';
import type {Scene} from './scene.js';

export type TileGrid = Size & {
	/** Row by row, from the top left. */
	paints: Uint8Array;
	/** The position of the top left tile, counted in tiles from the start's. */
	first: Point;
};

/** A cell takes at least this many steps to fade to the oldest shade. */
const shortestFade = 24;

/** Gives the paint for `count` cells of the trail, of which the newest is at the index `last`. */
type Shading = (last: number, count: number) => number;

function shadingOf({journey, trailStep: step, evenShades, visits}: Scene, newestShade: number): Shading {
	if (visits) return (last, count) => heatPaint(visits.mostAmong(last - count + 1, last, step));
	const trail = journey.trailTo(step);
	const oldest = Math.max(step, shortestFade);
	return (last) => {
		const age = (step - trail.stepOf(last)) / oldest;
		return newestShade + Math.round((evenShades ? age : Math.sqrt(age)) * (trailShades - 1));
	};
}

/**
 * The tiles that cover some cells, each `cells` cells a side. A tile shows if any of its cells is visited, so a
 * thin trail never vanishes. A `dimmed` trail lets the rope stand out.
 */
export function tilesIn(scene: Scene, seen: Bounds, cells: number, dimmed: boolean): TileGrid {
	const {journey, compared, trailStep: step} = scene;
	const tileOf = (cell: number): number => Math.floor(cell / cells);
	const left = tileOf(seen.left);
	const top = tileOf(seen.top);
	const width = tileOf(seen.right) - left + 1;
	const height = top - tileOf(seen.bottom) + 1;
	const bounds = {
		left: left * cells,
		right: Math.ceil((left + width) * cells) - 1,
		bottom: (top - height + 1) * cells,
		top: Math.ceil((top + 1) * cells) - 1,
	};
	const indexOf = (x: number, y: number): number => (top - tileOf(y)) * width + tileOf(x) - left;
	const paints = new Uint8Array(width * height);

	// The compared rope's side shows how its trail differs from the other rope's.
	const inOtherTrail = scene.isCompared && compared ? new Uint8Array(paints.length) : undefined;
	if (inOtherTrail) {
		compared?.trailTo(step).plot(step, bounds, cells, (x, y) => {
			inOtherTrail[indexOf(x, y)] = 1;
			if (journey.wholeTrail) paints[indexOf(x, y)] = paint.missed;
		});
	}
	const shading = shadingOf(scene, dimmed ? paint.tile : paint.trail);
	journey.trailTo(step).plot(step, bounds, cells, (x, y, last, count) => {
		const index = indexOf(x, y);
		const value = inOtherTrail?.[index] === 0 ? paint.extra : shading(last, count);
		paints[index] = scene.visits ? Math.max(value, paints[index]) : value;
	});

	if (contains(bounds, boundsAt(origin))) paints[indexOf(0, 0)] = dimmed ? paint.startTile : paint.start;
	return {width, height, paints, first: [left, top]};
}
