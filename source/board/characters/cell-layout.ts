/** Where cells and knots lie among the characters, when a cell is a whole number of rows. */
import type {Area, Point, Size} from '../../common/geometry.js';
import type {Projection} from '../projection.js';

export type CellLayout = {
	/** A cell is this many rows high, and twice as many columns wide, which makes it square. */
	rows: number;
	/** The size of a knot, and of the tile on a visited cell. */
	knot: Size;
	/** The character that holds the label of a knot at a position, which may be between cells. */
	centreOf(position: Point): Point;
	/** The characters that a knot at a position covers. */
	areaOf(position: Point): Area;
};

const oddAtMost = (value: number): number => Math.floor((value - 1) / 2) * 2 + 1;

/**
 * Both sides are odd, so that the label has a character in the very middle. A knot is more than half a cell wide,
 * because `╲` is twice as steep as a cell's diagonal, and must still reach from one knot to the next.
 */
function knotSize(rows: number, filled: boolean): Size {
	if (rows === 1) return {width: 2, height: 1};
	const width = oddAtMost(rows + 2);
	return {width, height: filled ? oddAtMost(Math.min(rows - 1, (width + 1) / 2)) : 1};
}

export function layoutOf(view: Projection, filled: boolean): CellLayout {
	const rows = view.pixels / 2;
	const knot = knotSize(rows, filled);
	// With one row to a cell, knots move by whole cells, or they would lie half on their neighbours.
	const columnOf = (x: number): number => (rows === 1 ? Math.round(x) * 2 : Math.round(x * view.pixels));
	const centreOf = ([x, y]: Point): Point => [
		columnOf(x) - view.left + rows - 1,
		view.top / 2 - Math.round((y + 1) * rows) + Math.floor(rows / 2),
	];
	const areaOf = (position: Point): Area => {
		const [column, row] = centreOf(position);
		return {left: column - Math.floor((knot.width - 1) / 2), top: row - (knot.height - 1) / 2, ...knot};
	};
	return {rows, knot, centreOf, areaOf};
}
