/** What lies under the rope: the floor's dots, the visited cells and the start. */
import {type Area, type Bounds, contains, intersection, origin, same} from '../../common/geometry.js';
import {paint} from '../palette.js';
import type {Scene} from '../scene.js';
import {type TileGrid, tilesIn} from '../tiles.js';
import {boxPath, circlePath, fill, linePath, type Shape, stroke, textShapes} from './shapes.js';
import {cellsInView, hasLargeCells, type PixelView, startCorner, toPixels} from './view.js';

/** A dot on every cell whose x and y are both multiples of `every`. Each row of dots is a dashed line. */
function dots(
	view: PixelView,
	{left, right, top, bottom}: Bounds,
	every: number,
	size: number,
	dotPaint: number,
): Shape {
	const firstColumn = Math.ceil(left / every) * every;
	let path = '';
	for (let row = Math.ceil(bottom / every) * every; row <= top && firstColumn <= right; row += every) {
		const [x, y] = toPixels(view, [firstColumn, row]);
		const middle = Math.round(y - size / 2) + size / 2;
		path += linePath([Math.round(x - size / 2), middle], [toPixels(view, [right, row])[0] + size, middle]);
	}
	return stroke(path, dotPaint, size, [size, every * view.cellSize - size]);
}

/** Every eighth dot is stronger, so that the floor can be seen to move. Further out there are fewer dots. */
export function floorShapes({board}: Scene, view: PixelView): Shape[] {
	const seen = cellsInView(view);
	const floor = intersection(seen, board ?? seen);
	const {cellSize, exact} = view;
	if (!hasLargeCells(view)) return exact || cellSize < 3 ? [] : [dots(view, floor, 8, 1, paint.landmark)];
	if (cellSize < 24) return [dots(view, floor, board && contains(seen, board) ? 1 : 4, 2, paint.dot)];
	const size = Math.min(4, Math.ceil(cellSize / 20));
	return [dots(view, floor, 1, size, paint.dot), dots(view, floor, 8, size + 2, paint.landmark)];
}

/** Once knots are large enough for labels, the trail is dimmed so that they stand out. A map is about the trail, and keeps it bright. */
const isDimmed = (scene: Scene, view: PixelView): boolean => view.cellSize >= 14 && !scene.evenShades;

/** Visits each run of equal tiles in a row, up to the `longest`. Most tiles are empty, and are left out. */
function forEachRun(
	{width, height, paints}: TileGrid,
	longest: number,
	visit: (column: number, row: number, length: number, tilePaint: number) => void,
): void {
	for (let row = 0; row < height; row++) {
		for (let column = 0, at = row * width; column < width; column++, at++) {
			const tilePaint = paints[at];
			if (tilePaint === paint.floor) continue;
			let length = 1;
			while (length < longest && column + length < width && paints[at + length] === tilePaint) length++;
			visit(column, row, length, tilePaint);
			column += length - 1;
			at += length - 1;
		}
	}
}

/** Close up a cell is a tile with a gap around it; further out, neighbours merge. */
export function forEachTile(
	scene: Scene,
	view: PixelView,
	visit: (box: Area, tilePaint: number) => void,
): void {
	const {cellSize, exact} = view;
	const closeUp = hasLargeCells(view);
	// A tile is at least a pixel, so a thin trail never vanishes.
	const cellsPerTile = Math.ceil(1 / cellSize - 1e-9);
	const tiles = tilesIn(scene, cellsInView(view), cellsPerTile, isDimmed(scene, view));
	const [startLeft, startTop] = startCorner(view);
	// Edges fall on whole pixels, which leaves no seams between tiles.
	const leftOf = (column: number): number =>
		Math.round(startLeft + (tiles.first[0] + column) * cellsPerTile * cellSize);
	const topOf = (row: number): number =>
		Math.round(startTop + cellSize - (tiles.first[1] - row + 1) * cellsPerTile * cellSize);
	const gap = closeUp ? Math.ceil(cellSize / 16) : 0;

	// On a map, a line of single pixels would be faint.
	const bolder = Number(cellSize < 2.5 && !exact);

	forEachRun(tiles, closeUp ? 1 : tiles.width, (column, row, length, tilePaint) => {
		const [left, top] = [leftOf(column), topOf(row)];
		const [width, height] = [leftOf(column + length) - left - gap, topOf(row + 1) - top - gap];
		const box = {
			left: left + (gap >> 1),
			top: top + (gap >> 1),
			width: width + bolder,
			height: height + bolder,
		};
		visit(box, tilePaint);
	});
}

/** One path for each paint. */
export function trailShapes(scene: Scene, view: PixelView): Shape[] {
	const cornerRadius = hasLargeCells(view) && !view.exact ? view.cellSize / 6 : 0;
	const paths: string[] = [];
	forEachTile(scene, view, (box, tilePaint) => {
		paths[tilePaint] = (paths[tilePaint] ?? '') + boxPath(box, cornerRadius);
	});
	return paths.flatMap((path, tilePaint) => ({...fill(path, tilePaint), hardEdges: cornerRadius === 0}));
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
