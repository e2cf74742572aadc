/** A few words on the board, as near to a knot as they can go without hiding any. */
import {boundsAt, clamp, contains, type Point, type Size} from '../common/geometry.js';
import {type Drawing, letter} from './drawing.js';
import {paint} from './palette.js';
import {cellsUnder, type Projection} from './projection.js';
import {middleOf} from './rope-layer.js';
import type {DrawnKnot} from './scene.js';

/** `brief` stands for the words where they do not fit right beside the knot. `on` is the paint behind them. */
export type CallOut = {near: Point; text: string; brief: string; on: number};

/** How many rows away the brief words may go. */
const farthestRow = 12;

/** The middle of the nearest box of some size that keeps a `margin` from every knot. */
function freePlace(
	view: Projection,
	rope: DrawnKnot[],
	near: Point,
	box: Size,
	margin: number,
	rows: number,
): Point | undefined {
	const [x, y] = middleOf(view, near);
	const [across, down] = [box.width / 2 + margin, box.height / 2 + margin];
	const hair = 0.01;
	const taken = rope.flatMap(({cell, before = cell}) => [middleOf(view, cell), middleOf(view, before)]);
	const offsets: Point[] = [];
	for (let row = -rows; row <= rows; row++) {
		const dy = Math.sign(row) * (down + hair + (Math.abs(row) - 1) * margin);
		offsets.push([0, dy]);
		if (row === 0 || rows > 1) offsets.push([across + hair, dy], [-across - hair, dy]);
	}
	return offsets
		.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
		.map(([dx, dy]): Point => [clamp(x + dx, box.width / 2, view.width - box.width / 2), y + dy])
		.filter(([, middle]) => middle >= box.height / 2 && middle <= view.height - box.height / 2)
		.find((place) =>
			taken.every((knot) => Math.abs(knot[0] - place[0]) >= across || Math.abs(knot[1] - place[1]) >= down),
		);
}

export function drawCallOut(
	{shapes, labels}: Drawing,
	view: Projection,
	rope: DrawnKnot[],
	{near, on, ...words}: CallOut,
): void {
	const size = !view.dots && view.width >= 340 ? 2 : 1;
	const glyph = view.dots ?? {width: letter.width * size, height: letter.height * size};
	const [found] = [words.text, words.brief].flatMap((text, brief) => {
		const box = {width: (text.length + 2) * glyph.width, height: glyph.height};
		const centre = freePlace(
			view,
			rope,
			near,
			box,
			Math.max(view.pixels * 0.4, glyph.width),
			brief ? farthestRow : 1,
		);
		return centre ? {text, box, centre} : [];
	});
	if (!found || !contains(cellsUnder(view), boundsAt(near))) return;
	const {text, box, centre} = found;
	labels.push({text: ` ${text} `, centre, paint: paint.label, on, size});
	// A terminal gives a label its ground; a picture must draw one.
	const corner: Point = [Math.round(centre[0] - box.width / 2), Math.round(centre[1] - box.height / 2)];
	if (!view.dots) shapes.push({kind: 'box', corner, width: box.width, height: box.height + size, paint: on});
}
