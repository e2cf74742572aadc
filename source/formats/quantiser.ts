/** Reduces a picture to at most 255 fixed colours, for GIF and sixel. */
import {type Colour, knotShades, paint, type Rgb} from '../board/palette.js';
import {type Picture, pixelsOf} from '../common/grid.js';

const mostColours = 255;

function blend(from: Rgb, to: Rgb, amount: number): Rgb {
	const channel = (index: number): number => Math.round(from[index] + (to[index] - from[index]) * amount);
	return [channel(0), channel(1), channel(2)];
}

/** The palette's colours, floor first, and then the blends that smooth the edges of text and knots. */
export function coloursWithBlends(palette: Colour[]): Rgb[] {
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

const cacheBits = 16;

export class Quantiser {
	/** A hash table from a pixel to its colour's index. A pixel that collides replaces the one before. */
	readonly #cachedPixels = new Uint32Array(2 ** cacheBits);
	readonly #cachedIndices = new Uint8Array(2 ** cacheBits);

	/** The first colour is the background, which shows through wherever a picture is transparent. */
	constructor(readonly colours: Rgb[]) {}

	/** The index of the nearest colour for each pixel. */
	indicesOf(picture: Picture): Uint8Array {
		const pixels = pixelsOf(picture);
		const indices = new Uint8Array(pixels.length);
		let [previous, index] = [0, 0];
		for (let at = 0; at < pixels.length; at++) {
			if (pixels[at] !== previous) {
				previous = pixels[at];
				index = this.#indexOf(previous);
			}
			indices[at] = index;
		}
		return indices;
	}

	#indexOf(pixel: number): number {
		const slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - cacheBits);
		if (this.#cachedPixels[slot] !== pixel) {
			const [red, green, blue, alpha] = new Uint8Array(Uint32Array.of(pixel).buffer);
			this.#cachedPixels[slot] = pixel;
			this.#cachedIndices[slot] = this.#nearest(blend(this.colours[0], [red, green, blue], alpha / 255));
		}
		return this.#cachedIndices[slot];
	}

	#nearest([red, green, blue]: Rgb): number {
		let [nearest, least] = [0, Number.POSITIVE_INFINITY];
		for (let index = 0; index < this.colours.length; index++) {
			const colour = this.colours[index];
			const distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
			if (distance < least) [nearest, least] = [index, distance];
		}
		return nearest;
	}
}
