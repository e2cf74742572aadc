/** Pictures of what the player shows. Each function yields the fraction done, and returns the file's contents. */
import type {CameraMode} from '../board/camera.js';
import type {Rgb} from '../board/palette.js';
import type {Region} from '../board/pixels/view.js';
import {type SceneOptions, sceneOf} from '../board/scene.js';
import {clamp, type Size} from '../common/geometry.js';
import {recordGif} from './animation.js';
import {planFrames} from './frames.js';
import {makeImage, prepareRopes} from './image.js';

/** `region` is the cells that one board shows on screen. */
type View = {scene: SceneOptions; region: Region; background?: Rgb; title?: string};

/** A size with about the region's shape. A board has some least height, and the captions take more. */
function sizeFor({scene, region}: View, width: number): Size {
	const boards = scene.compared ? 2 : 1;
	const boardHeight = (width / boards) * clamp(region.height / region.width, 0.35, 1.4);
	return {width, height: Math.round(boardHeight + width * (scene.compared ? 0.22 : 0.09))};
}

/** A step in which two ropes differ is saved as a slide about them. */
export async function* exportImage(view: View & {format: 'png' | 'svg'}): AsyncGenerator<number, Uint8Array> {
	const {bytes} = yield* makeImage(
		sceneOf(view.scene).difference ? {...view, region: 'rope'} : {...view, size: sizeFor(view, 1400)},
	);
	return bytes;
}

const longestGifSeconds = 30;

/** `speed` is steps a second. It is raised if the GIF would be too long. */
export async function* exportGif(
	view: View & {from: number; to: number; speed: number; cameraMode: CameraMode},
): AsyncGenerator<number, Uint8Array> {
	const {from, to} = view;
	const comparison = yield* prepareRopes(view.scene, to);
	const speed = Math.max(view.speed, (to - from) / longestGifSeconds);
	const recording = yield* planFrames({from, to, speed, fps: 20}, comparison);
	const pieces: Uint8Array[] = [];
	yield* recordGif({...view, comparison, recording, size: sizeFor(view, 840)}, (bytes) => pieces.push(bytes));
	return Buffer.concat(pieces);
}
