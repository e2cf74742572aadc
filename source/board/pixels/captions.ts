/** An annotation's caption: a box of text that hides no knot, joined by a line to the outline round its cell. */
import {type Area, clamp, minus, type Point} from '../../common/geometry.js';
import type {Annotation} from '../annotations.js';
import {paint} from '../palette.js';
import type {Scene} from '../scene.js';
import {gapCorners, outlineRadius} from './marks.js';
import {knotRadius} from './rope.js';
import {areaAround, boxPath, fill, linePath, type Shape, stroke, textShapes, textWidth} from './shapes.js';
import {hasLargeCells, isOnPicture, type PixelView, toPixels} from './view.js';

/** A caption's box, and the two ends of its line. */
type CaptionPlace = {box: Area; from: Point; to: Point};

const directions = 16;
/** The lengths of line to try, as multiples of the text's size. */
const lineLengths = [0.7, 1.8, 3, 4.5, 6.5, 9];

const overlap = (a: Area, b: Area): boolean =>
	Math.max(a.left, b.left) < Math.min(a.left + a.width, b.left + b.width) &&
	Math.max(a.top, b.top) < Math.min(a.top + a.height, b.top + b.height);

const partWay = (from: Point, to: Point, part: number): Point => [
	from[0] + (to[0] - from[0]) * part,
	from[1] + (to[1] - from[1]) * part,
];

/** Places all around a cell, nearest first, each moved in from the edges of the view. */
function* placesAround({caption, cell}: Annotation, size: number, view: PixelView): Generator<CaptionPlace> {
	const [centre, radius] = [toPixels(view, cell), outlineRadius(view)];
	const [width, height] = [textWidth(caption, size) + size, size * 1.6];
	for (const length of lineLengths) {
		for (let direction = 0; direction < directions; direction++) {
			const angle = (direction / directions) * 2 * Math.PI;
			// The box's near edge, and not its middle, is at the end of the line.
			const offset = (unit: number, side: number): number =>
				unit * (radius + length * size) + (clamp(unit * 2, -1, 1) * side) / 2;
			const left = clamp(centre[0] + offset(Math.cos(angle), width) - width / 2, 2, view.width - width - 2);
			const top = clamp(
				centre[1] + offset(Math.sin(angle), height) - height / 2,
				2,
				view.height - height - 2,
			);
			const from: Point = [
				clamp(centre[0], left + size / 2, left + width - size / 2),
				clamp(centre[1], top + size / 2, top + height - size / 2),
			];
			const to = partWay(centre, from, radius / (Math.hypot(...minus(from, centre)) || 1));
			yield {box: {left, top, width, height}, from, to};
		}
	}
}

/** Small areas along a line, up to but not at its end. */
const areasAlong = (from: Point, to: Point): Area[] =>
	[0, 0.2, 0.4, 0.6, 0.8].map((part) => areaAround(partWay(from, to, part), 2));

/** What a caption must not cover: the knots, the middles of their links and arrows, the gap and the outlines. */
function obstacles(annotations: Annotation[], scene: Scene, view: PixelView): Area[] {
	const {rope} = scene;
	const gap = gapCorners(scene, view);
	const radius = knotRadius(view);
	const knots = rope
		.map(({cell}) => toPixels(view, cell))
		.filter((centre) => isOnPicture(view, centre, radius));
	const moves = rope.map(({cell, before = cell}) => toPixels(view, partWay(before, cell, 0.5)));
	const links = knots.slice(1).map((centre, index) => partWay(centre, knots[index], 0.5));
	return [
		...knots.map((centre) => areaAround(centre, radius * 2 + 4)),
		...[...links, ...moves]
			.filter((middle) => isOnPicture(view, middle))
			.map((middle) => areaAround(middle, radius * 1.2)),
		...gap.slice(1).flatMap((corner, index) => areasAlong(corner, gap[index])),
		...annotations.map(({cell}) => areaAround(toPixels(view, cell), outlineRadius(view) * 2)),
	];
}

export function captionShapes(annotations: Annotation[], scene: Scene, view: PixelView): Shape[] {
	const shown = annotations.filter(({cell, caption}) => caption && isOnPicture(view, toPixels(view, cell)));
	// Further out, a caption would point at a speck and hide much of the map.
	if (shown.length === 0 || !hasLargeCells(view)) return [];
	const size = clamp(Math.min(view.cellSize * 0.3, view.width / 22), 12, 22);
	const taken = obstacles(annotations, scene, view);
	const isFree = (area: Area, among = taken): boolean => !among.some((each) => overlap(each, area));

	return shown.flatMap((annotation) => {
		const ownCell = areaAround(toPixels(view, annotation.cell), 1);
		const others = taken.filter((area) => !overlap(area, ownCell));
		const free = [...placesAround(annotation, size, view)].filter(({box}) => isFree(box));
		const place =
			free.find((each) => areasAlong(each.from, each.to).every((area) => isFree(area, others))) ?? free[0];
		if (!place) return [];

		const {box, from, to} = place;
		const middle: Point = [box.left + box.width / 2, box.top + box.height / 2];
		taken.push(areaAround(middle, box.width + size / 2, box.height + size / 2), ...areasAlong(from, to));
		return [
			stroke(linePath(from, to), annotation.paint, size / 9),
			fill(boxPath(box, box.height / 3), annotation.paint),
			...textShapes(annotation.caption, middle, {size, paint: paint.floor, bold: true, align: 'centre'}),
		];
	});
}
