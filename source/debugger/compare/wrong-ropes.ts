import type {Motions} from '../../motions/motions.js';
import {catalogue} from '../mistakes/catalogue.js';
import {type Mistake, ruleOf} from '../mistakes/mistake.js';
import {formsOf, misread} from '../mistakes/simulate.js';
import {Paths} from './paths.js';

export type WrongRope = {mistake: Mistake; paths: Paths};

/** The rope of each known mistake that puts a knot in a wrong cell, commonest first. A mistake may have several. */
export function* wrongRopes(motions: Motions, knots: number): Generator<WrongRope> {
	for (const mistake of catalogue.toSorted((a, b) => (b.seen ?? 0) - (a.seen ?? 0))) {
		for (const form of formsOf(mistake)) {
			if (!form.follow && !form.read && !form.readDirection) continue;
			yield {mistake, paths: new Paths(misread(motions, form), knots, ruleOf(form))};
		}
	}
}

/** The known mistakes whose rope passes a test. */
export function mistakesWhere(motions: Motions, knots: number, test: (paths: Paths) => boolean): Mistake[] {
	const mistakes = new Set<Mistake>();
	for (const {mistake, paths} of wrongRopes(motions, knots)) if (test(paths)) mistakes.add(mistake);
	return [...mistakes];
}
