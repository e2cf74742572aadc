/** Updates to the camera. */
import {
	type Camera,
	fitted,
	follow,
	keepFitted,
	type Lens,
	labelledScale,
	scaleToFit,
	terminalLens,
} from '../../board/camera.js';
import {drawnBounds} from '../../board/raster.js';
import {boundsAt, centreOf, clamp, type Point, type Size, union} from '../../common/geometry.js';
import {type State, sceneOf, type Update} from '../state.js';

/** How much of a rope a reader of the explanation wants in view, and how near the middle. */
const explainedKnots = 10;
const explainedZone = 0.2;

function following({camera, timeline, step, explaining}: State, lens: Lens, seconds?: number): Camera {
	const [head, ...others] = timeline.knotsAt(step);
	if (!explaining) return follow(camera, head, lens, seconds);
	// The panel leaves little room, so the rope takes the middle, for as long as the head stays in view.
	const rope = others
		.slice(0, explainedKnots - 1)
		.map(boundsAt)
		.reduce(union, boundsAt(head));
	return follow(follow(camera, centreOf(rope), lens, seconds, explainedZone), head, lens, 0, 1);
}

/** Points the camera as its mode requires: gliding for `seconds`, or at once. */
export function aim(state: State, seconds?: number): State {
	const lens = terminalLens(state.view);
	let {camera} = state;
	if (state.cameraMode === 'fit') camera = keepFitted(camera, drawnBounds(sceneOf(state)), lens);
	if (state.cameraMode === 'follow') camera = following(state, lens, seconds);
	return camera === state.camera ? state : {...state, camera};
}

export const fit: Update = (state) => ({
	...state,
	cameraMode: 'fit',
	camera: fitted(drawnBounds(sceneOf(state)), terminalLens(state.view)),
});

export const followHead: Update = (state) => ({
	...state,
	cameraMode: 'follow',
	camera: {centre: state.timeline.knotsAt(state.step)[0], scale: state.zoom},
});

export function resize(state: State, view: Size): State {
	if (view.width === state.view.width && view.height === state.view.height) return state;
	return (state.cameraMode === 'fit' ? fit : aim)({...state, view});
}

/** 1/2, 1, 2, 3, 4, 6, 8, 12 and so on, up to more than the longest input needs. */
const scales = [
	labelledScale,
	1,
	...Array.from({length: 44}, (_, rung) => (2 + (rung % 2)) * 2 ** (rung >> 1)),
];

/** Zooming out stops here, or where the whole run fits. */
const leastFarthestScale = 16;

export function zoom(state: State, way: 'in' | 'out'): State {
	const {camera, cameraMode, timeline, view} = state;
	const farthest = Math.max(leastFarthestScale, scaleToFit(timeline.motions.bounds, terminalLens(view)));
	const next =
		way === 'in'
			? scales.findLast((scale) => scale < camera.scale)
			: scales.find((scale) => scale > camera.scale && camera.scale < farthest);
	if (next === undefined) return state;
	return aim({
		...state,
		zoom: next,
		camera: {...camera, scale: next},
		cameraMode: cameraMode === 'fit' ? 'follow' : cameraMode,
	});
}

/** Moves the camera by an eighth of the view, but never so far that the run is lost. */
export function pan(state: State, [right, up]: Point): State {
	const {centre, scale} = state.camera;
	const {width, height} = terminalLens(state.view);
	const bounds = state.timeline.motions.bounds;
	const along = (from: number, sign: number, pixels: number, low: number, high: number): number => {
		const stride = Math.ceil(pixels / 16) * 2 * scale;
		return sign === 0 ? from : clamp(from + sign * stride, low - stride * 4, high + stride * 4);
	};
	const x = along(centre[0], right, width, bounds.left, bounds.right);
	const y = along(centre[1], up, height, bounds.bottom, bounds.top);
	return {...state, cameraMode: 'free', camera: {centre: [x, y], scale}};
}
