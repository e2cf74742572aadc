/** Finds how a program needs its input to end. Many work only on a file that ends the way their author's does. */

import {type Ending, inputText, otherEndings} from '../../motions/plain-text.js';
import type {CheckContext} from '../context.js';
import {samples} from '../inputs.js';
import {countFor} from '../mistakes/simulate.js';

/** `need` finishes the sentence "It needs ...". It is undefined for a program that is not particular. */
export type LineEndingNeed = {ending: Ending; need?: string};

const hasBlankLine = ({between, last}: Ending): boolean => last === between.repeat(2);

function needOf(good: Ending, bad: Ending): string {
	if (good.between !== bad.between)
		return good.between === '\n' ? 'Unix line ends (LF)' : 'Windows line ends (CR LF)';
	if (hasBlankLine(good)) return 'a blank line at the end of its input';
	return good.last ? 'a newline at the end of its input' : 'its input to end without a newline';
}

/** The ending with which a program does best. That is the `usual` one, unless another does better. */
export async function findLineEnding(
	context: CheckContext,
	usual: Ending,
	lengths: readonly number[],
): Promise<LineEndingNeed> {
	/** One point for finishing, and one for each correct count. */
	const scoreOf = async (ending: Ending): Promise<number> => {
		const {failure, stdout, stderr} = await context.run(inputText(samples[0], ending));
		const printed = [...stdout, ...stderr].join().match(/\d+/g)?.map(Number) ?? [];
		const correct = lengths.filter((knots) => printed.includes(countFor(samples[0], knots)));
		return failure?.kind === 'hang' ? -1 : Number(!failure) + correct.length;
	};
	const score = await scoreOf(usual);
	if (score > 1 && context.isShortOfTime) return {ending: usual};

	const [opposite, ...unusual] = otherEndings(usual);
	const oppositeScore = await scoreOf(opposite);
	if (score > oppositeScore) return {ending: usual, need: needOf(usual, opposite)};
	if (oppositeScore > score) return {ending: opposite, need: needOf(opposite, usual)};

	const crashes = score === 0;
	const mayHelp = crashes || (score === 1 && !context.isShortOfTime);
	for (const ending of mayHelp ? unusual : []) {
		// A program that only counts correctly with a blank line added is dropping its last line, which is a bug.
		if (hasBlankLine(ending) && !crashes) continue;
		if ((await scoreOf(ending)) > score) return {ending, need: needOf(ending, usual)};
	}
	return {ending: usual};
}
