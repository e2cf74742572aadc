/** What the board points out in a scene. Characters and pixels draw the same list. */
import {type Point, same} from '../common/geometry.js';
import {knotName} from '../rope/explain.js';
import {paint} from './palette.js';
import type {Scene} from './scene.js';

/** An outline round a cell, with a caption beside it. There is at most one for a cell. */
export type Annotation = {cell: Point; caption: string; paint: number};

/** The sign that goes inside the first knot that differs, after its label. */
export function verdictSign({difference}: Scene, knot: number): string {
	if (difference?.knot.knot !== knot || difference.correct === undefined) return '';
	return difference.correct ? '✓' : '✗';
}

function differenceAnnotations({difference, journey}: Scene): Annotation[] {
	if (!difference) return [];
	const {knot, correct, otherCell, leaderBefore} = difference;
	const annotations: Annotation[] = [];
	if (correct === false) {
		const caption = `${knotName(knot.knot, journey.knots)} belongs here`;
		annotations.push({cell: otherCell, caption, paint: paint.accent});
	}
	if (leaderBefore && !annotations.some(({cell}) => same(cell, leaderBefore))) {
		const caption = `${knotName(knot.knot - 1, journey.knots)} was here`;
		const isWrongCell = correct === false && same(knot.cell, leaderBefore);
		annotations.push({cell: leaderBefore, caption, paint: isWrongCell ? paint.wrong : paint.faint});
	}
	return annotations;
}

/** The most important comes first. */
export function annotationsOf(scene: Scene): Annotation[] {
	const annotations = differenceAnnotations(scene);
	const {mark} = scene;
	if (mark && !annotations.some(({cell}) => same(cell, mark)))
		annotations.push({cell: mark, caption: '', paint: paint.text});
	return annotations;
}
