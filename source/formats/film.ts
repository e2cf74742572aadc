/** What an animated GIF shows: a board or two, with captions and a progress bar. */

import {aimed} from '../board/aim.js';
import {type Camera, frameOf, type Lens, magnification} from '../board/camera.js';
import {paint} from '../board/palette.js';
import {rasterise} from '../board/raster.js';
import {rivalScene, type Scene, sceneAt} from '../board/scene.js';
import type {Size} from '../common/geometry.js';
import {grouped, plural} from '../common/words.js';
import type {Work} from '../common/work.js';
import {visitedAt} from '../rope/journey.js';
import {standard} from '../rope/rule.js';
import {Bitmap, bitmapOf, textWidth} from './bitmap.js';
import type {Cue} from './cues.js';
import {fontHeight} from './font.js';
import {GifEncoder} from './gif.js';

/** The most pixels to a cell. */
const closestPixels = {following: 16, fitted: 40};
const legend = 'PINK - NOT SO IN THE OTHER ROPE';

/** Draws one frame after another, with the camera moving between them as the player's does. */
class Film {
	readonly #lens: Lens;
	/** The size of a pixel of the captions' font. */
	readonly #text: number;
	readonly #margin: number;
	readonly #band: number;
	#camera: Camera | undefined;
	#seconds = 0;

	constructor(
		readonly size: Size,
		readonly panes: number,
		readonly following: boolean,
	) {
		const paneWidth = Math.floor(size.width / panes);
		this.#text = Math.max(1, Math.floor(Math.min(paneWidth, size.height) / 175));
		this.#margin = this.#text * 4;
		this.#band = this.#text * fontHeight + this.#margin * 2;
		const [width, height] = [paneWidth - this.#margin * 2, size.height - this.#band * 2];
		this.#lens = {
			width,
			height,
			closest: Math.min(
				closestPixels[following ? 'following' : 'fitted'],
				Math.floor(Math.min(width, height) / 8),
			),
		};
	}

	draw(scene: Scene, seconds: number): Bitmap {
		const camera = this.#aim(scene, seconds);
		const {journey, rival, step} = scene;
		const bitmap = new Bitmap(this.size);
		const [margin, text] = [this.#margin, this.#text];
		const scenes = rival ? [scene, rivalScene(scene)] : [scene];

		for (const [pane, each] of scenes.entries()) {
			const left = pane * (this.#lens.width + margin * 2) + margin;
			const board = bitmapOf(rasterise(each, frameOf(camera, this.#lens)), magnification(camera.scale));
			const spare = [this.#lens.width - board.width, this.#lens.height - board.height];
			bitmap.paste(board, left + (spare[0] >> 1), this.#band + (spare[1] >> 1));
			if (pane > 0) bitmap.fill(left - margin, 0, 1, this.size.height - this.#band, paint.dot);

			const {source: rule, knots} = each.journey;
			const title = rival || rule !== standard ? rule.id : plural(knots, 'knot');
			this.#caption(bitmap, title, `visited ${visitedAt(each.journey, step)}`, left, this.#lens.width);
		}

		const progress = `step ${grouped(step)}/${grouped(journey.motions.steps)}`.toUpperCase();
		const [baseline, legendLeft] = [
			this.size.height - this.#band + margin - text,
			this.size.width - margin - textWidth(legend, text),
		];
		bitmap.write(progress, margin, baseline, text, paint.text);
		if (rival && legendLeft > this.size.width / 2)
			bitmap.write(legend, legendLeft, baseline, text, paint.differs);
		const done = Math.round((this.size.width * step) / Math.max(1, journey.motions.steps));
		bitmap.fill(0, this.size.height - text, this.size.width, text, paint.window);
		bitmap.fill(0, this.size.height - text, done, text, paint.accent);
		return bitmap;
	}

	/** The count on the right, and the title on the left if there is room for both. */
	#caption(bitmap: Bitmap, title: string, count: string, left: number, width: number): void {
		const [titleWidth, countWidth] = [title, count].map((text) => textWidth(text.toUpperCase(), this.#text));
		if (countWidth > width) return;
		bitmap.write(count.toUpperCase(), left + width - countWidth, this.#margin, this.#text, paint.accent);
		if (titleWidth + countWidth < width)
			bitmap.write(title.toUpperCase(), left, this.#margin, this.#text, paint.text);
	}

	#aim(scene: Scene, seconds: number): Camera {
		const last = this.#camera ?? {centre: scene.rope[0].at, scale: 1 / this.#lens.closest};
		this.#camera = aimed(last, this.following ? 'follow' : 'fit', scene, this.#lens, seconds - this.#seconds);
		this.#seconds = seconds;
		return this.#camera;
	}
}

type Recording = Pick<Scene, 'journey' | 'rival'> & {
	cues: Cue[];
	duration: number;
	size: Size;
	following: boolean;
};

export function* recordGif(
	{journey, rival, cues, duration, size, following}: Recording,
	write: (bytes: Uint8Array) => void,
): Work<void> {
	const film = new Film(size, rival ? 2 : 1, following);
	const encoder = new GifEncoder();
	for (const [index, {seconds, step}] of cues.entries()) {
		write(encoder.add(film.draw(sceneAt(journey, step, rival), seconds), seconds));
		yield index / cues.length;
	}
	write(encoder.end(duration));
}
