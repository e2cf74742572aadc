import {Motions} from '../../motions/motions.js';
import {catalogue} from '../mistakes/catalogue.js';
import {commonestFirst, distanceRead} from '../mistakes/imitate.js';
import {type Mistake, ruleOf} from '../mistakes/mistake.js';
import {Paths} from './paths.js';

export type WrongRope = {mistake: Mistake | undefined; paths: Paths};

/** The ropes of the known mistakes that move a knot wrongly, commonest first. */
export function wrongRopes(motions: Motions, knots: number): WrongRope[] {
	const misread = (mistake: Mistake): Motions =>
		Motions.of(
			motions.list().map((motion, index) => ({...motion, distance: distanceRead(motions, index, mistake)})),
		);
	return catalogue
		.filter(({follow, read}) => follow ?? read)
		.toSorted(commonestFirst)
		.map((mistake) => ({
			mistake,
			paths: new Paths(mistake.read ? misread(mistake) : motions, knots, ruleOf(mistake)),
		}));
}
