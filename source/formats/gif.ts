/** Encodes a looping GIF a frame at a time. */
import {type Encoder, GIFEncoder} from 'gifenc';
import type {Picture} from '../common/grid.js';

/** An index that no colour has. It marks a pixel that is the same as in the frame before. */
const unchanged = 255;

/** In hundredths of a second. Browsers show a frame with a shorter delay for a tenth of a second. */
const shortestDelay = 2;
/** The disposal method that leaves a frame in place under the next. */
const doNotDispose = 1;

/** A frame in which every pixel that has not changed is transparent, and shows the frame before. That compresses to almost nothing. */
function changesBetween(before: Uint8Array, after: Uint8Array): Uint8Array {
	const changes = new Uint8Array(after.length).fill(unchanged);
	for (let at = 0; at < after.length; at++) if (after[at] !== before[at]) changes[at] = after[at];
	return changes;
}

/** `add` and `end` return the bytes of the file that are ready. */
export class GifEncoder {
	readonly #encoder: Encoder = GIFEncoder({auto: false});
	#previous: Picture | undefined;
	/** A frame is written once the next different one shows how long it lasts. */
	#pending: {frame: Picture; since: number; isFirst: boolean} | undefined;

	constructor() {
		this.#encoder.writeHeader();
	}

	/** Shows a picture from some time on. All pictures must have the same size and colours. */
	add(picture: Picture, seconds: number): Uint8Array {
		const previous = this.#previous;
		if (!previous || Buffer.compare(previous.indices, picture.indices) !== 0) {
			this.#writePending(seconds);
			const indices = previous ? changesBetween(previous.indices, picture.indices) : picture.indices;
			this.#pending = {frame: {...picture, indices}, since: seconds, isFirst: !previous};
			this.#previous = picture;
		}
		return this.#takeBytes();
	}

	end(seconds: number): Uint8Array {
		this.#writePending(seconds);
		this.#encoder.finish();
		return this.#takeBytes();
	}

	#writePending(until: number): void {
		if (!this.#pending) return;
		const {frame, since, isFirst} = this.#pending;
		const palette = Array.from({length: unchanged + 1}, (_, index) => frame.colours[index] ?? [0, 0, 0]);
		this.#encoder.writeFrame(frame.indices, frame.width, frame.height, {
			first: isFirst,
			palette: isFirst ? palette : undefined,
			// A GIF counts hundredths of a second. Rounding the times, and not their difference, keeps the total true.
			delay: Math.max(shortestDelay, Math.round(until * 100) - Math.round(since * 100)) * 10,
			transparent: !isFirst,
			transparentIndex: unchanged,
			dispose: doNotDispose,
		});
	}

	#takeBytes(): Uint8Array {
		const bytes = this.#encoder.bytes();
		this.#encoder.reset();
		return bytes;
	}
}
