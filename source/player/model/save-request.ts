/** How the player asks for a file to be saved. The command that opened the player does the saving. */
import type {CameraMode} from '../../board/camera.js';
import type {Rgb} from '../../board/palette.js';
import type {SceneOptions} from '../../board/scene.js';
import type {Point, Size} from '../../common/geometry.js';

export type SaveRequest = {
	/** Without a name, the picture gets one that is not in use. */
	name?: string;
	scene: SceneOptions;
	/** The cells that one board shows. */
	region: Size & {centre: Point};
	background?: Rgb;
} & (
	| {format: 'png' | 'svg'}
	| {format: 'gif'; from: number; to: number; speed: number; cameraMode: CameraMode}
);

/** Yields the fraction done, and returns the file's name. If it is ended early, it leaves no file. */
export type SaveFile = (request: SaveRequest) => AsyncGenerator<number, string | undefined>;
