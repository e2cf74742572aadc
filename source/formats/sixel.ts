/**
 * A bitmap as sixel: bands six pixels tall, each written once for every colour in it, a character to a column.
 * The `sixel` package has an encoder for indexed pixels, but not in a form that loads in an ES module.
 */
import type {Rgb} from '../board/palette.js';
import {type Bitmap, forEachPainted} from '../common/grid.js';

/** One colour's pixels in a band, as six bits for each column from `from` up to `to`. */
type Pass = {columns: Uint8Array; from: number; to: number};

function runLengths({columns, from, to}: Pass): string {
	const run = (bits: number, length: number): string =>
		length > 3
			? `!${length}${String.fromCharCode(63 + bits)}`
			: String.fromCharCode(63 + bits).repeat(length);
	let text = run(0, from);
	for (let start = from, end = from; start < to; start = end) {
		while (end < to && columns[end] === columns[start]) end++;
		text += run(columns[start], end - start);
	}
	return text;
}

/** `registers` gives each paint's place among the `colours`, or -1 to leave its pixels as they are. */
export function sixelOf(
	{width, height, paints}: Bitmap,
	colours: readonly Rgb[],
	registers: Int16Array,
): string {
	const ground = new Uint8Array(width);
	const buffers = colours.map(() => new Uint8Array(width));
	const used = new Set<number>();
	const texts: string[] = [];
	for (let top = 0; top < height; top += 6) {
		const rows = Math.min(6, height - top);
		// The first paint is most of a picture, so it is laid down whole and the others are drawn over it.
		ground.fill((1 << rows) - 1);
		const passes = new Map<number, Pass>();
		forEachPainted(paints, top * width, (top + rows) * width, (index, value) => {
			const [x, bit, register] = [index % width, 1 << (Math.floor(index / width) - top), registers[value]];
			if (register < 0) {
				ground[x] &= ~bit;
				return;
			}
			const pass = passes.get(register) ?? {columns: buffers[register].fill(0), from: x, to: x};
			pass.columns[x] |= bit;
			pass.from = Math.min(pass.from, x);
			pass.to = Math.max(pass.to, x + 1);
			passes.set(register, pass);
		});
		const under: [number, Pass][] =
			registers[0] < 0 ? [] : [[registers[0], {columns: ground, from: 0, to: width}]];
		texts.push([...under, ...passes].map(([register, pass]) => `#${register}${runLengths(pass)}`).join('$'));
		for (const [register] of [...under, ...passes]) used.add(register);
	}
	const percent = (part: number): number => Math.round((part / 255) * 100);
	const palette = [...used].map((register) => `#${register};2;${colours[register].map(percent).join(';')}`);
	// The second parameter leaves alone the pixels that are not written.
	return `\x1bP0;1;0q"1;1;${width};${height}${palette.join('')}${texts.join('-')}\x1b\\`;
}
