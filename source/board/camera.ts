/** Where a view looks and how closely. It works in pixels, which are half blocks in a terminal. */
import {type Bounds, centreOf, clamp, contains, type Point, type Size, sizeOf} from '../common/geometry.js';

/** `scale` is cells to a pixel: a whole number, or one over a whole number. */
export type Camera = {centre: Point; scale: number};

/** A view's size in pixels, and the most pixels that it gives to the side of a cell. */
export type Lens = Size & {closest: number};

/** A rectangle of blocks, each `scale` cells a side. `left` and `top` count blocks from the start. */
export type Frame = Size & {left: number; top: number; scale: number};

/** The scale at which a cell is two columns of one row, with room for a label. */
export const labelledScale = 1 / 2;

export const terminalLens = ({width, height}: Size): Lens => ({
	width,
	height: height * 2,
	closest: 1 / labelledScale,
});

/** How many pixels wide a block is. */
export const magnification = (scale: number): number => Math.max(1, Math.round(1 / scale));

export function frameOf({centre, scale}: Camera, size: Size): Frame {
	const width = Math.floor(size.width / magnification(scale));
	const height = Math.floor(size.height / magnification(scale));
	const cells = Math.max(1, scale);
	// Blocks are aligned to the grid and not to the camera, or the trail would shimmer as it moved.
	return {
		left: Math.round((centre[0] + 0.5) / cells - width / 2),
		top: Math.round((centre[1] + 0.5) / cells + height / 2) - 1,
		width,
		height,
		scale: cells,
	};
}

/** The smallest frame that holds some bounds. */
export function frameAround({left, right, bottom, top}: Bounds, scale: number): Frame {
	const block = (cell: number): number => Math.floor(cell / scale);
	return {
		left: block(left),
		top: block(top),
		width: block(right) - block(left) + 1,
		height: block(top) - block(bottom) + 1,
		scale,
	};
}

/** The cells that a frame shows. */
export const boundsOf = ({left, top, width, height, scale}: Frame): Bounds => ({
	left: left * scale,
	right: (left + width) * scale - 1,
	bottom: (top - height + 1) * scale,
	top: (top + 1) * scale - 1,
});

/** The cell at a column and a row of a frame: the lowest and leftmost of its block. */
export const cellAt = ({left, top, scale}: Frame, column: number, row: number): Point => [
	(left + column) * scale,
	(top - row) * scale,
];

export const sees = (camera: Camera, lens: Lens, bounds: Bounds): boolean =>
	contains(boundsOf(frameOf(camera, lens)), bounds);

/** The closest scale at which some bounds fit, with `slack` times the room they need. */
export function scaleToFit(bounds: Bounds, lens: Lens, slack = 1): number {
	const {width, height} = sizeOf(bounds);
	const needed = (spare: number): number =>
		slack * Math.max(width / Math.max(1, lens.width - spare), height / Math.max(1, lens.height - spare));
	if (needed(0) <= 1) return 1 / Math.min(lens.closest, Math.floor(1 / needed(0)));
	// The bounds can start part of the way through a block, which takes one more.
	return Math.ceil(needed(1));
}

export const fitted = (bounds: Bounds, lens: Lens): Camera => ({
	centre: centreOf(bounds),
	scale: scaleToFit(bounds, lens),
});

/** Keeps growing or shrinking bounds in view, and holds still for as long as it can. */
export function keepFitted(camera: Camera, bounds: Bounds, lens: Lens): Camera {
	const tooFar = camera.scale > scaleToFit(bounds, lens, 1.15);
	return tooFar || !sees(camera, lens, bounds) ? fitted(bounds, lens) : camera;
}

/** The part of the way from the centre to an edge within which the head does not move the camera. */
const restingZone = 0.5;
/** A glide covers two thirds of its way in this time. */
const glideSeconds = 0.18;

/**
 * Follows the head. With `seconds` it glides for that long, though never so slowly that the head gets out
 * of view; without, it arrives at once, and centres on a head that has jumped out of view.
 */
export function track(camera: Camera, head: Point, lens: Lens, seconds?: number): Camera {
	const {width, height, scale} = frameOf(camera, lens);
	const along = (centre: number, target: number, blocks: number): number => {
		const reach = Math.max(0, blocks / 2 - 2) * scale;
		if (seconds === undefined && Math.abs(target - centre) > reach + scale) return target;
		const zone = Math.min(reach, (blocks / 2) * scale * restingZone);
		const goal = clamp(centre, target - zone, target + zone);
		const left = seconds === undefined ? 0 : (centre - goal) * Math.exp(-seconds / glideSeconds);
		return clamp(Math.abs(left) < scale / 10 ? goal : goal + left, target - reach, target + reach);
	};
	const x = along(camera.centre[0], head[0], width);
	const y = along(camera.centre[1], head[1], height);
	return x === camera.centre[0] && y === camera.centre[1] ? camera : {...camera, centre: [x, y]};
}
