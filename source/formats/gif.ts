/** Encodes a looping GIF a frame at a time. */
import {type Encoder, GIFEncoder} from 'gifenc';
import type {Rgb} from '../board/palette.js';
import type {Size} from '../common/geometry.js';
import type {Picture} from '../common/grid.js';
import {Quantiser} from './quantiser.js';

/** The index after the last colour. A transparent pixel shows the frame before. */
const transparent = 255;
/** In hundredths of a second. Browsers show a frame with a shorter delay for a tenth of a second. */
const shortestDelay = 2;
/** The disposal method that leaves a frame in place under the next. */
const doNotDispose = 1;

/** A frame in which every pixel that has not changed is transparent. That compresses to almost nothing. */
function changesBetween(before: Uint8Array, after: Uint8Array): Uint8Array {
	const changes = new Uint8Array(after.length).fill(transparent);
	for (let at = 0; at < after.length; at++) if (after[at] !== before[at]) changes[at] = after[at];
	return changes;
}

/** `add` and `end` return the bytes of the file that are ready. */
export class GifEncoder {
	readonly #encoder: Encoder = GIFEncoder({auto: false});
	readonly #quantiser: Quantiser;
	#previous: Uint8Array | undefined;
	/** A frame is written once the next different one shows how long it lasts. */
	#pending: {indices: Uint8Array; since: number; isFirst: boolean} | undefined;

	constructor(
		readonly size: Size,
		colours: Rgb[],
	) {
		this.#quantiser = new Quantiser(colours);
		this.#encoder.writeHeader();
	}

	/** Shows a picture from some time on. */
	add(picture: Picture, seconds: number): Uint8Array {
		const [previous, indices] = [this.#previous, this.#quantiser.indicesOf(picture)];
		if (!previous || Buffer.compare(previous, indices) !== 0) {
			this.#writePending(seconds);
			this.#pending = {
				indices: previous ? changesBetween(previous, indices) : indices,
				since: seconds,
				isFirst: !previous,
			};
			this.#previous = indices;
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
		const {indices, since, isFirst} = this.#pending;
		const {colours} = this.#quantiser;
		this.#encoder.writeFrame(indices, this.size.width, this.size.height, {
			first: isFirst,
			palette: isFirst
				? Array.from({length: transparent + 1}, (_, index) => colours[index] ?? [0, 0, 0])
				: undefined,
			// A GIF counts hundredths of a second. Rounding the times, and not their difference, keeps the total true.
			delay: Math.max(shortestDelay, Math.round(until * 100) - Math.round(since * 100)) * 10,
			transparent: !isFirst,
			transparentIndex: transparent,
			dispose: doNotDispose,
		});
	}

	#takeBytes(): Uint8Array {
		const bytes = this.#encoder.bytes();
		this.#encoder.reset();
		return bytes;
	}
}
