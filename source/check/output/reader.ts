/** Reads a program's answers from its output, once a few runs have shown where they are. */
import {UserError} from '../../common/errors.js';
import {quoted} from '../../common/words.js';
import type {Motion} from '../../motions/motions.js';
import {lastWords} from '../program/advice.js';
import type {Outcome} from '../program/runner.js';
import {type Answer, type Answers, findAnswers} from './answers.js';
import {type Numbers, numbersIn, numbersMatching, separators} from './numbers.js';
import {slotsOf} from './slot.js';

export type Reader = Answers & {
	/** What a run gave for an answer. Under one key it may be another number, so the one that is `right` is preferred. */
	read(outcome: Outcome, answer: Answer, right: number): number | undefined;
};

type Setting = {lengths: readonly number[]; match: RegExp | undefined};

/** `again` is a second run on the first sample. Stderr is read only if it has counts and stdout has none. */
export function readerFor(
	samples: {motions: Motion[]; outcome: Outcome}[],
	again: Outcome,
	{lengths, match}: Setting,
): Reader {
	const readers = (['stdout', 'stderr'] as const).map((stream) => {
		const numbersOf = (outcome: Outcome, groupers = ''): Numbers =>
			match ? numbersMatching(outcome[stream], match) : numbersIn(outcome[stream], groupers);
		const slots = slotsOf(
			samples.map(({motions, outcome}) => ({motions, numbers: numbersOf(outcome)})),
			numbersOf(again),
		);
		const found = findAnswers(slots, lengths);
		const read: Reader['read'] = (outcome, {keys, found: {joints}}, right) => {
			// The samples' counts are below a thousand, so what stands between their digits parts two numbers.
			const numbers = numbersOf(outcome, [...separators].filter((mark) => !joints.includes(mark)).join(''));
			const values = keys.flatMap((key) => numbers.get(key)?.value ?? []);
			// An answer that is laid out otherwise for some inputs is not missing.
			const printed = values.length > 0 ? values : [...numbers.values()].map(({value}) => value);
			return printed.includes(right) ? right : values.find((value) => !Number.isNaN(value));
		};
		const taken = slots.filter(({keys}) => found.answers.some((answer) => answer.keys === keys));
		const fit = Math.max(
			-1,
			...taken.flatMap((slot) => lengths.map((knots) => (slot.varies ? slot.fit(knots) : 0))),
		);
		return {...found, read, fit, varies: slots.some((slot) => slot.steady && slot.varies)};
	});
	const [out, error] = readers;
	const isBetter =
		out.answers.length === 0
			? error.fit > 0.2
			: error.fit > 0.5 && out.fit < 0.25 && !out.answers[0].found.named;
	const reader = isBetter ? error : out;
	if (reader.answers.length > 0) return reader;

	const what = match
		? `--match ${quoted(match.source)} finds no number that could be an answer`
		: out.varies
			? 'cannot tell which number is the answer; pick it out with --match REGEX'
			: 'the program printed no number that could be an answer; have it print the count';
	throw new UserError(`${what}. ${lastWords(samples[0].outcome)}`);
}
