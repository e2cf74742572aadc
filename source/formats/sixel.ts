/**
 * A bitmap as sixel: bands six pixels tall, each written once for every colour in it, a character to a column.
 * The `sixel` package has an encoder for indexed pixels, but not in a form that loads in an ES module.
 */
import type {Rgb} from '../board/palette.js';
import type {Bitmap} from '../common/grid.js';

function runLengths(columns: Uint8Array): string {
	let text = '';
	for (let start = 0, end = 0; start < columns.length; start = end) {
		const bits = columns[start];
		while (end < columns.length && columns[end] === bits) end++;
		if (bits === 0 && end === columns.length) break;
		const character = String.fromCharCode(63 + bits);
		text += end - start > 3 ? `!${end - start}${character}` : character.repeat(end - start);
	}
	return text;
}

/** `registers` gives each paint's place among the `colours`, or -1 to leave its pixels as they are. */
export function sixelOf(
	{width, height, paints}: Bitmap,
	colours: readonly Rgb[],
	registers: Int16Array,
): string {
	const columns = colours.map(() => new Uint8Array(width));
	const used = new Set<number>();
	const bands: string[] = [];
	for (let top = 0; top < height; top += 6) {
		const inBand = new Set<number>();
		for (let y = top; y < Math.min(height, top + 6); y++) {
			const [row, bit] = [paints.subarray(y * width, (y + 1) * width), 1 << (y - top)];
			for (let x = 0; x < width; ) {
				const value = row[x];
				const bits = registers[value] < 0 ? undefined : columns[registers[value]];
				if (bits) inBand.add(registers[value]);
				for (; x < width && row[x] === value; x++) if (bits) bits[x] |= bit;
			}
		}
		bands.push([...inBand].map((register) => `#${register}${runLengths(columns[register])}`).join('$'));
		for (const register of inBand) {
			columns[register].fill(0);
			used.add(register);
		}
	}
	const percent = (part: number): number => Math.round((part / 255) * 100);
	const palette = [...used].map((register) => `#${register};2;${colours[register].map(percent).join(';')}`);
	// The second parameter leaves alone the pixels that are not written.
	return `\x1bP0;1;0q"1;1;${width};${height}${palette.join('')}${bands.join('-')}\x1b\\`;
}
