import {quoted} from '../common/words.js';
import type {Numbers} from './numbers.js';
import type {Outcome} from './runner.js';

export const inputAdvice =
	'The input is on its stdin. If it opens a file by name, add --as input.txt with that name; if it takes a path, put {} in its place.';

/** Why a program that runs cannot be checked. */
export function noAnswersError(
	samples: {outcome: Outcome; numbers: Numbers}[],
	varies: boolean,
	match: RegExp | undefined,
): string {
	const last = samples[0].outcome.stdout.findLast((line) => line !== '');
	const printed = last === undefined ? 'It printed nothing on stdout.' : `Its last line was ${quoted(last)}.`;
	if (samples.every(({numbers}) => numbers.size === 0)) {
		return `${match ? '--match finds no number in the output' : 'the program printed no number that could be an answer'}. ${printed}`;
	}
	if (varies)
		return `cannot tell which number is the answer. ${printed}\nPick it out with --match REGEX, and name its rope with --knots.`;
	return [
		`the program ignores the input: it printed the same numbers for ${samples.length} different inputs. ${printed}`,
		`Most likely it reads a fixed file, or has an input built in. ${inputAdvice}`,
	].join('\n');
}
