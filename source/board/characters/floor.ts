/** What lies under the rope when zoomed in: a dot on each cell, and a tile on each visited one. */
import {origin} from '../../common/geometry.js';
import {glyphPaint, heatSteps, paint} from '../palette.js';
import {isLandmark, type TileGrid} from '../tiles.js';
import type {CellLayout} from './cell-layout.js';
import type {Painter} from './painter.js';

/** What stands for a visited cell where backgrounds cannot be filled. */
export function tileGlyph(tile: number): string {
	if (tile === paint.missed) return '-';
	if (tile === paint.extra) return '×';
	return heatSteps[tile - paint.heat]?.glyph ?? '#';
}

function drawTile(painter: Painter, layout: CellLayout, column: number, row: number, tile: number): void {
	if (!painter.appearance.filled) {
		painter.put(column, row, tileGlyph(tile), glyphPaint(tile));
		return;
	}
	const {width, height} = layout.knot;
	const left = column - Math.floor((width - 1) / 2);
	const top = row - (height - 1) / 2;
	for (let y = top; y < top + height; y++) {
		for (let x = left; x < left + width; x++) painter.put(x, y, ' ', paint.floor, tile);
	}
}

export function drawFloor(
	painter: Painter,
	layout: CellLayout,
	{width, height, first, paints}: TileGrid,
): void {
	const {appearance, grid} = painter;
	// The spaces have the dots' style, so that a terminal need not be sent a change of style at every column.
	grid.characters.fill(appearance.character(' ', paint.dot));
	const landmark = appearance.symbol('+', '.');
	const [left, top] = layout.centreOf(first);
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const column = left + x * layout.rows * 2;
			const row = top + y * layout.rows;
			const tile = paints[y * width + x];
			if (tile !== paint.floor) drawTile(painter, layout, column, row, tile);
			else if (isLandmark(first[0] + x, first[1] - y)) painter.put(column, row, landmark, paint.landmark);
			else painter.put(column, row, '·', paint.dot);
		}
	}
	const start = layout.centreOf(origin);
	drawTile(painter, layout, ...start, paint.start);
	painter.label(start, 's', paint.start);
}
