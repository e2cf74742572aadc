/** The pictures on a screen, from one frame to the next, and a picture left in the scrollback. */

import {fill} from '../board/bitmap.js';
import {paint} from '../board/palette.js';
import type {Area, Size} from '../common/geometry.js';
import {type Bitmap, type Grid, window} from '../common/grid.js';
import {giveBack} from '../common/spare.js';
import {moveTo} from './difference.js';
import {type Protocol, piecesOf} from './graphics.js';

export type Placed = {area: Area; picture: Bitmap};

const dotsOf = ({area, picture}: Placed): Size => ({
	width: picture.width / area.width,
	height: picture.height / area.height,
});

/** Takes out the pixels that text lies over. */
function cutOut(placed: Placed, {width, characters}: Grid): void {
	const {area, picture} = placed;
	const dots = dotsOf(placed);
	for (let row = 0; row < area.height; row++) {
		for (let column = 0; column < area.width; column++) {
			if (characters[(area.top + row) * width + area.left + column] !== window)
				fill(picture, column * dots.width, row * dots.height, dots, paint.clear);
		}
	}
}

const alike = (a: Placed, b: Placed | undefined): boolean =>
	JSON.stringify(a.area) === JSON.stringify(b?.area) &&
	Buffer.compare(a.picture.paints, b?.picture.paints ?? new Uint8Array()) === 0;

/** An image's id is its place among those on the screen, from 1. */
export const eraseFrom = (first: number, shown: Placed[], protocol: Protocol | undefined): string =>
	shown.map((_, index) => (index < first ? '' : (protocol?.erase(index + 1) ?? ''))).join('');

/** The output that replaces the pictures of one frame with those of the next, after any change to the text. It uses up the old ones. */
export function pictureChanges(
	before: Placed[],
	after: Placed[],
	grid: Grid,
	protocol: Protocol,
	textChanged: boolean,
): string {
	let output = eraseFrom(after.length, before, protocol);
	for (const [index, placed] of after.entries()) {
		cutOut(placed, grid);
		if (alike(placed, before[index]) && !(textChanged && protocol.underText === 'wiped')) continue;
		const {left, top, width, height} = placed.area;
		for (let row = top; protocol.seeThrough && row < top + height; row++) {
			const marks = grid.characters
				.slice(row * grid.width + left, row * grid.width + left + width)
				.map((each) => (each === window ? 'w' : '-'));
			for (const run of marks.join('').matchAll(/w+/g))
				output += `${moveTo(left + run.index, row)}\x1b[${run[0].length}X`;
		}
		for (const {area, picture} of piecesOf(placed.picture, placed.area, dotsOf(placed), protocol)) {
			output += moveTo(left + area.left, top + area.top) + protocol.draw(picture, area, index + 1);
		}
	}
	for (const {picture} of before) giveBack(picture.paints);
	return output;
}

/** A picture at the cursor, which ends below it. Room is made first, as terminals differ in how an image scrolls. */
export function inlinePicture(picture: Bitmap, characters: Size, protocol: Protocol): string {
	const dots = dotsOf({area: {...characters, left: 0, top: 0}, picture});
	const drawn = piecesOf(picture, characters, dots, protocol).map(({area, picture: piece}) => {
		const move = `\x1b[${characters.height - area.top}A\x1b[${area.left + 1}G`;
		return `\x1b7${move}${protocol.draw(piece, area)}\x1b8`;
	});
	return '\n'.repeat(characters.height) + drawn.join('');
}
