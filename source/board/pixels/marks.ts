/** The marks that explain a step: arrows for moves, a knot's gap, outlines round cells, and a tick or a cross. */
import {minus, type Point} from '../../common/geometry.js';
import {type Annotation, verdictSign} from '../annotations.js';
import {paint} from '../palette.js';
import {type DrawnKnot, gapOf, hasMoved, type Scene} from '../scene.js';
import {knotRadius} from './rope.js';
import {circlePath, fill, linePath, type Shape, signShape, stroke} from './shapes.js';
import {hasLargeCells, type PixelView, toPixels} from './view.js';

const lineWidth = (view: PixelView): number => Math.min(3.5, Math.max(1.5, view.cellSize / 24));

/** An arrow from the cell that a knot has left to the edge of the knot. It runs beside any link between the two. */
function arrow({before, at}: DrawnKnot, view: PixelView): Shape[] {
	const [from, to] = [toPixels(view, before ?? at), toPixels(view, at)];
	const [dx, dy] = minus(to, from);
	const angle = Math.atan2(dy, dx);
	const back = ([x, y]: Point, length: number, turn = 0): Point => [
		x - length * Math.cos(angle + turn),
		y - length * Math.sin(angle + turn),
	];
	const clearance = knotRadius(view) + lineWidth(view) / 2;
	const length = Math.hypot(dx, dy) - clearance - knotRadius(view);
	const headLength = Math.min(view.cellSize / 5, lineWidth(view) * 5);
	// A knot that has only begun to glide has no room behind it.
	if (length < headLength / 2) return [];
	// Of the two sides, it takes the lower or the left, away from a knot's tick or cross.
	const side = dx + dy / 2 > 0 ? -Math.PI / 2 : Math.PI / 2;
	const tip = back(back(to, clearance), knotRadius(view) * 0.55, side);
	const shaft = linePath(back(tip, Math.max(length, headLength)), back(tip, headLength / 2));
	const head = `${linePath(tip, back(tip, headLength, 0.5), back(tip, headLength, -0.5))}z`;
	return [stroke(shaft, paint.text, lineWidth(view) * 0.8), fill(head, paint.text)];
}

/** An outline is larger than a knot, which may be standing in it. */
export const outlineRadius = (view: PixelView): number => Math.max(7, knotRadius(view) + lineWidth(view) * 2);

export function outlineShape({cell, paint: outlinePaint}: Annotation, view: PixelView): Shape {
	const radius = outlineRadius(view);
	const dash = (2 * Math.PI * radius) / Math.round(radius / lineWidth(view) / 0.8);
	const dashes = hasLargeCells(view) ? [dash * 0.65, dash * 0.35] : undefined;
	return stroke(circlePath(toPixels(view, cell), radius), outlinePaint, lineWidth(view), dashes);
}

/** The gap runs across, and then up or down, from where the moving knot was to its leader. */
export function gapCorners(scene: Scene, view: PixelView): Point[] {
	const gap = gapOf(scene);
	if (!gap || !hasLargeCells(view)) return [];
	return [gap.from, [gap.to[0], gap.from[1]] as const, gap.to].map((cell) => toPixels(view, cell));
}

export function gapShapes(scene: Scene, view: PixelView): Shape[] {
	const corners = gapCorners(scene, view);
	return corners.length > 0 ? [stroke(linePath(...corners), paint.accent, lineWidth(view))] : [];
}

/** A difference is explained by two moves, its knot's and the leader's. Otherwise every move has an arrow. */
export function arrowShapes({rope, difference, showMoves}: Scene, view: PixelView): Shape[] {
	if (!showMoves || !hasLargeCells(view)) return [];
	const isShown = ({knot}: DrawnKnot): boolean =>
		!difference || knot === difference.knot.knot || knot === difference.knot.knot - 1;
	return rope.filter((knot) => hasMoved(knot) && isShown(knot)).flatMap((knot) => arrow(knot, view));
}

/** A badge on the edge of the first knot that differs. */
export function verdictShapes(scene: Scene, view: PixelView): Shape[] {
	const knot = scene.difference?.knot;
	const sign = knot && verdictSign(scene, knot.knot);
	if (!sign || !hasLargeCells(view)) return [];
	const [x, y] = toPixels(view, knot.at);
	const offset = knotRadius(view) * 0.78;
	const centre: Point = [x + offset, y - offset];
	const radius = Math.max(5.5, knotRadius(view) * 0.45);
	return [
		fill(circlePath(centre, radius * 1.18), paint.floor),
		fill(circlePath(centre, radius), sign === '✓' ? paint.accent : paint.wrong),
		signShape(sign, centre, radius * 0.45, paint.floor),
	];
}
