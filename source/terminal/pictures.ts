/** Puts pictures on a terminal: from one frame of the player to the next, or once, in the scrollback. */
import type {Area, Size} from '../common/geometry.js';
import type {Picture} from '../common/grid.js';
import {moveTo} from './difference.js';
import type {Protocol} from './protocols.js';

/** A picture, and the characters that it covers. */
export type PlacedPicture = {area: Area; picture: Picture};

function crop(picture: Picture, {left, top, width, height}: Area): Picture {
	const from = (y: number): Uint8Array => picture.indices.subarray(y * picture.width + left);
	const indices =
		width === picture.width
			? from(top).subarray(0, width * height)
			: Buffer.concat(Array.from({length: height}, (_, y) => from(top + y).subarray(0, width)));
	return {width, height, indices, colours: picture.colours};
}

/** Cuts a picture into horizontal strips of whole characters, and into smaller pieces if those are too large for the terminal. */
export function piecesOf(
	{area, picture}: PlacedPicture,
	largest: Size = picture,
	strips = 1,
): PlacedPicture[] {
	const [across, down] = [picture.width / area.width, picture.height / area.height];
	const columns = Math.max(1, Math.floor(largest.width / across));
	const rows = Math.max(1, Math.min(Math.ceil(area.height / strips), Math.floor(largest.height / down)));
	const pieces: PlacedPicture[] = [];
	for (let top = 0; top < area.height; top += rows) {
		for (let left = 0; left < area.width; left += columns) {
			const [width, height] = [Math.min(columns, area.width - left), Math.min(rows, area.height - top)];
			const pixels = {left: left * across, top: top * down, width: width * across, height: height * down};
			pieces.push({
				area: {left: area.left + left, top: area.top + top, width, height},
				picture: crop(picture, pixels),
			});
		}
	}
	return pieces;
}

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
		if (protocol.strips ? unchanged[index] : !unchanged.includes(false)) continue;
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
	const pieces = piecesOf(whole, protocol.largest).map((piece) => {
		const move = `\x1b[${height - piece.area.top}A\x1b[${piece.area.left + 1}G`;
		return saveCursor + move + protocol.draw(piece.picture, piece.area) + restoreCursor;
	});
	return '\n'.repeat(height) + pieces.join('');
}
