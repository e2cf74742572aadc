/** Finds a small input for the fault that matters, without trading it for a lesser one on the way. */

import {stepsOf} from '../explain/facts.js';
import {allowance, errorOf, type Fault, faultLike, type Trial, type Trials} from '../try/trials.js';
import {shrink} from './shrink.js';

/** The fault to be explained. `slip` is a small error that the program has on most inputs besides, or 0. */
export type Target = {fault: Fault; slip: number};

/** A count that is usually one too low, and far too high on a long input, has two things wrong with it. */
export function targetOf(fault: Fault, trials: Trial[]): Target {
	const errors = trials.map((trial) => errorOf(faultLike(trial, fault) ?? {...fault, wrong: undefined}));
	const slip = [-1, 1].find((error) => errors.filter((each) => each === error).length > errors.length / 2);
	return {fault, slip: slip === undefined || slip === errorOf(fault) ? 0 : slip};
}

/** Whether a trial has the target's fault, and not just the slip. */
export function shows(trial: Trial, {fault, slip}: Target): boolean {
	const like = faultLike(trial, fault);
	return like !== undefined && (slip === 0 || errorOf(like) !== slip);
}

/** A small input with the fault, and whether it is known that none is smaller. */
export type Isolated = {trial: Trial; minimal: boolean};

/** The smallest trial that is wrong in the same direction, after at most some more `runs`. */
export async function isolate(trials: Trials, target: Target, runs = 300): Promise<Isolated> {
	const {fault} = target;
	const isSame = (trial: Trial): boolean =>
		shows(trial, target) &&
		Math.sign(errorOf(faultLike(trial, fault) ?? fault)) === Math.sign(errorOf(fault));
	let [trial] = trials.all
		.filter(isSame)
		.sort((a, b) => a.motions.length - b.motions.length || stepsOf(a.motions) - stepsOf(b.motions));

	const left = allowance(trials, runs);
	const shrinking = shrink(trial.motions);
	for (let next = shrinking.next(); !next.done; ) {
		if (!left()) return {trial, minimal: false};
		const tried = await trials.try(
			next.value,
			`Found a failure; shrinking it from ${trial.motions.length} lines`,
		);
		if (isSame(tried)) trial = tried;
		next = shrinking.next(trial === tried);
	}
	return {trial, minimal: true};
}
