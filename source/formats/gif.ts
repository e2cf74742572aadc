import {GifWriter} from 'omggif';
import type {Size} from '../common/geometry.js';
import {type Bitmap, pictureColours} from './bitmap.js';

/** A GIF's palette has a power of two for its length. The last entry, which no paint uses, is transparent. */
const paletteLength = 64;
const transparent = paletteLength - 1;
const palette = Array.from({length: paletteLength}, (_, value) => {
	const [red, green, blue] = pictureColours[value] ?? [0, 0, 0];
	return (red << 16) | (green << 8) | blue;
});

type Patch = Size & {left: number; top: number; pixels: Uint8Array};

/** The rectangle in which a frame differs from the one before, transparent where it does not. */
function patchOf({width, height, paints}: Bitmap, before: Bitmap | undefined): Patch | undefined {
	if (!before) return {left: 0, top: 0, width, height, pixels: paints};
	let [left, right, top, bottom] = [width, -1, height, -1];
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			if (paints[y * width + x] === before.paints[y * width + x]) continue;
			left = Math.min(left, x);
			right = Math.max(right, x);
			top = Math.min(top, y);
			bottom = y;
		}
	}
	if (right < 0) return undefined;
	const pixels = new Uint8Array((right - left + 1) * (bottom - top + 1));
	for (let y = top, next = 0; y <= bottom; y++) {
		for (let index = y * width + left; index <= y * width + right; index++) {
			pixels[next++] = paints[index] === before.paints[index] ? transparent : paints[index];
		}
	}
	return {left, top, width: right - left + 1, height: bottom - top + 1, pixels};
}

/** Encodes a looping GIF a frame at a time, holding no more than two in memory. */
export class GifEncoder {
	readonly #buffer: Uint8Array;
	readonly #writer: GifWriter;
	#last: Bitmap | undefined;
	/** A frame is written once the next different one shows how long it lasts. */
	#held: {patch: Patch; since: number} | undefined;

	constructor({width, height}: Size) {
		// LZW spends at most twelve bits on a pixel.
		this.#buffer = new Uint8Array(width * height * 2 + 4096);
		this.#writer = new GifWriter(this.#buffer, width, height, {palette, loop: 0});
	}

	/** Shows a frame from a time, and returns the bytes that are ready. */
	add(bitmap: Bitmap, seconds: number): Uint8Array {
		const patch = patchOf(bitmap, this.#last);
		this.#last = bitmap;
		if (patch) {
			this.#release(seconds);
			this.#held = {patch, since: seconds};
		}
		return this.#take();
	}

	end(seconds: number): Uint8Array {
		this.#release(seconds);
		this.#writer.end();
		return this.#take();
	}

	#release(until: number): void {
		if (!this.#held) return;
		const {patch, since} = this.#held;
		// Rounding the times and not their difference keeps the total true.
		const delay = Math.round(until * 100) - Math.round(since * 100);
		const pixels = patch.pixels as unknown as number[];
		this.#writer.addFrame(patch.left, patch.top, patch.width, patch.height, pixels, {
			delay,
			transparent,
			disposal: 1,
		});
	}

	#take(): Uint8Array {
		const bytes = this.#buffer.slice(0, this.#writer.getOutputBufferPosition());
		this.#writer.setOutputBufferPosition(0);
		return bytes;
	}
}
