/** What to try when a program cannot be checked. */
import {quoted} from '../common/words.js';
import type {Numbers} from './numbers.js';
import type {Outcome} from './runner.js';

/** How the input reached the program, and what to do if it looks elsewhere. */
export const inputAdvice = (inputName: string | undefined): string =>
	inputName === undefined
		? 'The input is on its stdin. If it opens a file by name, add --as input.txt with that name; if it takes a path, put {} in its place.'
		: `It ran in a scratch directory that holds only ${quoted(inputName)}. It must open that name in its working directory, not beside its source, and needs full paths to any other files.`;

type Setting = {match: RegExp | undefined; inputName: string | undefined};

/** Why a program that runs cannot be checked. */
export function noAnswersError(
	samples: {outcome: Outcome; numbers: Numbers}[],
	varies: boolean,
	{match, inputName}: Setting,
): string {
	const {stdout, stderr} = samples[0].outcome;
	const last = stdout.findLast((line) => line !== '');
	const printed = last === undefined ? 'It printed nothing on stdout.' : `Its last line was ${quoted(last)}.`;
	if (samples.every(({numbers}) => numbers.size === 0)) {
		const what = match
			? '--match finds no number in the output'
			: 'the program printed no number that could be an answer';
		return `${what}. ${printed}${/\d/.test(stderr.join()) ? ' There were numbers on its stderr, which is not read for answers.' : ''}`;
	}
	if (varies) return `cannot tell which number is the answer. ${printed}\nPick it out with --match REGEX.`;
	return [
		`the program ignores the input: it printed the same numbers for ${samples.length} different inputs. ${printed}`,
		`Most likely it reads a fixed file, or has an input built in. ${inputAdvice(inputName)}`,
	].join('\n');
}
