/** Finds the one thing to tell the user about a failure, from the most direct evidence that there is. */
import type {LineEndingNeed} from '../answers/line-endings.js';
import type {RopeFinding} from '../compare/compare-rope.js';
import type {Mistake} from '../mistakes/mistake.js';
import type {SmallFailure} from '../try/shrink-failure.js';
import {faultLike, Trials} from '../try/trials.js';
import type {Watched} from '../watch/index.js';
import {type Clue, firstConfirmed, type Hypothesis} from './confirm.js';
import {readPrintedRope, watchRope} from './own-rope.js';
import {Predictions} from './predictions.js';
import {TriggerSearch} from './trigger-search.js';

/** The report shows the first of these that there is: `watched`, a wrong step in `log`, or `clue`. */
export type Evidence = {
	watched?: Watched;
	log?: RopeFinding;
	/** Why the lines that it prints for its rope could not be used. */
	logProblem?: string;
	clue?: Clue;
	/** The known mistakes that give all of the program's answers, for the JSON report. */
	matches: Mistake[];
};

const notRepeatable: Clue = {
	id: 'unsteady',
	finding: 'It printed different numbers in two runs on the same input.',
	advice: 'Look for memory that is never set, or a result that depends on an address or the order of a set.',
};

const onlyTheCount: Clue = {
	id: 'counting',
	finding: 'The rope that it prints for this input is correct at every step.',
	advice: 'So look at how you record and count the cells.',
};

/** Tests whether the fault goes away when the input's lines end the way that the program needs. */
function explainByLineEnds(
	{context, outputFormat}: Trials,
	{trial, fault}: SmallFailure,
	{ending, need = 'lines with no spaces or byte-order mark around them'}: LineEndingNeed,
): Promise<Clue | undefined> {
	const hypothesis: Hypothesis = {
		isRefutedBy: (other) => faultLike(other, fault) !== undefined,
		testInputs: () => [trial.motions],
		isTestedBy: (other) => !other.outcome.failure,
		testsNeeded: 1,
		describe: () => ({
			id: 'line-ends',
			finding: `It needs ${need}, and your file is not like that. With that changed, this no longer happens.`,
			advice: 'Look at how you split the input into lines: trim each line, and skip it only if it is empty.',
		}),
	};
	return firstConfirmed([hypothesis], new Trials(context, outputFormat, ending));
}

export async function explainFailure(
	trials: Trials,
	failure: SmallFailure,
	lineEnding: LineEndingNeed,
): Promise<Evidence> {
	const {kind, knots} = failure.fault;
	const answer = trials.outputFormat.answers.find((each) => each.knots === knots);
	if (!answer) return {matches: []};
	if (!answer.isRepeatable) return {clue: notRepeatable, matches: []};

	const predictions = kind === 'wrong' ? new Predictions(trials, failure) : undefined;
	const found = (evidence: Omit<Evidence, 'matches'>): Evidence => ({
		...evidence,
		matches: predictions?.matches() ?? [],
	});

	const lineEnds = await explainByLineEnds(trials, failure, lineEnding);
	if (lineEnds) return found({clue: lineEnds});

	const watched = predictions && (await watchRope(trials, failure, answer));
	if (watched) return found({watched, log: watched.finding});

	const {log, logProblem} = predictions ? readPrintedRope(failure, answer) : {};
	if (log?.firstWrong) return found({log});

	const isRopeCorrect = log?.rope.knots === knots && log.journey.wholeTrail;
	const clue =
		(await firstConfirmed(predictions?.hypotheses() ?? [], trials)) ??
		(await firstConfirmed(new TriggerSearch(trials, failure, isRopeCorrect).hypotheses(), trials));
	return found({log, logProblem, clue: clue ?? (isRopeCorrect ? onlyTheCount : undefined)});
}
