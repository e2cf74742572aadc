/** A scene through a projection: the trail, the rope, and the marks that explain them. */
import {minus, pointText} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';
import type {Drawing} from './drawing.js';
import {callOut, drawGap, drawGhost, drawMark, drawMove, drawStart, gapOf} from './marks.js';
import {paint} from './palette.js';
import type {Projection} from './projection.js';
import {drawRope, isLabelled} from './rope-layer.js';
import {hasMoved, type Scene} from './scene.js';
import {tilesOf} from './tiles.js';

export function draw(scene: Scene, view: Projection, dotted = false): Drawing {
	const {rope, rival, suspect, mark, step} = scene;
	const tiles = tilesOf(scene, view);
	const drawing: Drawing = {width: view.width, height: view.height, tiles, dotted, shapes: [], labels: []};
	const gap = gapOf(scene);
	const astray = scene.showMoves ? rope.find(({differs}) => differs) : undefined;
	const rightCell = astray && suspect ? rival?.knotsAt(step)[astray.knot] : undefined;

	drawStart(drawing, view, scene);
	if (isLabelled(view) && scene.showMoves)
		for (const bead of rope.filter(hasMoved)) drawMove(drawing, view, bead);
	if (rightCell) drawGhost(drawing, view, rightCell, paint.accent);
	if (gap) drawGap(drawing, view, gap);
	drawRope(drawing, tiles, view, scene);
	if (!isLabelled(view) && scene.showMoves)
		for (const bead of rope.filter(hasMoved)) drawMove(drawing, view, bead);

	if (gap) callOut(drawing, view, scene, gap.from, `gap ${pointText(minus(gap.to, gap.from))}`, paint.accent);
	else if (astray) {
		const name = `knot ${knotName(astray.knot, scene.journey.knots)}`;
		callOut(
			drawing,
			view,
			scene,
			astray.cell,
			suspect ? `✗ ${name} astray` : `✓ ${name}`,
			suspect ? paint.differs : paint.accent,
		);
	}
	if (mark) drawMark(drawing, view, mark);
	return drawing;
}
