/** Runs a program on a few sample inputs, to find how its input must end and where its answers are. */
import type {Motion} from '../../motions/motions.js';
import {type Ending, endingOf, inputText} from '../../motions/plain-text.js';
import {partKnots} from '../../rope/rule.js';
import type {CheckContext} from '../context.js';
import {samples, spareSamples} from '../inputs.js';
import {countFor} from '../mistakes/simulate.js';
import {noAnswerFound, type Outcome, stoppedByRefusal} from '../run/outcome.js';
import {assertsItsAnswer} from './errors.js';
import {type Field, fieldsOf} from './fields.js';
import {findLineEnding, type LineEndingNeed} from './line-endings.js';
import {type Choice, chooseAnswers} from './rule.js';

/** `match` is the user's own pattern for the answers. */
export type AnswerSettings = {lengths: readonly number[]; match: RegExp | undefined};

export type Answer = Choice & {
	knots: number;
	/** False for a single wrong number that may be for either part. */
	isPartKnown: boolean;
	/** False if it changed between two runs on the same input. */
	isRepeatable: boolean;
};

/** How to read a program's results. */
export type OutputFormat = {
	/** Empty for a program that never gets as far as an answer. */
	answers: Answer[];
	lengths: readonly number[];
	/** True for a program that exits with an error even after it has printed its answers. */
	ignoresStatus: boolean;
	lineEnding: LineEndingNeed;
};

type Sample = {motions: Motion[]; outcome: Outcome};

const activity = 'Finding the answers in its output';

/** Runs the samples. If too few of them finish, it goes on to the spare ones and to the user's own input. */
async function runSamples(context: CheckContext, ending: Ending): Promise<Sample[]> {
	const results: Sample[] = [];
	const own = context.program.own?.motions;
	const fromOwn = own ? [own, own.slice(0, Math.ceil(own.length * 0.9))] : [];
	for (const motions of [...samples, ...spareSamples, ...fromOwn]) {
		const finished = results.filter(({outcome}) => !outcome.failure || outcome.stoppedBy);
		if (finished.length >= 3 && (results.length >= samples.length || context.isShortOfTime)) break;
		if (results.length > 1 && results.every(({outcome}) => outcome.failure?.kind === 'hang')) break;
		context.showProgress(activity, results.length, Math.max(samples.length, results.length + 1));
		results.push({motions, outcome: await context.run(inputText(motions, ending))});
	}
	return results;
}

/** Says which part each of the chosen numbers is for. Two are in order, and one alone is for the part that it fits. */
function withParts(
	choices: Choice[],
	results: Sample[],
	{lengths, match}: AnswerSettings,
): Omit<Answer, 'isRepeatable'>[] {
	const timesCorrect = ({values}: Field, knots: number): number =>
		results.filter(({motions}, index) => values[index] === countFor(motions, knots)).length;
	const [short, long] = partKnots;
	const {field: last} = choices[choices.length - 1];
	const [asShort, asLong] = [timesCorrect(last, short), timesCorrect(last, long)];
	// If the last number is a correct answer, one before it that is unlabelled and mostly wrong may be anything.
	const mayBeAlone =
		!last.label &&
		(asShort === results.length ||
			(asLong === results.length && timesCorrect(choices[0].field, short) * 2 <= asLong));
	const answers = choices.map(({field, isCertain}, index) => ({
		field,
		isCertain: match !== undefined || (isCertain && !(mayBeAlone && choices.length === 2)),
		knots: partKnots[index],
		isPartKnown: true,
	}));
	if (lengths.length === 1)
		return [{...answers[lengths[0] === short ? 0 : answers.length - 1], knots: lengths[0]}];
	if (answers.length === 2) return answers;

	// People often edit part 1 into part 2, and leave its label as it was.
	if (last.label) return [{...answers[0], knots: asLong === results.length ? long : last.label}];
	const isPartKnown = Math.max(asShort, asLong) > 1 && Math.min(asShort, asLong) === 0;
	const distanceFrom = (knots: number): number =>
		results
			.map(({motions}, index) => Math.abs((last.values[index] ?? 0) - countFor(motions, knots)))
			.reduce((a, b) => a + b);
	const isShort = asShort === asLong ? distanceFrom(short) < distanceFrom(long) : asShort > asLong;
	return [{...answers[0], knots: isShort ? short : long, isPartKnown}];
}

const testFailure = /AssertionError|assertion.* failed|^FAILED\b|^(--- )?FAIL\b|\b\d+ fail(ed|ing|ures?)\b/i;

export async function findAnswers(context: CheckContext, settings: AnswerSettings): Promise<OutputFormat> {
	const {lengths, match} = settings;
	context.showProgress(activity);
	const lineEnding = await findLineEnding(context, endingOf(context.program.own?.text), lengths);
	const textOf = ({motions}: Sample): string => inputText(motions, lineEnding.ending);
	const found = (answers: Answer[], ignoresStatus = false) => ({answers, lengths, ignoresStatus, lineEnding});

	async function answersIn(results: Sample[]): Promise<Answer[]> {
		const outcomes = results.map(({outcome}) => outcome);
		const choices = chooseAnswers(fieldsOf(outcomes, match));
		// A larger number that never changes is no count.
		if (!choices.some(({field}) => field.varies || field.label || field.value <= 2)) return [];
		const again = await context.program.run(textOf(results[0]));
		const answers = withParts(choices, results, settings);
		return answers.map((each) => ({...each, isRepeatable: each.field.read(again) === each.field.values[0]}));
	}

	const results = await runSamples(context, lineEnding.ending);
	const finished = results.filter(({outcome}) => !outcome.failure);
	if (new Set(finished.map(textOf)).size > 1) {
		const answers = await answersIn(finished);
		const {outcome} = finished[0];
		if (answers.length > 0) return found(answers);
		throw outcome.refused[0] ? stoppedByRefusal(outcome.refused[0]) : noAnswerFound(outcome, match);
	}

	// A program may fail only after it has printed its answers. C's `void main` ends with any status, an assertion
	// of the user's own answer fails on every other input, and a submission is refused.
	const failed = results.map(({outcome}) => outcome).filter(({failure}) => failure);
	const {stdout, stderr, stoppedBy} = failed[0];
	const exitsByItself = failed.every(({failure}) => failure?.kind === 'crash' && !failure.signal);
	if (exitsByItself && (stoppedBy || stderr.length === 0 || finished.length > 0)) {
		const answers = await answersIn(results.slice(0, samples.length));
		const isWholeOutput = !stoppedBy && stdout.length === (finished[0]?.outcome.stdout.length ?? 1);
		const hasAllAnswers = answers.length === lengths.length || (answers.length > 0 && isWholeOutput);
		if (hasAllAnswers && answers.every(({isPartKnown}) => isPartKnown)) return found(answers, true);
	}
	if (stoppedBy) throw stoppedByRefusal(stoppedBy);
	if (finished.length > 0 || [...stdout, ...stderr].some((line) => testFailure.test(line)))
		throw assertsItsAnswer(failed[0]);
	return found([]);
}
