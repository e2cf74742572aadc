/** Compares an observed rope with the correct one. Logs and watched programs both come through here. */
import {type Point, same} from '../../common/geometry.js';
import {runToEnd} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {findFirstDifference, firstDifferentKnot} from '../../rope/search.js';
import {Timeline} from '../../rope/timeline.js';
import {Walker} from '../../rope/walker.js';
import {catalogue} from '../mistakes/catalogue.js';
import {type Behaviour, formsOf, type Mistake, ruleOf} from '../mistakes/mistake.js';
import {misread} from '../mistakes/simulate.js';
import {ObservedJourney, type ObservedRope} from './observed-rope.js';

export type KnotAtStep = {step: number; knot: number};

/** One knot's turn in the correct rope. `compared` is a rope that first goes wrong in it. */
export type Turn = KnotAtStep & {journey: Journey; compared?: Journey};

/** Where a knot should be, and where it was seen. `isExact` is true if the step before was seen too. */
export type WrongStep = Turn & {correct: Point; actual: Point; isExact: boolean};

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
	behaviour: Behaviour,
): {index: number; knot: number} | undefined {
	const motions = misread(rope.motions, behaviour);
	const walker = new Walker(motions, rope.knots, ruleOf(behaviour));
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
	const difference = firstDifference(rope, {});
	if (!difference) return {rope, journey, firstWrong: undefined, mistakes: []};

	const givesRope = (form: Behaviour): boolean =>
		Boolean(form.follow || form.read || form.readDirection) && !firstDifference(rope, form);
	const mistakes = catalogue
		.filter((mistake) => formsOf(mistake).some(givesRope))
		.sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));

	const {index, knot} = difference;
	const [step, correctRope] = [steps[index], new Timeline(motions, knots)];
	const cells = {correct: correctRope.knotsAt(step)[knot], actual: rope.cellsAt(index)[knot]};
	const isExact = (steps[index - 1] ?? 0) >= step - 1;
	const firstWrong = {journey: correctRope, compared: journey, step, knot, ...cells, isExact};
	return {rope, journey, firstWrong, mistakes};
}

/** The first turn in which a mistake in following moves a knot wrongly. */
export function firstWrongMove(motions: Motions, knots: number, behaviour: Behaviour): Turn | undefined {
	// With a second mistake in its motions or its length, the rope would not be the one that is drawn.
	if (!behaviour.follow || behaviour.read || behaviour.extraKnots) return undefined;
	const [journey, compared] = [standard, ruleOf(behaviour)].map((rule) => new Timeline(motions, knots, rule));
	const step = runToEnd(findFirstDifference(journey, compared));
	if (step === 'none') return undefined;
	return {journey, compared, step, knot: firstDifferentKnot(journey.knotsAt(step), compared.knotsAt(step))};
}
