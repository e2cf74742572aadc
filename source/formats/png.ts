/** An indexed PNG through Node's own zlib, which is quick enough for a terminal's sixty frames a second. */

import {deflateSync} from 'node:zlib';
import type {Rgb} from '../board/palette.js';
import type {Bitmap} from '../common/grid.js';
import {borrowBytes, giveBack} from '../common/spare.js';

/** `zlib.crc32` came only with Node 20.15. */
function crc32(bytes: Uint8Array): number {
	let crc = -1;
	for (let index = 0; index < bytes.length; index++) {
		crc ^= bytes[index];
		for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
	}
	return ~crc >>> 0;
}

function chunk(type: string, data: Uint8Array): Buffer {
	const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
	bytes.writeUInt32BE(data.length);
	bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
	return bytes;
}

/** The first `clear` colours are transparent. A `quick` one is a little larger. */
export function pngOf(
	{width, height, paints}: Bitmap,
	colours: readonly Rgb[],
	{clear = 0, quick = false} = {},
): Buffer {
	const [bitsPerPixel, indexed] = [8, 3];
	const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, bitsPerPixel, indexed, 0, 0, 0]);
	header.writeUInt32BE(width);
	header.writeUInt32BE(height, 4);
	// Each row opens with the number of its filter, 0 for none.
	const rows = borrowBytes((width + 1) * height);
	for (let row = 0; row < height; row++)
		rows.set(paints.subarray(row * width, (row + 1) * width), row * (width + 1) + 1);
	const data = deflateSync(rows, quick ? {level: 1} : {});
	giveBack(rows);
	return Buffer.concat([
		Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
		chunk('IHDR', header),
		chunk('PLTE', Uint8Array.from(colours.flat())),
		...(clear > 0 ? [chunk('tRNS', new Uint8Array(clear))] : []),
		chunk('IDAT', data),
		chunk('IEND', new Uint8Array()),
	]);
}
