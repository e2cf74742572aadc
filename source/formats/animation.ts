/** An animated GIF: a picture for each frame, with the camera moving between them as the player's does. */
import {setImmediate as nextTurn} from 'node:timers/promises';
import {type CameraMode, cameraBetween, nextCamera, ropeScale} from '../board/camera.js';
import {paint, paletteFor, type Rgb, themes} from '../board/palette.js';
import {loadRenderer} from '../board/pixels/load.js';
import {boxPath, fill, type Shape} from '../board/pixels/shapes.js';
import {type PixelView, type Region, viewOfRegion} from '../board/pixels/view.js';
import type {Camera} from '../board/projection.js';
import {type Scene, type SceneOptions, sceneOf} from '../board/scene.js';
import {origin, type Size} from '../common/geometry.js';
import {type Comparison, comparisonSentences} from '../rope/comparison.js';
import type {Recording, RecordingFrame} from './frames.js';
import {GifEncoder} from './gif.js';
import {ropeRegion} from './image.js';
import {boardSizeIn, captionedDrawing, layoutFor} from './layout.js';
import {coloursWithBlends} from './quantiser.js';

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

/** A fitted camera covers two thirds of the way to a new framing in this time. */
const zoomSeconds = 0.08;

/** Returns a function that gives each frame's view, when it is called with the frames in order. */
function cameraOperator(
	{scene: {journey}, cameraMode, region}: GifOptions,
	board: Size,
): (scene: Scene, seconds?: number) => PixelView {
	const viewSize = {
		...board,
		closest: Math.max(1, Math.min(56, Math.floor(Math.min(board.width, board.height) / 8))),
	};
	let target: Camera = {centre: origin, scale: 1 / viewSize.closest};
	if (cameraMode === 'follow') target.scale = ropeScale(journey.knots, viewSize);
	if (cameraMode !== 'fit' && region)
		target = {centre: region.centre, scale: 1 / viewOfRegion(region, board).cellSize};
	let shown = target;

	return (scene, seconds) => {
		target = nextCamera(target, cameraMode, scene, viewSize, journey.motions.bounds, seconds);
		// A fitted camera changes in jumps, which are smoothed here. A following one eases by itself.
		const part = cameraMode === 'fit' && seconds !== undefined ? 1 - Math.exp(-seconds / zoomSeconds) : 1;
		const pixelsAway =
			Math.hypot(shown.centre[0] - target.centre[0], shown.centre[1] - target.centre[1]) / target.scale;
		const hasArrived = pixelsAway < 6 && Math.abs(shown.scale / target.scale - 1) < 0.03;
		shown = hasArrived ? target : cameraBetween(shown, target, part);
		return {...board, centre: shown.centre, cellSize: 1 / shown.scale};
	};
}

/** Once the recording has paused at a difference, its explanation stays in the picture. */
function sentencesAt({step}: RecordingFrame, {comparison, recording}: GifOptions): string[] {
	if (!comparison) return [];
	const {pauseStep} = recording;
	if (pauseStep === undefined || step < pauseStep) return comparisonSentences(comparison, {step});
	const [heading, ...reason] = comparisonSentences(comparison, {step: pauseStep});
	return [`Step ${pauseStep}. ${heading}`, ...reason];
}

function progressBar({width, height}: Size, thickness: number, done: number): Shape[] {
	const bar = {left: 0, top: height - thickness, width, height: thickness};
	return [
		fill(boxPath(bar), paint.window),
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
	const encoder = new GifEncoder(size, coloursWithBlends(palette));
	const [first, last] = [frames[0], frames[frames.length - 1]];
	// The last frame has the longest sentences, so there is room for those of every frame.
	const layout = layoutFor(size, {title, comparison, sentences: sentencesAt(last, options)});
	const board = boardSizeIn(size, layout);
	const viewOf = cameraOperator(options, board);

	for (const [index, frame] of frames.entries()) {
		const {seconds, step, glide, atDifference} = frame;
		const scene = sceneOf({...options.scene, step, knot: undefined, glide, showMoves: atDifference});
		const isCut = frame === first || (frame === last && options.cameraMode === 'fit');
		const view = viewOf(scene, isCut ? undefined : seconds - frames[index - 1].seconds);
		const captions = {title, comparison, sentences: sentencesAt(frame, options)};
		const closeUp = atDifference && viewOfRegion(ropeRegion(scene), board);
		const drawing = captionedDrawing(
			scene,
			closeUp && closeUp.cellSize > view.cellSize ? closeUp : view,
			size,
			captions,
			layout,
		);
		const done = (step - first.step) / (last.step - first.step || 1);
		drawing.shapes.push(...progressBar(size, Math.ceil(layout.textSize / 6), done));
		write(encoder.add(toPicture(drawing, palette), seconds));
		yield index / frames.length;
		await nextTurn();
	}
	write(encoder.end(duration));
}
