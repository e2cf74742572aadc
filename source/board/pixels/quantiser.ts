/** Reduces a picture to at most 255 fixed colours, for terminals and GIFs. */
import {type Colour, knotShades, paint, type Rgb} from '../palette.js';

const mostColours = 255;

function blend(from: Rgb, to: Rgb, amount: number): Rgb {
	const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * amount);
	return [channel(0), channel(1), channel(2)];
}

/** The palette's colours, floor first, and then the blends that smooth the edges of text and knots. */
function coloursWithBlends(palette: Colour[]): Rgb[] {
	const colours = palette.map(({rgb}) => rgb);
	const knots = [0, 0.25, 0.5, 0.75, 1].map((part) => paint.knot + Math.round(part * (knotShades - 1)));
	const others = [paint.text, paint.accent, paint.start, paint.differs, paint.extra];
	const edges = [
		...[...others, ...knots].map((front) => [colours[paint.floor], colours[front]]),
		...[paint.highlight, paint.differs, ...knots].map((back) => [colours[back], colours[paint.label]]),
	];
	const blends = edges.flatMap(([back, front]) =>
		[0.15, 0.3, 0.5, 0.7, 0.85].map((part) => blend(back, front, part)),
	);
	const distinct = new Map([...colours, ...blends].map((rgb) => [String(rgb), rgb]));
	return [...distinct.values()].slice(0, mostColours);
}

export function nearestColour(colours: readonly Rgb[], [red, green, blue]: Rgb): number {
	let [nearest, least] = [0, Number.POSITIVE_INFINITY];
	for (let index = 0; index < colours.length; index++) {
		const colour = colours[index];
		const distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
		if (distance < least) [nearest, least] = [index, distance];
	}
	return nearest;
}

/** Where a run of equal pixels ends. Most of a picture is in long runs, so this takes four pixels at a time. */
function endOfRun(pixels: Int32Array, start: number): number {
	const pixel = pixels[start];
	const {length} = pixels;
	let at = start + 1;
	for (; at + 3 < length; at += 4) {
		if (pixels[at] !== pixel || pixels[at + 1] !== pixel) break;
		if (pixels[at + 2] !== pixel || pixels[at + 3] !== pixel) break;
	}
	while (at < length && pixels[at] === pixel) at++;
	return at;
}

const cacheBits = 16;

export class Quantiser {
	readonly colours: Rgb[];
	/** A hash table from a pixel to its colour's index. A pixel that collides replaces the one before. */
	readonly #cachedPixels = new Int32Array(2 ** cacheBits);
	readonly #cachedIndices = new Uint8Array(2 ** cacheBits);

	constructor(palette: Colour[]) {
		this.colours = coloursWithBlends(palette);
	}

	/** The nearest colour for each pixel. The floor shows through where `rgba`, which is premultiplied, is transparent. */
	indicesOf(rgba: Uint8Array): Uint8Array {
		const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
		const indices = new Uint8Array(pixels.length);
		for (let start = 0; start < pixels.length; ) {
			const end = endOfRun(pixels, start);
			if (pixels[start] !== 0) indices.fill(this.#indexOf(pixels[start]), start, end);
			start = end;
		}
		return indices;
	}

	#indexOf(pixel: number): number {
		const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - cacheBits);
		if (this.#cachedPixels[slot] !== pixel) {
			const [red, green, blue, alpha] = new Uint8Array(Int32Array.of(pixel).buffer);
			const floor = blend(this.colours[0], [0, 0, 0], alpha / 255);
			this.#cachedPixels[slot] = pixel;
			this.#cachedIndices[slot] = nearestColour(this.colours, [
				floor[0] + red,
				floor[1] + green,
				floor[2] + blue,
			]);
		}
		return this.#cachedIndices[slot];
	}
}
