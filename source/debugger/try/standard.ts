/** Tries the inputs that every program gets, and picks the fault to report. */
import {inputText} from '../../motions/plain-text.js';
import {realSizeInputs, samples, smallInputs} from '../inputs.js';
import {type Fault, faultLike, type Trial, type Trials} from './trials.js';

const isLarge = ({length}: readonly unknown[]): boolean => length > 500;

/** Returns false if the time ran out. */
export async function tryStandardInputs(trials: Trials): Promise<boolean> {
	const {context} = trials;
	// One input of real size comes early, so that even a slow program is tried on one.
	const [firstLarge, ...otherLarge] = realSizeInputs();
	const inputs = [...samples, firstLarge, ...smallInputs, ...otherLarge];
	for (const [index, motions] of inputs.entries()) {
		// The samples come first. Those that were run to find the answers are judged even if the time is over.
		if (context.timeUsed >= 1 && !context.outcomes.has(inputText(motions, trials.ending))) return false;
		// After a failure, more inputs only add evidence, and a slow program's time is better spent on shrinking.
		const failed = trials.all.filter(({faults}) => faults.length > 0);
		if (context.isShortOfTime && failed.some((trial) => !isLarge(trial.motions))) break;
		if (isLarge(motions) && failed.some((trial) => isLarge(trial.motions) || trial.outcome.failure)) continue;
		if (trials.outputFormat.answers.length === 0 && failed.length > 2) break;

		context.showProgress('Trying inputs', index, inputs.length);
		await trials.try(motions);
	}
	return true;
}

/** A run on a large input that did not finish, if no small one did the same. The program may only be slow. */
export function slowTrial(trials: Trial[]): Trial | undefined {
	const unfinished = trials.filter(({outcome}) => outcome.failure?.kind === 'hang');
	return unfinished.every(({motions}) => isLarge(motions)) ? unfinished[0] : undefined;
}

/** The fault on the user's own input. Without one, the first kind of fault seen, as it is on the longest input. */
export function mainFault(trials: Trial[], own: Trial | undefined): Fault | undefined {
	const mayBeSlow = slowTrial(trials) !== undefined;
	const isCertain = ({kind}: Fault): boolean => kind !== 'hang' || !mayBeSlow;
	const ownFault = own?.faults.find(isCertain);
	const first = trials.flatMap(({faults}) => faults).find(isCertain);
	if (ownFault || !first) return ownFault;
	const longestFirst = trials.toSorted((a, b) => b.text.length - a.text.length);
	return longestFirst.flatMap((trial) => faultLike(trial, first) ?? [])[0];
}
