import type {Size} from './geometry.js';

/** One column of a terminal: a glyph, and the escape codes that open its style. */
export type Character = {glyph: string; style: string};

/** For each pixel, row by row from the top left, the index of its colour. The first colour is the floor's. */
export type Picture = Size & {
	indices: Uint8Array;
	colours: (readonly [red: number, green: number, blue: number])[];
};

/** Characters row by row, from the top left. A `picture` shows wherever the character is `window`. */
export type Grid = Size & {characters: Character[]; picture?: Picture};

export const blank: Character = {glyph: ' ', style: ''};

export const resetStyle = '\x1b[0m';

/** A character through which a picture shows. It differs from `blank`, so it is written again when a picture comes or goes. */
export const window: Character = {glyph: ' ', style: resetStyle};

export const emptyGrid = ({width, height}: Size, character = blank): Grid => ({
	width,
	height,
	characters: new Array(width * height).fill(character),
});

/** Copies one grid onto another, leaving out what falls off its right and bottom edges. */
export function paste(target: Grid, source: Grid, left: number, top: number): void {
	const width = Math.min(source.width, target.width - left);
	const height = Math.min(source.height, target.height - top);
	for (let row = 0; row < height; row++) {
		for (let column = 0; column < width; column++) {
			target.characters[(top + row) * target.width + left + column] =
				source.characters[row * source.width + column];
		}
	}
}

/** A grid as lines of styled text. */
export function gridLines({width, height, characters}: Grid): string[] {
	return Array.from({length: height}, (_, row) => {
		let line = '';
		let open = '';
		for (const {glyph, style} of characters.slice(row * width, (row + 1) * width)) {
			if (style !== open) line += (open && resetStyle) + style;
			open = style;
			line += glyph;
		}
		return line + (open && resetStyle);
	});
}
