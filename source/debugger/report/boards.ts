import {boundsAt, include, type Point, sizeOf} from '../../common/geometry.js';
import {boardRows} from '../../formats/board-text.js';
import type {Knots} from '../../rope/journey.js';
import {sideBySide} from './report.js';

/** Ropes under their titles, on boards of the same cells, which hold the knots within `reach` of the centre. */
export function boardsAround(centre: Point, reach: number, ropes: Record<string, Knots>): string[] {
	const bounds = boundsAt(centre);
	for (const cell of Object.values(ropes).flat()) {
		if (!cell || cell.some((value, axis) => Math.abs(value - centre[axis]) > reach)) continue;
		include(bounds, cell[0] - 1, cell[1] - 1);
		include(bounds, cell[0] + 1, cell[1] + 1);
	}
	const {width, height} = sizeOf(bounds);
	const outOfView: Point = [bounds.left - 1, 0];
	const boards = Object.entries(ropes).map(([title, knots]) => {
		const rows = boardRows(
			knots.map((cell) => cell ?? outOfView),
			bounds,
		);
		return [title, ...rows.slice(0, height).map((row) => row.slice(0, width))];
	});
	return sideBySide(...boards);
}
