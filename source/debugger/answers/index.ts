/** Gets to know a program: how its input must end, and where its answers are. */
import {UserError} from '../../common/errors.js';
import type {Motion} from '../../motions/motions.js';
import {lastWords} from '../run/advice.js';
import type {Outcome} from '../run/runner.js';
import {caseText, type Ending, endingOf, type Own, probes, spareProbes} from '../try/inputs.js';
import {type Run, Trials} from '../try/trials.js';
import {type Habit, habitOf} from './line-endings.js';
import {readerFor} from './reader.js';

export type Setting = {lengths: readonly number[]; match: RegExp | undefined; own: Own | undefined};

type Sample = {motions: Motion[]; outcome: Outcome};

const doing = 'Finding its answers';

/** Runs each input once. */
function remembering(run: Run): Run {
	const outcomes = new Map<string, Promise<Outcome>>();
	return (input, doing) => {
		outcomes.set(input, outcomes.get(input) ?? run(input, doing));
		return outcomes.get(input) as Promise<Outcome>;
	};
}

/** Runs the probes, and if too few of them finish, whatever else might. */
async function samplesOf(run: Run, ending: Ending, own: Own | undefined): Promise<Sample[]> {
	const samples: Sample[] = [];
	const count = (kind: string | undefined): number =>
		samples.filter(({outcome}) => outcome.failure?.kind === kind).length;
	const ofOwn = own ? [own.motions, own.motions.slice(0, Math.ceil(own.motions.length * 0.9))] : [];
	for (const motions of [...probes, ...spareProbes, ...ofOwn]) {
		const hangsAlways = samples.length > 1 && count('hang') === samples.length;
		if (hangsAlways || (samples.length >= probes.length && count(undefined) >= 3)) break;
		samples.push({motions, outcome: await run(caseText(motions, ending), doing)});
	}
	return samples;
}

export async function acquaint(afresh: Run, setting: Setting): Promise<{trials: Trials; habit: Habit}> {
	const {lengths, own} = setting;
	const run = remembering(afresh);
	const habit = await habitOf(run, endingOf(own?.text), lengths);
	const {ending} = habit;
	const trialsOf = async (samples: Sample[], anyStatus = false): Promise<Trials> => {
		const again = await afresh(caseText(samples[0].motions, ending), doing);
		return new Trials(run, readerFor(samples, again, setting), lengths, ending, anyStatus);
	};

	const samples = await samplesOf(run, ending, own);
	const [finished, failed] = [false, true].map((fails) =>
		samples.filter(({outcome}) => Boolean(outcome.failure) === fails),
	);
	if (new Set(finished.map(({motions}) => caseText(motions, ending))).size > 1)
		return {trials: await trialsOf(finished), habit};

	// C's `void main` ends with any status, and an assertion of the user's own answer fails on every other input.
	// Either may come after every answer: those of both parts, or as many as a run that ends well has.
	const [{outcome}] = failed;
	const exits = failed.every(({outcome: {failure}}) => failure?.kind === 'crash' && !failure.signal);
	if (exits && (outcome.stderr.length === 0 || finished.length > 0)) {
		// A count in the message of a failed assertion is not an answer that was given.
		const printed = samples
			.slice(0, probes.length)
			.map((sample) => ({...sample, outcome: {...sample.outcome, stderr: []}}));
		const trials = await trialsOf(printed, true).catch(() => undefined);
		const answers = trials?.reader?.answers ?? [];
		const isAll = finished[0]
			? trials?.judge(finished[0].motions, '', finished[0].outcome).faults.length === 0
			: answers.length === lengths.length || outcome.stdout.length === 1;
		if (trials && isAll && answers.every(({sure}) => sure)) return {trials, habit};
	}
	if (finished.length === 0) return {trials: new Trials(run, undefined, lengths, ending), habit};
	throw new UserError(
		`the program fails on every input but one, as a test does that asserts the answer. Have it print the count instead. ${lastWords(outcome)}`,
	);
}
