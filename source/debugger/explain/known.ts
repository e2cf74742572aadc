/** The known mistakes that give every answer that a program gave. */
import {runToEnd} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {commonMistakes} from '../mistakes/catalogue.js';
import {answerOf, commonestFirst, formsOf} from '../mistakes/imitate.js';
import type {Behaviour, Mistake} from '../mistakes/mistake.js';
import type {Trial} from '../try/trials.js';

/** `together` is true where it takes all of the mistakes at once, and false where any one would do. */
export type Cause = {mistakes: Mistake[]; together: boolean};

const aspects = ['read', 'extraKnots', 'follow', 'record'] as const;

export const noCause: Cause = {mistakes: [], together: false};

export function knownCause(trials: Trial[], knots: number): Cause {
	// The short inputs come first, and rule most out at little cost.
	const runs = trials
		.filter(({gave}) => gave.get(knots) !== undefined)
		.sort((a, b) => a.text.length - b.text.length)
		.map(({motions, text, gave}) => ({
			motions: Motions.of(motions),
			newline: text.endsWith('\n'),
			count: gave.get(knots),
		}));
	const agrees = (form: Behaviour): boolean =>
		runs.every(({motions, newline, count}) => runToEnd(answerOf(motions, knots, form, newline)) === count);

	const suspects = commonMistakes.toSorted(commonestFirst);
	const mistakes = suspects.filter((mistake) => formsOf(mistake).some(agrees));
	if (mistakes.length > 0) return {mistakes, together: false};

	for (const [index, first] of suspects.entries()) {
		const second = suspects
			.slice(index + 1)
			.filter((other) => aspects.every((aspect) => !first[aspect] || !other[aspect]))
			.find((other) => formsOf(first).some((a) => formsOf(other).some((b) => agrees({...a, ...b}))));
		if (second) return {mistakes: [first, second], together: true};
	}
	return noCause;
}
