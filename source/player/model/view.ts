/** How the board is shown, and where the camera goes by itself. What the user does to it is in view-actions.ts. */
import {
	cameraBetween,
	closeScale,
	fitBounds,
	followKnot,
	frameCells,
	isInView,
	labelledScale,
	nextCamera,
	ropeScale,
	scaleToFit,
} from '../../board/camera.js';
import {
	type BoardStyle,
	type Camera,
	type Projection,
	project,
	terminalViewSize,
	type ViewSize,
} from '../../board/projection.js';
import {drawnBounds, eased, focusCells, type Scene, sceneOf} from '../../board/scene.js';
import {boundsOf, minus, same, sizeOf, union} from '../../common/geometry.js';
import {boardArea} from './layout.js';
import {defaultSpeed, maxGlideSpeed} from './speeds.js';
import {lastStep, type State, sceneOptionsOf, shownJourneys} from './state.js';

export function boardStyleOf({boardStyle, resolution: {styles}}: State): BoardStyle {
	return boardStyle && styles.includes(boardStyle) ? boardStyle : styles[0];
}

export const viewSizeOf = (state: State): ViewSize =>
	terminalViewSize(boardArea(state), state.resolution, boardStyleOf(state));

/** The camera as it is drawn, which during a transition has not yet reached `state.camera`. */
export function shownCamera(state: State): Camera {
	const {camera, transition, pulledBack} = state;
	if (!transition) return camera;
	// An ordinary transition starts at full speed, so that one that is restarted at every frame still keeps up.
	const fraction = pulledBack ? eased(transition.progress) : 1 - (1 - transition.progress) ** 3;
	return cameraBetween(transition.from, camera, fraction);
}

export const projectionOf = (state: State): Projection => project(shownCamera(state), viewSizeOf(state));

export const sceneIn = (state: State): Scene => sceneOf(sceneOptionsOf(state));

/** Whether a knot can be seen on its way from one cell to the next. */
export const canGlide = (state: State): boolean =>
	boardStyleOf(state) !== 'plain' && state.camera.scale <= labelledScale;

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
function defaultScale(state: State): number {
	const {knots, motions} = state.journey;
	const viewSize = viewSizeOf(state);
	if (state.driving) return ropeScale(knots, noCloserThan(viewSize, 6));
	const cells = defaultSpeed(lastStep(state)) <= maxGlideSpeed ? cellsInView.slow : cellsInView.fast;
	const forSpeed = Math.min(labelledScale, scaleToFit({width: cells, height: cells}, viewSize));
	const wholeBoard = scaleToFit(sizeOf(motions.bounds), viewSize);
	// An input is shown whole if its knots still have their labels.
	const following = Math.max(forSpeed, ropeScale(knots, viewSize));
	return wholeBoard <= Math.max(following, labelledScale, 1 / viewSize.closest) ? wholeBoard : following;
}

/** Fitting comes no closer than this many cells each way, or a run would open on one huge cell. */
const leastFittedCells = 9;

function viewSizeForFit(state: State): ViewSize {
	const viewSize = viewSizeOf(state);
	const scale = Math.min(
		defaultScale(state),
		scaleToFit({width: leastFittedCells, height: leastFittedCells}, viewSize),
	);
	return noCloserThan(viewSize, Math.round(1 / Math.min(labelledScale, scale)));
}

/** Shows every board's trail and rope. A small input's whole board is shown, as the puzzle does. */
export function wholeMapCamera(state: State): Camera {
	const {step, journey, driving} = state;
	const drawn = shownJourneys(state).map((each) => drawnBounds({journey: each, step}));
	const viewSize = viewSizeForFit(state);
	const whole = fitBounds([journey.motions.bounds, ...drawn].reduce(union), viewSize);
	return !driving && whole.scale <= labelledScale ? whole : fitBounds(drawn.reduce(union), viewSize);
}

/** A paused step in which two ropes differ is framed, unless the whole board is already close. */
const isFramed = (state: State, scene: Scene): boolean =>
	!state.playing &&
	!state.driving &&
	scene.difference !== undefined &&
	scaleToFit(sizeOf(state.journey.motions.bounds), viewSizeOf(state)) > closeScale;

/** Fills the view with the cells that matter. */
function framedCamera(state: State, scene: Scene): Camera {
	const viewSize = viewSizeOf(state);
	const cells = focusCells(scene);
	const {centre, scale} = frameCells(cells, viewSize);
	const camera = {centre, scale: state.zoom ?? scale};
	if (isInView(camera, viewSize, boundsOf(cells))) return camera;
	return followKnot(camera, (scene.difference?.knot ?? scene.rope[0]).cell, boundsOf(cells), viewSize);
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

function followScale({zoom, compared, playing, camera}: State, usual: number): number {
	if (zoom) return zoom;
	// Stepping back from a difference, to see what led to it, must not zoom out.
	return compared && !playing ? Math.min(usual, camera.scale) : usual;
}

export function followCamera(state: State, scene: Scene, seconds?: number): Camera {
	if (isFramed(state, scene)) return keepFramed(state, scene);
	const camera = {...state.camera, scale: followScale(state, defaultScale(state))};
	return nextCamera(camera, 'follow', scene, viewSizeOf(state), scene.board, seconds);
}

/** Leaving the last step undoes the pull back. */
function syncWithEnding(state: State): State {
	if (!state.pulledBack || (state.targetStep === lastStep(state) && state.knot === undefined)) return state;
	return {...state, pulledBack: false, cameraMode: state.modeBeforeEnd ?? 'follow'};
}

/** Points the camera as its mode requires. `seconds` is the time since the last frame, while the rope is playing. */
export function updateCamera(previous: State, seconds?: number): State {
	const state = syncWithEnding(previous);
	// A camera that moved would pull the board from under the pointer that is dragging the head.
	if (state.cameraMode === 'free' || (state.driving && state.mousePress)) return state;
	const scene = sceneIn(state);
	if (state.cameraMode === 'fit') {
		const camera = state.pulledBack
			? wholeMapCamera(state)
			: nextCamera(state.camera, 'fit', scene, viewSizeForFit(state), scene.board);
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
	if (state.pulledBack) return state;
	const transition = {from: shownCamera(state), progress: 0, seconds: transitionSeconds.pullBack};
	const modeBeforeEnd = state.cameraMode === 'fit' ? 'fit' : 'follow';
	const next: State = {...state, cameraMode: 'fit', modeBeforeEnd, pulledBack: true, transition};
	return {...next, camera: wholeMapCamera(next)};
}
