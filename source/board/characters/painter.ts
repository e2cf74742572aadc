import type {Area, Point, Size} from '../../common/geometry.js';
import {emptyGrid, type Grid} from '../../common/grid.js';
import type {Appearance} from '../appearance.js';
import {glyphPaint, paint} from '../palette.js';

/** Writes glyphs into a grid, at a column and a row. Whatever falls outside the grid is left out. */
export class Painter {
	readonly grid: Grid;
	readonly appearance: Appearance;
	readonly #backgrounds: Uint8Array;
	readonly #reserved: Uint8Array;

	constructor(size: Size, appearance: Appearance) {
		this.grid = emptyGrid(size);
		this.appearance = appearance;
		this.#backgrounds = new Uint8Array(size.width * size.height);
		this.#reserved = new Uint8Array(size.width * size.height);
	}

	/** Without a `background`, the glyph is written on the background that is already there. */
	put(column: number, row: number, glyph: string, foreground: number, background?: number): void {
		if (!this.#isInside(column, row)) return;
		const index = row * this.grid.width + column;
		if (background !== undefined) this.#backgrounds[index] = background;
		this.grid.characters[index] = this.appearance.character(glyph, foreground, this.#backgrounds[index]);
	}

	fill({left, top, width, height}: Area, glyph: string, foreground: number, background = paint.floor): void {
		const {grid} = this;
		const character = this.appearance.character(glyph, foreground, background);
		const [from, to] = [Math.max(0, left), Math.min(grid.width, left + width)];
		for (let row = Math.max(0, top); row < Math.min(grid.height, top + height); row++) {
			for (let index = row * grid.width + from; index < row * grid.width + to; index++) {
				grid.characters[index] = character;
				this.#backgrounds[index] = background;
			}
		}
	}

	write([column, row]: Point, text: string, foreground: number, background?: number): void {
		for (let index = 0; index < text.length; index++)
			this.put(column + index, row, text[index], foreground, background);
	}

	/** Dark text on a colour. Where backgrounds cannot be filled, the text itself has the colour. */
	label(at: Point, text: string, colour: number): void {
		if (this.appearance.filled) this.write(at, text, paint.label, colour);
		else this.write(at, text, glyphPaint(colour));
	}

	/** Keeps captions off an area. */
	reserve({left, top, width, height}: Area): void {
		for (let row = top; row < top + height; row++) {
			for (let column = left; column < left + width; column++)
				if (this.#isInside(column, row)) this.#reserved[row * this.grid.width + column] = 1;
		}
	}

	/** Whether so many columns are all in the grid, and none of them is reserved. */
	isFree([column, row]: Point, width: number): boolean {
		if (!this.#isInside(column, row) || !this.#isInside(column + width - 1, row)) return false;
		const start = row * this.grid.width + column;
		return !this.#reserved.subarray(start, start + width).includes(1);
	}

	#isInside(column: number, row: number): boolean {
		return column >= 0 && column < this.grid.width && row >= 0 && row < this.grid.height;
	}
}
