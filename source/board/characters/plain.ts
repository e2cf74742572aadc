/** The board as the puzzle draws it: a character for each cell, or zoomed out for each square of cells. */
import {boundsAt, contains, origin, type Point} from '../../common/geometry.js';
import {knotLabel, tileGlyph} from '../labels.js';
import {glyphPaint, paint} from '../palette.js';
import {cellsUnder, cornerOf, type Projection} from '../projection.js';
import {pilesOf, type Scene} from '../scene.js';
import {tilesIn} from '../tiles.js';
import type {Painter} from './painter.js';

export function drawPlain(painter: Painter, scene: Scene, view: Projection): void {
	const {width, first, paints} = tilesIn(scene, cellsUnder(view), view.cells, false);
	for (const [index, tile] of paints.entries()) {
		const [column, row] = [index % width, Math.floor(index / width)];
		const cell: Point = [(first[0] + column) * view.cells, (first[1] - row) * view.cells];
		if (tile !== paint.floor) painter.put(column, row, tileGlyph(tile), glyphPaint(tile));
		else if (!scene.board || contains(scene.board, boundsAt(cell)))
			painter.put(column, row, '.', paint.landmark);
	}
	painter.label(cornerOf(view, origin), 's', paint.start);
	for (const {top} of pilesOf(scene))
		painter.label(cornerOf(view, top.cell), knotLabel(top.knot, scene.journey.knots, 1) ?? 'o', top.paint);
	if (scene.mark) painter.label(cornerOf(view, scene.mark), '@', paint.highlight);
}
