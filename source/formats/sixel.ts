/**
 * A picture as sixel: bands six pixels tall, each written once for every colour in it, a character to a column.
 * The `sixel` package has an encoder for indexed pixels, but not in a form that loads in an ES module.
 */
import type {Picture} from '../common/grid.js';

/** One colour's pixels in a band: their text up to the column `from`, and then a run of `bits` up to the column `to`. */
type Layer = {text: string; from: number; to: number; bits: number};

function run(bits: number, length: number): string {
	const character = String.fromCharCode(63 + bits);
	return length > 3 ? `!${length}${character}` : character.repeat(length);
}

/** Splits the rows of a band by colour. Most columns are the same as the one before, and are taken together. */
function layersOf(band: Uint8Array, width: number): Layer[] {
	const layers: Layer[] = [];
	for (let from = 0, to = 1; from < width; to++) {
		// Go on to the next column if every pixel in this one is the same as the one on its left.
		let at = to;
		while (to < width && at < band.length && band[at] === band[at - 1]) at += width;
		if (to < width && at >= band.length) continue;
		// Add the equal columns to the layer of each colour in them. Index 0 is the floor.
		for (let first = from; first < band.length; first += width) {
			const index = band[first];
			if (index === 0 || layers[index]?.to === to) continue;
			let bits = 0;
			for (let row = 0; row * width < band.length; row++)
				if (band[row * width + from] === index) bits |= 1 << row;
			const last = layers[index] ?? {text: '', from: 0, to: 0, bits: 0};
			if (last.to === from && last.bits === bits) last.to = to;
			else
				layers[index] = {
					text: last.text + run(last.bits, last.to - last.from) + run(0, from - last.to),
					from,
					to,
					bits,
				};
		}
		from = to;
	}
	return layers;
}

/** The first colour, which is the floor, is painted only `withBackground`. */
export function toSixel({width, height, indices, colours}: Picture, withBackground: boolean): string {
	// Registers are numbered without gaps, because tmux passes an unused one on as an invalid colour.
	const registers = new Map<number, number>();
	const bands: string[] = [];
	for (let top = 0; top < height; top += 6) {
		const layers = layersOf(indices.subarray(top * width, (top + 6) * width), width);
		// The background is most of a picture, so it is laid down whole and the other colours are drawn over it.
		if (withBackground) layers[0] = {text: '', from: 0, to: width, bits: 2 ** Math.min(6, height - top) - 1};
		const texts: string[] = [];
		layers.forEach(({text, from, to, bits}, index) => {
			if (!registers.has(index)) registers.set(index, registers.size);
			texts.push(`#${registers.get(index)}${text}${run(bits, to - from)}`);
		});
		bands.push(texts.join('$'));
	}
	const percent = (channel: number): number => Math.round((channel / 255) * 100);
	const definitions = [...registers].map(
		([index, register]) => `#${register};2;${colours[index].map(percent).join(';')}`,
	);
	// The second parameter leaves alone the pixels that are not written.
	return `\x1bP0;1;0q"1;1;${width};${height}${definitions.join('')}${bands.join('-')}\x1b\\`;
}
