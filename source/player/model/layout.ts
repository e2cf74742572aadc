/** Which panes there are, and their sizes. These never depend on the step, so that nothing jumps during a run. */
import {type Area, clamp, type Size} from '../../common/geometry.js';
import {isFinished, type State} from './state.js';

/** In a smaller window, the player shows only a message that says so. */
export const smallestScreen: Size = {width: 32, height: 9};

/** The status and the keys are under the panes. */
const rowsBelow = 2;

export const stageSize = ({screen}: State): Size => ({
	width: screen.width,
	height: screen.height - rowsBelow,
});

/** The room inside a pane's border and padding. */
export const insideOf = ({width, height}: Size): Size => ({width: width - 4, height: height - 2});

/** With three `columns`, the motions are left of the board. With two, they are above the step. A pane `below` is as wide as the screen. */
export type Layout = {columns: 1 | 2 | 3; board: Size; motions?: Size; step?: Size; below?: Size};

/** The final maps need the room. */
const isWanted = (state: State): boolean => state.sidePanes ?? !isFinished(state);

/** Lines of source need more width than the step does, so they go under the boards unless there is plenty. */
function layoutWithSource({width, height}: Size): Layout {
	if (width >= 160) {
		const [motions, board, step] = [20, width - 104, 84].map((each) => ({width: each, height}));
		return {columns: 3, motions, board, step};
	}
	const top = clamp(Math.floor(height / 2), 11, 16);
	const below = {width, height: height - top};
	if (width < 100) return {columns: 1, board: {width, height: top}, below};
	return {columns: 3, motions: {width: 20, height: top}, board: {width: width - 20, height: top}, below};
}

export function layoutOf(state: State): Layout {
	const {width, height} = stageSize(state);
	if (!isWanted(state) || width < 80 || height < 18) return {columns: 1, board: {width, height}};
	if (state.compared?.linesAt) return layoutWithSource({width, height});
	if (width < 110) {
		const side = width < 100 ? 30 : 34;
		const rows = clamp(height - 22, 5, 10);
		const [motions, step] = [rows, height - rows].map((each) => ({width: side, height: each}));
		return {columns: 2, board: {width: width - side, height}, motions, step};
	}
	// From 180 columns, there is room for two whole boards of the larger example.
	const [left, right] = width < 140 ? [20, 36] : [28, width < 180 ? 44 : 58];
	const [motions, board, step] = [left, width - left - right, right].map((each) => ({width: each, height}));
	return {columns: 3, motions, board, step};
}

/** Where Ink has put the board, or before it has, about where it will. */
export function boardArea(state: State): Area {
	const pane = layoutOf(state).board;
	const {board = {left: 1, top: 1, width: pane.width - 2, height: pane.height - 2}} = state.areas;
	return {...board, width: Math.max(1, board.width), height: Math.max(1, board.height)};
}

/** The first of `count` items to show in some rows, so that one of them is in the middle. */
export const scrolledTo = (item: number, count: number, rows: number): number =>
	clamp(item - Math.floor(rows / 2), 0, Math.max(0, count - rows));

/** The index of the motion at the top of the list. */
export const firstMotionShown = ({journey: {motions}, step}: State, rows: number): number =>
	scrolledTo(motions.indexAt(step), motions.length, rows);
