/**
 * A picture as sixel: bands six pixels tall, each written once for every colour in it, a character to a column.
 * The `sixel` package has an encoder for indexed pixels, but not in a form that loads in an ES module.
 */
import type {Picture} from '../common/grid.js';

/** One colour's pixels in a band, as six bits for each column from `from` up to `to`. */
type Layer = {columns: Uint8Array; from: number; to: number};

function run(bits: number, length: number): string {
	const character = String.fromCharCode(63 + bits);
	return length > 3 ? `!${length}${character}` : character.repeat(length);
}

function layerText({columns, from, to}: Layer): string {
	let text = run(0, from);
	for (let start = from, end = from; start < to; start = end) {
		while (end < to && columns[end] === columns[start]) end++;
		text += run(columns[start], end - start);
	}
	return text;
}

/** Splits the rows of a band by colour. `buffers` has a row of columns for each colour, to save allocating them. */
function layersOf(band: Uint8Array, width: number, buffers: Uint8Array[]): Layer[] {
	const rows = band.length / width;
	// The background is most of a picture, so it is laid down whole and the other colours are drawn over it.
	const layers: Layer[] = [{columns: buffers[0].fill((1 << rows) - 1), from: 0, to: width}];
	for (let row = 0; row < rows; row++) {
		for (let x = 0; x < width; x++) {
			const index = band[row * width + x];
			if (index === 0) continue;
			buffers[index] ??= new Uint8Array(width);
			layers[index] ??= {columns: buffers[index].fill(0), from: x, to: x};
			const layer = layers[index];
			layer.columns[x] |= 1 << row;
			if (x < layer.from) layer.from = x;
			if (x >= layer.to) layer.to = x + 1;
		}
	}
	return layers;
}

/** The first colour, which is the floor, is painted only `withBackground`. */
export function toSixel({width, height, indices, colours}: Picture, withBackground: boolean): string {
	const buffers = [new Uint8Array(width)];
	// Registers are numbered without gaps, because tmux passes an unused one on as an invalid colour.
	const registers = new Map<number, number>();
	const bands: string[] = [];
	for (let top = 0; top < height; top += 6) {
		const texts: string[] = [];
		layersOf(indices.subarray(top * width, (top + 6) * width), width, buffers).forEach((layer, index) => {
			if (index === 0 && !withBackground) return;
			if (!registers.has(index)) registers.set(index, registers.size);
			texts.push(`#${registers.get(index)}${layerText(layer)}`);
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
