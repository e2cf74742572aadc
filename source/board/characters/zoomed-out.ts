/** The board when a cell is at most half a character: half blocks or braille, with a letter on the head and the start. */
import {origin, type Point} from '../../common/geometry.js';
import {glyphPaint, isRope, paint} from '../palette.js';
import {cellsUnder, cornerOf, halfBlocks, type Projection} from '../projection.js';
import type {Scene} from '../scene.js';
import {type TileGrid, tilesIn} from '../tiles.js';
import type {Painter} from './painter.js';

function drawHalfBlocks(painter: Painter, {width, paints}: TileGrid): void {
	const {appearance, grid} = painter;
	for (let row = 0; row < grid.height; row++) {
		for (let column = 0; column < width; column++) {
			const [upper, lower] = [
				paints[row * 2 * width + column],
				paints[(row * 2 + 1) * width + column] ?? paint.floor,
			];
			const highest = Math.max(upper, lower);
			if (highest <= (appearance.filled ? paint.floor : paint.missed)) continue;
			if (!appearance.filled) {
				// Without backgrounds, a character has one colour: the trail is solid or `#`, and knots are `o`.
				const block = ' ▄▀█'[Number(upper > paint.missed) * 2 + Number(lower > paint.missed)];
				painter.put(column, row, isRope(highest) ? 'o' : appearance.symbol(block, '#'), glyphPaint(highest));
			}
			// A background fills its character exactly, while a block glyph can leave seams.
			else if (upper === lower) painter.put(column, row, ' ', paint.floor, upper);
			else if (lower === paint.floor) painter.put(column, row, '▀', upper);
			else painter.put(column, row, '▄', lower, upper);
		}
	}
}

const firstBraille = 0x2800;
/** The bit of each braille dot, row by row. */
const brailleBits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** The solid quarters of a character that hold some braille dots. */
function quartersOf(bits: number): string {
	const quarters = [0x03, 0x18, 0x44, 0xa0].map((dots, quarter) => (bits & dots ? 1 << quarter : 0));
	return ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'[quarters.reduce((sum, bit) => sum + bit)];
}

/** A character has one colour, so it takes the paint that matters most, which is the highest. */
function drawBraille(painter: Painter, {width, height, paints}: TileGrid, isBold: boolean): void {
	const columns = painter.grid.width;
	const bits = new Uint8Array(painter.grid.characters.length);
	const colours = new Uint8Array(bits.length);
	// Without colour, a missed cell would look like a visited one.
	const highestHidden = painter.appearance.filled ? paint.floor : paint.missed;
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const tile = paints[y * width + x];
			if (tile <= highestHidden) continue;
			const index = (y >> 2) * columns + (x >> 1);
			bits[index] |= brailleBits[(y % 4) * 2 + (x % 2)];
			colours[index] = Math.max(colours[index], tile);
		}
	}
	for (let index = 0; index < bits.length; index++) {
		if (bits[index] === 0) continue;
		const glyph = isBold ? quartersOf(bits[index]) : String.fromCharCode(firstBraille + bits[index]);
		painter.put(index % columns, Math.floor(index / columns), glyph, glyphPaint(colours[index]));
	}
}

const landmarkSpacing = {columns: 16, rows: 8};

/** A few dots that are fixed to the board, so that the camera can be seen to move. */
export function drawLandmarks(painter: Painter, view: Projection): void {
	const {columns, rows} = landmarkSpacing;
	const [startColumn, startRow] = characterAt(view, origin);
	for (let row = startRow % rows; row < painter.grid.height; row += rows) {
		for (let column = startColumn % columns; column < painter.grid.width; column += columns)
			painter.put(column, row, '·', paint.dot);
	}
}

/** The column and row of the character that shows a cell. */
export function characterAt(view: Projection, cell: Point): Point {
	const {dots = halfBlocks} = view;
	const [x, y] = cornerOf(view, cell);
	return [Math.floor(x / dots.width), Math.floor(y / dots.height)];
}

export function drawZoomedOut(painter: Painter, scene: Scene, view: Projection): void {
	const tiles = tilesIn(scene, cellsUnder(view), view.cells, false);
	for (const knot of scene.rope.toReversed()) {
		const [x, y] = cornerOf(view, knot.cell);
		if (x >= 0 && x < tiles.width && y >= 0 && y < tiles.height)
			tiles.paints[y * tiles.width + x] = knot.paint;
	}
	const {filled, wantsBraille} = painter.appearance;
	if (view.dots?.kind === 'braille') drawBraille(painter, tiles, filled && !wantsBraille);
	else drawHalfBlocks(painter, tiles);

	const [head] = scene.rope;
	painter.label(characterAt(view, origin), 's', paint.start);
	if (head?.knot === 0) painter.label(characterAt(view, head.cell), 'H', paint.knot);
	if (scene.mark) painter.label(characterAt(view, scene.mark), '◆', paint.highlight);
}
