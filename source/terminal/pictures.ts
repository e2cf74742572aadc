/** Puts pictures on a terminal: from one frame of the player to the next, or once, in the scrollback. */
import type {Area, Size} from '../common/geometry.js';
import type {Picture} from '../common/grid.js';
import {moveTo} from './difference.js';
import type {Protocol} from './protocols.js';

/** A picture, and the characters that it covers. */
export type PlacedPicture = {area: Area; picture: Picture};

function crop(picture: Picture, {left, top, width, height}: Area): Picture {
	const indices = new Uint8Array(width * height);
	for (let y = 0; y < height; y++) {
		const start = (top + y) * picture.width + left;
		indices.set(picture.indices.subarray(start, start + width), y * width);
	}
	return {width, height, indices, colours: picture.colours};
}

/** Cuts a picture between characters, into so many pieces each way, or into more if those are too large for the terminal. */
function cut(
	{area, picture}: PlacedPicture,
	largest: Size = picture,
	count: Size = {width: 1, height: 1},
): PlacedPicture[] {
	const character = {width: picture.width / area.width, height: picture.height / area.height};
	const lengthOf = (side: keyof Size): number =>
		Math.max(1, Math.min(Math.ceil(area[side] / count[side]), Math.floor(largest[side] / character[side])));
	const [columns, rows] = [lengthOf('width'), lengthOf('height')];
	const pieces: PlacedPicture[] = [];
	for (let top = 0; top < area.height; top += rows) {
		for (let left = 0; left < area.width; left += columns) {
			const [width, height] = [Math.min(columns, area.width - left), Math.min(rows, area.height - top)];
			pieces.push({
				area: {left: area.left + left, top: area.top + top, width, height},
				picture: crop(picture, {
					left: left * character.width,
					top: top * character.height,
					width: width * character.width,
					height: height * character.height,
				}),
			});
		}
	}
	return pieces;
}

/** The player sends a picture as several images, so that it can leave alone those that have not changed. */
export const piecesOf = (placed: PlacedPicture, {pieces, largest}: Protocol): PlacedPicture[] =>
	cut(placed, largest, pieces);

const isSame = (a: PlacedPicture, b: PlacedPicture | undefined): boolean =>
	b !== undefined &&
	JSON.stringify(a.area) === JSON.stringify(b.area) &&
	Buffer.compare(a.picture.indices, b.picture.indices) === 0;

/** Erases the images on screen, but for the first few. An image's id is its place among them, from 1. */
export const erasePictures = (shown: PlacedPicture[], protocol: Protocol | undefined, keep = 0): string =>
	shown.map((_, index) => (protocol && index >= keep ? protocol.erase(index + 1) : '')).join('');

/** The output that replaces one frame's images with the next's. It must be sent after any change to the text. */
export function pictureChanges(before: PlacedPicture[], after: PlacedPicture[], protocol: Protocol): string {
	let output = erasePictures(before, protocol, after.length);
	const unchanged = after.map((placed, index) => isSame(placed, before[index]));
	for (const [index, {area, picture}] of after.entries()) {
		if (protocol.pieces ? unchanged[index] : !unchanged.includes(false)) continue;
		for (let row = 0; protocol.needsClearing && row < area.height; row++)
			output += `${moveTo(area.left, area.top + row)}\x1b[${area.width}X`;
		output += moveTo(area.left, area.top) + protocol.draw(picture, area, index + 1);
	}
	return output;
}

/** A picture at the cursor, which ends below it. Room is made first, because terminals differ in how an image scrolls. */
export function inlinePicture(picture: Picture, {width, height}: Size, protocol: Protocol): string {
	const whole = {area: {left: 0, top: 0, width, height}, picture};
	const [saveCursor, restoreCursor] = ['\x1b7', '\x1b8'];
	const pieces = cut(whole, protocol.largest).map((piece) => {
		const move = `\x1b[${height - piece.area.top}A\x1b[${piece.area.left + 1}G`;
		return saveCursor + move + protocol.draw(piece.picture, piece.area) + restoreCursor;
	});
	return '\n'.repeat(height) + pieces.join('');
}
