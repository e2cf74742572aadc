/** Finds a log's axes and start, and whether it has a line for step 0, from the path that the head must take. */
import {allAxes, type Coordinates, coordinatesFor, writeCell} from '../../common/axes.js';
import {manhattan, origin, same} from '../../common/geometry.js';
import type {Motions} from '../../motions/motions.js';
import {standard} from '../../rope/rule.js';
import {Walker} from '../../rope/walker.js';
import {knotsOn, type RopeLine} from './lines.js';

/** `matched` is how many lines have the head on its path, up to the first that does not. */
export type Alignment = {coordinates: Coordinates; firstStep: number; matched: number};

export const stepOf = (line: RopeLine, index: number, firstStep: number): number =>
	line.step ?? firstStep + index;

function countMatched(
	lines: RopeLine[],
	motions: Motions,
	coordinates: Coordinates,
	firstStep: number,
): number {
	const head = new Walker(motions, 1, standard);
	const firstMiss = lines.findIndex((line, index) => {
		const step = stepOf(line, index, firstStep);
		if (step > motions.steps || step < head.step) return true;
		head.walkTo(step);
		return !same(knotsOn(line)[0], writeCell(coordinates, head.rope.at(0)));
	});
	return firstMiss < 0 ? lines.length : firstMiss;
}

/** The alignment that keeps the head on its path for longest. In a tie, it is the more usual one. */
export function align(lines: RopeLine[], motions: Motions): Alignment {
	const [head, ...others] = knotsOn(lines[0]);
	const mayBeStart = others.every((knot) => same(knot, head));
	const mayStartAtOrigin = lines[0].step !== undefined || manhattan(head) <= (motions.ends[0] ?? 0);
	const alignments = (mayBeStart ? [0, 1] : [1]).flatMap((firstStep) => {
		const walker = new Walker(motions, 1, standard);
		walker.walkTo(Math.min(stepOf(lines[0], 0, firstStep), motions.steps));
		const fromOrigin = mayStartAtOrigin ? allAxes.map((axes) => ({axes, start: origin})) : [];
		const fromFirstLine = allAxes.map((axes) => coordinatesFor(axes, walker.rope.at(0), head));
		return [...fromOrigin, ...fromFirstLine].map((coordinates) => {
			const matched = countMatched(lines, motions, coordinates, firstStep);
			// A start that was worked out from the first line is bound to match that line, so it needs more. But if
			// every line matches, the best sign of the start is that the tail is still there.
			const forStart = same(coordinates.start, origin) ? 0 : -1.5;
			const forAll = matched < lines.length ? 0 : same(coordinates.start, others.at(-1) ?? head) ? 4 : 2;
			return {coordinates, firstStep, matched, score: matched + forStart + forAll};
		});
	});
	return alignments.reduce((best, other) => (other.score > best.score ? other : best));
}
