import {encode} from 'fast-png';
import type {Raster} from '../board/raster.js';
import {bitmapOf, pictureColours} from './bitmap.js';

export function pngOf(raster: Raster, pixels: number): Uint8Array {
	const {width, height, paints} = bitmapOf(raster, pixels);
	const palette = pictureColours.map((rgb) => [...rgb]);
	return encode({width, height, data: paints, channels: 1, depth: 8, palette});
}
