/** Sizes that the model needs before Ink has laid out the screen. */
import type {Area, Size} from '../../common/geometry.js';
import type {State} from './state.js';

/** In a smaller window, the player shows only a message that says so. */
export const smallestScreen: Size = {width: 32, height: 9};

/** The header above the stage, and the progress bar, info line, status line and footer below it. */
const rowsAroundStage = 5;

export const stageSize = ({screen}: State): Size => ({
	width: screen.width,
	height: screen.height - rowsAroundStage,
});

/** The part of the board that the camera works with: all of it but what the card covers. */
export function boardArea(state: State): Area {
	const {board = {...stageSize(state), left: 0, top: 1}, card} = state.areas;
	return {...board, width: Math.max(1, board.width - (card?.width ?? 0)), height: Math.max(1, board.height)};
}
