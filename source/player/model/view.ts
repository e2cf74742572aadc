/** Updates to the camera. */
import {aimed} from '../../board/aim.js';
import {fitted, labelledScale, scaleToFit, terminalLens} from '../../board/camera.js';
import {drawnBounds} from '../../board/scene.js';
import {clamp, type Point, type Size} from '../../common/geometry.js';
import {headAt} from '../../rope/journey.js';
import {type State, sceneOf, type Update} from './state.js';

export function aim(state: State, seconds?: number): State {
	const camera = aimed(state.camera, state.cameraMode, sceneOf(state), terminalLens(state.view), seconds);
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
	camera: {centre: headAt(state.journey, state.step), scale: state.zoom},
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
	const {camera, cameraMode, journey, view} = state;
	const farthest = Math.max(leastFarthestScale, scaleToFit(journey.motions.bounds, terminalLens(view)));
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
	const bounds = state.journey.motions.bounds;
	const along = (from: number, sign: number, pixels: number, low: number, high: number): number => {
		const stride = Math.ceil(pixels / 16) * 2 * scale;
		return sign === 0 ? from : clamp(from + sign * stride, low - stride * 4, high + stride * 4);
	};
	const x = along(centre[0], right, width, bounds.left, bounds.right);
	const y = along(centre[1], up, height, bounds.bottom, bounds.top);
	return {...state, cameraMode: 'free', camera: {centre: [x, y], scale}};
}
