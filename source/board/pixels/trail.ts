/** What lies under the rope: the floor's dots, the visited cells and the start. */
import {type Area, type Bounds, contains, intersection, origin, same} from '../../common/geometry.js';
import {paint} from '../palette.js';
import type {Scene} from '../scene.js';
import {tilesIn} from '../tiles.js';
import {circlePath, type Shape, stroke, textShapes} from './shapes.js';
import {cellsInView, hasLargeCells, type PixelView, startCorner, toPixels} from './view.js';

/** A dot or a tile, whose edges are on whole pixels. `radius` is that of its corners. */
export type Box = Area & {paint: number; radius: number};

/** A dot on every cell whose x and y are both multiples of `every`. */
function dots(view: PixelView, cells: Bounds, every: number, size: number, dotPaint: number): Box[] {
	const boxes: Box[] = [];
	for (let y = Math.ceil(cells.bottom / every) * every; y <= cells.top; y += every) {
		const [start, middle] = toPixels(view, [0, y]);
		for (let x = Math.ceil(cells.left / every) * every; x <= cells.right; x += every) {
			const [left, top] = [Math.round(start + x * view.cellSize - size / 2), Math.round(middle - size / 2)];
			boxes.push({left, top, width: size, height: size, paint: dotPaint, radius: 0});
		}
	}
	return boxes;
}

/** Every eighth dot is stronger, so that the floor can be seen to move. Further out there are fewer dots. */
export function floorBoxes({board}: Scene, view: PixelView): Box[] {
	const seen = cellsInView(view);
	const floor = intersection(seen, board ?? seen);
	const {cellSize, exact} = view;
	if (!hasLargeCells(view)) return exact || cellSize < 3 ? [] : dots(view, floor, 8, 1, paint.landmark);
	if (cellSize < 24) return dots(view, floor, board && contains(seen, board) ? 1 : 4, 2, paint.dot);
	const size = Math.min(4, Math.ceil(cellSize / 20));
	return [...dots(view, floor, 1, size, paint.dot), ...dots(view, floor, 8, size + 2, paint.landmark)];
}

/** Once knots are large enough for labels, the trail is dimmed so that they stand out. A map is about the trail, and keeps it bright. */
const isDimmed = (scene: Scene, view: PixelView): boolean => view.cellSize >= 14 && !scene.evenShades;

/** Close up a cell is a tile with a gap around it. Further out, equal neighbours in a row make one box. */
export function trailBoxes(scene: Scene, view: PixelView): Box[] {
	const {cellSize, exact} = view;
	// A tile is at least a pixel, so a thin trail never vanishes.
	const cellsPerTile = Math.ceil(1 / cellSize - 1e-9);
	const {width, paints, first} = tilesIn(scene, cellsInView(view), cellsPerTile, isDimmed(scene, view));
	const [startLeft, startTop] = startCorner(view);
	const leftOf = (column: number) => Math.round(startLeft + (first[0] + column) * cellsPerTile * cellSize);
	const topOf = (row: number) =>
		Math.round(startTop + cellSize - (first[1] - row + 1) * cellsPerTile * cellSize);
	const gap = hasLargeCells(view) ? Math.ceil(cellSize / 16) : 0;
	const radius = hasLargeCells(view) && !exact ? cellSize / 6 : 0;
	// On a map, a line of single pixels would be faint.
	const growth = Number(cellSize < 2.5 && !exact) - gap;

	const boxes: Box[] = [];
	for (let at = 0, length = 1; at < paints.length; at += length, length = 1) {
		if (paints[at] === paint.floor) continue;
		const [column, row] = [at % width, Math.floor(at / width)];
		while (gap === 0 && column + length < width && paints[at + length] === paints[at]) length++;
		const [left, top] = [leftOf(column), topOf(row)];
		const size = {width: leftOf(column + length) - left + growth, height: topOf(row + 1) - top + growth};
		boxes.push({left: left + (gap >> 1), top: top + (gap >> 1), ...size, paint: paints[at], radius});
	}
	return boxes;
}

/** The start has an `s`: in a corner if there is room, where a knot does not hide it. From far away it has a ring. */
export function startShapes(scene: Scene, view: PixelView): Shape[] {
	const {cellSize, exact} = view;
	const [x, y] = toPixels(view, origin);
	if (!hasLargeCells(view))
		return exact ? [] : [stroke(circlePath([x, y], cellSize / 2 + 5), paint.start, 1.6)];
	const style = {
		paint: isDimmed(scene, view) ? paint.start : paint.label,
		bold: true,
		align: 'centre',
	} as const;
	if (cellSize < 48) return textShapes('s', [x, y - cellSize / 12], {...style, size: cellSize * 0.75});
	// A link to a knot on the upper left would cross that corner.
	const side = scene.rope.some(({cell}) => same(cell, [-1, 1])) ? 1 : -1;
	return textShapes('s', [x + side * cellSize * 0.33, y - cellSize * 0.36], {
		...style,
		size: cellSize * 0.28,
	});
}
