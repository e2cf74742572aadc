/** Finds a small input with the fault that is being reported, and not with some other fault. */
import {isDeepStrictEqual} from 'node:util';
import {shrink} from '../shrink.js';
import {stepsOf} from './rope-summary.js';
import {errorOf, type Fault, faultLike, type Trial, type Trials} from './trials.js';

/** `usualError` is 1 or -1 if the program is also off by one on most inputs, which is a second bug. Otherwise it is 0. */
export type Target = {fault: Fault; usualError: number};

/** A small input with the target's fault, and that fault as it is on this input. */
export type SmallFailure = {
	target: Target;
	trial: Trial;
	fault: Fault;
	/** Whether it crashed with the same output on every input, so that no input is to blame. */
	isAlwaysAlike: boolean;
};

const maxRuns = 300;
/** An input that has to be large, such as one that fills a buffer, would otherwise use up all the runs. */
const maxRunsWithoutProgress = 80;

function targetOf(fault: Fault, trials: Trial[]): Target {
	const errors = trials.map((trial) => errorOf(faultLike(trial, fault)));
	const isUsual = (error: number): boolean =>
		errors.filter((each) => each === error).length > errors.length / 2;
	return {fault, usualError: [-1, 1].find((error) => error !== errorOf(fault) && isUsual(error)) ?? 0};
}

/** Whether a trial has the target's fault, and not only the usual error. */
export function hasFault(trial: Trial, {fault, usualError}: Target): boolean {
	const found = faultLike(trial, fault);
	return found !== undefined && (usualError === 0 || errorOf(found) !== usualError);
}

/** Whether shrinking can work. It cannot if every run hangs, or if the answer changes from run to run. */
function isShrinkable({outputFormat: {answers}}: Trials, {kind, knots}: Fault): boolean {
	const answer = answers.find((each) => each.knots === knots);
	return answer ? answer.isRepeatable : kind !== 'hang';
}

export async function shrinkFailure(trials: Trials, fault: Fault): Promise<SmallFailure> {
	const {context} = trials;
	const target = targetOf(fault, trials.all);
	// A count that is too high and one that is too low are likely to have different causes.
	const failsAlike = (trial: Trial): boolean =>
		hasFault(trial, target) && Math.sign(errorOf(faultLike(trial, fault))) === Math.sign(errorOf(fault));
	let [best] = trials.all
		.filter(failsAlike)
		.sort((a, b) => a.motions.length - b.motions.length || stepsOf(a.motions) - stepsOf(b.motions));
	// A fault that only the user's own file brings out, by a stray space for example, is lost when it is rewritten.
	const canShrink = isShrinkable(trials, fault) && failsAlike(await trials.try(best.motions));

	const firstRun = trials.all.length;
	let lastProgress = firstRun;
	const search = shrink(best.motions);
	for (let next = search.next(); canShrink && !next.done; ) {
		const run = trials.all.length;
		// The last quarter of the time is kept for testing an explanation.
		if (run - firstRun >= maxRuns || run - lastProgress >= maxRunsWithoutProgress || context.timeUsed > 0.75)
			break;
		context.showProgress(
			`Shrinking a failing input of ${best.motions.length} lines`,
			run - firstRun,
			maxRuns,
		);
		const trial = await trials.try(next.value);
		if (failsAlike(trial)) [best, lastProgress] = [trial, run];
		next = search.next(best === trial);
	}
	const crashesAlike = (trial: Trial): boolean =>
		trial.faults[0]?.kind === 'crash' && isDeepStrictEqual(trial.outcome.stderr, best.outcome.stderr);
	const isAlwaysAlike = trials.all.length > 1 && trials.all.every(crashesAlike);
	return {target, trial: best, fault: faultLike(best, fault) ?? fault, isAlwaysAlike};
}
