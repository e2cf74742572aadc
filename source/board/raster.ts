/** A moment of a run as paints on a frame. The player, scaled maps and every picture are drawn from this. */
import {minus, origin, type Point, same} from '../common/geometry.js';
import {boundsOf, type Frame} from './camera.js';
import {knotLabel} from './labels.js';
import {knotPaint, paint, trailShades} from './palette.js';
import type {Scene} from './scene.js';

/** Something in a block that has more to say than its paint. */
export type Mark = {column: number; row: number} & (
	| {kind: 'start'}
	| {kind: 'knot'; knot: number; label: string | undefined; differs: boolean}
	| {kind: 'move'; move: Point}
);

/** Later marks lie on top of earlier ones. */
export type Raster = {frame: Frame; paints: Uint8Array; marks: Mark[]};

/** Until this step the trail is too young to show its oldest shade. */
const shortestFade = 24;

/** The block that holds a cell, as a column and a row of the frame. */
export const blockOf = ({left, top, scale}: Frame, x: number, y: number): Point => [
	Math.floor(x / scale) - left,
	top - Math.floor(y / scale),
];

/** Paints the trail. A block shows if any of its cells is visited, so a thin trail never vanishes. */
function paintTrail({journey, step, rival, evenShades}: Scene, frame: Frame): Uint8Array {
	const {left, top, width, height, scale} = frame;
	const indexOf = (x: number, y: number): number =>
		(top - Math.floor(y / scale)) * width + Math.floor(x / scale) - left;
	const paints = new Uint8Array(width * height);
	const surplus = rival && new Int32Array(width * height);
	const oldest = Math.max(step, shortestFade);

	journey.trailTo(step).plot(step, boundsOf(frame), scale, (x, y, visit, count) => {
		const age = (step - visit) / oldest;
		paints[indexOf(x, y)] = paint.trail + Math.round((evenShades ? age : age ** 0.4) * (trailShades - 1));
		if (surplus) surplus[indexOf(x, y)] += count;
	});
	if (surplus) {
		rival.trailTo(step).plot(step, boundsOf(frame), scale, (x, y, _visit, count) => {
			surplus[indexOf(x, y)] -= count;
		});
		for (let index = 0; index < paints.length; index++) if (surplus[index] > 0) paints[index] = paint.stray;
	}
	return paints;
}

export function rasterise(scene: Scene, frame: Frame): Raster {
	const paints = paintTrail(scene, frame);
	const marks: Mark[] = [];

	const put = (cell: Point, mark: (block: {column: number; row: number}) => Mark, value?: number): void => {
		const [column, row] = blockOf(frame, ...cell);
		if (column < 0 || column >= frame.width || row < 0 || row >= frame.height) return;
		if (value !== undefined) paints[row * frame.width + column] = value;
		marks.push(mark({column, row}));
	};

	put(origin, (block) => ({...block, kind: 'start'}), paint.start);
	for (const {from, at} of scene.showMoves ? scene.rope : []) {
		if (from && !same(from, at)) put(from, (block) => ({...block, kind: 'move', move: minus(at, from)}));
	}
	for (const {knot, at, differs} of scene.rope.toReversed()) {
		const {knots} = scene.journey;
		const value = differs ? paint.differs : knotPaint(knot, knots);
		const cell: Point = [Math.round(at[0]), Math.round(at[1])];
		put(cell, (block) => ({...block, kind: 'knot', knot, label: knotLabel(knot, knots, 2), differs}), value);
	}
	return {frame, paints, marks};
}

/** The floor has a landmark where every eighth column of blocks crosses every eighth row. */
export const isLandmark = (block: number): boolean => (block & 7) === 0;
