/** What to tell someone about a bug that may be in no catalogue. */
import type {Motion} from '../../motions/motions.js';
import {randomMotions} from '../../motions/samples.js';
import type {Answer} from '../answers/choose.js';
import {shows, type Target} from '../shrink/failure.js';
import {errorOf, faultLike, type Trials} from '../try/trials.js';
import {type Clue, patternIn} from './patterns.js';
import {findTrigger, type Trigger} from './trigger-search.js';

const failing = {wrong: 'goes wrong', silence: 'prints no answer', crash: 'crashes', hang: 'hangs'};

const unsteady: Clue = {
	id: 'unsteady',
	exact: true,
	finding: 'It gives different numbers for the same input.',
	advice:
		'Look for memory that is never set, or a result that depends on an address, a hash or the order of a set.',
};

/** `, always too low`, if that is so. */
function leaning(trials: Trials, target: Target): string {
	const faults = trials.all
		.filter((trial) => shows(trial, target))
		.flatMap((trial) => faultLike(trial, target.fault) ?? []);
	const [sign, ...others] = new Set(faults.map((fault) => Math.sign(errorOf(fault))));
	return sign && others.length === 0 ? `, always too ${sign > 0 ? 'high' : 'low'}` : '';
}

function triggerClue(
	{feature: {id, when, advice}, threshold, failed, had, lacked}: Trigger,
	trials: Trials,
	target: Target,
): Clue {
	const {fault, slip} = target;
	const [subject, without] = slip
		? ['Apart from being off by one, it', 'was at most one off']
		: ['It', fault.kind === 'wrong' ? 'was right' : 'ran'];
	const condition = typeof when === 'string' ? when : when(threshold);
	return {
		id,
		finding: `${subject} ${failing[fault.kind]} only when ${condition}. It ${without} on all ${lacked} inputs without that, and failed on ${failed === had ? 'all' : `${failed} of the`} ${had} with it${leaning(trials, target)}.`,
		advice,
	};
}

export async function findClue(
	trials: Trials,
	target: Target,
	example: Motion[],
	{steady}: Answer,
): Promise<Clue | undefined> {
	const {kind, knots} = target.fault;
	if (!steady) return unsteady;
	const pattern = (): Clue | undefined => (kind === 'wrong' ? patternIn(trials.all, knots) : undefined);
	for (let seed = 50; seed < 56 && pattern(); seed++)
		await trials.try(
			randomMotions(seed, 12, () => knots + 9),
			'Testing a clue',
		);
	const found = pattern();
	if (found) return {exact: true, ...found};

	const trigger = await findTrigger(trials, target, example);
	if (trigger) return triggerClue(trigger, trials, target);

	const failed = trials.all.filter((trial) => shows(trial, target)).length;
	if (failed < trials.all.length * 0.85) return undefined;
	return {
		id: 'nearly-always',
		finding: `It ${failing[kind]} on ${failed} of ${trials.all.length} inputs${leaning(trials, target)}, so this is no rare case.`,
		advice:
			kind === 'silence'
				? 'Look for a count that is not returned or not printed. If that part is not written yet, check the other alone with --knots.'
				: 'Look at what every step goes through: moving the head, following, and recording the tail. If both parts run, part 2 must start afresh.',
	};
}
