/** The board when a cell is at least one row high. A cell is a square, twice as many columns wide, and a knot fills it. */
import {type Area, boundsAt, contains, minus, origin, type Point} from '../../common/geometry.js';
import {knotName} from '../../rope/explain.js';
import {annotationsOf, verdictSign} from '../annotations.js';
import {arrowOf, knotLabel, knotRanges, tileGlyph} from '../labels.js';
import {glyphPaint, paint} from '../palette.js';
import {cellsUnder, type Projection} from '../projection.js';
import {hasMoved, type Pile, pilesOf, type Scene} from '../scene.js';
import {tilesIn} from '../tiles.js';
import {drawBox, drawCaption, drawCursor} from './annotations.js';
import type {Painter} from './painter.js';

/** The characters that a position covers. In one row, knots move by whole cells, or they would lie half on their neighbours. */
function areaOf(view: Projection, [x, y]: Point): Area {
	const [width, height] = [view.pixels, view.pixels / 2];
	const left = height === 1 ? Math.round(x) * width : Math.round(x * width);
	return {left: left - view.left, top: view.top / 2 - Math.round((y + 1) * height), width, height};
}

/** Where a text starts, if it is in the middle of an area. */
const middleOf = ({left, top, width, height}: Area, text: string): Point => [
	left + Math.floor((width - text.length) / 2),
	top + Math.floor((height - 1) / 2),
];

/** Without colour, a visited cell is shaded, unless its glyph says more. */
function drawTile(painter: Painter, area: Area, tile: number): void {
	const glyph = tileGlyph(tile);
	if (painter.appearance.filled) painter.fill(area, ' ', paint.floor, tile);
	else if (glyph === '#') painter.fill(area, '░', paint.floor);
	else painter.write(middleOf(area, glyph), glyph, glyphPaint(tile));
}

function drawFloor(painter: Painter, scene: Scene, view: Projection): void {
	const seen = cellsUnder(view);
	const {board = seen} = scene;
	const isWhole = scene.board !== undefined && contains(seen, board);
	// Small squares would flicker as the camera moves, and 16 colours have no shades that are faint enough.
	const isChequered = view.pixels >= (isWhole ? 4 : 6) && painter.appearance.colour > 1;
	const dotSpacing = isWhole || view.pixels >= 6 ? 1 : 4;
	// The trail is dimmed so that the rope stands out, except on the final map.
	const {width, height, first, paints} = tilesIn(scene, seen, 1, !scene.evenShades);
	for (let row = 0; row < height; row++) {
		for (let column = 0; column < width; column++) {
			const [x, y] = [first[0] + column, first[1] - row];
			const tile = paints[row * width + column];
			const hasFloor = isChequered || (x % dotSpacing === 0 && y % dotSpacing === 0);
			if (tile === paint.floor && !(hasFloor && contains(board, boundsAt([x, y])))) continue;
			const area = areaOf(view, [x, y]);
			if (tile !== paint.floor) drawTile(painter, area, tile);
			else if (isChequered) painter.fill(area, ' ', paint.floor, paint.square + ((x + y) & 1));
			else painter.write(middleOf(area, '·'), '·', paint.dot);
		}
	}
	const start = areaOf(view, origin);
	if (painter.appearance.filled) drawTile(painter, start, paint.start);
	painter.label(middleOf(start, 's'), 's', paint.start);
}

/** A knot's name, and whether it is correct or else the way that it has just moved. */
function labelOf({top: knot, covered}: Pile, scene: Scene, {width, height}: Area): string {
	const {knots} = scene.journey;
	const number = height > 1 && String(knot.knot).length < width ? String(knot.knot) : '•';
	const name = knotLabel(knot.knot, knots, width) ?? number;
	const arrow = scene.showMoves && hasMoved(knot) ? arrowOf(minus(knot.cell, knot.before ?? knot.cell)) : '';
	// One row has no room to name the covered knots.
	const sign = verdictSign(scene, knot.knot) || (height > 1 ? arrow : covered.length > 0 ? '+' : '');
	return [name, ...(sign ? [sign] : [])].join(width >= name.length + 4 ? ' ' : '').slice(0, width);
}

function drawKnot(painter: Painter, pile: Pile, scene: Scene, area: Area): void {
	const {top: knot, covered} = pile;
	const {filled, colour} = painter.appearance;
	// With 16 colours or none, neighbours have no shades to tell them apart, so each has an outline.
	const isOutlined = (!filled || colour === 1) && area.height > 1;
	painter.fill(area, ' ', paint.floor, filled && !isOutlined ? knot.paint : paint.floor);
	if (isOutlined) drawBox(painter, area, filled ? knot.paint : paint.text);
	const label = labelOf(pile, scene, area);
	painter.label(middleOf(area, label), label, knot.paint);
	painter.reserve(area);
	if (covered.length === 0 || area.height === 1) return;

	// The knots under it are named on a strip along its lower edge.
	const strip = {...area, top: area.top + area.height - 1, height: 1};
	const stripPaint = covered[covered.length - 1].paint;
	const names = knotRanges(
		covered.map((each) => each.knot),
		(each) => knotName(each, scene.journey.knots),
		',',
	);
	const text = names.length <= area.width ? names : `+${covered.length}`;
	if (filled && !isOutlined) painter.fill(strip, ' ', paint.floor, stripPaint);
	painter.label(middleOf(strip, text), text, stripPaint);
}

export function drawCloseUp(painter: Painter, scene: Scene, view: Projection): void {
	const annotations = annotationsOf(scene).filter(({caption}) => caption);
	drawFloor(painter, scene, view);
	for (const {cell, paint: colour} of annotations) {
		drawBox(painter, areaOf(view, cell), colour);
		painter.reserve(areaOf(view, cell));
	}
	for (const pile of pilesOf(scene)) drawKnot(painter, pile, scene, areaOf(view, pile.top.at));
	if (scene.mark) drawCursor(painter, areaOf(view, scene.mark));
	for (const annotation of annotations) drawCaption(painter, areaOf(view, annotation.cell), annotation);
}
