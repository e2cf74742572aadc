/** How the screen is shared out, where the model must know it before Ink has laid it out. */
import type {Area, Size} from '../../common/geometry.js';
import {lastStep, type State} from './state.js';

/** A run of a few steps has nothing to chart. */
export const chartRows = (state: State): number =>
	state.driving || lastStep(state) <= 100 || state.screen.height < 28 ? 0 : state.screen.height < 48 ? 1 : 2;

/** What the header, the chart, the progress bar, the status and the footer leave. */
export const stageSize = (state: State): Size => ({
	width: state.screen.width,
	height: state.screen.height - 4 - chartRows(state),
});

/** The part of the board that the camera works with, which is what the card does not lie over. */
export function boardArea(state: State): Area {
	const {board = {...stageSize(state), left: 0, top: 1}, card} = state.areas;
	return {...board, width: Math.max(1, board.width - (card?.width ?? 0)), height: Math.max(1, board.height)};
}
