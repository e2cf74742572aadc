/** Looks at the program's own rope on the small failing input: by watching its variables, or in what it prints. */
import {runToEnd} from '../../common/work.js';
import {type Motion, Motions} from '../../motions/motions.js';
import type {Answer} from '../answers/choose.js';
import type {RopeFinding} from '../compare/compare-rope.js';
import {inputText, samples} from '../inputs.js';
import {readLog} from '../log/index.js';
import type {RunOptions} from '../run/index.js';
import type {SmallFailure} from '../shrink/failure.js';
import {judgeRun, type Trial, type Trials} from '../try/trials.js';
import {type Watched, watchProgram} from '../watch/index.js';

export async function watchRope(
	{runs, outputFormat, ending}: Trials,
	{trial, fault}: SmallFailure,
	answer: Answer,
): Promise<Watched | undefined> {
	async function answerOn(motions: Motion[], options?: RunOptions): Promise<number | undefined> {
		const text = inputText(motions, ending);
		const outcome = await (options ? runs.program.run(text, options) : runs.run(text));
		return judgeRun(outputFormat, motions, text, outcome).printed.get(answer.knots);
	}

	runs.showProgress('Watching its variables');
	const lengths = answer.isPartKnown ? [answer.knots] : new Set([answer.knots, ...outputFormat.lengths]);
	for (const knots of lengths) {
		const request = {motions: trial.motions, knots, answer: fault.printed ?? 0, answerOn};
		const watched = await watchProgram(runs.program, request);
		if (watched) return watched;
	}
	return undefined;
}

export async function readPrintedRope(
	trials: Trials,
	{trial}: SmallFailure,
	answer: Answer,
): Promise<RopeFinding | undefined> {
	const knots = answer.isPartKnown ? answer.knots : undefined;
	const ropeIn = ({motions, outcome}: Trial): RopeFinding | undefined =>
		outcome.logs?.map((log) => runToEnd(readLog(log, Motions.of(motions), knots))).find(Boolean);
	// On a line or two of input, the answers alone can look like a rope, so a longer input must show one too.
	return ropeIn(await trials.try(samples[0])) && ropeIn(trial);
}
