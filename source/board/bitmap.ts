/** A drawing as a paint for each pixel. The terminal, PNG and GIF all start from this. */

import {clamp, type Point, type Size} from '../common/geometry.js';
import {type Bitmap, forEachPainted} from '../common/grid.js';
import {borrowBytes} from '../common/spare.js';
import {type Drawing, type Label, letter, type Shape} from './drawing.js';
import {glyphOf} from './font.js';
import {paint} from './palette.js';
import {isLandmark, type Tiles} from './tiles.js';

/** Whatever falls past an edge is left out, here and below. */
export function fill(bitmap: Bitmap, left: number, top: number, {width, height}: Size, value: number): void {
	const [from, to] = [Math.max(0, left), Math.min(bitmap.width, left + width)];
	for (let y = Math.max(0, top); y < Math.min(bitmap.height, top + height); y++) {
		for (let x = from; x < to; x++) bitmap.paints[y * bitmap.width + x] = value;
	}
}

function drawTiles(bitmap: Bitmap, {width, paints, corner, pixels, side}: Tiles): void {
	const tile = {width: side, height: side};
	forEachPainted(paints, 0, paints.length, (index, value) =>
		fill(
			bitmap,
			corner[0] + (index % width) * pixels,
			corner[1] + Math.floor(index / width) * pixels,
			tile,
			value,
		),
	);
}

/** A dot on every cell if the tiles have gaps, and otherwise on the landmarks alone. */
function drawDots(bitmap: Bitmap, {width, height, first, corner, pixels, side}: Tiles): void {
	const dot = {width: Math.ceil(pixels / 16), height: Math.ceil(pixels / 16)};
	const inset = (side - dot.width) >> 1;
	for (let row = 0; row < height; row++) {
		for (let column = 0; column < width; column++) {
			const landmark = isLandmark(first[0] + column, first[1] - row);
			if (landmark || side < pixels)
				fill(
					bitmap,
					corner[0] + column * pixels + inset,
					corner[1] + row * pixels + inset,
					dot,
					landmark ? paint.landmark : paint.dot,
				);
		}
	}
}

/** Paints the pixels whose middles are from `near` to `far` from a line, which may be a single point. */
function around(
	bitmap: Bitmap,
	[ax, ay]: Point,
	[bx, by]: Point,
	near: number,
	far: number,
	value: number,
	behind = false,
): void {
	const {width, height, paints} = bitmap;
	const [dx, dy] = [bx - ax, by - ay];
	const [left, right] = [
		Math.max(0, Math.floor(Math.min(ax, bx) - far)),
		Math.min(width, Math.max(ax, bx) + far),
	];
	const bottom = Math.min(height, Math.max(ay, by) + far);
	const perLength = 1 / (dx * dx + dy * dy || 1);
	for (let y = Math.max(0, Math.floor(Math.min(ay, by) - far)); y < bottom; y++) {
		for (let x = left; x < right; x++) {
			const along = clamp(((x + 0.5 - ax) * dx + (y + 0.5 - ay) * dy) * perLength, 0, 1);
			const across = x + 0.5 - ax - dx * along;
			const down = y + 0.5 - ay - dy * along;
			const square = across * across + down * down;
			if (square <= far * far && square >= near * near && !(behind && paints[y * width + x]))
				paints[y * width + x] = value;
		}
	}
}

function drawShape(bitmap: Bitmap, shape: Shape): void {
	if (shape.kind === 'box') fill(bitmap, ...shape.corner, shape, shape.paint);
	else if (shape.kind === 'disc') around(bitmap, shape.centre, shape.centre, 0, shape.radius, shape.paint);
	else if (shape.kind === 'ring') {
		const {centre, radius, thickness} = shape;
		around(bitmap, centre, centre, radius - thickness / 2, radius + thickness / 2, shape.paint, shape.behind);
	} else {
		for (const [index, point] of shape.points.slice(1).entries())
			around(bitmap, shape.points[index], point, 0, shape.thickness / 2, shape.paint);
	}
}

function drawLabel(bitmap: Bitmap, {text, centre, size = 1, paint: value}: Label): void {
	const letters = [...text];
	// The room after the last letter and below the line does not count towards the middle.
	const left = Math.round(centre[0] - ((letters.length * letter.width - 1) * size) / 2);
	const top = Math.round(centre[1] - 3.5 * size);
	for (const [index, each] of letters.entries()) {
		for (const [x, y] of glyphOf(each))
			fill(
				bitmap,
				left + (index * letter.width + x) * size,
				top + y * size,
				{width: size, height: size},
				value,
			);
	}
}

/** A terminal has its own letters and dots, and asks for no `lettering`. */
export function bitmapOf(drawing: Drawing, lettering = true): Bitmap {
	const {width, height, tiles, parts = [], shapes, labels} = drawing;
	const bitmap = {width, height, paints: borrowBytes(width * height)};
	if (tiles && lettering && drawing.dotted && tiles.pixels > 2) drawDots(bitmap, tiles);
	if (tiles) drawTiles(bitmap, tiles);
	for (const {corner, drawing: each} of parts) {
		const {paints} = bitmapOf(each);
		for (let row = 0; row < each.height; row++) {
			bitmap.paints.set(
				paints.subarray(row * each.width, (row + 1) * each.width),
				(corner[1] + row) * width + corner[0],
			);
		}
	}
	for (const shape of shapes) drawShape(bitmap, shape);
	if (lettering) for (const label of labels) drawLabel(bitmap, label);
	return bitmap;
}
