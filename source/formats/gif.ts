import {type Encoder, GIFEncoder} from 'gifenc';
import type {Rgb} from '../board/palette.js';
import type {Bitmap} from '../common/grid.js';

/** An entry past the paints stands for "as in the frame before". */
const transparent = 255;
/** Browsers take a shorter delay, in hundredths of a second, for a tenth of a second. */
const shortestDelay = 2;
const keepUnderneath = 1;

/** A frame with all that has not changed made transparent, which compresses to almost nothing. */
function changesOf({paints}: Bitmap, before: Bitmap | undefined): Uint8Array | undefined {
	if (!before) return paints;
	if (Buffer.compare(paints, before.paints) === 0) return undefined;
	const old = before.paints;
	const changes = new Uint8Array(paints.length).fill(transparent);
	for (let index = 0; index < paints.length; index++)
		if (paints[index] !== old[index]) changes[index] = paints[index];
	return changes;
}

/** Encodes a looping GIF a frame at a time. Each call returns the bytes that are ready. */
export class GifEncoder {
	readonly #encoder: Encoder = GIFEncoder({auto: false});
	#last: Bitmap | undefined;
	/** A frame is written once the next different one shows how long it lasts. */
	#held: {pixels: Uint8Array; since: number; first: boolean} | undefined;

	constructor(readonly colours: readonly Rgb[]) {
		this.#encoder.writeHeader();
	}

	/** Shows a frame from a time. */
	add(bitmap: Bitmap, seconds: number): Uint8Array {
		const pixels = changesOf(bitmap, this.#last);
		this.#last = bitmap;
		if (pixels) {
			this.#release(seconds);
			this.#held = {pixels, since: seconds, first: !this.#held};
		}
		return this.#take();
	}

	end(seconds: number): Uint8Array {
		this.#release(seconds);
		this.#encoder.finish();
		return this.#take();
	}

	#release(until: number): void {
		if (!this.#held || !this.#last) return;
		const {pixels, since, first} = this.#held;
		this.#encoder.writeFrame(pixels, this.#last.width, this.#last.height, {
			first,
			palette: first
				? Array.from({length: transparent + 1}, (_, index) => this.colours[index] ?? [0, 0, 0])
				: undefined,
			// A GIF counts hundredths of a second. Rounding the times and not their difference keeps the total true.
			delay: Math.max(shortestDelay, Math.round(until * 100) - Math.round(since * 100)) * 10,
			transparent: !first,
			transparentIndex: transparent,
			dispose: keepUnderneath,
		});
	}

	#take(): Uint8Array {
		const bytes = this.#encoder.bytes();
		this.#encoder.reset();
		return bytes;
	}
}
