/** How the board is shown, and where the camera goes by itself. What the user does to it is in view-actions.ts. */
import {
	cameraBetween,
	fitBounds,
	followKnot,
	frameCells,
	isInView,
	labelledScale,
	nextCamera,
	ropeScale,
	scaleToFit,
} from '../../board/camera.js';
import {type Overview, overviewOf} from '../../board/overview.js';
import {
	type BoardStyle,
	type Camera,
	type Projection,
	project,
	terminalViewSize,
	type ViewSize,
} from '../../board/projection.js';
import {drawnBounds, eased, focusCells, type Scene, sceneOf} from '../../board/scene.js';
import {boundsOf, minus, type Point, same, sizeOf} from '../../common/geometry.js';
import {boardArea} from './layout.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';
import {lastStep, type State, sceneOptionsOf} from './state.js';

export function boardStyleOf({boardStyle, resolution: {styles}}: State): BoardStyle {
	return boardStyle && styles.includes(boardStyle) ? boardStyle : styles[0];
}

export const viewSizeOf = (state: State): ViewSize =>
	terminalViewSize(boardArea(state), state.resolution, boardStyleOf(state));

/** When a rope is too fast to glide, characters scroll by whole cells. The dots then stay still, and do not flicker. */
function scrollsByCells(state: State): boolean {
	const {camera, cameraMode, playing, speed, journey} = state;
	const isFast = playing && speed > maxGlideSpeed && cameraMode === 'follow';
	const isCloseUp = boardStyleOf(state) === 'characters' && camera.scale < labelledScale;
	return isFast && isCloseUp && !isInView(camera, viewSizeOf(state), journey.motions.bounds);
}

const nearestCell = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

/** The camera as it is drawn, which during a transition has not yet reached `state.camera`. */
export function shownCamera(state: State): Camera {
	const {camera, transition, pulledBack} = state;
	if (!transition) return scrollsByCells(state) ? {...camera, centre: nearestCell(camera.centre)} : camera;
	// An ordinary transition starts at full speed, so that one that is restarted at every frame still keeps up.
	const fraction = pulledBack ? eased(transition.progress) : 1 - (1 - transition.progress) ** 3;
	return cameraBetween(transition.from, camera, fraction);
}

export const projectionOf = (state: State): Projection => project(shownCamera(state), viewSizeOf(state));

export const sceneIn = (state: State): Scene => sceneOf(sceneOptionsOf(state));

export function overviewIn(state: State): Overview | undefined {
	if (state.cameraMode === 'fit' || state.compared || state.explaining) return undefined;
	// Whoever chooses the plain board wants nothing else on it.
	if (boardStyleOf(state) === 'plain' && state.resolution.styles.length > 1) return undefined;
	return overviewOf(sceneOptionsOf(state), boardArea(state), projectionOf(state), state.resolution);
}

/** Whether a cell is large enough for a glyph. Without colour, only glyphs tell one kind of cell from another. */
export const hasGlyphs = (state: State): boolean => state.camera.scale <= labelledScale;

/** Whether a knot can be seen on its way from one cell to the next. */
export const canGlide = (state: State): boolean => boardStyleOf(state) !== 'plain' && hasGlyphs(state);

const transitionSeconds = {usual: 0.3, pullBack: 1.1};

export function advanceTransition(state: State, seconds: number): State {
	const {transition} = state;
	if (!transition) return state;
	const progress = transition.progress + seconds / transition.seconds;
	return {...state, transition: progress < 1 ? {...transition, progress} : undefined};
}

/** Moves the camera. Pixels can show it on its way; in characters that would look jerky, so it jumps. */
export function moveCamera(state: State, camera: Camera): State {
	if (camera.scale === state.camera.scale && same(camera.centre, state.camera.centre)) return state;
	const isSmooth = boardStyleOf(state) === 'pixels';
	const transition = {from: shownCamera(state), progress: 0, seconds: transitionSeconds.usual};
	return {...state, camera, transition: isSmooth ? transition : undefined};
}

const noCloserThan = (viewSize: ViewSize, closest: number): ViewSize => ({
	...viewSize,
	closest: Math.min(closest, viewSize.closest),
});

/** The faster the rope moves, the more cells must be in view each way for the eye to follow it. */
const cellsInView = {slow: 14, fast: 24};

/** The scale until the user chooses one. */
export function defaultScale(state: State): number {
	const {knots, motions} = state.journey;
	const viewSize = viewSizeOf(state);
	if (state.driving) return ropeScale(knots, noCloserThan(viewSize, 6));
	const cells = defaultSpeed(lastStep(state)) <= maxGlideSpeed ? cellsInView.slow : cellsInView.fast;
	const forSpeed = Math.min(labelledScale, scaleToFit({width: cells, height: cells}, viewSize));
	const wholeBoard = scaleToFit(sizeOf(motions.bounds), viewSize, 1.05);
	return Math.min(Math.max(forSpeed, ropeScale(knots, viewSize)), wholeBoard);
}

/** Fitting comes no closer than following does, or a run would open on one huge cell. */
const viewSizeForFit = (state: State): ViewSize =>
	noCloserThan(viewSizeOf(state), Math.round(1 / Math.min(labelledScale, defaultScale(state))));

export const wholeMapCamera = (state: State): Camera =>
	fitBounds(drawnBounds(sceneOptionsOf(state)), viewSizeForFit(state));

/** A paused step is framed if it is being explained, or if two ropes differ in it. */
const isFramed = ({playing, driving, explaining}: State, scene: Scene): boolean =>
	!playing && !driving && (explaining || scene.difference !== undefined);

/** Opening the explanation does not zoom out, except in a comparison, whose boards it makes smaller. */
function farthestFramedScale({beforeExplaining, compared}: State): number {
	const scale = beforeExplaining?.scale ?? Infinity;
	return compared ? Math.max(scale, labelledScale) : scale;
}

/** Fills the view with the cells that matter. */
function framedCamera(state: State, scene: Scene): Camera {
	const viewSize = viewSizeOf(state);
	const cells = focusCells(scene);
	const {centre, scale} = frameCells(cells, viewSize);
	const camera = {centre, scale: state.zoom ?? Math.min(scale, farthestFramedScale(state))};
	if (isInView(camera, viewSize, boundsOf(cells))) return camera;
	const knot = scene.difference?.knot ?? scene.rope[scene.knot ?? 0];
	return followKnot(camera, knot.cell, boundsOf(cells), viewSize);
}

/** A camera that moved at every step would hide the rope's own moves, so it stays while it is nearly right. */
function keepFramed(state: State, scene: Scene): Camera {
	const {camera, zoom} = state;
	const framed = framedCamera(state, scene);
	const scaleSuits = zoom ? camera.scale === zoom : camera.scale < framed.scale * 1.5;
	const centreSuits = Math.hypot(...minus(camera.centre, framed.centre)) <= 2;
	const showsAll = isInView(camera, viewSizeOf(state), boundsOf(focusCells(scene)));
	return scaleSuits && centreSuits && showsAll ? camera : framed;
}

function followScale({zoom, compared, playing, camera, beforeExplaining}: State, usual: number): number {
	if (zoom) return zoom;
	// Stepping back from a difference, to see what led to it, must not zoom out.
	if (compared && !playing) return Math.min(usual, camera.scale);
	return Math.min(usual, beforeExplaining?.scale ?? usual);
}

export function followCamera(state: State, scene: Scene, seconds?: number): Camera {
	if (isFramed(state, scene)) return keepFramed(state, scene);
	const camera = {...state.camera, scale: followScale(state, defaultScale(state))};
	const board = state.driving ? undefined : state.journey.motions.bounds;
	return nextCamera(camera, 'follow', scene, viewSizeOf(state), board, seconds);
}

/** Opening the explanation turns the camera to the rope, and closing it brings back the view from before. */
function syncWithExplanation(state: State): State {
	const {explaining, beforeExplaining: before, camera, cameraMode, zoom} = state;
	if (explaining && !before) {
		const beforeExplaining = {scale: camera.scale, cameraMode, zoom};
		return {...state, beforeExplaining, cameraMode: 'follow', zoom: undefined};
	}
	if (explaining || !before) return state;
	const restoredMode = cameraMode === 'follow' && before.cameraMode === 'fit' ? 'fit' : cameraMode;
	return {...state, beforeExplaining: undefined, cameraMode: restoredMode, zoom: zoom ?? before.zoom};
}

/** Leaving the last step undoes the pull back. */
function syncWithEnding(state: State): State {
	if (!state.pulledBack || (state.targetStep === lastStep(state) && state.knot === undefined)) return state;
	const beforeExplaining = state.beforeExplaining && {
		...state.beforeExplaining,
		cameraMode: 'follow' as const,
	};
	return {...state, pulledBack: false, cameraMode: 'follow', beforeExplaining};
}

/** Points the camera as its mode requires. `seconds` is the time since the last frame, while the rope is playing. */
export function updateCamera(previous: State, seconds?: number): State {
	const state = syncWithEnding(syncWithExplanation(previous));
	// A camera that moved would pull the board from under the pointer that is dragging the head.
	if (state.cameraMode === 'free' || (state.driving && state.mousePress)) return state;
	const scene = sceneIn(state);
	if (state.cameraMode === 'fit') {
		const camera = nextCamera(state.camera, 'fit', scene, viewSizeForFit(state));
		// The pull back carries on while a long seek to the end makes the map grow.
		return state.pulledBack && state.transition ? {...state, camera} : moveCamera(state, camera);
	}
	const camera = followCamera(state, scene, seconds);
	const ropeIsMoving = seconds !== undefined || state.glide !== undefined;
	const isSmoothAlready = ropeIsMoving && camera.scale === state.camera.scale && !isFramed(state, scene);
	return isSmoothAlready ? {...state, camera} : moveCamera(state, camera);
}

/** Points the camera afresh and at once, after the room for the board has changed. */
export function reframe(previous: State): State {
	const state = updateCamera(previous);
	const moveTo = (camera: Camera): State => ({...state, camera, transition: previous.transition});
	if (state.cameraMode === 'free') return state;
	if (state.cameraMode === 'fit') return moveTo(wholeMapCamera(state));
	const scene = sceneIn(state);
	if (isFramed(state, scene)) return moveTo(framedCamera(state, scene));
	return moveTo(followCamera({...state, camera: {...state.camera, scale: defaultScale(state)}}, scene));
}

/** At the end of a run, the camera pulls back to the whole map. */
export function pullBack(state: State): State {
	if (state.cameraMode === 'fit') return state;
	const transition = {from: shownCamera(state), progress: 0, seconds: transitionSeconds.pullBack};
	return {...state, cameraMode: 'fit', pulledBack: true, camera: wholeMapCamera(state), transition};
}
