/** An animated GIF: a picture for each frame through the player's camera. */
import {setImmediate as nextTurn} from 'node:timers/promises';
import {type CameraMode, cameraBetween, fitBounds, nextCamera, ropeScale} from '../board/camera.js';
import {paint, paletteFor, type Rgb, themes} from '../board/palette.js';
import {loadRenderer} from '../board/pixels/load.js';
import {boxPath, fill, type Shape} from '../board/pixels/shapes.js';
import {type PixelView, type Region, viewOfRegion} from '../board/pixels/view.js';
import type {Camera, ViewSize} from '../board/projection.js';
import {drawnBounds, focusCells, type SceneOptions, sceneOf} from '../board/scene.js';
import {clamp, minus, origin, type Size} from '../common/geometry.js';
import type {Comparison} from '../rope/comparison.js';
import type {Recording, RecordingFrame} from './frames.js';
import {GifEncoder} from './gif.js';
import {regionAround} from './image.js';
import {boardSizeIn, captionedDrawing, layoutFor, sentencesFor} from './layout.js';

export type AnimationOptions = {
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
function sentencesAt(
	{step}: RecordingFrame,
	{comparison, recording: {pauseStep}}: AnimationOptions,
): string[] {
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

/** The board as the camera sees it, with a margin. Its scale is in cells for each pixel. */
function viewSizeOf({width, height}: Size): ViewSize {
	const inner = (length: number): number => Math.max(length - 24, length * 0.8);
	const closest = clamp(Math.floor(Math.min(width, height) / 8), 1, 56);
	return {width: inner(width), height: inner(height), closest, dots: {kind: 'pixels', width: 1, height: 2}};
}

/** The camera covers two thirds of the way to a new framing in this time. */
const zoomSeconds = 0.1;
/** It turns to the whole map this long before the end. */
const closingSeconds = 0.8;

function easedTowards(target: Camera, from: Camera, seconds: number): Camera {
	const next = cameraBetween(from, target, 1 - Math.exp(-seconds / zoomSeconds));
	const pixelsLeft = Math.hypot(...minus(next.centre, target.centre)) / target.scale;
	// Each frame in which the camera moves makes the file larger, so it skips the last few pixels.
	return pixelsLeft < 3 && Math.abs(next.scale / target.scale - 1) < 0.015 ? target : next;
}

/** Writes the file piece by piece, and yields the fraction done after each frame. */
export async function* recordGif(
	options: AnimationOptions,
	write: (bytes: Uint8Array) => void,
): AsyncGenerator<number, void> {
	const {comparison, size, title, cameraMode, region} = options;
	const {frames, duration} = options.recording;
	const {toPicture} = await loadRenderer();
	const palette = paletteFor(options.background ?? themes.dark);
	const encoder = new GifEncoder();
	const [first, last] = [frames[0], frames[frames.length - 1]];
	// There is room for the last frame's sentences, which include those of the pause.
	const layout = layoutFor(size, {title, comparison, sentences: sentencesAt(last, options)});
	const board = boardSizeIn(size, layout);
	const viewSize = viewSizeOf(board);
	const {journey} = options.scene;
	const wholeMap = drawnBounds({...options.scene, step: last.step});
	const fits = cameraMode === 'fit';
	const bounds = fits ? wholeMap : journey.motions.bounds;
	let target: Camera = {centre: origin, scale: fits ? Infinity : ropeScale(journey.knots, viewSize)};
	if (region && !fits) target = {centre: region.centre, scale: 1 / viewOfRegion(region, board).cellSize};
	let camera: Camera | undefined;

	for (const [index, frame] of frames.entries()) {
		const {seconds, step, glide, atDifference} = frame;
		const evenShades = fits && frame === last;
		const instant = {step, knot: undefined, glide};
		const scene = sceneOf({...options.scene, ...instant, showMoves: atDifference, evenShades});
		const elapsed = index === 0 ? undefined : seconds - frames[index - 1].seconds;
		target = nextCamera(target, cameraMode, scene, viewSize, bounds, elapsed);
		if (fits && seconds >= last.seconds - closingSeconds) target = fitBounds(wholeMap, viewSize);
		camera = fits && camera && frame !== last ? easedTowards(target, camera, elapsed ?? 0) : target;
		let view: PixelView = {...board, centre: camera.centre, cellSize: 1 / camera.scale};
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
