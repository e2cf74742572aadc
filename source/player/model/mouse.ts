/** Turns reports from the mouse into gestures for the keymap, and has the actions for those gestures. */
import {overviewProjection} from '../../board/overview.js';
import {cellsAt} from '../../board/projection.js';
import {type Area, type Bounds, centreOf, clamp, minus, type Point, same} from '../../common/geometry.js';
import type {Mouse} from '../../terminal/keys.js';
import {boardArea, firstMotionShown} from './layout.js';
import {pauseAt, seek} from './playback.js';
import {dragHead} from './rope.js';
import {type AreaName, lastStep, type MousePress, type State, type Update} from './state.js';
import {projectionOf} from './view.js';
import {cellsInCharacter, lookAt, nextScale} from './view-actions.js';

type Target = MousePress['target'] | undefined;

const isInside = ([column, row]: Point, area: Area | undefined): boolean =>
	area !== undefined &&
	column >= area.left &&
	column < area.left + area.width &&
	row >= area.top &&
	row < area.top + area.height;

/** The pointer's column and row within a board: by default, the board that the button was pressed on. */
function pointerOnBoard(state: State, target = state.mousePress?.target ?? targetAtPointer(state)): Point {
	const {left, top} = (target === 'compared' && state.areas.compared) || boardArea(state);
	return minus(state.pointer, [left, top]);
}

const targetAtPointer = ({areas, pointer}: State): Target =>
	(Object.keys(areas) as AreaName[]).find((name) => isInside(pointer, areas[name]));

const isBoard = (target: Target): boolean => target === 'board' || target === 'compared';

/** Records where the mouse is, and names the gesture that it has made, if any. */
export function trackMouse(before: State, {kind, at}: Mouse): {state: State; gesture?: string} {
	const state = {...before, pointer: at};
	const {mousePress} = before;
	switch (kind) {
		case 'press': {
			const target = targetAtPointer(state);
			state.mousePress = target && {target, from: at, centre: state.camera.centre, moved: false};
			return target && !isBoard(target) ? {state, gesture: `press-${target}`} : {state};
		}
		case 'drag':
			if (!mousePress || (!mousePress.moved && same(at, mousePress.from))) return {state};
			state.mousePress = {...mousePress, moved: true};
			if (mousePress.target === 'bar') return {state, gesture: 'press-bar'};
			return isBoard(mousePress.target) ? {state, gesture: 'drag'} : {state};
		case 'release':
			state.mousePress = undefined;
			return isBoard(mousePress?.target) && !mousePress?.moved ? {state, gesture: 'click'} : {state};
		default:
			return {state, gesture: kind};
	}
}

export const toggleMouse: Update = (state) => ({
	...state,
	mouse: !state.mouse,
	mousePress: undefined,
	notice: state.mouse ? 'The mouse is off, so you can select text. Press m to turn it on' : 'The mouse is on',
});

const cellsAtPointer = (state: State): Bounds => cellsAt(projectionOf(state), pointerOnBoard(state));

function middleCell(bounds: Bounds): Point {
	const [x, y] = centreOf(bounds);
	return [Math.floor(x), Math.floor(y)];
}

/** Where a character covers many cells, a click picks one that has been visited. */
export const markAtPointer: Update = (state) => {
	const cells = cellsAtPointer(state);
	const mark = state.journey.trailTo(state.step).firstWithin(state.step, cells) ?? middleCell(cells);
	return {...state, mark};
};

export const dragHeadToPointer: Update = (state) => dragHead(state, middleCell(cellsAtPointer(state)));

export const seekToPointer: Update = (state) => {
	const {bar} = state.areas;
	if (!bar) return state;
	const fraction = clamp((state.pointer[0] - bar.left) / Math.max(1, bar.width - 1), 0, 1);
	return seek(state, Math.round(fraction * lastStep(state)));
};

export const dragBoard: Update = (state) => {
	if (!state.mousePress) return state;
	const {from, centre} = state.mousePress;
	const [columns, rows] = minus(state.pointer, from);
	const [across, down] = cellsInCharacter(state);
	return lookAt(state, [centre[0] - columns * across, centre[1] + rows * down]);
};

export const lookAtOverview: Update = (state) => {
	const {overview} = state.areas;
	if (!overview) return state;
	const view = overviewProjection(state.journey.motions.bounds, overview, state.resolution);
	return lookAt(state, middleCell(cellsAt(view, minus(state.pointer, [overview.left, overview.top]))));
};

/** Goes to the first step of the motion under the pointer. */
export const goToMotion: Update = (state) => {
	const {motions: area} = state.areas;
	if (!area || state.driving) return state;
	const {motions} = state.journey;
	const index = firstMotionShown(state, area.height) + state.pointer[1] - area.top;
	return index < motions.length ? pauseAt(state, motions.startOf(index) + 1) : state;
};

/** Zooms so that the cell under the pointer stays there. */
function zoomAtPointer(state: State, way: 'in' | 'out'): State {
	const scale = nextScale(state, way);
	if (scale === undefined || !isBoard(targetAtPointer(state))) return state;
	const zoomed = {...state, zoom: scale, camera: {...state.camera, scale}};
	const [column, row] = pointerOnBoard(state);
	const {width, height} = boardArea(state);
	const [x, y] = state.camera.centre;
	const [across, down] = minus(cellsInCharacter(state), cellsInCharacter(zoomed));
	return lookAt(zoomed, [x + (column + 0.5 - width / 2) * across, y - (row + 0.5 - height / 2) * down]);
}

export const zoomInAtPointer: Update = (state) => zoomAtPointer(state, 'in');
export const zoomOutAtPointer: Update = (state) => zoomAtPointer(state, 'out');
