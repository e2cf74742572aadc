/** Compares an observed rope with the correct one. Logs and watched programs both come through here. */
import {type Point, same} from '../../common/geometry.js';
import type {Motions} from '../../motions/motions.js';
import {type Rule, standard} from '../../rope/rule.js';
import {Timeline} from '../../rope/timeline.js';
import {Walker} from '../../rope/walker.js';
import {catalogue} from '../mistakes/catalogue.js';
import {type Behaviour, type Mistake, ruleOf} from '../mistakes/mistake.js';
import {formsOf, misread} from '../mistakes/simulate.js';
import {ObservedJourney, type ObservedRope} from './observed-rope.js';

/** The first place where the observed rope differs. Cells have y up from (0, 0). */
export type WrongStep = {
	step: number;
	knot: number;
	/** Where the knot should be after the step, and where it was seen. */
	correct: Point;
	actual: Point;
	/** The correct rope before the step, and after it. */
	before: Point[];
	after: Point[];
	/** Whether the step before was seen too, so that the fault began exactly here. */
	isExact: boolean;
};

export type RopeFinding = {
	rope: ObservedRope;
	/** The observed rope, for the player. */
	journey: ObservedJourney;
	/** Undefined if every observed cell is correct. */
	firstWrong: WrongStep | undefined;
	/** The known mistakes that give every observed cell, commonest first. Empty for a correct rope. */
	mistakes: Mistake[];
	/** For a log, the line that has the first wrong cell. */
	logLine?: {number: number; text: string};
};

/** The first cell that is not where a rule puts it: the earliest step, and in that step the knot nearest the head. */
function firstDifference(
	rope: ObservedRope,
	motions: Motions,
	rule: Rule,
): {index: number; knot: number} | undefined {
	const walker = new Walker(motions, rope.knots, rule);
	for (const [index, step] of rope.steps.entries()) {
		walker.walkTo(Math.min(step, motions.steps));
		const knot = rope.cellsAt(index).findIndex((cell, each) => !same(cell, walker.rope.at(each)));
		if (knot >= 0) return {index, knot};
	}
	return undefined;
}

export function compareRope(rope: ObservedRope): RopeFinding {
	const {motions, knots, steps} = rope;
	const journey = new ObservedJourney(rope);
	const difference = firstDifference(rope, motions, standard);
	if (!difference) return {rope, journey, firstWrong: undefined, mistakes: []};

	const givesRope = (form: Behaviour): boolean =>
		Boolean(form.follow || form.read || form.readDirection) &&
		!firstDifference(rope, misread(motions, form), ruleOf(form));
	const mistakes = catalogue
		.filter((mistake) => formsOf(mistake).some(givesRope))
		.sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));

	const {index, knot} = difference;
	const step = steps[index];
	const correctRope = new Timeline(motions, knots);
	const [before, after] = [correctRope.knotsAt(Math.max(0, step - 1)), correctRope.knotsAt(step)];
	const isExact = (steps[index - 1] ?? 0) >= step - 1;
	const firstWrong = {
		step,
		knot,
		correct: after[knot],
		actual: rope.cellsAt(index)[knot],
		before,
		after,
		isExact,
	};
	return {rope, journey, firstWrong, mistakes};
}
