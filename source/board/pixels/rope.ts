/** The rope: round knots on one smooth curve. */
import {clamp, minus, type Point} from '../../common/geometry.js';
import {knotLabel} from '../labels.js';
import {knotShades, paint} from '../palette.js';
import {hasMoved, type Pile, pilesOf, type Scene} from '../scene.js';
import {
	areaAround,
	boxPath,
	circlePath,
	fill,
	linePath,
	pathPoint,
	type Shape,
	stroke,
	textShapes,
} from './shapes.js';
import {hasLargeCells, isOnPicture, type PixelView, toPixels} from './view.js';

/** A small knot takes up more of its cell, to leave room for its label. */
export const knotRadius = ({cellSize}: PixelView): number =>
	clamp(cellSize * 0.27 + 2.6, 1.5, Math.max(1.5, cellSize * 0.45));

const leastLabelledRadius = 6.5;

/** A control point for the curve that leaves `from` for `to`. It lies along the line from the point `before` to `to`. */
function controlPoint(before: Point, from: Point, to: Point): Point {
	const [dx, dy] = minus(to, before);
	// The limit keeps a short link, between knots that are about to meet, from making a loop.
	const reach = Math.min(0.17, Math.hypot(...minus(to, from)) / (Math.hypot(dx, dy) || 1) / 2.5);
	return [from[0] + dx * reach, from[1] + dy * reach];
}

/**
 * Each link is a piece of a spline through the knots. While moves are shown, links are straight and thin
 * like the arrows, and one that did not pull is thinner still.
 */
function linkShapes({rope, showMoves}: Scene, view: PixelView): Shape[] {
	const width = Math.max(1.5, knotRadius(view) * (showMoves ? 0.24 : 0.42));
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
		const path = showMoves ? linePath(from, to) : `M${pathPoint(from)}C${curve.map(pathPoint).join(' ')}`;
		links.push(stroke(path, knot.paint, showMoves && !hasMoved(knot) ? width / 2 : width));
	}
	return links;
}

type PlacedPile = Pile & {centre: Point};

/** The knots under the top one show as the edges of a stack. */
function stackShapes({top, covered, centre: [x, y]}: PlacedPile, radius: number): Shape[] {
	const offset = Math.max(1.5, radius / 5);
	return [2, 1]
		.filter((depth) => depth <= covered.length)
		.map((depth) => {
			const shade = Math.min(knotShades - 1, top.shade + depth * 3);
			const edgePaint = (depth === 1 ? paint.link : paint.slack) + shade;
			return fill(circlePath([x + depth * offset, y + depth * offset], radius), edgePaint);
		});
}

function knotShapes(pile: PlacedPile, knots: number, radius: number): Shape[] {
	const {top, centre} = pile;
	const disc = fill(circlePath(centre, radius), top.paint);
	if (radius < leastLabelledRadius) return [disc];
	const label = knotLabel(top.knot, knots, radius >= 12 ? 3 : 2) ?? '';
	const size = radius * Math.min(1.35, 2.6 / label.length);
	return [
		...stackShapes(pile, radius),
		disc,
		...(label ? textShapes(label, centre, {size, paint: paint.label, bold: true, align: 'centre'}) : []),
	];
}

/** On an exact map with small cells, a knot is a square like any other cell. */
const knotSquares = (scene: Scene, view: PixelView): Shape[] =>
	pilesOf(scene).map(({top}) => ({
		...fill(boxPath(areaAround(toPixels(view, top.cell), view.cellSize)), top.paint),
		hardEdges: true,
	}));

export function ropeShapes(scene: Scene, view: PixelView): Shape[] {
	if (view.exact && !hasLargeCells(view)) return knotSquares(scene, view);
	const radius = knotRadius(view);
	const piles = pilesOf(scene)
		.map((pile) => ({...pile, centre: toPixels(view, pile.top.at)}))
		.filter(({centre}) => isOnPicture(view, centre, radius * 2));
	// In a comparison, a rim in the floor's colour keeps a pink knot apart from a pink cell.
	const rimmed = hasLargeCells(view) ? piles.filter(({top}) => top.paint === paint.differs) : [];
	const shapes = [
		...rimmed.map(({centre}) => fill(circlePath(centre, radius * 1.12), paint.floor)),
		...linkShapes(scene, view),
		...piles.flatMap((pile) => knotShapes(pile, scene.journey.knots, radius)),
	];
	const [head] = scene.rope;
	// From far away the rope is a speck, so a ring points out its head.
	if (head?.knot === 0 && !hasLargeCells(view))
		shapes.push(stroke(circlePath(toPixels(view, head.at), radius + 5), paint.rope, 1.6));
	return shapes;
}
