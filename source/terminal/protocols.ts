/** The two ways to send a picture to a terminal: kitty's graphics protocol, and sixel. */
import {type Colour, paint} from '../board/palette.js';
import {nearestColour} from '../board/pixels/indexed-picture.js';
import type {Size} from '../common/geometry.js';
import type {Picture} from '../common/grid.js';
import {toIndexedPng} from '../formats/png.js';
import {toSixel} from '../formats/sixel.js';
import type {Answers} from './questions.js';

export type Protocol = {
	/** Draws at the cursor, over some characters. An image replaces the last one with the same id. */
	draw(picture: Picture, characters: Size, id?: number): string;
	/** Removes an image, where writing over it does not. */
	erase(id: number): string;
	/** Whether writing text erases the pixels under it. */
	erasedByText: boolean;
	/** Whether the previous image would show through the next, unless its characters are cleared first. */
	needsClearing: boolean;
	/** The largest image that the terminal takes, in pixels. */
	largest?: Size;
	/** How many strips the player cuts a picture into, to send only those that change. Without it, all are sent again. */
	strips?: number;
	/** The least time from one frame with a picture to the next. */
	frameMilliseconds: number;
};

const kittyChunkLength = 4096;

function kittyImage(picture: Picture, characters: Size, id?: number): string {
	const data = toIndexedPng(picture).toString('base64');
	// iTerm2 tells placements apart by `p` alone, so each image has its own.
	const ids = id ? `i=${id},p=${id},` : '';
	// A PNG, with the cursor left alone. It lies over the text, since kitty 0.26
	// can tint the whole window for an image that lies under it.
	const keys = `a=T,f=100,${ids}c=${characters.width},r=${characters.height},C=1,`;
	let output = '';
	for (let start = 0; start < data.length; start += kittyChunkLength) {
		const end = start + kittyChunkLength;
		// q=2 asks for no reply. iTerm2 needs it on every chunk.
		output += `\x1b_G${start === 0 ? keys : ''}q=2,m=${Number(end < data.length)};${data.slice(start, end)}\x1b\\`;
	}
	return output;
}

/** Images that the terminal has to stretch would show seams between them. */
export const kittyProtocol = (isStretched: boolean): Protocol => ({
	draw: kittyImage,
	erase: (id) => `\x1b_Ga=d,d=I,i=${id},q=2\x1b\\`,
	erasedByText: false,
	needsClearing: false,
	strips: isStretched ? undefined : 8,
	frameMilliseconds: 0,
});

/** A picture in the 16 colours that matter most, for a terminal that has as few as a VT340. */
function withFewColours(picture: Picture, palette: Colour[]): Picture {
	const {floor, landmark, start, text, accent, extra, differs, trail, tile, knot} = paint;
	const shades = [
		trail + 8,
		trail + 18,
		trail + 28,
		tile + 4,
		tile + 20,
		knot,
		knot + 5,
		knot + 10,
		knot + 15,
	];
	const colours = [floor, landmark, start, text, accent, extra, differs, ...shades].map(
		(index) => palette[index].rgb,
	);
	const nearest = picture.colours.map((rgb) => nearestColour(colours, rgb));
	return {...picture, colours, indices: picture.indices.map((index) => nearest[index])};
}

/** It has no `strips`, since xterm keeps only the last 16 images for when it repaints its window. */
export const sixelProtocol = (
	palette: Colour[],
	{background, sixelColours = 256, sixelRoom}: Answers,
): Protocol => ({
	// Painting the floor in the terminal's own colour, if that is known, saves clearing the last frame.
	draw: (picture) =>
		toSixel(
			sixelColours < picture.colours.length ? withFewColours(picture, palette) : picture,
			background !== undefined,
		),
	erase: () => '',
	erasedByText: true,
	needsClearing: !background,
	largest: sixelRoom,
	frameMilliseconds: 31,
});
