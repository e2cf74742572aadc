/** The possible causes of a wrong answer: one mistake, or two at once. */
import {commonMistakes} from './catalogue.js';
import {type Behaviour, formsOf, type Mistake} from './mistake.js';

/** `behaviour` is that of a program which makes all of the `mistakes`, each in one of its forms. */
export type Cause = {mistakes: Mistake[]; behaviour: Behaviour};

/** Causes are the same if they differ only in the forms of their mistakes. */
export const causeId = ({mistakes}: Cause): string => mistakes.map(({id}) => id).join('+');

export const singleCauses = (mistakes: readonly Mistake[]): Cause[] =>
	mistakes.flatMap((mistake) =>
		formsOf(mistake).map((form) => ({mistakes: [mistake], behaviour: {...mistake, ...form}})),
	);

const aspects = ['read', 'extraKnots', 'follow', 'record'] as const;

/** Every two common mistakes that are in different parts of a program, commonest first. */
export function pairedCauses(): Cause[] {
	const singles = singleCauses(commonMistakes);
	const likelihood = ({mistakes}: Cause): number =>
		mistakes.reduce((product, {seen = 0}) => product * (seen + 1), 1);
	const pairs = singles.flatMap((first, index) =>
		singles
			.slice(index + 1)
			.filter((second) => aspects.every((aspect) => !first.behaviour[aspect] || !second.behaviour[aspect]))
			.map((second) => ({
				mistakes: [...first.mistakes, ...second.mistakes],
				behaviour: {...first.behaviour, ...second.behaviour},
			})),
	);
	return pairs.sort((a, b) => likelihood(b) - likelihood(a));
}
