/** One knot's turn to move, in boards and words. */
import {minus, same} from '../../common/geometry.js';
import {runToEnd} from '../../common/work.js';
import type {Motions} from '../../motions/motions.js';
import {capitalised, knotPhrase, offsetText} from '../../rope/explain.js';
import {type Journey, type Knots, knotsAtInstant, knownKnots} from '../../rope/journey.js';
import {findFirstDifference, firstDifferentKnot} from '../../rope/search.js';
import {Timeline} from '../../rope/timeline.js';
import {type Behaviour, ruleOf} from '../mistakes/mistake.js';
import type {KnotAtStep} from '../try/rope-summary.js';
import {smallBoards} from './boards.js';
import {paragraph} from './report.js';
import {relativeText} from './wrong-step.js';

/** A turn of the correct rope. `compared` is a rope that moves the knot wrongly in that turn. */
export type Moment = {journey: Journey; compared?: Journey; at: KnotAtStep};

/** The first turn in which a mistake in following moves a knot wrongly. */
export function firstWrongMove(motions: Motions, knots: number, behaviour: Behaviour): Moment | undefined {
	// With a second mistake in its motions or its length, the rope would not be the one that is drawn.
	if (!behaviour.follow || behaviour.read || behaviour.extraKnots) return undefined;
	const journey = new Timeline(motions, knots);
	const compared = new Timeline(motions, knots, ruleOf(behaviour));
	const step = runToEnd(findFirstDifference(journey, compared));
	if (step === 'none') return undefined;
	const knot = firstDifferentKnot(journey.knotsAt(step), compared.knotsAt(step));
	return {journey, compared, at: {step, knot}};
}

export function momentLines({journey, compared, at}: Moment): string[] {
	const {step, knot} = at;
	const before = knownKnots(knotsAtInstant(journey, {step, knot: knot - 1}));
	const correct = knownKnots(knotsAtInstant(journey, at));
	const [from, leader] = [before[knot], before[knot - 1]];
	const moveTo = (cell = from): string =>
		same(cell, from) ? 'stay there' : `move ${offsetText(minus(cell, from))}`;

	const place = relativeText(minus(from, leader), knotPhrase(knot - 1, journey.knots));
	let words = `${capitalised(knotPhrase(knot, journey.knots))} is ${place}. It should ${moveTo(correct[knot])}.`;
	const boards: Record<string, Knots> = {before, correct};
	if (compared) {
		boards.mistake = knotsAtInstant(compared, at);
		words += ` The mistake makes it ${moveTo(boards.mistake[knot])}.`;
	}
	return [...smallBoards([correct[knot], from, leader], boards), ...paragraph(words)];
}
