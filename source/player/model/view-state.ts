/** The part of the player's state that says how the board is shown. The updates to it are in view.ts and view-actions.ts. */
import {type CameraMode, labelledScale} from '../../board/camera.js';
import type {BoardStyle, Camera} from '../../board/projection.js';
import {origin} from '../../common/geometry.js';

export type ViewState = {
	/** Where the camera is, or where it will be when the `transition` ends. */
	camera: Camera;
	cameraMode: CameraMode;
	/** The scale that the user chose. Without one, the scale suits the input and the rope. */
	zoom?: number;
	/** The style that the user chose. Without one, the board has the best style that the terminal can show. */
	boardStyle?: BoardStyle;
	/** An animated move of the camera. It takes `seconds`, and `progress` goes from 0 to 1. */
	transition?: {from: Camera; progress: number; seconds: number};
	/** Whether the camera has pulled back to the whole map because the run has ended. */
	pulledBack?: boolean;
	/** The mode to go back to on leaving the last step. */
	modeBeforeEnd?: CameraMode;
};

export const initialViewState = (cameraMode: CameraMode = 'follow'): ViewState => ({
	camera: {centre: origin, scale: labelledScale},
	cameraMode,
});
