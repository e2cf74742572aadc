/** Where cells fall in a picture. Pixels are counted from the top left, so y grows downwards. */
import {type Bounds, centreOf, type Point, type Size, sizeOf} from '../../common/geometry.js';
import type {Picture} from '../../common/grid.js';
import type {Colour} from '../palette.js';
import type {Scene} from '../scene.js';

export type PixelView = Size & {
	/** The position in the middle of the picture. It may lie between cells. */
	centre: Point;
	/** Pixels to the side of a cell. It may be a fraction, and less than 1. */
	cellSize: number;
	/** Draws cells as plain squares with hard edges, for `--scale`. */
	exact?: boolean;
};

/** A rectangle of the board, with its size in cells. */
export type Region = Size & {centre: Point};

export type DrawPicture = (scene: Scene, view: PixelView, palette: Colour[]) => Picture;

/** The top left corner of the start cell. It is on a whole pixel, so that the trail does not shimmer as it scrolls. */
export const startCorner = ({width, height, centre: [x, y], cellSize}: PixelView): Point => [
	Math.round(width / 2 - (x + 0.5) * cellSize),
	Math.round(height / 2 + (y - 0.5) * cellSize),
];

/** The middle of a cell, or of a position between cells. */
export function toPixels(view: PixelView, [x, y]: Point): Point {
	const [left, top] = startCorner(view);
	return [left + (x + 0.5) * view.cellSize, top + (0.5 - y) * view.cellSize];
}

/** The cells that are wholly or partly in view. */
export function cellsInView(view: PixelView): Bounds {
	const {width, height, cellSize} = view;
	const [left, top] = startCorner(view);
	return {
		left: Math.floor(-left / cellSize),
		right: Math.ceil((width - left) / cellSize) - 1,
		bottom: Math.floor((top - height) / cellSize) + 1,
		top: Math.ceil(top / cellSize),
	};
}

export const isOnPicture = ({width, height}: Size, [x, y]: Point, margin = 0): boolean =>
	x >= -margin && x <= width + margin && y >= -margin && y <= height + margin;

/** Some bounds, with a margin of some cells on every side. */
export function regionOf(bounds: Bounds, margin: number): Region {
	const {width, height} = sizeOf(bounds);
	return {centre: centreOf(bounds), width: width + margin * 2, height: height + margin * 2};
}

/** The closest view of some size that shows all of a region. */
export const viewOfRegion = (region: Region, {width, height}: Size): PixelView => ({
	width,
	height,
	centre: region.centre,
	cellSize: Math.min(width / region.width, height / region.height),
});

/** Whether cells are large enough to be separate tiles, under a rope of separate knots. */
export const hasLargeCells = ({cellSize}: PixelView): boolean => cellSize >= 8;
