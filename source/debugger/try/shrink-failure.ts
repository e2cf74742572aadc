/** Finds a small input with the fault that is being reported, and not with some other fault. */
import {isDeepStrictEqual} from 'node:util';
import {Motions} from '../../motions/motions.js';
import {shrink} from '../shrink.js';
import {errorOf, type Fault, faultLike, type Trial, type Trials} from './trials.js';

/** `isAlwaysAlike` is true if it crashed with the same output on every input, so that no input is to blame. */
export type SmallFailure = {trial: Trial; fault: Fault; isAlwaysAlike: boolean};

const maxRuns = 300;
/** An input that has to be large, such as one that fills a buffer, would otherwise use up all the runs. */
const maxRunsWithoutProgress = 80;

export async function shrinkFailure(trials: Trials, fault: Fault): Promise<SmallFailure> {
	const {context, outputFormat} = trials;
	// A count that is too high and one that is too low are likely to have different causes.
	function failsAlike(trial: Trial): boolean {
		const found = faultLike(trial, fault);
		return found !== undefined && Math.sign(errorOf(found)) === Math.sign(errorOf(fault));
	}
	const stepsOf = ({motions}: Trial): number => Motions.of(motions).steps;
	let [best] = trials.all
		.filter(failsAlike)
		.sort((a, b) => a.motions.length - b.motions.length || stepsOf(a) - stepsOf(b));

	// Shrinking cannot work if every run hangs, or if the answer changes from run to run. And a fault that only the
	// user's own file brings out, by a stray space for example, is lost when the file is rewritten.
	const answer = outputFormat.answers.find(({knots}) => knots === fault.knots);
	const canShrink =
		(answer?.isRepeatable ?? fault.kind !== 'hang') && failsAlike(await trials.try(best.motions));

	const search = shrink(best.motions);
	const firstRun = trials.all.length;
	for (let next = search.next(), lastProgress = 0; canShrink && !next.done; ) {
		const runs = trials.all.length - firstRun;
		// The last quarter of the time is kept for testing an explanation.
		if (runs >= maxRuns || runs - lastProgress >= maxRunsWithoutProgress || context.timeUsed > 0.75) break;
		context.showProgress(`Shrinking a failing input of ${best.motions.length} lines`, runs, maxRuns);
		const trial = await trials.try(next.value);
		if (failsAlike(trial)) [best, lastProgress] = [trial, runs];
		next = search.next(best === trial);
	}
	const crashesAlike = (trial: Trial): boolean =>
		trial.faults[0]?.kind === 'crash' && isDeepStrictEqual(trial.outcome.stderr, best.outcome.stderr);
	const isAlwaysAlike = trials.all.length > 1 && trials.all.every(crashesAlike);
	return {trial: best, fault: faultLike(best, fault) ?? fault, isAlwaysAlike};
}
