/**
 * Close up, a character is 4 by 8 pixels, and becomes whichever block glyph best matches its two commonest
 * paints. That rounds the knots, and lets them glide by less than a character.
 */
import type {Bitmap, Character, Grid} from '../common/grid.js';
import type {Appearance} from './appearance.js';
import {isRope, paint} from './palette.js';
import {carvedDots} from './projection.js';

const {width: across, height: down} = carvedDots;

/** A bit for each pixel of a character, row by row. */
function maskOf(covers: (x: number, y: number) => boolean): number {
	let mask = 0;
	for (let bit = 0; bit < across * down; bit++)
		if (covers(bit % across, Math.floor(bit / across))) mask |= 1 << bit;
	return mask;
}

const masks = (
	glyphs: string,
	covers: (place: number, x: number, y: number) => boolean,
): [string, number][] => [...glyphs].map((glyph, place) => [glyph, maskOf((x, y) => covers(place, x, y))]);

const blocks = [
	...masks(' ▁▂▃▄▅▆▇█', (eighths, _x, y) => y >= down - eighths),
	...masks('▎▌▊', (place, x) => x <= place),
	...masks('▐', (_place, x) => x >= 2),
	...masks('▗▖▘▝', (place, x, y) => place === (y >= 4 ? Number(x < 2) : 2 + Number(x >= 2))),
	...masks('▚', (_place, x, y) => x < 2 === y < 4),
	...masks('─│', (place, x, y) => (place === 0 ? y === 4 : x === 2)),
	...masks('━┃', (place, x, y) => (place === 0 ? y === 3 || y === 4 : x === 1 || x === 2)),
];

/** In some fonts a block stops short of the top, and inside out it would leave a hairline there. These do not. */
const invertible = ' ▁▂▃▄▅▆▇▗▖';

/** Without colour a glyph cannot be turned inside out, so those that have an opposite bring it. */
const opposites = new Map([...' ▄▗▖▘▝▚'].map((glyph, place) => [glyph, '█▀▛▜▟▙▞'[place]]));

function bitsSet(mask: number): number {
	let count = 0;
	for (let left = mask; left !== 0; left &= left - 1) count++;
	return count;
}

/** The nearest glyph to a mask, which may be nearest when it is `inverted`. */
function nearest(mask: number, inverts: (glyph: string) => boolean): {glyph: string; inverted: boolean} {
	let best = {glyph: ' ', inverted: false, misses: 33};
	for (const [glyph, covered] of blocks) {
		const misses = bitsSet(mask ^ covered);
		if (misses < best.misses) best = {glyph, inverted: false, misses};
		if (32 - misses < best.misses && inverts(glyph)) best = {glyph, inverted: true, misses: 32 - misses};
	}
	return best;
}

const isDrawn = (value: number): boolean => isRope(value) || value === paint.text || value === paint.accent;

function carved(pixels: Uint8Array, appearance: Appearance, plain: (value: number) => Character): Character {
	const maskWhere = (test: (value: number) => boolean): number =>
		maskOf((x, y) => test(pixels[y * across + x]));
	const counts = new Map<number, number>();
	for (const value of pixels) counts.set(value, (counts.get(value) ?? 0) + 1);
	const [[most], [next] = [most]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
	if (!appearance.filled) {
		const {glyph, inverted} = nearest(maskWhere(isDrawn), (each) => opposites.has(each));
		return glyph === ' ' && !inverted
			? plain(isDrawn(most) ? next : most)
			: appearance.character((inverted && opposites.get(glyph)) || glyph, paint.floor);
	}
	const [under, over] = [Math.min(most, next), Math.max(most, next)];
	const {glyph, inverted} = nearest(
		maskWhere((value) => value === over || (value !== under && isRope(value))),
		(each) => invertible.includes(each),
	);
	if (glyph === ' ' || glyph === '█') return plain((glyph === ' ') === inverted ? over : under);
	return inverted ? appearance.character(glyph, under, over) : appearance.character(glyph, over, under);
}

/** The edges of tiles come again and again, so carved characters are kept, up to this many, by a hash of their pixels. */
const mostKept = 5000;
const kept = new WeakMap<Appearance, Map<number, Character>>();

/** `plain` gives the character for one that is all of one paint. The floor is left as it is. */
export function carve(
	grid: Grid,
	{paints}: Bitmap,
	appearance: Appearance,
	plain: (value: number) => Character,
): void {
	const known = kept.get(appearance) ?? new Map<number, Character>();
	kept.set(appearance, known);
	if (known.size > mostKept) known.clear();
	// A row of a character is four bytes, which are read as one word.
	const words = new Uint32Array(paints.buffer);
	const {width, height, characters} = grid;
	const rows = new Uint32Array(down);
	const any = new Uint32Array(width);
	for (let row = 0; row < height; row++) {
		const start = row * width * down;
		any.fill(0);
		for (let at = start; at < start + width * down; at += width)
			for (let column = 0; column < width; column++) any[column] |= words[at + column];
		for (let column = 0; column < width; column++) {
			if (any[column] === 0) continue;
			let [high, low] = [0, 0];
			for (let y = 0; y < down; y++) {
				rows[y] = words[start + y * width + column];
				high = Math.imul(high ^ rows[y] ^ (high >>> 15), 0x9e3779b1);
				low = Math.imul(low ^ rows[y] ^ (low >>> 13), 0x85ebca6b);
			}
			const key = high * 2 ** 20 + (low >>> 12);
			const character = known.get(key) ?? carved(new Uint8Array(rows.buffer), appearance, plain);
			known.set(key, character);
			characters[row * width + column] = character;
		}
	}
}
