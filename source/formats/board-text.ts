/** A rope as the puzzle draws it. */

import {knotLabel} from '../board/labels.js';
import {cellsUnder, project} from '../board/projection.js';
import {type Axes, cellText} from '../common/axes.js';
import {type Bounds, boundsAt, contains, origin, type Point, type Size, sizeOf} from '../common/geometry.js';
import {covers, knotName, namesText} from '../rope/explain.js';

/** A larger board is too large to read, so only a window around the head is shown. */
const largestWhole: Size = {width: 80, height: 50};
const defaultWindow: Size = {width: 41, height: 21};

/** The size of the window to show, or undefined where the whole board is small enough. */
export function windowFor(board: Bounds, asked?: Size): Size | undefined {
	const {width, height} = sizeOf(board);
	const limit = asked ?? largestWhole;
	return width <= limit.width && height <= limit.height ? undefined : (asked ?? defaultWindow);
}

export function boardRows(knots: readonly Point[], bounds: Bounds): string[] {
	const {width, height} = sizeOf(bounds);
	const inView = (cell: Point): boolean => contains(bounds, boundsAt(cell));
	const rows: string[] = new Array(height).fill('.'.repeat(width));
	const put = (cell: Point, glyph: string): void => {
		if (!inView(cell)) return;
		const [row, column] = [bounds.top - cell[1], cell[0] - bounds.left];
		rows[row] = rows[row].slice(0, column) + glyph + rows[row].slice(column + 1);
	};
	put(origin, 's');
	for (let knot = knots.length - 1; knot >= 0; knot--)
		put(knots[knot], knotLabel(knot, knots.length, 1) ?? 'o');

	const notes = new Map<number, string[]>();
	for (const {cell, note} of covers(knots).filter(({cell}) => inView(cell))) {
		notes.set(bounds.top - cell[1], [...(notes.get(bounds.top - cell[1]) ?? []), note]);
	}
	for (const [row, texts] of notes) rows[row] += `  (${texts.join('; ')})`;

	const missing = knots.flatMap((cell, knot) => (inView(cell) ? [] : [knotName(knot, knots.length)]));
	return missing.length > 0 ? [...rows, `(out of view: ${namesText(missing, 10)})`] : rows;
}

/** The whole board, or a window around the head, under a line that gives its corners. */
export function boardText(
	knots: readonly Point[],
	board: Bounds,
	window: Size | undefined,
	axes: Axes,
): string {
	if (!window) return boardRows(knots, board).join('\n');
	const view = cellsUnder(project({centre: knots[0], scale: 1}, {...window, closest: 1}));
	const [topLeft, bottomRight] = [
		cellText([view.left, view.top], axes),
		cellText([view.right, view.bottom], axes),
	];
	return [`top left ${topLeft}, bottom right ${bottomRight}`, ...boardRows(knots, view)].join('\n');
}
