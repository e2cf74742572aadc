import {Chalk, type ChalkInstance, type ColorSupportLevel} from 'chalk';
import type {Character} from '../common/grid.js';
import {type Colour, darkBackground, hexOf, paint, paletteFor, type Rgb} from './palette.js';

export type Abilities = {colour: ColorSupportLevel; ascii: boolean; background?: Rgb};

const cubeLevels = [0, 95, 135, 175, 215, 255];

/** chalk takes the 256-colour cube's levels to be evenly spaced, which turns faint colours bright. */
function nearestOf256(rgb: Rgb): number {
	if (Math.max(...rgb) - Math.min(...rgb) < 24) {
		return 232 + Math.max(0, Math.min(23, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
	}
	const [red, green, blue] = rgb.map((part) => {
		const distances = cubeLevels.map((level) => Math.abs(level - part));
		return distances.indexOf(Math.min(...distances));
	});
	return 16 + red * 36 + green * 6 + blue;
}

/** How paints and symbols come out on one terminal. */
export class Look {
	readonly colour: ColorSupportLevel;
	readonly ascii: boolean;
	readonly #palette: Colour[];
	readonly #chalk: ChalkInstance;
	readonly #characters: Record<string, Character>[] = [];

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
		const {rgb, basic} = this.#palette[value];
		return this.colour === 1 ? basic : this.colour === 2 ? `ansi256(${nearestOf256(rgb)})` : hexOf(rgb);
	}

	/** A glyph in one paint on another. The floor is the terminal's own background. */
	character(glyph: string, foreground: number, background: number = paint.floor): Character {
		const key = foreground * this.#palette.length + background;
		this.#characters[key] ??= {};
		this.#characters[key][glyph] ??= {
			glyph,
			style: this.#open(foreground, false) + this.#open(background, true),
		};
		return this.#characters[key][glyph];
	}

	#open(value: number, behind: boolean): string {
		if (value === paint.floor) return '';
		const chalk = this.#chalk;
		const {rgb, basic} = this.#palette[value];
		const basicBehind = `bg${basic[0].toUpperCase()}${basic.slice(1)}` as 'bgRed';
		let style = behind ? chalk.bgRgb(...rgb) : chalk.rgb(...rgb);
		if (this.colour === 2) style = chalk[behind ? 'bgAnsi256' : 'ansi256'](nearestOf256(rgb));
		if (this.colour === 1) style = chalk[behind ? basicBehind : basic];
		// Bold makes black grey on many terminals with 16 colours.
		if (value === paint.label && this.colour > 1) style = style.bold;
		return style('|').split('|')[0];
	}
}
