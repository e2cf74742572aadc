/** The rope over the trail: beads on a string close up, blocks further out. */
import {minus, origin, type Point, same} from '../common/geometry.js';
import {type Drawing, letter} from './drawing.js';
import {arrowOf, knotLabel} from './labels.js';
import {knotShades, paint} from './palette.js';
import {carvedDots, cornerOf, isCloseUp, type Projection, usesCharacters} from './projection.js';
import {type DrawnKnot, hasMoved, type Scene} from './scene.js';
import {paintCell, sideOf, type Tiles} from './tiles.js';

/** The pixel in the middle of a position's tile. */
export function middleOf(view: Projection, position: Point): Point {
	const [x, y] = cornerOf(view, position);
	return [x + sideOf(view) / 2, y + sideOf(view) / 2];
}

/** How many rows a carved cell is. Details are left out of the smaller ones, in a picture as in a terminal. */
export const rowsTall = ({pixels}: Projection): number => pixels / carvedDots.height;

/** At two rows, a knot is three characters, which are too few to carve a disc from. */
export const isChip = (view: Projection): boolean => view.dots === carvedDots && rowsTall(view) === 2;

/** A bead is at least large enough to hold a character. */
export const beadRadius = ({pixels, dots}: Projection): number =>
	Math.max(dots ? 4 + pixels / 5.5 : 0, pixels * 0.31);

/** The size of a bead's lettering. It is 0 in a picture whose beads are too small for any. */
export const letterSize = (view: Projection): number => (view.dots ? 1 : Math.floor((view.pixels + 2) / 18));

/** Each knot's shade. The head keeps the brightest to itself, and knots still heaped on the tail share the last. */
function shader({rope, journey: {knots}}: Scene): (bead: DrawnKnot) => number {
	const tail = rope.at(-1)?.cell ?? origin;
	const out = rope.findLast(({cell}) => !same(cell, tail))?.knot ?? 0;
	const span = knots <= knotShades ? knots - 1 : Math.max(out + 1, knotShades);
	return ({knot}) => (knot === 0 ? 0 : 3 + Math.round(Math.min(1, knot / span) * (knotShades - 4)));
}

const beadPaint = ({isCompared}: Scene, {differs}: DrawnKnot, shade: number): number =>
	isCompared && differs ? paint.differs : paint.knot + shade;

/** The beads that no other hides, tail first, each with how many lie under it. */
function topBeads(rope: DrawnKnot[]): {bead: DrawnKnot; hides: number}[] {
	const places = new Map<number, {bead: DrawnKnot; hides: number}>();
	for (const bead of rope) {
		const key = Math.round(bead.at[0] * 4) * 2 ** 27 + Math.round(bead.at[1] * 4);
		const top = places.get(key);
		if (top) top.hides++;
		else places.set(key, {bead, hides: 0});
	}
	return [...places.values()].reverse();
}

/** A link that was pulled in this step is straight and strong. A slack one is thin, and sags. */
function drawLink(
	{shapes}: Drawing,
	view: Projection,
	leader: DrawnKnot,
	bead: DrawnKnot,
	shade: number,
): void {
	const [from, to] = [middleOf(view, leader.at), middleOf(view, bead.at)];
	const [dx, dy] = minus(to, from);
	const length = Math.hypot(dx, dy);
	if (length === 0) return;
	const taut = hasMoved(bead);
	const sag = taut || rowsTall(view) < 4 ? 0 : Math.max(0, view.pixels * 1.5 - length) * 0.42;
	// It hangs down, or to the right if it is upright.
	const way = (Math.sign(dx) || -Math.sign(dy)) / length;
	// A line one pixel thick must run along a row of pixels, and not between two.
	const nudge = view.dots && !taut ? 0.5 : 0;
	const points = (sag ? [0, 0.2, 0.35, 0.5, 0.65, 0.8, 1] : [0, 1]).map((part): Point => {
		const drop = 4 * part * (1 - part) * sag * way;
		return [from[0] + dx * part - dy * drop + nudge, from[1] + dy * part + dx * drop + nudge];
	});
	const value = (taut ? paint.link : paint.slack) + shade;
	shapes.push({
		kind: 'line',
		points,
		thickness: linkThickness(view, taut, dx === 0 || dy === 0),
		paint: value,
	});
}

/** In small carved cells, a level or upright link is just as thick as the glyphs `━` and `─`. */
function linkThickness(view: Projection, taut: boolean, square: boolean): number {
	if (!usesCharacters(view) || rowsTall(view) > 3)
		return Math.max(usesCharacters(view) ? 2.2 : 1, view.pixels * (taut ? 0.16 : 0.06));
	return taut ? (square ? 2.9 : 4) : square ? 1 : 2.2;
}

function drawBeads(drawing: Drawing, view: Projection, scene: Scene): void {
	const {rope, journey, showMoves} = scene;
	const {shapes, labels} = drawing;
	const shadeOf = shader(scene);
	const [radius, size, coarse] = [beadRadius(view), letterSize(view), usesCharacters(view)];
	for (const [index, bead] of rope.entries()) {
		if (rope[index - 1]?.knot === bead.knot - 1)
			drawLink(drawing, view, rope[index - 1], bead, shadeOf(bead));
	}
	for (const {bead, hides} of topBeads(rope)) {
		const centre = middleOf(view, bead.at);
		const value = beadPaint(scene, bead, shadeOf(bead));
		// A heap of knots shows as the edges of those underneath.
		const rise = Math.max(1, Math.round(view.pixels / 14));
		for (let under = rowsTall(view) < 3 ? 0 : Math.min(2, hides); under > 0; under--) {
			const edge =
				(under === 1 ? paint.link : paint.slack) + Math.min(knotShades - 1, shadeOf(bead) + under * 3);
			shapes.push({
				kind: 'disc',
				centre: [centre[0] + under * rise, centre[1] + under * rise],
				radius,
				paint: edge,
			});
		}
		if (isChip(view))
			shapes.push({kind: 'box', corner: [centre[0] - 6, centre[1] - 4], width: 12, height: 8, paint: value});
		else shapes.push({kind: 'disc', centre, radius, paint: value});
		const isOver = ({knot, at}: DrawnKnot): boolean =>
			knot < bead.knot && Math.abs(at[0] - bead.at[0]) + Math.abs(at[1] - bead.at[1]) < 0.5;
		// A name would show through a bead that is gliding over its own.
		if (size === 0 || (scene.glide && rope.slice(0, 20).some(isOver))) continue;

		const name = knotLabel(bead.knot, journey.knots, coarse && !isChip(view) ? 3 : 2) ?? '';
		const arrow =
			showMoves && bead.before && hasMoved(bead) && coarse && !isChip(view)
				? arrowOf(minus(bead.cell, bead.before))
				: '';
		labels.push({text: name + arrow, centre, paint: paint.label, on: value, size});
		if (hides > 0) {
			const text = `+${hides}`;
			const small = Math.ceil(size / 2);
			const half = (text.length * (view.dots?.width ?? letter.width * small)) / 2;
			const corner: Point = [centre[0] + radius * 0.8 + half, centre[1] - radius - (coarse ? 2 : small)];
			labels.push({text, centre: corner, paint: paint.text, size: small});
		}
	}
}

/** Two columns of a row to a knot: its label, then for the first that differs in a comparison the way that it went. */
function drawLabelled({shapes, labels}: Drawing, view: Projection, scene: Scene): void {
	const shadeOf = shader(scene);
	const astray = scene.difference?.knot;
	for (const {bead} of topBeads(scene.rope)) {
		const [x, y] = cornerOf(view, bead.at);
		const corner: Point = [x, Math.round(y / 2) * 2];
		const value = beadPaint(scene, bead, shadeOf(bead));
		const name = knotLabel(bead.knot, scene.journey.knots, 2) ?? '•';
		const sign = bead === astray && bead.before ? arrowOf(minus(bead.cell, bead.before)) : ' ';
		shapes.push({kind: 'box', corner, width: 2, height: 2, paint: value});
		labels.push({
			text: (name + sign).slice(0, 2),
			centre: [x + 1, corner[1] + 1],
			paint: paint.label,
			on: value,
		});
	}
}

/** A knot is a block like any other, so the head is pointed out: by its letter, or in real pixels by a ring. */
function drawBlocks(drawing: Drawing, tiles: Tiles, view: Projection, scene: Scene): void {
	const shadeOf = shader(scene);
	for (const bead of scene.rope.toReversed()) {
		paintCell(tiles, view, bead.at, beadPaint(scene, bead, shadeOf(bead)));
	}
	const [head] = scene.rope;
	if (head?.knot === 0) pointOut(drawing, view, head.cell, 'H', paint.knot);
}

/** Marks a cell that is too small to hold a label. */
export function pointOut(
	{shapes, labels}: Drawing,
	view: Projection,
	cell: Point,
	text: string,
	value: number,
): void {
	const centre = middleOf(view, cell);
	if (usesCharacters(view)) labels.push({text, centre, paint: paint.label, on: value});
	else
		shapes.push({
			kind: 'ring',
			centre,
			radius: view.pixels + 5,
			thickness: 1.6,
			paint: value === paint.knot ? paint.rope : value,
			behind: true,
		});
}

export const isLabelled = (view: Projection): boolean => usesCharacters(view) && view.pixels === 2;

export function drawRope(drawing: Drawing, tiles: Tiles, view: Projection, scene: Scene): void {
	if (isCloseUp(view)) drawBeads(drawing, view, scene);
	else if (isLabelled(view)) drawLabelled(drawing, view, scene);
	else drawBlocks(drawing, tiles, view, scene);
}
