/** An indexed PNG, through Node's zlib. It is many times faster than the canvas's own PNG, for a terminal's frames. */
import {deflateSync} from 'node:zlib';
import crc32 from 'crc-32';
import type {Picture} from '../common/grid.js';

function chunk(type: string, data: Uint8Array): Buffer {
	const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
	bytes.writeUInt32BE(data.length);
	bytes.writeInt32BE(crc32.buf(bytes.subarray(4, -4)), bytes.length - 4);
	return bytes;
}

/** These are kept from one frame to the next, since they are slow to make. */
const palettes = new WeakMap<Picture['colours'], Buffer>();
let rows = new Uint8Array();

/** The first colour, which is the floor, is transparent. */
export function toIndexedPng({width, height, indices, colours}: Picture): Buffer {
	const [bitsPerPixel, indexedColour] = [8, 3];
	const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, bitsPerPixel, indexedColour, 0, 0, 0]);
	header.writeUInt32BE(width);
	header.writeUInt32BE(height, 4);
	const palette = palettes.get(colours) ?? chunk('PLTE', Uint8Array.from(colours.flat()));
	palettes.set(colours, palette);

	const length = (width + 1) * height;
	if (rows.length < length) rows = new Uint8Array(length);
	for (let y = 0; y < height; y++) {
		// Each row opens with the number of its filter, which is 0 for none.
		rows[y * (width + 1)] = 0;
		rows.set(indices.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
	}
	return Buffer.concat([
		Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
		chunk('IHDR', header),
		palette,
		chunk('tRNS', Uint8Array.of(0)),
		chunk('IDAT', deflateSync(rows.subarray(0, length), {level: 1})),
		chunk('IEND', new Uint8Array()),
	]);
}
