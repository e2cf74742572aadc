/** The camera of a GIF. It knows where the recording ends, so it can move less than the player's does. */
import {type CameraMode, cameraBetween, nextCamera, ropeScale} from '../board/camera.js';
import {cellsInView, type PixelView, type Region, regionOf, viewOfRegion} from '../board/pixels/view.js';
import type {Camera} from '../board/projection.js';
import {drawnBounds, type Scene} from '../board/scene.js';
import {type Bounds, clamp, contains, minus, origin, type Size} from '../common/geometry.js';

/** Gives a frame's view. It is called with the frames in order, and with the seconds since the one before. */
export type GifCamera = (scene: Scene, seconds: number | undefined) => PixelView;

/** The pixels kept clear around a fitted map. */
const padding = 12;
/** When the map outgrows the view, the camera leaves this much room for it to grow, so that it seldom moves. */
const spareRoom = 1.3;
/** It covers two thirds of the way to a new framing in this time. */
const zoomSeconds = 0.08;

const largestCell = ({width, height}: Size): number => clamp(Math.floor(Math.min(width, height) / 8), 1, 56);

const viewThrough = ({centre, scale}: Camera, size: Size): PixelView => ({
	...size,
	centre,
	cellSize: 1 / scale,
});

function fittingCamera(board: Size, lastBounds: Bounds): GifCamera {
	const padded = (length: number): number => Math.max(length - padding * 2, length * 0.8);
	const inner = {width: padded(board.width), height: padded(board.height)};
	const framing = (bounds: Bounds, room: number): Camera => {
		const {centre, cellSize} = viewOfRegion(regionOf(bounds, 0.5), inner);
		return {centre, scale: 1 / Math.min(cellSize / room, largestCell(board))};
	};
	const last = framing(lastBounds, 1);
	let target: Camera | undefined;
	let shown: Camera | undefined;

	return (scene, seconds = 0) => {
		const bounds = drawnBounds(scene);
		if (!target || !contains(cellsInView(viewThrough(target, inner)), bounds)) {
			const roomy = framing(bounds, spareRoom);
			target = roomy.scale < last.scale ? roomy : last;
		}
		const next = cameraBetween(shown ?? target, target, 1 - Math.exp(-seconds / zoomSeconds));
		const pixelsLeft = Math.hypot(...minus(next.centre, target.centre)) / target.scale;
		// Each frame in which the camera moves makes the file larger, so it skips the last few pixels.
		shown = pixelsLeft < 3 && next.scale > target.scale * 0.985 ? target : next;
		return viewThrough(shown, board);
	};
}

/** `region` is where the camera starts. Without it, the zoom suits the rope. */
export function gifCamera(mode: CameraMode, board: Size, lastScene: Scene, region?: Region): GifCamera {
	if (mode === 'fit') return fittingCamera(board, drawnBounds(lastScene));
	const {knots, motions} = lastScene.journey;
	const viewSize = {...board, closest: largestCell(board)};
	let camera: Camera = region
		? {centre: region.centre, scale: 1 / viewOfRegion(region, board).cellSize}
		: {centre: origin, scale: ropeScale(knots, viewSize)};
	return (scene, seconds) => {
		camera = nextCamera(camera, mode, scene, viewSize, motions.bounds, seconds);
		return viewThrough(camera, board);
	};
}
