/** A drawing as a terminal's characters: half blocks, braille, or a window onto real pixels. */

import {type Bitmap, type Character, emptyGrid, forEachPainted, type Grid, window} from '../common/grid.js';
import {giveBack} from '../common/spare.js';
import type {Appearance} from './appearance.js';
import {bitmapOf} from './bitmap.js';
import {carve} from './block-glyphs.js';
import type {Drawing, Label} from './drawing.js';
import {glyphPaint, heatSteps, isRope, paint} from './palette.js';
import {brailleDots, carvedDots, halfBlocks, type Projection, usesCharacters} from './projection.js';
import {isLandmark, type Tiles} from './tiles.js';

/** What stands for a visited cell where there are no backgrounds to fill. */
function tileGlyph(value: number): string {
	if (value === paint.missed) return '·';
	return heatSteps[value - paint.heat]?.glyph ?? (value === paint.extra ? '×' : '#');
}

function halves(appearance: Appearance, upper: number, lower: number): Character {
	// A background fills its cell exactly, where a block glyph can leave seams.
	if (upper === lower) return appearance.character(' ', paint.floor, upper);
	return lower === paint.floor ? appearance.character('▀', upper) : appearance.character('▄', lower, upper);
}

/** Without backgrounds, a labelled cell is a glyph and a space. Further out the trail is solid, and knots are letters. */
function plainHalves(
	appearance: Appearance,
	upper: number,
	lower: number,
	pixels: number,
	column: number,
): Character {
	const value = Math.max(upper, lower);
	if (pixels === 2) return appearance.character(column % 2 ? ' ' : tileGlyph(value), value);
	if (isRope(value)) return appearance.character('o', paint.rope);
	if (value === paint.missed) return appearance.character(' ', paint.floor);
	if (appearance.ascii) return appearance.character(tileGlyph(value).replace('×', '#'), value);
	return appearance.character(
		' ▄▀█'[Number(upper > paint.missed) * 2 + Number(lower > paint.missed)],
		paint.floor,
	);
}

function wholeTile(appearance: Appearance, value: number): Character {
	if (appearance.filled || value === paint.floor) return appearance.character(' ', paint.floor, value);
	return appearance.character(tileGlyph(value).replace('#', '░'), value);
}

function drawHalves(
	grid: Grid,
	{width, height, paints}: Bitmap,
	pixels: number,
	appearance: Appearance,
): void {
	for (let row = 0; row < grid.height; row++) {
		for (let column = 0; column < width; column++) {
			const upper = paints[row * 2 * width + column];
			const lower = row * 2 + 1 < height ? paints[(row * 2 + 1) * width + column] : paint.floor;
			if (upper === paint.floor && lower === paint.floor) continue;
			grid.characters[row * width + column] = appearance.filled
				? halves(appearance, upper, lower)
				: plainHalves(appearance, upper, lower, pixels, column);
		}
	}
}

/** The bit of each braille dot, row by row. */
const dotBits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** A character has one colour, so it takes the paint that matters most, which is the highest. */
function drawBraille(grid: Grid, {width, paints}: Bitmap, appearance: Appearance): void {
	const [bits, colours] = [new Uint8Array(grid.characters.length), new Uint8Array(grid.characters.length)];
	forEachPainted(paints, 0, paints.length, (pixel, value) => {
		if (value === paint.missed && !appearance.filled) return;
		const [x, y] = [pixel % width, Math.floor(pixel / width)];
		const index = (y >> 2) * grid.width + (x >> 1);
		bits[index] |= dotBits[(y & 3) * 2 + (x & 1)];
		colours[index] = Math.max(colours[index], value);
	});
	for (let index = 0; index < bits.length; index++) {
		if (bits[index])
			grid.characters[index] = appearance.character(
				String.fromCharCode(0x2800 + bits[index]),
				glyphPaint(colours[index]),
			);
	}
}

/** A dot for each cell where there is room, and a landmark now and then so that the floor can be seen to move. */
function drawFloor(
	grid: Grid,
	{width, height, first, corner, pixels, side}: Tiles,
	view: Projection,
	appearance: Appearance,
): void {
	const {dots = halfBlocks} = view;
	const dotted = pixels > 1;
	const dot = appearance.character('·', paint.dot);
	const landmark = appearance.character(dotted && !appearance.ascii ? '+' : '·', paint.landmark);
	// A space takes the dots' style, which saves changing style at every column.
	if (dotted) grid.characters.fill(appearance.character(' ', paint.dot));
	const [stride, every] = dotted ? [1, 1] : [8 * dots.width, dots.width];
	const middle = (side - 1) >> 1;
	for (let row = first[1] & (stride - 1); row < height; row += stride) {
		const y = Math.floor((corner[1] + row * pixels + middle) / dots.height);
		for (
			let column = -first[0] & (stride - 1);
			column < width && y >= 0 && y < grid.height;
			column += stride
		) {
			const x = Math.floor((corner[0] + column * pixels + middle) / dots.width);
			if (x >= 0 && x < grid.width)
				grid.characters[y * grid.width + x] = isLandmark(
					(first[0] + column) / every,
					(first[1] - row) / every,
				)
					? landmark
					: dot;
		}
	}
}

function drawLabel(
	grid: Grid,
	label: Label,
	{dots = halfBlocks}: Projection,
	bitmap: Bitmap,
	appearance: Appearance,
): void {
	const {centre, on} = label;
	// With no colour, a knot's name would be lost in its bead without some room around it.
	const text =
		dots === carvedDots && !appearance.filled && /^\w/.test(label.text) && on
			? `(${label.text})`
			: label.text;
	const left = Math.floor(centre[0] / dots.width - (text.length - 1) / 2);
	const row = Math.floor(centre[1] / dots.height);
	const filledBehind = dots === halfBlocks || dots === carvedDots;
	for (const [index, glyph] of [...text].entries()) {
		const column = left + index;
		if (column < 0 || column >= grid.width || row < 0 || row >= grid.height) continue;
		const middle =
			Math.floor((row + 0.4) * dots.height) * bitmap.width + Math.floor((column + 0.5) * dots.width);
		const there = filledBehind ? bitmap.paints[middle] : paint.floor;
		if (label.behind && isRope(there)) continue;
		const under = on ?? (isRope(there) ? paint.floor : there);
		grid.characters[row * grid.width + column] = appearance.filled
			? appearance.character(glyph, label.paint, under)
			: appearance.character(glyph, on ?? label.paint);
	}
}

/** This uses up the drawing. */
export function charactersOf(drawing: Drawing, view: Projection, appearance: Appearance): Grid {
	const {dots = halfBlocks} = view;
	const grid = emptyGrid({
		width: Math.ceil(view.width / dots.width),
		height: Math.ceil(view.height / dots.height),
	});
	const bitmap = bitmapOf(drawing, false);
	if (!usesCharacters(view)) {
		grid.characters.fill(window);
		grid.picture = bitmap;
	} else {
		if (drawing.dotted && drawing.tiles) drawFloor(grid, drawing.tiles, view, appearance);
		if (dots === carvedDots) carve(grid, bitmap, appearance, (value) => wholeTile(appearance, value));
		else if (dots === brailleDots) drawBraille(grid, bitmap, appearance);
		else drawHalves(grid, bitmap, view.pixels, appearance);
	}
	for (const label of drawing.labels) drawLabel(grid, label, view, bitmap, appearance);
	if (!grid.picture) giveBack(bitmap.paints);
	return grid;
}
