/** Looks at the program's own rope on the small failing input: by watching its variables, or in what it prints. */
import {runToEnd} from '../../common/work.js';
import {type Motion, Motions} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Answer} from '../answers/index.js';
import type {RopeFinding} from '../compare/compare-rope.js';
import {inputText} from '../inputs.js';
import {readLog} from '../log/index.js';
import {LogError} from '../log/lines.js';
import type {RunOptions} from '../run/index.js';
import type {SmallFailure} from '../try/shrink-failure.js';
import {judgeRun, type Trials} from '../try/trials.js';
import {type Watched, watchProgram} from '../watch/index.js';

export async function watchRope(
	{context, outputFormat, ending}: Trials,
	{trial, fault}: SmallFailure,
	answer: Answer,
): Promise<Watched | undefined> {
	async function answerOn(motions: Motion[], options?: RunOptions): Promise<number | undefined> {
		const text = inputText(motions, ending);
		const outcome = await (options ? context.program.run(text, options) : context.run(text));
		return judgeRun(outputFormat, motions, text, outcome).printed.get(answer.knots);
	}

	context.showProgress('Watching its variables');
	const lengths = [...new Set([answer.knots, ...(answer.isPartKnown ? [] : outputFormat.lengths)])];
	return watchProgram(context.program, {
		motions: trial.motions,
		lengths,
		answer: fault.printed ?? 0,
		answerOn,
	});
}

export function readPrintedRope(
	{trial}: SmallFailure,
	{knots, isPartKnown}: Answer,
): {log?: RopeFinding; logProblem?: string} {
	try {
		const motions = Motions.of(trial.motions);
		const log = trial.outcome.logs?.map((text) => runToEnd(readLog(text, motions, knots))).find(Boolean);
		const length = log?.rope.knots ?? knots;
		const isOtherPart = isPartKnown && length !== knots && partKnots.includes(length);
		return isOtherPart
			? {logProblem: `the log has ${length} knots, and the wrong answer is for ${knots}`}
			: {log};
	} catch (error) {
		if (error instanceof LogError) return {logProblem: error.message};
		throw error;
	}
}
