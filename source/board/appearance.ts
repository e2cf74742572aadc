import {type BackgroundColorName, Chalk, type ChalkInstance, type ColorSupportLevel} from 'chalk';
import type {Size} from '../common/geometry.js';
import type {Character} from '../common/grid.js';
import {type Colour, hexOf, isLink, paint, paletteFor, type Rgb} from './palette.js';
import type {DrawPicture} from './pixels/view.js';
import {type BoardStyle, brailleDots, halfBlocks, type Resolution} from './projection.js';

/** The best that a terminal can draw with: real pixels by either protocol, or else characters. */
export type Graphics = 'kitty' | 'sixel' | 'braille' | 'blocks';

export type Capabilities = {
	colour: ColorSupportLevel;
	ascii: boolean;
	background?: Rgb;
	graphics?: Graphics;
	/** Whether the user asked for braille, which is otherwise too faint to use in colour. */
	wantsBraille?: boolean;
	/** A character's size in real pixels, for kitty and sixel. */
	character?: Size;
	/** The pixel renderer, once it has loaded. Until then, kitty and sixel terminals get characters. */
	drawPicture?: DrawPicture;
};

/** What the board and the words around it use beyond ASCII, and what replaces each in ASCII. */
// biome-ignore format: it is easier to scan as a few rows
const asciiGlyphs: Record<string, string> = {
	'←': '<', '→': '>', '↑': '^', '↓': 'v', '↙': '/', '↗': '/', '↖': '\\', '↘': '\\',
	'·': '.', '•': 'o', '○': 'o', '◆': '@', '×': 'x', '✓': '=', '✗': '!', '…': '~', '›': '>', '▏': '_',
};

/** The escape codes that chalk puts before a text. */
const openingCodes = (style: ChalkInstance): string => style('|').split('|')[0];

const isPixels = (graphics: Graphics): boolean => graphics === 'kitty' || graphics === 'sixel';

/** How paints and symbols are written on one terminal. */
export class Appearance {
	readonly colour: ColorSupportLevel;
	readonly ascii: boolean;
	readonly graphics: Graphics;
	readonly wantsBraille: boolean;
	readonly resolution: Resolution;
	readonly drawPicture: DrawPicture | undefined;
	readonly palette: Colour[];
	readonly #chalk: ChalkInstance;
	readonly #characters = new Map<number, Character>();
	readonly #capabilities: Capabilities;
	#plain: Appearance | undefined;

	constructor(capabilities: Capabilities) {
		const {colour, ascii, background, graphics = 'blocks', character = {width: 8, height: 16}} = capabilities;
		this.#capabilities = capabilities;
		this.colour = colour;
		this.ascii = ascii;
		this.drawPicture = capabilities.drawPicture;
		this.wantsBraille = capabilities.wantsBraille ?? false;
		const usable = isPixels(graphics) && !this.drawPicture ? 'braille' : graphics;
		this.graphics = ascii ? 'blocks' : usable;
		const styles: BoardStyle[] = ['pixels', 'characters', 'plain'];
		this.resolution = {
			styles: ascii ? ['plain'] : styles.filter((style) => style !== 'pixels' || isPixels(usable)),
			dots: this.graphics === 'blocks' ? halfBlocks : brailleDots,
			character,
		};
		this.palette = paletteFor(background);
		this.#chalk = new Chalk({level: colour});
	}

	/** Replaces the symbols in our own text, on a terminal that has only ASCII. */
	asciiIfNeeded(text: string): string {
		return this.ascii ? text.replace(/[^\0-~]/g, (glyph) => asciiGlyphs[glyph] ?? glyph) : text;
	}

	/** The same terminal's appearance for a board in some style. The plain board is the one that ASCII gets. */
	forBoard(style: BoardStyle): Appearance {
		if (style !== 'plain') return this;
		this.#plain ??= new Appearance({...this.#capabilities, ascii: true});
		return this.#plain;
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
		if (this.colour === 1) return basic;
		return this.colour === 2 ? `ansi256(${ansi256})` : hexOf(rgb);
	}

	/** A glyph in one paint on another. */
	character(glyph: string, foreground: number, background: number = paint.floor): Character {
		const key = (glyph.charCodeAt(0) << 16) | (foreground << 8) | background;
		let character = this.#characters.get(key);
		if (!character) {
			// Only inverse video can draw a glyph in the terminal's own background.
			const isInverse = foreground === paint.floor && glyph !== ' ';
			const style = isInverse
				? this.#foregroundCodes(background) + openingCodes(this.#chalk.inverse)
				: this.#foregroundCodes(foreground) + this.#backgroundCodes(background);
			character = {glyph: this.asciiIfNeeded(glyph), style};
			this.#characters.set(key, character);
		}
		return character;
	}

	/** Some text in one paint on another, for Ink. Unlike a reset, its end leaves the styles around it as they are. */
	readonly styled = (text: string, foreground: number, background: number = paint.floor): string => {
		const {style} = this.character(' ', foreground, background);
		return style ? `${style}${text}\x1b[39m\x1b[49m${style.includes('[1m') ? '\x1b[22m' : ''}` : text;
	};

	/** Plain text is left in the terminal's own colour. */
	#foregroundCodes(value: number): string {
		if (value === paint.floor || value === paint.text) return '';
		const chalk = this.#chalk;
		const {rgb, ansi256, basic} = this.palette[value];
		const style = [chalk, chalk[basic], chalk.ansi256(ansi256), chalk.rgb(...rgb)][this.colour];
		// Many terminals with 16 colours show bold black as grey.
		const isBold = (value === paint.label && this.colour > 1) || (isLink(value) && this.ascii);
		return openingCodes(isBold ? style.bold : style);
	}

	/** The floor is left in the terminal's own background. */
	#backgroundCodes(value: number): string {
		if (value === paint.floor) return '';
		const chalk = this.#chalk;
		const {rgb, ansi256, basic} = this.palette[value];
		const name = `bg${basic[0].toUpperCase()}${basic.slice(1)}` as BackgroundColorName;
		return openingCodes([chalk, chalk[name], chalk.bgAnsi256(ansi256), chalk.bgRgb(...rgb)][this.colour]);
	}
}
