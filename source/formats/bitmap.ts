/** A raster as pixels, for PNG and GIF. */
import {darkBackground, paint, paletteFor, type Rgb} from '../board/palette.js';
import {isLandmark, type Mark, type Raster} from '../board/raster.js';
import type {Size} from '../common/geometry.js';
import {fontHeight, lettering} from './font.js';

export const pictureColours: Rgb[] = paletteFor(darkBackground).map(({rgb}) => rgb);

/** From this many pixels to a cell, cells are tiles with labels. Below it, the start and the head get rings. */
export const labelledPixels = 10;

export const markLabel = (mark: Mark): string | undefined =>
	mark.kind === 'start' ? 's' : mark.kind === 'knot' ? mark.label : undefined;

/** The marks that no other hides. */
export const topMarks = (marks: Mark[]): Mark[] => [
	...new Map(marks.map((mark) => [`${mark.column},${mark.row}`, mark])).values(),
];

/** The rings that point out the start and the head where cells are small, in pixels. */
export function ringsOf(
	marks: Mark[],
	pixels: number,
): {x: number; y: number; radius: number; value: number}[] {
	return marks
		.filter((mark) => mark.kind === 'start' || (mark.kind === 'knot' && mark.knot === 0))
		.map(({kind, column, row}) => ({
			x: (column + 0.5) * pixels,
			y: (row + 0.5) * pixels,
			radius: pixels + 5,
			value: kind === 'start' ? paint.start : paint.knot,
		}));
}

/** Paints, one a pixel. Drawing past an edge is clipped. */
export class Bitmap {
	readonly width: number;
	readonly height: number;
	readonly paints: Uint8Array;

	constructor({width, height}: Size) {
		this.width = width;
		this.height = height;
		this.paints = new Uint8Array(width * height);
	}

	fill(left: number, top: number, width: number, height: number, value: number): void {
		const [from, to] = [Math.max(0, left), Math.min(this.width, left + width)];
		for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
			for (let x = from; x < to; x++) this.paints[y * this.width + x] = value;
		}
	}

	paste(source: Bitmap, left: number, top: number): void {
		for (let y = 0; y < source.height; y++) {
			this.paints.set(
				source.paints.subarray(y * source.width, (y + 1) * source.width),
				(top + y) * this.width + left,
			);
		}
	}

	/** Writes text with each pixel of the font `size` pixels wide. */
	write(text: string, left: number, top: number, size: number, value: number): void {
		for (const [y, row] of lettering(text).entries()) {
			for (const [x, dot] of [...row].entries()) {
				if (dot === '#') this.fill(left + x * size, top + y * size, size, size, value);
			}
		}
	}
}

export const textWidth = (text: string, size: number): number => lettering(text)[0].length * size;

function drawLabels(bitmap: Bitmap, marks: Mark[], pixels: number): void {
	for (const mark of topMarks(marks)) {
		const label = markLabel(mark);
		if (!label) continue;
		const size = Math.max(1, Math.floor(pixels / (label.length > 1 ? 10 : 8)));
		const inset = (length: number): number => Math.floor((pixels - length) / 2);
		const left = mark.column * pixels + inset(textWidth(label, size));
		bitmap.write(label, left, mark.row * pixels + inset(fontHeight * size), size, paint.label);
	}
}

function drawRings(bitmap: Bitmap, marks: Mark[], pixels: number): void {
	for (const {x, y, radius, value} of ringsOf(marks, pixels)) {
		for (let row = Math.floor(y - radius) - 1; row <= y + radius + 1; row++) {
			for (let column = Math.floor(x - radius) - 1; column <= x + radius + 1; column++) {
				const onRing = Math.abs(Math.hypot(column + 0.5 - x, row + 0.5 - y) - radius) < 0.8;
				// A ring goes behind the trail, so that every visited cell keeps its colour.
				if (onRing && bitmap.paints[row * bitmap.width + column] === paint.floor)
					bitmap.fill(column, row, 1, 1, value);
			}
		}
	}
}

/** Draws a raster at `pixels` to a block. */
export function bitmapOf({frame, paints, marks}: Raster, pixels: number): Bitmap {
	const bitmap = new Bitmap({width: frame.width * pixels, height: frame.height * pixels});
	const labelled = pixels >= labelledPixels;
	const gap = labelled ? Math.ceil(pixels / 24) : 0;
	const dot = Math.ceil(pixels / 12);
	const inset = (pixels - dot) >> 1;
	for (let row = 0; row < frame.height; row++) {
		for (let column = 0; column < frame.width; column++) {
			const value = paints[row * frame.width + column];
			const [left, top] = [column * pixels, row * pixels];
			if (value !== paint.floor) bitmap.fill(left, top, pixels - gap, pixels - gap, value);
			else if (pixels > 2 && isLandmark(frame.left + column) && isLandmark(frame.top - row))
				bitmap.fill(left + inset, top + inset, dot, dot, paint.landmark);
			else if (labelled) bitmap.fill(left + inset, top + inset, dot, dot, paint.dot);
		}
	}
	(labelled ? drawLabels : drawRings)(bitmap, marks, pixels);
	return bitmap;
}
