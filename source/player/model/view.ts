/** Updates to the camera. */
import {aimed, between, fitted, labelledScale, ropeScale, scaleToFit, sees} from '../../board/camera.js';
import {type Overview, overviewOf} from '../../board/overview.js';
import {
	type Projection,
	project,
	shownScale,
	terminalViewSize,
	type ViewSize,
} from '../../board/projection.js';
import {drawnBounds, eased, sceneOf} from '../../board/scene.js';
import {boundsAt, clamp, type Point, same, sizeOf, union} from '../../common/geometry.js';
import {headAt} from '../../rope/journey.js';
import {boardArea} from './layout.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';
import {lastStep, type State, sceneOptionsOf, type Update} from './state.js';

export const viewSizeOf = (state: State): ViewSize => terminalViewSize(boardArea(state), state.resolution);

export const projectionOf = (state: State): Projection => project(state.camera, viewSizeOf(state));

export const overviewIn = (state: State): Overview | undefined =>
	state.cameraMode === 'fit' || state.compared || state.explaining
		? undefined
		: overviewOf(sceneOptionsOf(state), boardArea(state), projectionOf(state), state.resolution);

/** The scale until the user chooses one. An input that plays slowly enough to glide is worth seeing closer. */
function usualScale(state: State, viewSize: ViewSize): number {
	const upTo = (closest: number): ViewSize => ({...viewSize, closest: Math.min(closest, viewSize.closest)});
	const closest = state.driving ? 6 : defaultSpeed(lastStep(state)) <= maxGlideSpeed ? 4 : 2;
	const rope = ropeScale(state.journey.knots, upTo(closest));
	// There is no need to be further out than shows the whole board.
	return state.driving
		? rope
		: Math.min(rope, scaleToFit(sizeOf(state.journey.motions.bounds), viewSize, 1.05));
}

/** Fitting comes no closer than following does, or a run would open on one huge cell. */
function viewSizeForFit(state: State): ViewSize {
	const viewSize = viewSizeOf(state);
	return {...viewSize, closest: Math.round(1 / Math.min(labelledScale, usualScale(state, viewSize)))};
}

/** Points the camera as its mode requires: easing for `seconds`, or at once. */
export function aim(state: State, seconds?: number): State {
	const {cameraMode, ending, journey} = state;
	// A camera that moved would pull the board from under the pointer that is pulling the head.
	if (cameraMode === 'free' || (state.driving && state.mousePress)) return state;
	const scene = sceneOf(sceneOptionsOf(state));
	const viewSize = cameraMode === 'fit' ? viewSizeForFit(state) : viewSizeOf(state);
	if (ending)
		return {
			...state,
			camera: between(ending.from, fitted(drawnBounds(scene), viewSize), eased(ending.progress)),
		};
	const camera =
		cameraMode === 'fit' ? state.camera : {...state.camera, scale: state.zoom ?? usualScale(state, viewSize)};
	const next = aimed(
		camera,
		cameraMode,
		scene,
		viewSize,
		state.driving ? undefined : journey.motions.bounds,
		seconds,
	);
	return next.scale === state.camera.scale && same(next.centre, state.camera.centre)
		? state
		: {...state, camera: next};
}

export const fit: Update = (state) => ({
	...state,
	cameraMode: 'fit',
	ending: undefined,
	camera: fitted(drawnBounds(sceneOptionsOf(state)), viewSizeForFit(state)),
});

export const followHead: Update = (state) =>
	aim({
		...state,
		cameraMode: 'follow',
		ending: undefined,
		camera: {...state.camera, centre: headAt(state.journey, state.step)},
	});

/** Aims afresh, after the room for the board has changed. */
export const reframe: Update = (state) =>
	state.cameraMode === 'fit' && !state.ending ? fit(state) : aim(state);

/** At the end of a run the camera pulls back to the whole map, unless the user has taken it in hand. */
export const pullBack: Update = (state) =>
	state.cameraMode === 'follow' && state.zoom === undefined
		? {...state, cameraMode: 'fit', ending: {from: state.camera, progress: 0}}
		: state;

/** From 32 half blocks to a cell, out through 1, 2, 3, 4, 6, 8, 12 and so on to more than the longest input needs. */
const scales = [
	...[32, 24, 16, 12, 8, 6, 4, 2, 1].map((pixels) => 1 / pixels),
	...Array.from({length: 44}, (_, rung) => (2 + (rung % 2)) * 2 ** (rung >> 1)),
];

/** Zooming out stops here, or where the whole run fits. */
const leastFarthestScale = 16;

/** The next scale in or out that looks different. */
export function nextScale(state: State, way: 'in' | 'out'): number | undefined {
	const viewSize = viewSizeOf(state);
	const now = shownScale(state.camera.scale, viewSize);
	const rungs = scales
		.filter((scale) => scale >= 1 / viewSize.closest)
		.map((scale) => shownScale(scale, viewSize));
	if (way === 'in') return rungs.findLast((scale) => scale < now);
	const farthest = Math.max(leastFarthestScale, scaleToFit(sizeOf(state.journey.motions.bounds), viewSize));
	return now < farthest ? rungs.find((scale) => scale > now) : undefined;
}

export function zoom(state: State, way: 'in' | 'out'): State {
	const scale = nextScale(state, way);
	if (scale === undefined) return state;
	const zoomed = {...state, zoom: scale, camera: {...state.camera, scale}};
	return state.cameraMode === 'free' ? zoomed : followHead(zoomed);
}

/** How many cells a character is, across and down. */
export function cellsInCharacter(state: State): Point {
	const {cells, pixels, width, height} = projectionOf(state);
	const view = boardArea(state);
	return [((width / view.width) * cells) / pixels, ((height / view.height) * cells) / pixels];
}

/** Frees the camera and puts it somewhere, but never so far off that the run is lost. */
export function lookAt(state: State, [x, y]: Point): State {
	const {left, right, bottom, top} = union(
		union(state.journey.motions.bounds, drawnBounds(sceneOptionsOf(state))),
		boundsAt(state.mark ?? [0, 0]),
	);
	const [[across, down], {width, height}] = [cellsInCharacter(state), boardArea(state)];
	const [halfWidth, halfHeight] = [(across * width) / 2, (down * height) / 2];
	const centre: Point = [
		clamp(x, left - halfWidth, right + halfWidth),
		clamp(y, bottom - halfHeight, top + halfHeight),
	];
	return {...state, cameraMode: 'free', ending: undefined, camera: {...state.camera, centre}};
}

/** Moves the camera by an eighth of the view. */
export function pan(state: State, [right, up]: Point): State {
	const [[across, down], {width, height}, [x, y]] = [
		cellsInCharacter(state),
		boardArea(state),
		state.camera.centre,
	];
	return lookAt(state, [
		x + right * Math.ceil(width / 16) * 2 * across,
		y + up * Math.ceil(height / 8) * down,
	]);
}

export const bringIntoView = (state: State, cell: Point): State =>
	sees(state.camera, viewSizeOf(state), boundsAt(cell)) ? state : lookAt(state, cell);

/** Whether a cell is large enough for a glyph, which without colour is all that tells cells apart. */
export const hasGlyphs = (state: State): boolean => state.camera.scale <= labelledScale;
