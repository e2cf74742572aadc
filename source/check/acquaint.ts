/** Gets to know a program: how its input must end, and where its answers are. */
import {UserError} from '../common/errors.js';
import type {Motion} from '../motions/motions.js';
import {answerTo, caseText, type Ending, endingOf, type Own, otherEndings, probes} from './cases.js';
import {numbersIn} from './output/numbers.js';
import {readerFor} from './output/reader.js';
import {lastWords} from './program/advice.js';
import type {Outcome} from './program/runner.js';
import {type Run, Trials} from './trials.js';

export type Setting = {lengths: readonly number[]; match: RegExp | undefined; own: Own | undefined};

/** `need` finishes the sentence "It needs ...". */
export type Habit = {ending: Ending; need?: string};

const doing = 'Finding its answers';

function needOf(good: Ending, bad: Ending): string {
	if (good.between !== bad.between)
		return good.between === '\n' ? 'Unix line ends (LF)' : 'Windows line ends (CR LF)';
	return good.last ? 'a newline at the end of its input' : 'its input to end without a newline';
}

/** The ending with which a program does best: that of the user's own file, if it does as well with that as any. */
async function habitOf(run: Run, {lengths, own}: Setting): Promise<Habit> {
	const scoreOf = async (ending: Ending): Promise<number> => {
		const {failure, stdout, stderr} = await run(caseText(probes[0], ending), doing);
		const printed = [...numbersIn([...stdout, ...stderr]).values()].map(({value}) => value);
		return failure?.kind === 'hang'
			? -1
			: Number(!failure) *
					(1 + lengths.filter((knots) => printed.includes(answerTo(probes[0], knots))).length);
	};
	const usual = endingOf(own?.text);
	const [flipped, ...foreign] = otherEndings(usual);
	const [score, flippedScore] = [await scoreOf(usual), await scoreOf(flipped)];
	if (score > flippedScore) return {ending: usual, need: needOf(usual, flipped)};
	if (flippedScore > score) return {ending: flipped, need: needOf(flipped, usual)};
	for (const ending of score === 0 || score === 1 ? foreign : []) {
		if ((await scoreOf(ending)) > score) return {ending, need: needOf(ending, usual)};
	}
	return {ending: usual};
}

/** Runs each input once. */
function remembering(run: Run): Run {
	const outcomes = new Map<string, Promise<Outcome>>();
	return (input, doing) => {
		outcomes.set(input, outcomes.get(input) ?? run(input, doing));
		return outcomes.get(input) as Promise<Outcome>;
	};
}

export async function acquaint(afresh: Run, setting: Setting): Promise<{trials: Trials; habit: Habit}> {
	const {lengths, own} = setting;
	const run = remembering(afresh);
	const habit = await habitOf(run, setting);
	const runs: {motions: Motion[]; outcome: Outcome}[] = [];
	const hangs = (): number => runs.filter(({outcome}) => outcome.failure?.kind === 'hang').length;
	for (const motions of probes) {
		if (hangs() < 2 || hangs() < runs.length)
			runs.push({motions, outcome: await run(caseText(motions, habit.ending), doing)});
	}
	const trialsOf = async (samples: typeof runs, anyStatus = false): Promise<Trials> => {
		const again = await afresh(caseText(samples[0].motions, habit.ending), doing);
		return new Trials(run, readerFor(samples, again, setting), lengths, habit.ending, anyStatus);
	};

	const finished = runs.filter(({outcome}) => !outcome.failure);
	const onOwn = finished.length < 2 && own && hangs() === 0 ? await run(own.text, doing) : undefined;
	const onlyOwn = onOwn !== undefined && !onOwn.failure;
	// One that finishes on an example alone may be a test of that example.
	if (finished.length > (onlyOwn ? 0 : 1) || finished.some(({motions}) => probes.indexOf(motions) < 4)) {
		return {trials: await trialsOf(finished), habit};
	}

	// C's `void main` ends with any status, and an assertion of the user's own answer fails on every other input.
	const failed = runs.filter(({outcome}) => outcome.failure);
	const {stderr, stdout} = failed[0].outcome;
	const isAssertion = /assert|expect/i.test([...stderr, ...stdout].join());
	const exits = failed.every(({outcome}) => outcome.failure?.kind === 'crash' && !outcome.failure.signal);
	if (exits && (stderr.length === 0 || (onlyOwn && isAssertion))) {
		const trials = await trialsOf(runs, true).catch(() => undefined);
		const answers = trials?.reader?.answers ?? [];
		const inOwn = own && onOwn && trials?.judge(own.motions, own.text, onOwn).faults.length === 0;
		if (trials && (answers.length === lengths.length || inOwn) && answers.every(({sure}) => sure))
			return {trials, habit};
	}
	if ((onlyOwn || finished.length > 0) && isAssertion) {
		throw new UserError(
			`the program asserts the answer to its own input, so it fails on any other. Have it print the count instead. ${lastWords(failed[0].outcome)}`,
		);
	}
	if (onlyOwn && own)
		return {
			trials: new Trials(
				run,
				readerFor([{motions: own.motions, outcome: onOwn}], onOwn, setting),
				lengths,
				habit.ending,
			),
			habit,
		};
	return {trials: new Trials(run, undefined, lengths, habit.ending), habit};
}
