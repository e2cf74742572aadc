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
} from '../common/geometry.js';
import {type Camera, carvedDots, cellsUnder, project, shownScale, type ViewSize} from './projection.js';
import {drawnBounds, type Scene} from './scene.js';

export type CameraMode = 'follow' | 'fit' | 'free';

/** The scale at which a cell is two columns of one row, with room for a label. */
export const labelledScale = 1 / 2;

/** Whether all of some bounds is in view. */
export function sees(camera: Camera, viewSize: ViewSize, bounds: Bounds): boolean {
	const view = project(camera, viewSize);
	// A carved tile may be a quarter of a row off its place, which is no loss.
	const part = view.pixels - (view.dots === carvedDots ? 3 : 1);
	return contains(
		cellsUnder(view, [part, part], {width: view.width - part * 2, height: view.height - part * 2}),
		bounds,
	);
}

/** The closest scale at which so many cells fit, with `slack` times the room that they need. */
export function scaleToFit(cells: Size, viewSize: ViewSize, slack = 1): number {
	const within = ({width, height}: Size, closest: number): number => {
		const needed = (spare: number): number =>
			slack * Math.max(cells.width / Math.max(1, width - spare), cells.height / Math.max(1, height - spare));
		// The cells can start part of the way through a block, which takes one more.
		return needed(0) <= 1 ? 1 / Math.min(closest, Math.floor(1 / needed(0))) : Math.ceil(needed(1));
	};
	const {dots} = viewSize;
	const plain = within(viewSize, viewSize.closest);
	if (plain <= 1 || !dots) return shownScale(plain, viewSize);
	const fine = {width: viewSize.width * dots.width, height: (viewSize.height / 2) * dots.height};
	return dots.width * within(fine, Math.max(1, dots.width - 1));
}

/** As close as holds a rope when it is straight. Up to ten knots keep their labels, however small the view. */
export function ropeScale(knots: number, viewSize: ViewSize): number {
	const scale = scaleToFit({width: knots + 2, height: knots + 2}, viewSize);
	return knots <= 10 ? Math.min(scale, labelledScale) : scale;
}

export const fitted = (bounds: Bounds, viewSize: ViewSize): Camera => ({
	centre: centreOf(bounds),
	scale: scaleToFit(sizeOf(bounds), viewSize),
});

/** Keeps growing or shrinking bounds in view, and holds still for as long as it can. */
function keepFitted(camera: Camera, bounds: Bounds, viewSize: ViewSize): Camera {
	const tooFar = camera.scale > scaleToFit(sizeOf(bounds), viewSize, 1.15);
	return tooFar || !sees(camera, viewSize, bounds) ? fitted(bounds, viewSize) : camera;
}

/** The part of the way from the centre to an edge within which the head does not move the camera. */
const restingZone = 0.5;
/** The camera covers two thirds of its way in this time. */
const easeSeconds = 0.18;

/**
 * Keeps a knot in view, and the rope around it if that fits. With `seconds` the camera eases for that long,
 * though never so slowly that the knot is lost; without, it arrives at once, and centres on a knot that jumped.
 */
export function track(
	camera: Camera,
	knot: Point,
	rope: Bounds,
	viewSize: ViewSize,
	seconds?: number,
): Camera {
	const {width, height, cells, pixels} = project(camera, viewSize);
	const along = (centre: number, target: number, low: number, high: number, length: number): number => {
		const half = (length / pixels / 2) * cells;
		const reach = Math.max(0, half - (pixels > 2 ? 1 : 2) * cells);
		const zone = Math.min(reach, half * restingZone);
		const jumped = seconds === undefined && Math.abs(target - centre) > reach + cells;
		const resting = jumped ? target : clamp(centre, target - zone, target + zone);
		const goal = high - low <= reach * 2 ? clamp(resting, high - reach, low + reach) : resting;
		const left = seconds === undefined ? 0 : (centre - goal) * Math.exp(-seconds / easeSeconds);
		return clamp(Math.abs(left) < cells / pixels / 10 ? goal : goal + left, target - reach, target + reach);
	};
	const x = along(camera.centre[0], knot[0], rope.left, rope.right, width);
	const y = along(camera.centre[1], knot[1], rope.bottom, rope.top, height);
	return x === camera.centre[0] && y === camera.centre[1] ? camera : {...camera, centre: [x, y]};
}

/** Points a camera as its mode requires. A following one has no need to move if it can see the whole `board`. */
export function aimed(
	camera: Camera,
	mode: CameraMode,
	scene: Scene,
	viewSize: ViewSize,
	board?: Bounds,
	seconds?: number,
): Camera {
	if (mode === 'free') return camera;
	if (mode === 'fit') return keepFitted(camera, drawnBounds(scene), viewSize);
	const still = board && {...camera, centre: centreOf(board)};
	if (still && sees(still, viewSize, board)) return still;
	const {at} = scene.rope[scene.knot ?? 0];
	return track(camera, at, boundsOf(scene.rope.map((bead) => bead.at)), viewSize, seconds);
}

/** Part of the way from one camera to another, zooming at an even pace. */
export function between(from: Camera, to: Camera, part: number): Camera {
	if (part >= 1) return to;
	const scale = from.scale * (to.scale / from.scale) ** part;
	const way = to.scale === from.scale ? part : (scale - from.scale) / (to.scale - from.scale);
	const along = (axis: number): number => from.centre[axis] + (to.centre[axis] - from.centre[axis]) * way;
	return {scale, centre: [along(0), along(1)]};
}
