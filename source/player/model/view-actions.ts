/** What the user can do to the view: zoom, pan, fit, follow, and change the board's style. */
import {isInView, scaleToFit} from '../../board/camera.js';
import {type BoardStyle, project, shownScale} from '../../board/projection.js';
import {drawnBounds} from '../../board/scene.js';
import {boundsAt, clamp, origin, type Point, sizeOf, union} from '../../common/geometry.js';
import {headAt} from '../../rope/journey.js';
import {boardArea, layoutOf} from './layout.js';
import {type State, sceneOptionsOf, type Update} from './state.js';
import {
	boardStyleOf,
	followCamera,
	moveCamera,
	reframe,
	sceneIn,
	viewSizeOf,
	wholeMapCamera,
} from './view.js';

/** Undoes any zooming, panning or fitting, so that a step that the user has asked to see is framed. */
export const resetCamera: Update = (state) => ({
	...state,
	cameraMode: 'follow',
	zoom: undefined,
	pulledBack: false,
});

export const toggleSidePanes: Update = (state) => ({...state, sidePanes: layoutOf(state).columns === 1});

export const fit: Update = (state) => moveCamera({...state, cameraMode: 'fit'}, wholeMapCamera(state));

export const followHead: Update = (state) => {
	const camera = {...state.camera, centre: headAt(state.journey, state.step)};
	const following: State = {...state, cameraMode: 'follow', pulledBack: false};
	return moveCamera(following, followCamera({...following, camera}, sceneIn(state)));
};

const styleNames: Record<BoardStyle, string> = {
	pixels: 'pixels',
	characters: 'characters',
	plain: "the puzzle's own . # s H",
};

export const cycleBoardStyle: Update = (state) => {
	const {styles} = state.resolution;
	const boardStyle = styles[(styles.indexOf(boardStyleOf(state)) + 1) % styles.length];
	const next = {...state, boardStyle, notice: `Board: ${styleNames[boardStyle]}`, transition: undefined};
	// The styles differ in how close they can come.
	const limited = (scale: number): number => Math.max(scale, 1 / viewSizeOf(next).closest);
	return reframe({
		...next,
		camera: {...state.camera, scale: limited(state.camera.scale)},
		zoom: state.zoom && limited(state.zoom),
	});
};

/** From 32 columns per cell, out through 2, 3, 4, 6, 8, 12 and more cells per column, past what any input needs. */
const zoomLevels = [
	...[32, 24, 16, 12, 8, 6, 4, 2, 1].map((columns) => 1 / columns),
	...Array.from({length: 22}, (_, power) => [2 * 2 ** power, 3 * 2 ** power]).flat(),
];

/** Zooming out stops at this scale, or where the whole run fits if that is further. */
const usualFarthestScale = 16;

/** The next scale in or out that looks different. */
export function nextScale(state: State, way: 'in' | 'out'): number | undefined {
	const viewSize = viewSizeOf(state);
	const now = shownScale(state.camera.scale, viewSize);
	const levels = zoomLevels
		.filter((scale) => scale >= 1 / viewSize.closest)
		.map((scale) => shownScale(scale, viewSize));
	if (way === 'in') return levels.findLast((scale) => scale < now);
	const farthest = Math.max(usualFarthestScale, scaleToFit(sizeOf(state.journey.motions.bounds), viewSize));
	return now < farthest ? levels.find((scale) => scale > now) : undefined;
}

export function zoom(state: State, way: 'in' | 'out'): State {
	const scale = nextScale(state, way);
	if (scale === undefined) return state;
	const zoomed = {...state, zoom: scale};
	return state.cameraMode === 'free' ? moveCamera(zoomed, {...state.camera, scale}) : followHead(zoomed);
}

/** How many cells a character covers, across and down. */
export function cellsInCharacter(state: State): Point {
	const {cells, pixels, width, height} = project(state.camera, viewSizeOf(state));
	const view = boardArea(state);
	return [((width / view.width) * cells) / pixels, ((height / view.height) * cells) / pixels];
}

/** Frees the camera and puts it somewhere at once, but never so far away that all of the run is out of view. */
export function lookAt(state: State, [x, y]: Point): State {
	const run = union(state.journey.motions.bounds, drawnBounds(sceneOptionsOf(state)));
	const {left, right, bottom, top} = union(run, boundsAt(state.mark ?? origin));
	const [across, down] = cellsInCharacter(state);
	const {width, height} = boardArea(state);
	const centre: Point = [
		clamp(x, left - (across * width) / 2, right + (across * width) / 2),
		clamp(y, bottom - (down * height) / 2, top + (down * height) / 2),
	];
	const camera = {...state.camera, centre};
	return {...state, cameraMode: 'free', pulledBack: false, transition: undefined, camera};
}

/** Like `lookAt`, with a transition. */
const travelTo = (state: State, centre: Point): State =>
	moveCamera({...state, cameraMode: 'free', pulledBack: false}, lookAt(state, centre).camera);

/** Moves the camera by an eighth of the view. */
export function pan(state: State, [right, up]: Point): State {
	const [across, down] = cellsInCharacter(state);
	const {width, height} = boardArea(state);
	const [x, y] = state.camera.centre;
	return travelTo(state, [
		x + right * Math.ceil(width / 16) * 2 * across,
		y + up * Math.ceil(height / 8) * down,
	]);
}

export const bringIntoView = (state: State, cell: Point): State =>
	isInView(state.camera, viewSizeOf(state), boundsAt(cell)) ? state : travelTo(state, cell);
