/** How a program needs its input to end. Many work only on a file that ends as their author's does. */
import {answerTo, caseText, type Ending, otherEndings, probes} from '../try/inputs.js';
import type {Run} from '../try/trials.js';
import {numbersIn} from './numbers.js';

/** `need` finishes the sentence "It needs ...". */
export type Habit = {ending: Ending; need?: string};

function needOf(good: Ending, bad: Ending): string {
	if (good.between !== bad.between)
		return good.between === '\n' ? 'Unix line ends (LF)' : 'Windows line ends (CR LF)';
	if (good.last === good.between.repeat(2)) return 'a blank line at the end of its input';
	return good.last ? 'a newline at the end of its input' : 'its input to end without a newline';
}

/** The ending with which a program does best: the `usual` one, if it does as well with that as with any. */
export async function habitOf(run: Run, usual: Ending, lengths: readonly number[]): Promise<Habit> {
	/** A point for finishing, and one for each right count. */
	const scoreOf = async (ending: Ending): Promise<number> => {
		const {failure, stdout, stderr} = await run(caseText(probes[0], ending), 'Trying how its input may end');
		const printed = [...numbersIn([...stdout, ...stderr]).values()].map(({value}) => value);
		const right = lengths.filter((knots) => printed.includes(answerTo(probes[0], knots)));
		return failure?.kind === 'hang' ? -1 : Number(!failure) + right.length;
	};
	const [flipped, ...foreign] = otherEndings(usual);
	const [score, flippedScore] = [await scoreOf(usual), await scoreOf(flipped)];
	if (score > flippedScore) return {ending: usual, need: needOf(usual, flipped)};
	if (flippedScore > score) return {ending: flipped, need: needOf(flipped, usual)};
	for (const ending of score === 0 || score === 1 ? foreign : []) {
		if ((await scoreOf(ending)) > score) return {ending, need: needOf(ending, usual)};
	}
	return {ending: usual};
}
