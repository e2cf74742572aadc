/** The rope: round knots on one smooth curve. */
import {clamp, minus, type Point} from '../../common/geometry.js';
import {knotLabel} from '../labels.js';
import {knotShades, paint} from '../palette.js';
import {type DrawnKnot, hasMoved, type Scene, topKnots} from '../scene.js';
import {areaAround, boxPath, circlePath, fill, pathPoint, type Shape, stroke, textShapes} from './shapes.js';
import {isCloseUp, isInView, type PixelView, toPixels} from './view.js';

/** A small knot takes up more of its cell, to leave room for its label. */
export const knotRadius = ({cellSize}: PixelView): number =>
	clamp(cellSize * 0.27 + 2.6, 1.5, Math.max(1.5, cellSize * 0.45));

const leastLabelledRadius = 6.5;

/** A control point for the curve that leaves `from` for `to`. It lies along the line from the point `before` to `to`. */
function controlPoint(before: Point, from: Point, to: Point): Point {
	const [dx, dy] = minus(to, before);
	// The limit keeps a short link, between knots that are about to meet, from making a loop.
	const reach = Math.min(0.2, Math.hypot(...minus(to, from)) / (Math.hypot(dx, dy) || 1) / 2.5);
	return [from[0] + dx * reach, from[1] + dy * reach];
}

/** Each link is a piece of a spline through the knots. While moves are shown, one that did not pull is thin. */
function linkShapes({rope, showMoves}: Scene, view: PixelView): Shape[] {
	const width = Math.max(1.5, knotRadius(view) * 0.5);
	const points = rope.map(({at}) => toPixels(view, at));
	const links: Shape[] = [];
	for (let index = rope.length - 1; index > 0; index--) {
		const knot = rope[index];
		const [from, to] = [points[index - 1], points[index]];
		const isHidden = Math.hypot(...minus(to, from)) < 0.01;
		if (isHidden || rope[index - 1].knot !== knot.knot - 1) continue;
		const curve = [
			controlPoint(points[index - 2] ?? from, from, to),
			controlPoint(points[index + 1] ?? to, to, from),
			to,
		];
		const path = `M${pathPoint(from)}C${curve.map(pathPoint).join(' ')}`;
		if (showMoves && !hasMoved(knot)) links.push(stroke(path, paint.slack + knot.shade, width / 2));
		else links.push(stroke(path, (isCloseUp(view) ? paint.link : paint.knot) + knot.shade, width));
	}
	return links;
}

/** Knots under the top one show as the edges of a stack, with their number beside it. */
function pileShapes(top: DrawnKnot, covers: number, [x, y]: Point, radius: number): Shape[] {
	const offset = Math.max(1.5, radius / 5);
	const edges = [2, 1]
		.filter((depth) => depth <= covers)
		.map((depth) => {
			const shade = Math.min(knotShades - 1, top.shade + depth * 3);
			const edgePaint = (depth === 1 ? paint.link : paint.slack) + shade;
			return fill(circlePath([x + depth * offset, y + depth * offset], radius), edgePaint);
		});
	return edges;
}

function knotShapes(scene: Scene, view: PixelView): Shape[] {
	const radius = knotRadius(view);
	const piles = topKnots(scene.rope)
		.map((pile) => ({...pile, centre: toPixels(view, pile.top.at)}))
		.filter(({centre}) => isInView(view, centre, radius * 2));
	return piles.flatMap(({top, covers, centre}) => {
		const disc = fill(circlePath(centre, radius), top.paint);
		if (radius < leastLabelledRadius) return disc;
		const label = knotLabel(top.knot, scene.journey.knots, radius < 12 ? 2 : 3) ?? '';
		const size = radius * Math.min(1.35, 2.6 / Math.max(1, label.length));
		return [
			...pileShapes(top, covers, centre, radius),
			disc,
			...(label ? textShapes(label, centre, {size, paint: paint.label, bold: true, align: 'centre'}) : []),
		];
	});
}

/** On an exact map with small cells, a knot is a square like any other cell. */
const knotSquares = ({rope}: Scene, view: PixelView): Shape[] =>
	topKnots(rope).map(({top}) => ({
		...fill(boxPath(areaAround(toPixels(view, top.cell), view.cellSize)), top.paint),
		hardEdges: true,
	}));

export function ropeShapes(scene: Scene, view: PixelView): Shape[] {
	if (view.exact && !isCloseUp(view)) return knotSquares(scene, view);
	const shapes = [...linkShapes(scene, view), ...knotShapes(scene, view)];
	const [head] = scene.rope;
	// From far away the rope is a speck, so a ring points out its head.
	if (head?.knot === 0 && !isCloseUp(view))
		shapes.push(stroke(circlePath(toPixels(view, head.at), knotRadius(view) + 5), paint.rope, 1.6));
	return shapes;
}
