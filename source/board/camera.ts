/** Where the camera goes, in the player and in recordings alike. */
import {
	type Bounds,
	boundsOf,
	centreOf,
	clamp,
	contains,
	type Point,
	type Size,
	sizeOf,
	union,
} from '../common/geometry.js';
import {type Camera, cellsUnder, hasSquares, project, shownScale, type ViewSize} from './projection.js';
import {drawnBounds, type Scene} from './scene.js';

export type CameraMode = 'follow' | 'fit' | 'free';

/** The scale at which a cell is two columns of one row, with room for a label. */
export const labelledScale = 1 / 2;

/** Whether every cell of some bounds is wholly in view. */
export function isInView(camera: Camera, viewSize: ViewSize, bounds: Bounds): boolean {
	const view = project(camera, viewSize);
	const inset = view.pixels - 1;
	const inner = {width: view.width - inset * 2, height: view.height - inset * 2};
	return contains(cellsUnder(view, [inset, inset], inner), bounds);
}

/** The cells per pixel at which some cells fit in some pixels. Close up, it is one over a whole number. */
function cellsPerPixel(cells: Size, pixels: Size, closest: number, fills = false): number {
	const needed = (spare: number): number =>
		Math.max(
			cells.width / Math.max(1, pixels.width - spare),
			cells.height / Math.max(1, pixels.height - spare),
		);
	if (needed(0) <= 1) return 1 / Math.min(closest, Math.floor(1 / needed(0)));
	// The cells can start part of the way through a pixel, and then take one more.
	return fills ? Math.ceil(needed(1) * 8) / 8 : Math.ceil(needed(1));
}

/** The closest scale at which so many cells fit, with `slack` times the room that they need. */
export function scaleToFit({width, height}: Size, viewSize: ViewSize, slack = 1): number {
	const cells = {width: width * slack, height: height * slack};
	const {dots, closest} = viewSize;
	const scale = cellsPerPixel(cells, viewSize, closest);
	if (!dots || (scale <= 1 && hasSquares(viewSize))) return shownScale(scale, viewSize);
	const pixels = {width: viewSize.width * dots.width, height: (viewSize.height / 2) * dots.height};
	const mostPixels = hasSquares(viewSize) ? 1 : closest * dots.width;
	const fitting = Math.min(pixels.width / cells.width, pixels.height / cells.height);
	// Whole pixels would leave a map of small cells up to half its room.
	if (dots.kind === 'pixels' && fitting < 8) return dots.width / (fitting * 0.98);
	return dots.width * cellsPerPixel(cells, pixels, mostPixels, viewSize.fills);
}

/** The closest scale that holds a straight rope. Up to ten knots keep their labels, however small the view. */
export function ropeScale(knots: number, viewSize: ViewSize): number {
	const scale = scaleToFit({width: knots + 2, height: knots + 2}, viewSize);
	return knots <= 10 ? Math.min(scale, labelledScale) : scale;
}

/** The closest camera that shows all of some bounds. */
export const fitBounds = (bounds: Bounds, viewSize: ViewSize): Camera => ({
	centre: centreOf(bounds),
	scale: scaleToFit(sizeOf(bounds), viewSize),
});

/** A few cells are framed with at least this many each way, so that the grid around them can be seen. */
const leastFramedCells = 4;

/** The farthest scale at which a knot in characters has room for more than its name. */
export const closeScale = 1 / 4;

/** Fills the view with some cells, such as a scene's `focusCells`. A small view does without the margin. */
export function frameCells(cells: readonly Point[], viewSize: ViewSize): Camera {
	const bounds = boundsOf(cells);
	const {width, height} = sizeOf(bounds);
	const scaleWith = (margin: number): number => {
		const side = (length: number): number => Math.max(length + margin, leastFramedCells);
		return scaleToFit({width: side(width), height: side(height)}, viewSize);
	};
	return {centre: centreOf(bounds), scale: scaleWith(0.5) <= closeScale ? scaleWith(0.5) : scaleWith(0)};
}

/** When the map outgrows the view, the camera leaves this much room for it to grow, so that it seldom moves. */
const spareRoom = 1.3;

/** Keeps growing or shrinking bounds in view. It pulls out no further than it must to show `whole`, which they grow to. */
function keepFitted(camera: Camera, bounds: Bounds, viewSize: ViewSize, whole = bounds): Camera {
	const roomy = {centre: centreOf(bounds), scale: scaleToFit(sizeOf(bounds), viewSize, spareRoom)};
	if (camera.scale <= roomy.scale * spareRoom && isInView(camera, viewSize, bounds)) return camera;
	const last = fitBounds(union(whole, bounds), viewSize);
	return roomy.scale < last.scale ? roomy : last;
}

/** The camera stays still while the knot is within this part of the way from the centre to an edge. */
const deadZone = 0.5;
/** The camera covers two thirds of its way in this time. */
const easeSeconds = 0.18;

/**
 * Keeps a knot in view, and the rope around it if that fits. With `seconds` the camera eases for that long,
 * but never so slowly that the knot leaves the view. Without, it arrives at once, and centres on a knot that jumped.
 */
export function followKnot(
	camera: Camera,
	knot: Point,
	rope: Bounds,
	viewSize: ViewSize,
	seconds?: number,
): Camera {
	const {width, height, cells, pixels} = project(camera, viewSize);
	const followAxis = (centre: number, target: number, low: number, high: number, length: number): number => {
		const half = (length / pixels / 2) * cells;
		// How far from the centre a knot may be, leaving a margin.
		const reach = Math.max(0, half - (pixels > 2 ? 1 : 2) * cells);
		const zone = Math.min(reach, half * deadZone);
		const jumped = seconds === undefined && Math.abs(target - centre) > reach + cells;
		const forKnot = jumped ? target : clamp(centre, target - zone, target + zone);
		// If the rope does not fit, the camera leans towards its middle.
		const goal =
			high - low <= reach * 2
				? clamp(forKnot, high - reach, low + reach)
				: clamp((low + high) / 2, target - zone, target + zone);
		const remaining = seconds === undefined ? 0 : (centre - goal) * Math.exp(-seconds / easeSeconds);
		const hasArrived = Math.abs(remaining) < cells / pixels / 10;
		return clamp(hasArrived ? goal : goal + remaining, target - reach, target + reach);
	};
	const x = followAxis(camera.centre[0], knot[0], rope.left, rope.right, width);
	const y = followAxis(camera.centre[1], knot[1], rope.bottom, rope.top, height);
	return x === camera.centre[0] && y === camera.centre[1] ? camera : {...camera, centre: [x, y]};
}

/** Moves a camera as its mode requires. A following camera stays still if the whole `board` fits in its view. */
export function nextCamera(
	camera: Camera,
	mode: CameraMode,
	scene: Scene,
	viewSize: ViewSize,
	board?: Bounds,
	seconds?: number,
): Camera {
	if (mode === 'free') return camera;
	if (mode === 'fit') return keepFitted(camera, drawnBounds(scene), viewSize, board);
	const centred = board && {...camera, centre: centreOf(board)};
	if (centred && isInView(centred, viewSize, board)) return centred;
	const {at} = scene.rope[scene.knot ?? 0];
	return followKnot(camera, at, boundsOf(scene.rope.map((knot) => knot.at)), viewSize, seconds);
}

/** Part of the way from one camera to another, zooming at an even pace. */
export function cameraBetween(from: Camera, to: Camera, progress: number): Camera {
	if (progress >= 1) return to;
	const scale = from.scale * (to.scale / from.scale) ** progress;
	const travelled = to.scale === from.scale ? progress : (scale - from.scale) / (to.scale - from.scale);
	const along = (axis: number): number =>
		from.centre[axis] + (to.centre[axis] - from.centre[axis]) * travelled;
	return {scale, centre: [along(0), along(1)]};
}
