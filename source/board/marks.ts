/** The marks that explain a rope: the start, moves, outlines, and the cell that was asked about. */
import {minus, origin, type Point} from '../common/geometry.js';
import type {Drawing} from './drawing.js';
import {arrowOf} from './labels.js';
import {paint} from './palette.js';
import {cornerOf, isCloseUp, type Projection, usesCharacters} from './projection.js';
import {beadRadius, isChip, isLabelled, letterSize, middleOf, pointOut, rowsTall} from './rope-layer.js';
import type {DrawnKnot, Scene} from './scene.js';
import {sideOf} from './tiles.js';

export function drawStart(drawing: Drawing, view: Projection, {evenShades}: Scene): void {
	const centre = middleOf(view, origin);
	const size = letterSize(view);
	if (isLabelled(view)) drawing.labels.push({text: 's ', centre, paint: paint.label, on: paint.start});
	else if (!isCloseUp(view)) pointOut(drawing, view, origin, 's', paint.start);
	else if (size > 0) {
		// It stands in a corner of its tile, where a knot does not hide it.
		const [left, top] = cornerOf(view, origin);
		const inset = usesCharacters(view) ? [rowsTall(view) > 3 ? 6 : 2, 6] : [size * 4, size * 4];
		const corner: Point = [left + inset[0], top + inset[1]];
		drawing.labels.push({
			text: 's',
			centre: corner,
			paint: evenShades ? paint.label : paint.text,
			behind: true,
			size: Math.ceil(size / 2),
		});
	}
}

/** Shows the way that a knot has just come. Close up in a terminal, the arrow is on the knot itself. */
export function drawMove(
	{shapes, labels}: Drawing,
	view: Projection,
	{before = origin, cell}: DrawnKnot,
): void {
	const move = minus(cell, before);
	const from = middleOf(view, before);
	if (isLabelled(view))
		labels.push({text: `${arrowOf(move)} `, centre: from, paint: paint.rope, behind: true});
	if (usesCharacters(view) || !isCloseUp(view)) return;
	const to = middleOf(view, cell);
	const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
	const back = ([x, y]: Point, length: number, turn = 0): Point => [
		x - length * Math.cos(angle + turn),
		y - length * Math.sin(angle + turn),
	];
	const [tip, barb] = [back(to, beadRadius(view) + 2), view.pixels / 6];
	const points = [back(tip, view.pixels * 0.36), tip, back(tip, barb, 0.6), tip, back(tip, barb, -0.6)];
	shapes.push({kind: 'line', points, thickness: Math.max(1, view.pixels / 20), paint: paint.text});
}

/** An outline of a knot that is not there: where it was, or where it should be. */
export function drawGhost({shapes, labels}: Drawing, view: Projection, cell: Point, value: number): void {
	const centre = middleOf(view, cell);
	const thickness = Math.max(usesCharacters(view) ? 2.5 : 1, view.pixels / 20);
	if (isLabelled(view)) labels.push({text: '○ ', centre, paint: value, behind: true});
	else if (isChip(view))
		labels.push({text: ' ○ ', centre, paint: paint.label, on: paint.highlight, behind: true});
	else if (isCloseUp(view))
		shapes.push({kind: 'ring', centre, radius: beadRadius(view) - thickness / 2, thickness, paint: value});
}

/** The knot that is moving alone, and its gap: across and then up or down, from where it was to its leader. */
export function gapOf({rope, knot}: Scene): {from: Point; to: Point} | undefined {
	const [from, to] = [
		rope.find((bead) => bead.knot === knot)?.before,
		rope.find((bead) => bead.knot + 1 === knot)?.cell,
	];
	return from && to && {from, to};
}

export function drawGap(drawing: Drawing, view: Projection, {from, to}: {from: Point; to: Point}): void {
	drawGhost(drawing, view, from, paint.accent);
	const points = [from, [to[0], from[1]] as const, to].map((cell) => middleOf(view, cell));
	if (isCloseUp(view)) drawing.shapes.push({kind: 'line', points, thickness: 2.2, paint: paint.accent});
}

export function drawMark(drawing: Drawing, view: Projection, cell: Point): void {
	const [x, y] = middleOf(view, cell);
	if (isCloseUp(view)) {
		const half = (sideOf(view) + view.pixels) / 4;
		const points = [
			[-1, -1],
			[1, -1],
			[1, 1],
			[-1, 1],
			[-1, -1],
		].map(([dx, dy]): Point => [x + dx * half, y + dy * half]);
		drawing.shapes.push({kind: 'line', points, thickness: view.pixels - sideOf(view), paint: paint.accent});
	} else if (isLabelled(view)) {
		for (const [text, side] of [
			['[', -1.5],
			[']', 1.5],
		] as const)
			drawing.labels.push({text, centre: [x + side, y], paint: paint.text});
	} else pointOut(drawing, view, cell, '◆', paint.highlight);
}
