// Decodes pictures, each with other code than wrote it, and reads the board back from their pixels.
import {createCanvas, loadImage} from '@napi-rs/canvas';
import {decompressFrame, parseGIF} from 'gifuct-js';
import {PNG} from 'pngjs';
import {decode} from 'sixel';
import {darkBackground, paint, paletteFor} from '../../source/board/palette.js';
import {history, motionsIn, visited} from './model.js';
import {exampleText} from './run.js';

export const decodePng = (bytes) => PNG.sync.read(Buffer.from(bytes));

export async function decodeSvg(bytes) {
	const image = await loadImage(Buffer.from(bytes));
	const context = createCanvas(image.width, image.height).getContext('2d');
	context.drawImage(image, 0, 0);
	return context.getImageData(0, 0, image.width, image.height);
}

/** Each frame as a viewer shows it, with its delay in milliseconds. */
export function decodeGif(bytes) {
	const gif = parseGIF(bytes);
	const {width, height} = gif.lsd;
	let under = new Uint8Array(width * height * 4);
	return gif.frames
		.filter((frame) => frame.image)
		.map((frame) => {
			const {pixels, colorTable, transparentIndex, disposalType, delay} = decompressFrame(frame, gif.gct);
			const data = under.slice();
			pixels.forEach((index, at) => {
				if (index !== transparentIndex) data.set([...colorTable[index], 255], at * 4);
			});
			// Disposal 2 clears the frame afterwards, and 3 brings back the one before.
			if (disposalType === 2) under = new Uint8Array(data.length);
			else if (disposalType !== 3) under = data;
			return {width, height, data, delay};
		});
}

/** The images in a terminal's output, each as a function that decodes it. */
export const imagesIn = {
	kitty: (output) =>
		[
			...output.matchAll(/\x1b_Ga=T[^;]*(?:m=1;[^\x1b]{4096}\x1b\\\x1b_Gq=2,)*m=0;[^\x1b]{1,4096}\x1b\\/g),
		].map(
			([image]) =>
				() =>
					decodePng(
						Buffer.from([...image.matchAll(/;([^\x1b]*)/g)].map(([, part]) => part).join(''), 'base64'),
					),
		),
	sixel: (output) =>
		[...output.matchAll(/\x1bP0;1;0q([^\x1b]*)\x1b\\/g)].map(([, image]) => () => {
			const {width, height, data8} = decode(image, {fillColor: 0});
			return {width, height, data: data8};
		}),
};

export const colourOf = (name) => paletteFor(darkBackground)[paint[name]].rgb;

export function pixelAt({width, data}, x, y) {
	const at = (Math.floor(y) * width + Math.floor(x)) * 4;
	return [...data.subarray(at, at + 4)];
}

/** Where a colour is. Sixel rounds each channel to a percentage. */
export function placesOf({width, data}, rgb, tolerance = 2) {
	const places = [];
	for (let at = 0; at < data.length; at += 4) {
		if (data[at + 3] && rgb.every((channel, index) => Math.abs(data[at + index] - channel) <= tolerance))
			places.push([(at / 4) % width, Math.floor(at / 4 / width)]);
	}
	return places;
}

/** The middle of the box around some pixels. */
export const middleOf = (places) =>
	[0, 1].map((axis) => {
		const values = places.map((place) => place[axis]);
		return (Math.min(...values) + Math.max(...values) + 1) / 2;
	});

/** The trail, the rope and the start are coloured. The floor and its dots are grey. */
export const isColoured = ([red, green, blue, alpha]) =>
	alpha > 0 && Math.max(red, green, blue) - Math.min(red, green, blue) > 28;

/** Knots run from yellow to red. */
export const isKnot = ([red, green, blue]) => red > 220 && red > blue + 50 && red >= green;

/** The cells of the trail and of the rope at a step, as sorted lists of `x,y`. */
export function expectedBoard(name, knots, step?) {
	const ropes = history(motionsIn(exampleText(name)), knots).slice(
		0,
		step === undefined ? undefined : step + 1,
	);
	return {trail: visited(ropes).sort(), rope: [...new Set(ropes.at(-1).map(String))].sort()};
}

/** The same for a close-up, up to six cells from the start. The start's tile gives the origin and the cell size. */
export function boardIn(image, startColour = colourOf('startTile')) {
	const tile = placesOf(image, startColour, 1);
	// Only lines that cross much of the tile count, since the edge of a letter may have the same colour.
	const extent = (axis) => {
		const counts = new Map();
		for (const place of tile) counts.set(place[axis], (counts.get(place[axis]) ?? 0) + 1);
		const lines = [...counts].filter(([, count]) => count > 6).map(([line]) => line);
		return [Math.min(...lines), Math.max(...lines) + 1];
	};
	const [[left, right], [top, bottom]] = [extent(0), extent(1)];
	const size = right - left + Math.ceil((right - left) / 15);
	const board = {trail: [], rope: []};
	for (let x = -6; x <= 6; x++) {
		for (let y = -6; y <= 6; y++) {
			const [across, down] = [(left + right) / 2 + x * size, (top + bottom) / 2 - y * size];
			if (Math.min(across, down, image.width - across, image.height - down) < size / 2) continue;
			const at = (dx, dy) => pixelAt(image, across + dx * size, down + dy * size);
			// One point is on the tile but clear of a knot and its links. The other is on the knot but clear of its label.
			if (isColoured(at(0.38, -0.19))) board.trail.push(`${x},${y}`);
			if (isKnot(at(-0.21, 0.09))) board.rope.push(`${x},${y}`);
		}
	}
	return {trail: board.trail.sort(), rope: board.rope.sort()};
}
