/** The rope when zoomed in. A knot moves by whole characters, so its label is always in the same place within it. */
import {type Area, minus} from '../../common/geometry.js';
import {verdictSign} from '../annotations.js';
import {arrowOf, knotLabel} from '../labels.js';
import {paint} from '../palette.js';
import {type DrawnKnot, hasMoved, type Scene, topKnots} from '../scene.js';
import type {CellLayout} from './cell-layout.js';
import {linkBetween} from './links.js';
import type {Painter} from './painter.js';

function drawLinks(painter: Painter, layout: CellLayout, {rope, showMoves}: Scene): void {
	for (const [index, knot] of rope.entries()) {
		const leader = rope[index - 1];
		if (leader?.knot !== knot.knot - 1) continue;
		const isSlack = showMoves && !hasMoved(knot);
		for (const {column, row, glyph} of linkBetween(layout.areaOf(leader.at), layout.areaOf(knot.at))) {
			painter.put(column, row, glyph, (isSlack ? paint.slack : paint.link) + knot.shade);
			painter.reserve({left: column, top: row, width: 1, height: 1});
		}
	}
}

/** Fills an area with an oval of half blocks. One that is a single row high is a plain bar. */
function drawOval(painter: Painter, {left, top, width, height}: Area, colour: number): void {
	const covers = (x: number, halfRow: number): boolean =>
		Math.hypot((2 * x + 1) / width - 1, (halfRow + 0.5) / height - 1) <= 1.06;
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const upper = covers(x, 2 * y);
			const lower = covers(x, 2 * y + 1);
			if (upper && lower) painter.put(left + x, top + y, ' ', paint.floor, colour);
			else if (lower) painter.put(left + x, top + y, '▄', colour, paint.floor);
			// In some fonts `▀` stops short of the top, and would leave a seam across the knot.
			else if (upper) painter.put(left + x, top + y, '▄', paint.floor, colour);
			else painter.put(left + x, top + y, ' ', paint.floor, paint.floor);
		}
	}
}

/** Where knots do not touch, their numbers cannot run together, so each has its own. */
function nameOf(knot: number, knots: number, {rows, knot: {width}}: CellLayout): string {
	const number = String(knot);
	return knotLabel(knot, knots, width) ?? (rows > 1 && number.length <= width ? number : '•');
}

/** What follows a knot's label: whether it is correct, or else the way that it has just moved. */
function signOf(scene: Scene, knot: DrawnKnot, layout: CellLayout): string {
	const showsMove = scene.showMoves && layout.knot.width >= 5 && hasMoved(knot);
	return (
		verdictSign(scene, knot.knot) || (showsMove ? arrowOf(minus(knot.cell, knot.before ?? knot.cell)) : '')
	);
}

function drawKnot(painter: Painter, layout: CellLayout, scene: Scene, knot: DrawnKnot): void {
	const area = layout.areaOf(knot.at);
	const [column, row] = layout.centreOf(knot.at);
	const {filled} = painter.appearance;
	const name = nameOf(knot.knot, scene.journey.knots, layout);
	const sign = signOf(scene, knot, layout);
	// In a wide knot, a space between the two keeps them centred.
	const parts = sign ? [name, sign] : [name];
	const text = parts.join(area.width >= name.length + 4 ? ' ' : '').slice(0, area.width);

	if (filled) drawOval(painter, area, knot.paint);
	else
		painter.label([area.left, row], layout.rows > 1 ? `(${' '.repeat(area.width - 2)})` : '  ', knot.paint);
	painter.label([column - Math.floor((text.length - 1) / 2), row], text, knot.paint);
	painter.reserve(area);
}

export function drawRope(painter: Painter, layout: CellLayout, scene: Scene): void {
	// With one row to a cell, knots touch and leave no room for links.
	if (layout.rows > 1) drawLinks(painter, layout, scene);
	for (const {top} of topKnots(scene.rope)) drawKnot(painter, layout, scene, top);
}
