/** An animated GIF: a poster for each cue, with the camera moving between them as the player's does. */
import {bitmapOf} from '../board/bitmap.js';
import {aimed, type CameraMode, ropeScale} from '../board/camera.js';
import {paint, type Rgb} from '../board/palette.js';
import {type Camera, project, type ViewSize} from '../board/projection.js';
import {type Scene, type SceneOptions, sceneOf} from '../board/scene.js';
import {origin, type Size} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import type {RecordingFrame} from './frames.js';
import {GifEncoder} from './gif.js';
import {layoutFor, paneOf, poster} from './layout.js';

type Film = Pick<SceneOptions, 'journey' | 'compared'> & {
	frames: RecordingFrame[];
	duration: number;
	size: Size;
	cameraMode: CameraMode;
	title: string | undefined;
	colours: Rgb[];
};

/** Where the ropes part, the camera is close enough to show the moves. */
function closeOn({rope}: Scene, camera: Camera, viewSize: ViewSize): Camera {
	const scale = 1 / Math.min(viewSize.closest, 40);
	return camera.scale <= scale ? camera : {scale, centre: (rope.find(({differs}) => differs) ?? rope[0]).at};
}

export function* recordGif(
	{journey, compared, frames, duration, size, cameraMode, title, colours}: Film,
	write: (bytes: Uint8Array) => void,
): Work<void> {
	const layout = layoutFor(size, compared ? 2 : 1, title);
	const pane = paneOf(size, layout);
	const viewSize = {
		...pane,
		closest: Math.max(1, Math.min(56, Math.floor(Math.min(pane.width, pane.height) / 8))),
	};
	const encoder = new GifEncoder(colours);
	let camera: Camera = {
		centre: origin,
		scale: cameraMode === 'fit' ? 1 / viewSize.closest : ropeScale(journey.knots, viewSize),
	};

	for (const [index, {seconds, step, glide, parting}] of frames.entries()) {
		const scene = sceneOf({journey, compared, step, glide, showMoves: parting});
		const elapsed = index === 0 ? undefined : seconds - frames[index - 1].seconds;
		camera = aimed(camera, cameraMode, scene, viewSize, journey.motions.bounds, elapsed);
		const drawing = poster(
			scene,
			project(parting ? closeOn(scene, camera, viewSize) : camera, viewSize),
			size,
			layout,
		);
		const done = Math.round((size.width * step) / Math.max(1, journey.motions.steps));
		for (const [width, value] of [
			[size.width, paint.window],
			[done, paint.accent],
		]) {
			drawing.shapes.push({
				kind: 'box',
				corner: [0, size.height - layout.size],
				width,
				height: layout.size,
				paint: value,
			});
		}
		write(encoder.add(bitmapOf(drawing), seconds));
		yield index / frames.length;
	}
	write(encoder.end(duration));
}
