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

/** The board's rows, without notes. `style` is given each run of floor, the start, and each knot with its number. */
export function boardCharacters(
	knots: readonly Point[],
	bounds: Bounds,
	style: (text: string, knot?: number) => string = (text) => text,
): string[] {
	const {width, height} = sizeOf(bounds);
	const rows: string[][] = Array.from({length: height}, () => []);
	const put = (cell: Point, glyph: string): void => {
		if (contains(bounds, boundsAt(cell))) rows[bounds.top - cell[1]][cell[0] - bounds.left] = glyph;
	};
	put(origin, style('s'));
	for (let knot = knots.length - 1; knot >= 0; knot--)
		put(knots[knot], style(knotLabel(knot, knots.length, 1) ?? 'o', knot));
	const floor = (length: number): string => (length > 0 ? style('.'.repeat(length)) : '');
	return rows.map((row) => {
		let [text, end] = ['', 0];
		row.forEach((glyph, column) => {
			[text, end] = [text + floor(column - end) + glyph, column + 1];
		});
		return text + floor(width - end);
	});
}

/** The board's rows, with the notes on knots that are covered or out of view. */
function boardRows(knots: readonly Point[], bounds: Bounds): string[] {
	const inView = (cell: Point): boolean => contains(bounds, boundsAt(cell));
	const rows = boardCharacters(knots, bounds);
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
