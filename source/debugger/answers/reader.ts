/** Reads a program's answers from its output, once a few runs have shown where they are. */
import type {Motion} from '../../motions/motions.js';
import type {Outcome} from '../run/outcome.js';
import {type Answer, type Answers, chooseAnswers} from './choose.js';
import {numbersIn, numbersMatching, type PrintedNumbers, thousandsSeparators} from './labelled-numbers.js';
import {fieldsOf} from './output-field.js';

/** `match` is the user's own pattern for the answers. */
export type AnswerSettings = {lengths: readonly number[]; match: RegExp | undefined};

export type SampleRun = {motions: Motion[]; outcome: Outcome};

export type Reader = Answers & {
	/** Whether any number in the output depends on the input. */
	hasVaryingNumber: boolean;
	/** The answer in one run. If its keys find different numbers, the `correct` one is preferred. */
	read(outcome: Outcome, answer: Answer, correct: number): number | undefined;
};

/** `rerun` is a second run on the first sample. The reader has no answers if no number could be one. */
export function readerFor(runs: SampleRun[], rerun: Outcome, {lengths, match}: AnswerSettings): Reader {
	const numbersOf = (lines: string[], separators = ''): PrintedNumbers =>
		match ? numbersMatching(lines, match) : numbersIn(lines, separators);

	const [stdout, stderr] = (['stdout', 'stderr'] as const).map((stream) => {
		const samples = runs.map(({motions, outcome}) => ({motions, numbers: numbersOf(outcome[stream])}));
		const fields = fieldsOf(samples, numbersOf(rerun[stream]));
		const chosen = chooseAnswers(fields, lengths);
		const similarities = chosen.answers.flatMap(({field}) =>
			field.varies ? lengths.map((knots) => field.similarity(knots)) : [],
		);
		const hasVaryingNumber = fields.some(
			({isRepeatable, varies, repeats}) => isRepeatable && varies && !repeats,
		);
		return {...chosen, hasVaryingNumber, similarity: Math.max(0, ...similarities)};
	});

	const read: Reader['read'] = (outcome, answer, correct) => {
		// The samples' counts are below a thousand, so a character seen between their digits divides two numbers.
		const {keys, first} = answer.field;
		const separators = [...thousandsSeparators].filter((mark) => !first.delimiters.includes(mark)).join('');
		const numbers = numbersOf(stdout.answers.includes(answer) ? outcome.stdout : outcome.stderr, separators);
		const values = keys.flatMap((key) => numbers.get(key)?.value ?? []);
		// The output may be laid out differently for some inputs, so look everywhere before calling an answer missing.
		const printed = values.length > 0 ? values : [...numbers.values()].map(({value}) => value);
		return printed.includes(correct) ? correct : values.find((value) => !Number.isNaN(value));
	};

	// Stderr is read only if stdout has nothing like a count, or for a part that stdout lacks.
	const [best] = stdout.answers;
	const isStderrBetter = best
		? stderr.similarity > 0.5 && stdout.similarity < 0.25 && !best.field.first.namedRope
		: stderr.similarity > 0.2;
	if (isStderrBetter) return {...stderr, read};
	const otherPart = stderr.answers.filter(
		({knots, isPartKnown}) =>
			isPartKnown &&
			stderr.similarity > 0.2 &&
			stdout.answers.every((answer) => answer.isPartKnown && answer.knots !== knots),
	);
	return {...stdout, answers: [...stdout.answers, ...otherPart].sort((a, b) => a.knots - b.knots), read};
}
