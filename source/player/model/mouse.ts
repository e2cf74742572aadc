/** Turns what the mouse does into gestures for the table of keys, and carries them out. */
import {cellsAt} from '../../board/projection.js';
import {type Area, type Bounds, centreOf, clamp, minus, type Point, same} from '../../common/geometry.js';
import type {Mouse} from '../../terminal/keys.js';
import {boardArea} from './layout.js';
import {seek} from './playback.js';
import {pullHead} from './rope.js';
import {lastStep, type MousePress, type State, type Update} from './state.js';
import {cellsInCharacter, lookAt, nextScale, overviewIn, projectionOf} from './view.js';

const holds = (area: Area | undefined, [column, row]: Point): boolean =>
	area !== undefined &&
	column >= area.left &&
	column < area.left + area.width &&
	row >= area.top &&
	row < area.top + area.height;

/** A place on the screen, from the top left of the board that it was pressed on. */
function onBoard(state: State, at: Point, target = state.mousePress?.target ?? targetAt(state, at)): Point {
	const {left, top} = (target === 'compared' && state.areas.compared) || boardArea(state);
	return minus(at, [left, top]);
}

function targetAt(state: State, at: Point): MousePress['target'] | undefined {
	const name = (['card', 'bar', 'compared', 'board'] as const).find((each) => holds(state.areas[each], at));
	return name === 'board' && holds(overviewIn(state)?.area, onBoard(state, at, name)) ? 'overview' : name;
}

const isBoard = (target: MousePress['target'] | undefined): boolean =>
	target === 'board' || target === 'compared';

/** The state with the mouse where it now is, and the name of the gesture that it has made, if any. */
export function gestureOf(before: State, {kind, at}: Mouse): [State, string?] {
	const state = {...before, pointer: at};
	const {mousePress} = before;
	if (kind === 'press') {
		const target = targetAt(state, at);
		const pressed = {
			...state,
			mousePress: target && {target, from: at, centre: state.camera.centre, moved: false},
		};
		return [pressed, target === 'bar' || target === 'overview' ? target : undefined];
	}
	if (kind === 'release')
		return [
			{...state, mousePress: undefined},
			isBoard(mousePress?.target) && !mousePress?.moved ? 'click' : undefined,
		];
	if (kind !== 'drag') return [state, kind];
	if (!mousePress || (!mousePress.moved && same(at, mousePress.from))) return [state];
	return [
		{...state, mousePress: {...mousePress, moved: true}},
		mousePress.target === 'bar' ? 'bar' : isBoard(mousePress.target) ? 'drag' : undefined,
	];
}

const cellsAtPointer = (state: State): Bounds => cellsAt(projectionOf(state), onBoard(state, state.pointer));

function middleCell(bounds: Bounds): Point {
	const [x, y] = centreOf(bounds);
	return [Math.floor(x), Math.floor(y)];
}

/** Where a character holds many cells, a click means one that has been visited. */
export const markPointed: Update = (state) => {
	const cells = cellsAtPointer(state);
	const mark = state.journey.trailTo(state.step).firstWithin(state.step, cells) ?? middleCell(cells);
	return {...state, mark};
};

export const pullToPointer: Update = (state) => pullHead(state, middleCell(cellsAtPointer(state)));

export const seekToPointer: Update = (state) => {
	const {bar} = state.areas;
	return bar
		? seek(
				state,
				Math.round(clamp((state.pointer[0] - bar.left) / Math.max(1, bar.width - 1), 0, 1) * lastStep(state)),
			)
		: state;
};

export const dragBoard: Update = (state) => {
	const {from, centre} = state.mousePress ?? {from: state.pointer, centre: state.camera.centre};
	const [[columns, rows], [across, down]] = [minus(state.pointer, from), cellsInCharacter(state)];
	return lookAt(state, [centre[0] - columns * across, centre[1] + rows * down]);
};

export const lookFromOverview: Update = (state) => {
	const overview = overviewIn(state);
	if (!overview) return state;
	const inside = minus(onBoard(state, state.pointer), [overview.area.left + 1, overview.area.top + 1]);
	return lookAt(state, middleCell(cellsAt(overview.view, inside)));
};

/** Zooms so that the cell under the pointer stays there. */
export function zoomAtPointer(state: State, way: 'in' | 'out'): State {
	const scale = nextScale(state, way);
	if (scale === undefined || !isBoard(targetAt(state, state.pointer))) return state;
	const zoomed = {...state, zoom: scale, camera: {...state.camera, scale}};
	const [[column, row], {width, height}] = [onBoard(state, state.pointer), boardArea(state)];
	const [[x, y], [across, down]] = [
		state.camera.centre,
		minus(cellsInCharacter(state), cellsInCharacter(zoomed)),
	];
	return lookAt(zoomed, [x + (column + 0.5 - width / 2) * across, y - (row + 0.5 - height / 2) * down]);
}
