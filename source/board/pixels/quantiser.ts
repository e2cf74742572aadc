/** Reduces a picture to at most 255 fixed colours, for terminals and GIFs. */
import type {Area} from '../../common/geometry.js';
import type {Picture} from '../../common/grid.js';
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

const cacheBits = 16;

export class Quantiser {
	readonly colours: Rgb[];
	/** The index of each paint's colour. */
	readonly ofPaint: number[];
	/** A hash table from a pixel to its colour's index. A pixel that collides replaces the one before. */
	readonly #cachedPixels = new Int32Array(2 ** cacheBits);
	readonly #cachedIndices = new Uint8Array(2 ** cacheBits);

	constructor(palette: Colour[]) {
		this.colours = coloursWithBlends(palette);
		this.ofPaint = palette.map(({rgb}) => nearestColour(this.colours, rgb));
	}

	/** Fills an area of a picture with the nearest colours to `rgba`. The floor shows through where that is transparent. */
	write(rgba: Uint8ClampedArray, {indices, width: stride}: Picture, {left, top, width, height}: Area): void {
		const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
		for (let y = 0; y < height; y++) {
			const start = (top + y) * stride + left;
			indices.fill(0, start, start + width);
			// Most of a picture is in runs of equal pixels.
			for (let x = 0, at = y * width, last = 0, index = 0; x < width; x++, at++) {
				const pixel = pixels[at];
				if (pixel === 0) continue;
				if (pixel !== last) index = this.#indexOf(pixel);
				last = pixel;
				indices[start + x] = index;
			}
		}
	}

	#indexOf(pixel: number): number {
		const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - cacheBits);
		if (this.#cachedPixels[slot] !== pixel) {
			const [red, green, blue, alpha] = new Uint8Array(Int32Array.of(pixel).buffer);
			this.#cachedPixels[slot] = pixel;
			this.#cachedIndices[slot] = nearestColour(
				this.colours,
				blend(this.colours[0], [red, green, blue], alpha / 255),
			);
		}
		return this.#cachedIndices[slot];
	}
}
