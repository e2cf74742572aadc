/** Runs a program on a few sample inputs, to find how its input must end and where its answers are. */
import {isDeepStrictEqual} from 'node:util';
import {partKnots} from '../../rope/rule.js';
import {type Ending, endingOf, inputText, type OwnInput, samples, spareSamples} from '../inputs.js';
import {stoppedByRefusal} from '../run/outcome.js';
import type {Runs} from '../try/runs.js';
import {judgeRun, type OutputFormat} from '../try/trials.js';
import {assertsItsAnswer, isFailedTest, noAnswerFound} from './errors.js';
import {findLineEnding, type LineEndingNeed} from './line-endings.js';
import {type AnswerSettings, type Reader, readerFor, type SampleRun} from './reader.js';

const activity = 'Finding the answers in its output';

/** Runs the samples. If too few of them finish, it goes on to the spare ones and to the user's own input. */
async function runSamples(runs: Runs, ending: Ending, own: OwnInput | undefined): Promise<SampleRun[]> {
	const results: SampleRun[] = [];
	const fromOwn = own ? [own.motions, own.motions.slice(0, Math.ceil(own.motions.length * 0.9))] : [];
	for (const motions of [...samples, ...spareSamples, ...fromOwn]) {
		const finished = results.filter(({outcome}) => !outcome.failure);
		if (finished.length >= 3 && (results.length >= samples.length || runs.isShortOfTime)) break;
		if (results.length > 1 && results.every(({outcome}) => outcome.failure?.kind === 'hang')) break;
		runs.showProgress(activity, results.length, Math.max(samples.length, results.length + 1));
		results.push({motions, outcome: await runs.run(inputText(motions, ending))});
	}
	return results;
}

export async function findAnswers(
	runs: Runs,
	own: OwnInput | undefined,
	settings: AnswerSettings,
): Promise<{outputFormat: OutputFormat; lineEnding: LineEndingNeed}> {
	const {lengths, match} = settings;
	runs.showProgress(activity);
	const lineEnding = await findLineEnding(runs, endingOf(own?.text), lengths);
	const textOf = ({motions}: SampleRun): string => inputText(motions, lineEnding.ending);
	const readerFrom = async (results: SampleRun[]): Promise<Reader> =>
		readerFor(results, await runs.program.run(textOf(results[0])), settings);

	const results = await runSamples(runs, lineEnding.ending, own);
	const finished = results.filter(({outcome}) => !outcome.failure);
	if (new Set(finished.map(textOf)).size > 1) {
		const reader = await readerFrom(finished);
		const [refusal] = finished[0].outcome.refused;
		if (reader.answers.length === 0 && refusal) throw stoppedByRefusal(refusal);
		if (reader.answers.length === 0) throw noAnswerFound(finished[0].outcome, reader, match);
		return {lineEnding, outputFormat: {reader, lengths, ignoresStatus: false}};
	}

	// A program may fail only after it has printed its answers. C's `void main` ends with any status, and an
	// assertion of the user's own answer fails on every other input.
	const failed = results.map(({outcome}) => outcome).filter(({failure}) => failure);
	const exitsByItself = failed.every(({failure}) => failure?.kind === 'crash' && !failure.signal);
	if (exitsByItself && (failed[0].stoppedBy || failed[0].stderr.length === 0 || finished.length > 0)) {
		// A count in the message of a failed assertion is not an answer, so stderr is left out.
		const reader = await readerFrom(
			results
				.slice(0, samples.length)
				.map(({motions, outcome}) => ({motions, outcome: {...outcome, stderr: []}})),
		);
		const {answers} = reader;
		const outputFormat = {reader, lengths, ignoresStatus: true};
		const hasAllAnswers = finished[0]
			? judgeRun(outputFormat, finished[0].motions, '', finished[0].outcome).faults.length === 0
			: answers.length === lengths.length || (failed[0].stdout.length === 1 && !failed[0].stoppedBy);
		if (answers.length > 0 && hasAllAnswers && answers.every(({isPartKnown}) => isPartKnown))
			return {lineEnding, outputFormat};
	}

	if (failed[0].stoppedBy) throw stoppedByRefusal(failed[0].stoppedBy);
	if (finished.length > 0 || isFailedTest(failed[0])) throw assertsItsAnswer(failed[0]);
	return {lineEnding, outputFormat: {reader: undefined, lengths, ignoresStatus: false}};
}

/** What is unusual about a program, but is no fault. `endingUsed` is the ending of the inputs that were tried. */
export function notesOn(
	{reader, ignoresStatus}: OutputFormat,
	{ending, need}: LineEndingNeed,
	endingUsed: Ending,
): string[] {
	const notes: string[] = [];
	for (const {knots, field} of reader?.answers ?? []) {
		const {namedRope = knots} = field.first;
		if (partKnots.includes(knots) && namedRope !== knots)
			notes.push(`Its answer for ${knots} knots has the label of the other part.`);
	}
	if (ignoresStatus)
		notes.push('It exits with an error status after printing its answers. That was ignored.');
	if (need && isDeepStrictEqual(ending, endingUsed)) notes.push(`It needs ${need}.`);
	return notes;
}
