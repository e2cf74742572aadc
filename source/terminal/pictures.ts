/** Puts pictures on a terminal: from one frame of the player to the next, or once, in the scrollback. */
import type {Area, Size} from '../common/geometry.js';
import {type Grid, hole, type Picture, window} from '../common/grid.js';
import {moveTo} from './difference.js';
import type {Protocol} from './protocols.js';

/** A picture, and the characters that it covers. */
export type PlacedPicture = {area: Area; picture: Picture};

const pixelsPerCharacter = ({area, picture}: PlacedPicture): Size => ({
	width: picture.width / area.width,
	height: picture.height / area.height,
});

/** The unbroken runs of an area's rows that show the picture, or those that show text. They count from its corner. */
function runsOf({width, characters}: Grid, area: Area, showing: 'picture' | 'text'): Area[] {
	const runs: Area[] = [];
	for (let top = 0; top < area.height; top++) {
		for (let left = 0; left < area.width; left++) {
			const isPicture = characters[(area.top + top) * width + area.left + left] === window;
			if (isPicture !== (showing === 'picture')) continue;
			const last = runs.at(-1);
			if (last?.top === top && last.left + last.width === left) last.width++;
			else runs.push({left, top, width: 1, height: 1});
		}
	}
	return runs;
}

function cutHolesForText(placed: PlacedPicture, grid: Grid): void {
	const character = pixelsPerCharacter(placed);
	for (const {left, top, width} of runsOf(grid, placed.area, 'text')) {
		for (let y = top * character.height; y < (top + 1) * character.height; y++) {
			const start = y * placed.picture.width + left * character.width;
			placed.picture.indices.fill(hole, start, start + width * character.width);
		}
	}
}

function crop(picture: Picture, {left, top, width, height}: Area): Picture {
	const indices = new Uint8Array(width * height);
	for (let y = 0; y < height; y++) {
		const start = (top + y) * picture.width + left;
		indices.set(picture.indices.subarray(start, start + width), y * width);
	}
	return {...picture, width, height, indices};
}

/** Cuts a picture between characters, into pieces that are small enough for the terminal. */
function piecesOf(placed: PlacedPicture, {largest}: Protocol): PlacedPicture[] {
	const {area, picture} = placed;
	if (!largest || (largest.width >= picture.width && largest.height >= picture.height)) return [placed];
	const character = pixelsPerCharacter(placed);
	const columns = Math.max(1, Math.floor(largest.width / character.width));
	const rows = Math.max(1, Math.floor(largest.height / character.height));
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

const isSame = (a: PlacedPicture, b: PlacedPicture | undefined): boolean =>
	b !== undefined &&
	JSON.stringify(a.area) === JSON.stringify(b.area) &&
	Buffer.compare(a.picture.indices, b.picture.indices) === 0;

/** Erases the pictures on screen, but for the first few. An image's id is its place among them, from 1. */
export const erasePictures = (shown: PlacedPicture[], protocol: Protocol | undefined, keep = 0): string =>
	shown.map((_, index) => (protocol && index >= keep ? protocol.erase(index + 1) : '')).join('');

/** The output that replaces one frame's pictures with the next's. It must be sent after any change to the text. */
export function pictureChanges(
	before: PlacedPicture[],
	after: PlacedPicture[],
	grid: Grid,
	protocol: Protocol,
	textChanged: boolean,
): string {
	let output = erasePictures(before, protocol, after.length);
	for (const [index, placed] of after.entries()) {
		cutHolesForText(placed, grid);
		if (isSame(placed, before[index]) && !(textChanged && protocol.erasedByText)) continue;
		for (const run of protocol.needsClearing ? runsOf(grid, placed.area, 'picture') : [])
			output += `${moveTo(placed.area.left + run.left, placed.area.top + run.top)}\x1b[${run.width}X`;
		for (const {area, picture} of piecesOf(placed, protocol))
			output += moveTo(area.left, area.top) + protocol.draw(picture, area, index + 1);
	}
	return output;
}

/** A picture at the cursor, which ends below it. Room is made first, because terminals differ in how an image scrolls. */
export function inlinePicture(picture: Picture, {width, height}: Size, protocol: Protocol): string {
	const whole = {area: {left: 0, top: 0, width, height}, picture};
	const [saveCursor, restoreCursor] = ['\x1b7', '\x1b8'];
	const pieces = piecesOf(whole, protocol).map((piece) => {
		const move = `\x1b[${height - piece.area.top}A\x1b[${piece.area.left + 1}G`;
		return saveCursor + move + protocol.draw(piece.picture, piece.area) + restoreCursor;
	});
	return '\n'.repeat(height) + pieces.join('');
}
