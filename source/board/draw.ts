/** A scene through a projection: the trail, the rope, and the marks that explain them. */

import {minus, type Point, pointText} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';
import {type CallOut, drawCallOut} from './call-out.js';
import type {Drawing} from './drawing.js';
import {drawGap, drawGhost, drawMark, drawMove, drawStart, gapOf} from './marks.js';
import {paint} from './palette.js';
import {halfBlocks, isCloseUp, type Projection} from './projection.js';
import {drawRope} from './rope-layer.js';
import {type DrawnKnot, hasMoved, type Scene} from './scene.js';
import {tilesOf} from './tiles.js';

/** The gap of a knot that is moving alone, or else the first knot that differs in a comparison. */
function wordsFor(
	{journey, isCompared}: Scene,
	gap?: {from: Point; to: Point},
	astray?: DrawnKnot,
): CallOut | undefined {
	const size = gap && pointText(minus(gap.to, gap.from));
	if (gap) return {near: gap.from, text: `gap ${size}`, brief: `gap ${size}`, on: paint.highlight};
	if (!astray) return undefined;
	const [near, name] = [astray.cell, knotName(astray.knot, journey.knots)];
	return isCompared
		? {near, text: `✗ knot ${name} astray`, brief: `✗ ${name}`, on: paint.differs}
		: {near, text: `✓ knot ${name}`, brief: `✓ ${name}`, on: paint.highlight};
}

export function draw(scene: Scene, view: Projection, dotted = false): Drawing {
	const {rope, compared, isCompared, mark, step} = scene;
	const tiles = tilesOf(scene, view);
	const drawing: Drawing = {width: view.width, height: view.height, tiles, dotted, shapes: [], labels: []};
	const gap = gapOf(scene);
	const astray = scene.difference?.knot;
	const rightCell = astray && isCompared ? compared?.knotsAt(step)[astray.knot] : undefined;

	drawStart(drawing, view, scene);
	if (rightCell) drawGhost(drawing, view, rightCell, paint.accent);
	if (gap) drawGap(drawing, view, gap);
	drawRope(drawing, tiles, view, scene);
	for (const bead of scene.showMoves ? rope.filter(hasMoved) : []) drawMove(drawing, view, bead);
	const words = wordsFor(scene, gap, astray);
	// Far out, words would hide much of the map, and point at a speck.
	if (words && (isCloseUp(view) || view.dots === halfBlocks)) drawCallOut(drawing, view, rope, words);
	if (mark) drawMark(drawing, view, mark);
	return drawing;
}
