import {Chalk, type ChalkInstance, type ColorSupportLevel} from 'chalk';
import type {Character} from '../common/grid.js';
import {type Colour, darkBackground, hexOf, paint, paletteFor, type Rgb} from './palette.js';

export type Abilities = {colour: ColorSupportLevel; ascii: boolean; background?: Rgb};

/** How paints and symbols come out on one terminal. */
export class Look {
	readonly colour: ColorSupportLevel;
	readonly ascii: boolean;
	readonly #palette: Colour[];
	readonly #chalk: ChalkInstance;
	readonly #characters = new Map<number, Character>();

	constructor({colour, ascii, background = darkBackground}: Abilities) {
		this.colour = colour;
		this.ascii = ascii;
		this.#palette = paletteFor(background);
		this.#chalk = new Chalk({level: colour});
	}

	/** Whether things are told apart by filled backgrounds, rather than by their glyphs alone. */
	get filled(): boolean {
		return this.colour > 0 && !this.ascii;
	}

	symbol(unicode: string, ascii: string): string {
		return this.ascii ? ascii : unicode;
	}

	/** A paint as a value for the `color` property of Ink's `<Text>`. */
	inkColour(value: number): string {
		const {rgb, ansi256, basic} = this.#palette[value];
		return this.colour === 1 ? basic : this.colour === 2 ? `ansi256(${ansi256})` : hexOf(rgb);
	}

	/** A glyph in one paint on another. The floor is the terminal's own background. */
	character(glyph: string, foreground: number, background: number = paint.floor): Character {
		const key = (glyph.charCodeAt(0) << 14) | (foreground << 7) | background;
		let character = this.#characters.get(key);
		if (!character) {
			character = {glyph, style: this.#open(foreground, false) + this.#open(background, true)};
			this.#characters.set(key, character);
		}
		return character;
	}

	#open(value: number, behind: boolean): string {
		if (value === paint.floor) return '';
		const chalk = this.#chalk;
		const {rgb, ansi256, basic} = this.#palette[value];
		const basicBehind = `bg${basic[0].toUpperCase()}${basic.slice(1)}` as 'bgRed';
		let style = behind ? chalk.bgRgb(...rgb) : chalk.rgb(...rgb);
		if (this.colour === 2) style = chalk[behind ? 'bgAnsi256' : 'ansi256'](ansi256);
		if (this.colour === 1) style = chalk[behind ? basicBehind : basic];
		// Bold makes black grey on many terminals with 16 colours.
		if (value === paint.label && this.colour > 1) style = style.bold;
		return style('|').split('|')[0];
	}
}
