/** Reads a program's answers from its output, once a few runs have shown where they are. */
import {UserError} from '../../common/errors.js';
import {quote} from '../../common/text.js';
import type {Motion} from '../../motions/motions.js';
import {lastWords} from '../run/advice.js';
import type {Outcome} from '../run/runner.js';
import {type Answer, type Answers, findAnswers} from './choose.js';
import {type Numbers, numbersIn, numbersMatching, separators} from './numbers.js';
import {slotsOf} from './position.js';

export type Reader = Answers & {
	/** What a run gave for an answer. Under one key it may be another number, so the one that is `right` is preferred. */
	read(outcome: Outcome, answer: Answer, right: number): number | undefined;
};

type Setting = {lengths: readonly number[]; match: RegExp | undefined};

/** `again` is a second run on the first sample. Stderr gives an answer only where stdout has nothing like a count. */
export function readerFor(
	samples: {motions: Motion[]; outcome: Outcome}[],
	again: Outcome,
	{lengths, match}: Setting,
): Reader {
	const numbersOf = (lines: string[], groupers = ''): Numbers =>
		match ? numbersMatching(lines, match) : numbersIn(lines, groupers);
	const [out, error] = (['stdout', 'stderr'] as const).map((stream) => {
		const slots = slotsOf(
			samples.map(({motions, outcome}) => ({motions, numbers: numbersOf(outcome[stream])})),
			numbersOf(again[stream]),
		);
		const found = findAnswers(slots, lengths);
		const taken = slots.filter(({keys}) => found.answers.some((answer) => answer.keys === keys));
		const fit = Math.max(
			0,
			...taken.flatMap((slot) => (slot.varies ? lengths.map((knots) => slot.fit(knots)) : [])),
		);
		return {...found, fit, varies: slots.some((slot) => slot.steady && slot.varies)};
	});
	const read: Reader['read'] = (outcome, answer, right) => {
		// The samples' counts are below a thousand, so what stands between their digits parts two numbers.
		const groupers = [...separators].filter((mark) => !answer.found.joints.includes(mark)).join('');
		const numbers = numbersOf(out.answers.includes(answer) ? outcome.stdout : outcome.stderr, groupers);
		const values = answer.keys.flatMap((key) => numbers.get(key)?.value ?? []);
		// An answer that is laid out otherwise for some inputs is not missing.
		const printed = values.length > 0 ? values : [...numbers.values()].map(({value}) => value);
		return printed.includes(right) ? right : values.find((value) => !Number.isNaN(value));
	};

	const [first] = out.answers;
	if (first ? error.fit > 0.5 && out.fit < 0.25 && !first.found.named : error.fit > 0.2)
		return {...error, read};
	const otherPart = error.answers.filter(
		({knots, sure}) =>
			sure && error.fit > 0.2 && out.answers.every((each) => each.sure && each.knots !== knots),
	);
	if (first) return {...out, answers: [...out.answers, ...otherPart].sort((a, b) => a.knots - b.knots), read};

	const what = match
		? `--match ${quote(match.source)} finds no number that could be an answer`
		: out.varies
			? 'cannot tell which number is the answer; pick it out with --match REGEX'
			: 'the program printed no number that could be an answer; have it print the count';
	throw new UserError(`${what}. ${lastWords(samples[0].outcome)}`);
}
