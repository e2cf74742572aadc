/** Cells to pixels and back. In a terminal a pixel is a half block, a braille dot or a real one. */
import type {Bounds, Point, Size} from '../common/geometry.js';

/** `scale` is cells to a unit of the lens. It is rounded to what the lens can show. */
export type Camera = {centre: Point; scale: number};

/** What a terminal can draw. */
export type Resolution = {
	/** The pixels in a character, for when half blocks are too coarse. */
	dots: Size;
	/** The most half blocks that it gives to the side of a cell. */
	closest: number;
};

/** A view's size, in half blocks for a terminal and in pixels for a picture, which has no `dots`. */
export type ViewSize = Size & {closest: number; dots?: Size};

export const halfBlocks: Size = {width: 1, height: 2};
export const brailleDots: Size = {width: 2, height: 4};
/** Close up, characters are block glyphs chosen to match this many pixels. */
export const carvedDots: Size = {width: 4, height: 8};

/** At least three cells stay in view each way. */
export const terminalViewSize = ({width, height}: Size, {dots, closest}: Resolution): ViewSize => ({
	width,
	height: height * 2,
	dots,
	closest: Math.min(closest, Math.max(2, Math.floor(Math.min(width, height * 2) / 3))),
});

/** The board is drawn in square blocks, each `cells` cells and `pixels` pixels a side. One of the two is 1. */
export type Projection = Size & {
	cells: number;
	pixels: number;
	/** The view's left and top edges, in pixels from the lower left corner of the start's block. */
	left: number;
	top: number;
	/** The pixels in a character. A picture has none. */
	dots?: Size;
};

/** Covers the error in a scale such as 9 / 7. */
const hair = 1e-9;

function grainOf(scale: number, viewSize: ViewSize): Pick<Projection, 'cells' | 'pixels' | 'dots'> {
	if (viewSize.dots && scale <= 1) {
		// A row is two half blocks, so an even number of them gives every cell its label in the same place.
		const blocks = Math.max(1, Math.floor(1 / scale + hair) & ~1);
		const dots = blocks > 2 ? carvedDots : halfBlocks;
		return {dots, cells: 1, pixels: blocks * dots.width};
	}
	const density = (viewSize.dots?.width ?? 1) / scale;
	return {
		dots: viewSize.dots,
		cells: Math.ceil(1 / density - hair),
		pixels: Math.max(1, Math.floor(density + hair)),
	};
}

/** The scale that a lens really shows when it is asked for one. */
export function shownScale(scale: number, viewSize: ViewSize): number {
	const {cells, pixels, dots} = grainOf(scale, viewSize);
	return (cells * (dots?.width ?? 1)) / pixels;
}

export function project({centre, scale}: Camera, viewSize: ViewSize): Projection {
	const {cells, pixels, dots} = grainOf(scale, viewSize);
	const width = viewSize.width * (dots?.width ?? 1);
	const height = dots ? (viewSize.height / 2) * dots.height : viewSize.height;
	// Labels and the floor's dots are characters, so the view moves by whole rows and pairs of columns.
	const stride = dots && scale <= 1 && pixels > 1 ? dots.height : 1;
	// Blocks are aligned to the grid and not to the camera, or the trail would shimmer as it moved.
	const edge = (cell: number, offset: number): number =>
		Math.round((((cell + 0.5) / cells) * pixels + offset) / stride) * stride;
	// This brings the middle of a carved tile to the middle of a row.
	const nudge = dots === carvedDots ? (pixels % 16 === 0 ? -2 : 2) : 0;
	return {
		width,
		height,
		cells,
		pixels,
		dots,
		left: edge(centre[0], -width / 2),
		top: edge(centre[1], height / 2) + nudge,
	};
}

/** The smallest projection that holds some bounds. */
export function projectAround(bounds: Bounds, scale: number, dots?: Size): Projection {
	const grain = grainOf(scale, {width: 0, height: 0, closest: 0, dots});
	const edge = (cell: number, past: number): number => (Math.floor(cell / grain.cells) + past) * grain.pixels;
	const [left, top] = [edge(bounds.left, 0), edge(bounds.top, 1)];
	return {...grain, left, top, width: edge(bounds.right, 1) - left, height: top - edge(bounds.bottom, 0)};
}

/** The top left pixel of a position's block. Close up, the position may lie between cells. */
export function cornerOf({left, top, cells, pixels}: Projection, [x, y]: Point): Point {
	const block = (value: number): number => (cells > 1 ? Math.floor(Math.round(value) / cells) : value);
	return [Math.round(block(x) * pixels) - left, top - Math.round((block(y) + 1) * pixels)];
}

/** The cells that lie, wholly or in part, under a rectangle of pixels: by default the whole view. */
export function cellsUnder(projection: Projection, [x, y]: Point = [0, 0], size: Size = projection): Bounds {
	const {left, top, cells, pixels} = projection;
	return {
		left: Math.floor((left + x) / pixels) * cells,
		right: Math.ceil((left + x + size.width) / pixels) * cells - 1,
		bottom: Math.floor((top - y - size.height) / pixels) * cells,
		top: Math.ceil((top - y) / pixels) * cells - 1,
	};
}

/** The cells under the character at a column and a row. */
export function cellsAt(projection: Projection, [column, row]: Point): Bounds {
	const {dots = halfBlocks} = projection;
	const corner: Point = [column * dots.width, row * dots.height];
	// A carved character can lie across the gap between two tiles, and then its middle decides.
	return dots === carvedDots
		? cellsUnder(projection, [corner[0], corner[1] + 4], {width: 1, height: 1})
		: cellsUnder(projection, corner, dots);
}

/** Whether a projection is drawn in characters, and not in real pixels. */
export const isCoarse = ({dots}: Projection): boolean =>
	dots === halfBlocks || dots === brailleDots || dots === carvedDots;
