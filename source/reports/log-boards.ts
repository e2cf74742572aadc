import {knotLabel} from '../board/labels.js';
import {type Bounds, boundsAt, include, type Point, sizeOf} from '../common/geometry.js';
import {aligned} from '../common/words.js';
import type {Knots} from '../rope/journey.js';
import {indented} from './report.js';

/** Three boards fit side by side if none reaches further than this from the knot in question. */
const reach = 9;

function rowsOf(knots: Knots, bounds: Bounds): string[] {
	const {width, height} = sizeOf(bounds);
	const rows = Array.from({length: height}, () => Array<string>(width).fill('.'));
	for (const [knot, cell] of [...knots.entries()].reverse()) {
		const row = cell && rows[bounds.top - cell[1]];
		if (row?.[(cell?.[0] ?? 0) - bounds.left] && cell)
			row[cell[0] - bounds.left] = knotLabel(knot, knots.length, 1) ?? 'o';
	}
	return rows.map((row) => row.join(''));
}

/** Ropes under their titles, on boards of the same cells. */
export function boardsAround(centre: Point, ropes: [title: string, knots: Knots][]): string[] {
	const bounds = boundsAt(centre);
	for (const cell of ropes.flatMap(([, knots]) => knots)) {
		if (!cell || cell.some((value, axis) => Math.abs(value - centre[axis]) > reach)) continue;
		include(bounds, cell[0] - 1, cell[1] - 1);
		include(bounds, cell[0] + 1, cell[1] + 1);
	}
	const boards = ropes.map(([title, knots]) => [title, ...rowsOf(knots, bounds)]);
	const rows = aligned(boards[0].map((_, row) => boards.map((board) => board[row])));
	return indented(
		rows.map((row) => row.join('    ').trimEnd()),
		4,
	);
}
