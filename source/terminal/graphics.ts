/** Real pixels in a terminal, by kitty's protocol or by sixel. */

import type {Appearance, Capabilities, Graphics} from '../board/appearance.js';
import {paint} from '../board/palette.js';
import type {Area, Size} from '../common/geometry.js';
import type {Bitmap} from '../common/grid.js';
import {pngOf} from '../formats/png.js';
import {sixelOf} from '../formats/sixel.js';
import type {Answers} from './questions.js';

/** A terminal that does not give a character's size may give its window's. The room for sixel may be less. */
function characterOf({character, window, sixelRoom}: Answers, screen: Size): Size | undefined {
	const whole = window ?? (sixelRoom && sixelRoom.width % screen.width === 0 ? sixelRoom : undefined);
	if (character) return character;
	if (whole)
		return {width: Math.floor(whole.width / screen.width), height: Math.floor(whole.height / screen.height)};
	const height = sixelRoom && sixelRoom.height % screen.height === 0 ? sixelRoom.height / screen.height : 0;
	return height ? {width: height >> 1, height} : undefined;
}

/** A terminal's abilities, given what it has answered so far. `graphics` is the user's choice, if any. */
export function withAnswers(
	capabilities: Capabilities,
	answers: Answers,
	screen: Size,
	env = process.env,
): Capabilities {
	const measured = characterOf(answers, screen);
	const character = measured && Math.min(measured.width, measured.height) > 3 ? measured : undefined;
	// kitty's images are scaled to their characters, and a sixel image of the wrong size would overrun them.
	const pixels: Graphics | undefined = answers.kitty
		? 'kitty'
		: answers.sixel && character
			? 'sixel'
			: undefined;
	const characters = env.TERM === 'linux' ? 'blocks' : 'braille';
	return {
		...capabilities,
		ascii: capabilities.ascii || Boolean(answers.wide),
		background: answers.background ?? capabilities.background,
		graphics: capabilities.graphics ?? ((capabilities.colour > 0 && pixels) || characters),
		character,
	};
}

export type Protocol = {
	/** Draws at the cursor, over so many characters. An image replaces the last one with its id. */
	draw(picture: Bitmap, characters: Size, id?: number): string;
	/** Takes an image away, where writing over it does not. */
	erase(id: number): string;
	/** Whether text wipes out the pixels under it, and whether an image lets the one before it show through. */
	underText: 'kept' | 'wiped';
	seeThrough: boolean;
	/** The most characters that one image may cover. */
	largest?: Size;
	/** The least time from one frame with a picture to the next. */
	milliseconds: number;
};

function kitty({palette}: Appearance): Protocol {
	const colours = palette.map(({rgb}) => rgb);
	return {
		draw(picture, {width, height}, id): string {
			const chunks =
				pngOf(picture, colours, {clear: paint.clear + 1, quick: true})
					.toString('base64')
					.match(/.{1,4096}/g) ?? [];
			// A PNG, with the cursor left alone and no reply. It lies over the text, for which it has holes: kitty 0.26
			// can tint the whole window for an image that lies under it.
			const keys = `a=T,f=100,${id ? `i=${id},p=1,` : ''}c=${width},r=${height},C=1,q=2,`;
			return chunks
				.map(
					(chunk, index) =>
						`\x1b_G${index === 0 ? keys : ''}m=${Number(index < chunks.length - 1)};${chunk}\x1b\\`,
				)
				.join('');
		},
		erase: (id) => `\x1b_Ga=d,d=I,i=${id},q=2\x1b\\`,
		underText: 'kept',
		seeThrough: false,
		milliseconds: 0,
	};
}

function sixel(
	{palette, resolution: {dots}}: Appearance,
	{background, sixelColours = 256, sixelRoom}: Answers,
): Protocol {
	// A VT340 has 16 colours, so there each paint takes the first of its kind.
	const few = sixelColours < palette.length;
	const chosen = palette.map((own) => (few ? (palette.find(({basic}) => basic === own.basic) ?? own) : own));
	const distinct = [...new Set(chosen)];
	const colours = distinct.map(({rgb}) => rgb);
	// The floor is painted in the terminal's own colour if that is known, which saves wiping the last frame first.
	const registers = Int16Array.from(chosen, (colour, value) =>
		value === paint.clear || (value === paint.floor && !background) ? -1 : distinct.indexOf(colour),
	);
	return {
		draw: (picture) => sixelOf(picture, colours, registers),
		erase: () => '',
		underText: 'wiped',
		seeThrough: !background,
		largest: sixelRoom && {
			width: Math.max(1, Math.floor(sixelRoom.width / dots.width)),
			height: Math.max(1, Math.floor(sixelRoom.height / dots.height)),
		},
		milliseconds: 28,
	};
}

export const protocolFor = (appearance: Appearance, answers: Answers): Protocol | undefined =>
	appearance.graphics === 'kitty'
		? kitty(appearance)
		: appearance.graphics === 'sixel'
			? sixel(appearance, answers)
			: undefined;

/** A picture over some characters, in as many pieces as the terminal needs. Each is placed within the whole. */
export function piecesOf(
	picture: Bitmap,
	characters: Size,
	dots: Size,
	{largest = characters}: Protocol,
): {area: Area; picture: Bitmap}[] {
	if (largest.width >= characters.width && largest.height >= characters.height)
		return [{area: {...characters, left: 0, top: 0}, picture}];
	const pieces = [];
	for (let top = 0; top < characters.height; top += largest.height) {
		for (let left = 0; left < characters.width; left += largest.width) {
			const area = {
				left,
				top,
				width: Math.min(largest.width, characters.width - left),
				height: Math.min(largest.height, characters.height - top),
			};
			const [width, height] = [area.width * dots.width, area.height * dots.height];
			const paints = new Uint8Array(width * height);
			for (let y = 0; y < height; y++) {
				const start = (top * dots.height + y) * picture.width + left * dots.width;
				paints.set(picture.paints.subarray(start, start + width), y * width);
			}
			pieces.push({area, picture: {width, height, paints}});
		}
	}
	return pieces;
}
