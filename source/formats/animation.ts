/** An animated GIF: a picture for each frame, with the camera moving between them as `gifCamera` directs. */
import {setImmediate as nextTurn} from 'node:timers/promises';
import type {CameraMode} from '../board/camera.js';
import {paint, paletteFor, type Rgb, themes} from '../board/palette.js';
import {loadRenderer} from '../board/pixels/load.js';
import {boxPath, fill, type Shape} from '../board/pixels/shapes.js';
import {type Region, viewOfRegion} from '../board/pixels/view.js';
import {focusCells, type SceneOptions, sceneOf} from '../board/scene.js';
import type {Size} from '../common/geometry.js';
import type {Comparison} from '../rope/comparison.js';
import type {Recording, RecordingFrame} from './frames.js';
import {GifEncoder} from './gif.js';
import {gifCamera} from './gif-camera.js';
import {regionAround} from './image.js';
import {boardSizeIn, captionedDrawing, layoutFor, sentencesFor} from './layout.js';

export type GifOptions = {
	/** The ropes, which must be prepared up to the last frame. Each frame has its own step. */
	scene: Omit<SceneOptions, 'step'>;
	comparison: Comparison | undefined;
	recording: Recording;
	size: Size;
	cameraMode: CameraMode;
	/** Where the camera starts. Without it, the zoom suits the rope. */
	region?: Region;
	background?: Rgb;
	title?: string;
};

/** Once the recording has paused at a difference, its explanation stays in the picture. */
function sentencesAt({step}: RecordingFrame, {comparison, recording: {pauseStep}}: GifOptions): string[] {
	if (pauseStep === undefined || step < pauseStep) return sentencesFor(comparison, {step});
	const [heading, ...others] = sentencesFor(comparison, {step: pauseStep});
	return [`Step ${pauseStep}. ${heading}`, ...others];
}

function progressBar({width, height}: Size, thickness: number, done: number): Shape[] {
	const bar = {left: 0, top: height - thickness, width, height: thickness};
	return [
		fill(boxPath(bar), paint.tint),
		fill(boxPath({...bar, width: Math.round(width * done)}), paint.accent),
	];
}

/** Writes the file piece by piece, and yields the fraction done after each frame. */
export async function* recordGif(
	options: GifOptions,
	write: (bytes: Uint8Array) => void,
): AsyncGenerator<number, void> {
	const {comparison, size, title} = options;
	const {frames, duration} = options.recording;
	const {toPicture} = await loadRenderer();
	const palette = paletteFor(options.background ?? themes.dark);
	const encoder = new GifEncoder();
	const [first, last] = [frames[0], frames[frames.length - 1]];
	// There is room for the last frame's sentences, which include those of the pause.
	const layout = layoutFor(size, {title, comparison, sentences: sentencesAt(last, options)});
	const board = boardSizeIn(size, layout);
	const lastScene = sceneOf({...options.scene, step: last.step, knot: undefined, glide: undefined});
	const camera = gifCamera(options.cameraMode, board, lastScene, options.region);

	for (const [index, frame] of frames.entries()) {
		const {seconds, step, glide, atDifference} = frame;
		const scene = sceneOf({...options.scene, step, knot: undefined, glide, showMoves: atDifference});
		let view = camera(scene, index === 0 ? undefined : seconds - frames[index - 1].seconds);
		if (atDifference) view = viewOfRegion(regionAround(focusCells(scene)), board);
		const drawing = captionedDrawing(scene, view, size, {...layout, sentences: sentencesAt(frame, options)});
		const done = (step - first.step) / (last.step - first.step || 1);
		drawing.shapes.push(...progressBar(size, Math.ceil(layout.textSize / 6), done));
		write(encoder.add(toPicture(drawing, palette), seconds));
		yield index / frames.length;
		await nextTurn();
	}
	write(encoder.end(duration));
}
