import {Chalk, type ChalkInstance, type ColorSupportLevel} from 'chalk';
import type {Size} from '../common/geometry.js';
import type {Character} from '../common/grid.js';
import {type Colour, darkBackground, hexOf, paint, paletteFor, type Rgb} from './palette.js';
import type {DrawPicture} from './pixels/view.js';
import {type BoardStyle, brailleDots, halfBlocks, type Resolution} from './projection.js';

/** How a map too large for half blocks is drawn. */
export type Graphics = 'kitty' | 'sixel' | 'braille' | 'blocks';

export type Capabilities = {
	colour: ColorSupportLevel;
	ascii: boolean;
	background?: Rgb;
	graphics?: Graphics;
	/** A character's size in real pixels, for kitty and sixel. */
	character?: Size;
	/** The pixel renderer, once it has loaded. Until then, kitty and sixel terminals get characters. */
	drawPicture?: DrawPicture;
};

/** What the board and the words around it use beyond ASCII, and what stands for each without. */
const plainGlyphs = new Map(
	[...'↙←↖↓↑↘→↗·•○◆×✓✗…›▏'].map((glyph, index) => [glyph, '/<\\v^\\>/.oo@x=!~>_'[index]]),
);

function stylesFor(graphics: Graphics, ascii: boolean): BoardStyle[] {
	if (ascii) return ['plain'];
	return graphics === 'kitty' || graphics === 'sixel'
		? ['pixels', 'characters', 'plain']
		: ['characters', 'plain'];
}

/** How paints and symbols come out on one terminal. */
export class Appearance {
	readonly colour: ColorSupportLevel;
	readonly ascii: boolean;
	readonly graphics: Graphics;
	readonly resolution: Resolution;
	readonly palette: Colour[];
	readonly #chalk: ChalkInstance;
	readonly #characters = new Map<number, Character>();

	constructor({
		colour,
		ascii,
		background = darkBackground,
		graphics = 'blocks',
		character = {width: 8, height: 16},
	}: Capabilities) {
		this.colour = colour;
		this.ascii = ascii;
		this.graphics = ascii ? 'blocks' : graphics;
		this.resolution = {
			styles: stylesFor(this.graphics, ascii),
			dots: this.graphics === 'blocks' ? halfBlocks : brailleDots,
			character,
			closest: ascii ? 2 : 32,
		};
		this.palette = paletteFor(background);
		this.#chalk = new Chalk({level: colour});
	}

	/** Our own text, in ASCII if need be. */
	spelled(text: string): string {
		return this.ascii ? text.replace(/[^\0-~]/g, (glyph) => plainGlyphs.get(glyph) ?? glyph) : text;
	}

	/** A character on the overview's tint, or with a dot for an empty one where there are no backgrounds. */
	tinted(character: Character): Character {
		if (this.filled)
			return {
				glyph: character.glyph,
				style: this.character(' ', paint.floor, paint.window).style + character.style,
			};
		return character.glyph === ' ' ? this.character(this.symbol('░', ':'), paint.landmark) : character;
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
		const {rgb, ansi256, basic} = this.palette[value];
		return this.colour === 1 ? basic : this.colour === 2 ? `ansi256(${ansi256})` : hexOf(rgb);
	}

	/** A glyph in one paint on another. The floor is the terminal's own background. */
	character(glyph: string, foreground: number, background: number = paint.floor): Character {
		const key = (glyph.charCodeAt(0) << 16) | (foreground << 8) | background;
		let character = this.#characters.get(key);
		if (!character) {
			character = {
				glyph: this.spelled(glyph),
				style: this.#style(glyph, foreground, background),
			};
			this.#characters.set(key, character);
		}
		return character;
	}

	/** Only inverse video can draw a glyph in the terminal's own background. */
	#style(glyph: string, foreground: number, background: number): string {
		if (foreground === paint.floor && background !== paint.floor && glyph !== ' ')
			return `${this.#open(background, false)}\x1b[7m`;
		return this.#open(foreground, false) + this.#open(background, true);
	}

	#open(value: number, behind: boolean): string {
		if (value === paint.floor) return '';
		const chalk = this.#chalk;
		const {rgb, ansi256, basic} = this.palette[value];
		const basicBehind = `bg${basic[0].toUpperCase()}${basic.slice(1)}` as 'bgRed';
		let style = behind ? chalk.bgRgb(...rgb) : chalk.rgb(...rgb);
		if (this.colour === 2) style = chalk[behind ? 'bgAnsi256' : 'ansi256'](ansi256);
		if (this.colour === 1) style = chalk[behind ? basicBehind : basic];
		// Bold makes black grey on many terminals with 16 colours.
		if (value === paint.label && this.colour > 1) style = style.bold;
		return style('|').split('|')[0];
	}
}
