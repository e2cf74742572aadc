/** Turns reports from the mouse into gestures for the keymap, and has the actions for those gestures. */
import {cellsAt} from '../../board/projection.js';
import {type Area, type Bounds, centreOf, clamp, minus, type Point, same} from '../../common/geometry.js';
import type {Mouse} from '../../terminal/keys.js';
import {boardArea} from './layout.js';
import {seek} from './playback.js';
import {dragHead} from './rope.js';
import {lastStep, type MousePress, type State, type Update} from './state.js';
import {overviewIn, projectionOf} from './view.js';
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

function targetAtPointer(state: State): Target {
	const names = ['card', 'bar', 'compared', 'board'] as const;
	const name = names.find((each) => isInside(state.pointer, state.areas[each]));
	return name === 'board' && isInside(pointerOnBoard(state, name), overviewIn(state)?.area)
		? 'overview'
		: name;
}

const isBoard = (target: Target): boolean => target === 'board' || target === 'compared';

/** Records where the mouse is, and names the gesture that it has made, if any. */
export function trackMouse(before: State, {kind, at}: Mouse): {state: State; gesture?: string} {
	const state = {...before, pointer: at};
	const {mousePress} = before;
	switch (kind) {
		case 'press': {
			const target = targetAtPointer(state);
			state.mousePress = target && {target, from: at, centre: state.camera.centre, moved: false};
			return target === 'bar' || target === 'overview' ? {state, gesture: `press-${target}`} : {state};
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
	const overview = overviewIn(state);
	if (!overview) return state;
	const insideBorder = minus(pointerOnBoard(state), [overview.area.left + 1, overview.area.top + 1]);
	return lookAt(state, middleCell(cellsAt(overview.view, insideBorder)));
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
