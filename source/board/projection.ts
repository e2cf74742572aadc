/** Converts between cells and pixels. In a terminal, a pixel is a half block, a braille dot, a letter or a real pixel. */
import type {Bounds, Point, Size} from '../common/geometry.js';

/**
 * `scale` is cells per column in a terminal, and cells per pixel in a picture, so a smaller one is closer.
 * It is rounded to what the view can show.
 */
export type Camera = {centre: Point; scale: number};

/** How the board is drawn: in real pixels, in coloured characters, or as the puzzle's own `.`, `#` and letters. */
export type BoardStyle = 'pixels' | 'characters' | 'plain';

/** The dots that a character is divided into, and what draws them. */
export type Dots = Size & {kind: 'half blocks' | 'braille' | 'letters' | 'pixels'};

/** What a terminal can draw. */
export type Resolution = {
	/** The styles that it has, best first. */
	styles: readonly BoardStyle[];
	/** The dots in a character when the board is zoomed out: half blocks or braille. */
	dots: Dots;
	/** A character's size in real pixels. */
	character: Size;
};

/** A view's size: in half blocks for a terminal, and in pixels for a picture. */
export type ViewSize = Size & {
	/** The longest that the side of a cell may be, in the same unit. */
	closest: number;
	/** The real pixels in a character, or its dots when zoomed out. A picture has no characters. */
	dots?: Dots;
	/** Whether a dot may stand for a fraction of a cell, in eighths, so that a map fills its room. */
	fills?: boolean;
};

export const halfBlocks: Dots = {kind: 'half blocks', width: 1, height: 2};
export const brailleDots: Dots = {kind: 'braille', width: 2, height: 4};

const letters: Dots = {kind: 'letters', width: 1, height: 1};

export const pixelDots = ({character}: Resolution): Dots => ({kind: 'pixels', ...character});

const mostColumnsPerCell = 32;
const leastCellsInView = 3;

export function terminalViewSize(
	{width, height}: Size,
	resolution: Resolution,
	style = resolution.styles[0],
): ViewSize {
	const size = {width, height: height * 2, fills: true};
	if (style === 'plain') return {...size, closest: 1, dots: letters};
	const columns = Math.floor(Math.min(size.width, size.height) / leastCellsInView);
	const closest = Math.min(mostColumnsPerCell, Math.max(2, columns));
	return {...size, closest, dots: style === 'pixels' ? pixelDots(resolution) : resolution.dots};
}

/** The board is drawn in square blocks. A block is one cell of several `pixels`, or one pixel of several `cells`. */
type Block = {
	cells: number;
	pixels: number;
	/** The pixels in a character. A picture has none. */
	dots?: Dots;
};

/** A camera's view, with its size in pixels. */
export type Projection = Size &
	Block & {
		/** The view's left and top edges, in pixels from the lower left corner of the start's block. */
		left: number;
		top: number;
	};

/** Allows for the rounding error in a scale such as 9 / 7. */
const epsilon = 1e-9;

function blockFor(scale: number, dots: Dots | undefined): Block {
	if (hasSquares({dots}) && scale <= 1) {
		// A row is two half blocks high, so a cell must be an even number of them to fill whole rows.
		const columns = Math.floor(1 / scale + epsilon);
		return {dots: halfBlocks, cells: 1, pixels: Math.max(1, columns - (columns % 2))};
	}
	const pixelsPerCell = Math.min((dots?.width ?? 1) / scale, dots?.kind === 'letters' ? 1 : Infinity);
	// Real pixels can show a cell of any size.
	if (dots?.kind === 'pixels') return {dots, cells: 1, pixels: pixelsPerCell};
	return {
		dots,
		cells: Math.max(1, Math.ceil(8 / pixelsPerCell - epsilon) / 8),
		pixels: Math.max(1, Math.floor(pixelsPerCell + epsilon)),
	};
}

/** The scale that a view really shows when it is asked for one. */
export function shownScale(scale: number, viewSize: ViewSize): number {
	const {cells, pixels, dots} = blockFor(scale, viewSize.dots);
	return (cells * (dots?.width ?? 1)) / pixels;
}

export function project({centre, scale}: Camera, viewSize: ViewSize): Projection {
	const {cells, pixels, dots} = blockFor(scale, viewSize.dots);
	const width = viewSize.width * (dots?.width ?? 1);
	const height = dots ? (viewSize.height / 2) * dots.height : viewSize.height;
	// Where cells are whole characters, the view moves by whole rows and by pairs of columns.
	const stride = dots?.kind === 'half blocks' && pixels > 1 ? 2 : 1;
	// Blocks are aligned to the grid and not to the camera, or the trail would shimmer as the camera moved.
	const edge = (cell: number, offset: number): number =>
		Math.round((((cell + 0.5) / cells) * pixels + offset) / stride) * stride;
	return {
		width,
		height,
		cells,
		pixels,
		dots,
		left: edge(centre[0], -width / 2),
		top: edge(centre[1], height / 2),
	};
}

/** The smallest projection that holds some bounds. */
export function projectAround(bounds: Bounds, scale: number, dots: Dots): Projection {
	const block = blockFor(scale, dots);
	const lowEdge = (cell: number): number => Math.floor(cell / block.cells) * block.pixels;
	const highEdge = (cell: number): number => lowEdge(cell) + block.pixels;
	const left = lowEdge(bounds.left);
	const top = highEdge(bounds.top);
	return {...block, left, top, width: highEdge(bounds.right) - left, height: top - lowEdge(bounds.bottom)};
}

/** The top left pixel of a position's block. When zoomed in, the position may lie between cells. */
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
	return cellsUnder(projection, [column * dots.width, row * dots.height], dots);
}

/** Whether a view draws a cell close up as a square of several characters. */
export const hasSquares = ({dots}: {dots?: Dots}): boolean =>
	dots?.kind === 'half blocks' || dots?.kind === 'braille';
