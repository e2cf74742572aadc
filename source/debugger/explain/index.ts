/** Finds the one thing to tell the user about a failure, from the most direct evidence that there is. */
import {runToEnd} from '../../common/work.js';
import {Motions} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Answer} from '../answers/index.js';
import type {RopeFinding} from '../compare/compare-rope.js';
import {readLog} from '../log/index.js';
import {LogError} from '../log/lines.js';
import type {SmallFailure} from '../try/shrink-failure.js';
import {faultLike, type Trial, Trials} from '../try/trials.js';
import {type Watched, watchProgram} from '../watch/index.js';
import {type Clue, firstConfirmed} from './confirm.js';
import {Predictions} from './predictions.js';
import {TriggerSearch} from './trigger-search.js';

/**
 * The report shows the first of these that there is: `watched`, a wrong step in `log`, or `clue`. `logProblem` is
 * why the lines that the program prints for its rope could not be used.
 */
export type Evidence = {watched?: Watched; log?: RopeFinding; logProblem?: string; clue?: Clue};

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

const lineEndsClue = (need = 'lines with no spaces or byte-order mark around them'): Clue => ({
	id: 'line-ends',
	finding: `It needs ${need}, and your file is not like that. With that changed, this no longer happens.`,
	advice: 'Look at how you split the input into lines: trim each line, and skip it only if it is empty.',
});

function watchRope(
	trials: Trials,
	{trial, fault}: SmallFailure,
	{knots, isPartKnown}: Answer,
): Promise<Watched | undefined> {
	trials.context.showProgress('Watching its variables');
	return watchProgram(trials.context.program, {
		motions: Motions.of(trial.motions),
		lengths: [...new Set([knots, ...(isPartKnown ? [] : trials.outputFormat.lengths)])],
		answer: fault.printed ?? 0,
		answerOn: async (motions, options) =>
			(await trials.judge(motions, undefined, options)).printed.get(knots),
	});
}

function readPrintedRope({motions, outcome}: Trial, {knots, isPartKnown}: Answer): Evidence {
	try {
		const log = outcome.logs
			?.map((text) => runToEnd(readLog(text, Motions.of(motions), knots)))
			.find(Boolean);
		const length = log?.rope.knots ?? knots;
		const isOtherPart = isPartKnown && length !== knots && partKnots.includes(length);
		return isOtherPart
			? {logProblem: `the log has ${length} knots, and the wrong answer is for ${knots}`}
			: {log};
	} catch (error) {
		if (error instanceof LogError) return {logProblem: error.message};
		throw error;
	}
}

export async function explainFailure(trials: Trials, failure: SmallFailure): Promise<Evidence> {
	const {context, outputFormat} = trials;
	const {trial, fault} = failure;
	const answer = outputFormat.answers.find(({knots}) => knots === fault.knots);
	if (!answer) return {};
	if (!answer.isRepeatable) return {clue: notRepeatable};

	const {ending, need} = outputFormat.lineEnding;
	const withOtherEnds = await new Trials(context, outputFormat, ending).try(trial.motions);
	if (!withOtherEnds.outcome.failure && !faultLike(withOtherEnds, fault)) return {clue: lineEndsClue(need)};

	const isWrong = fault.kind === 'wrong';
	const watched = isWrong && (await watchRope(trials, failure, answer));
	if (watched) return {watched, log: watched.finding};

	const {log, logProblem} = isWrong ? readPrintedRope(trial, answer) : {};
	if (log?.firstWrong) return {log};

	const isRopeCorrect = log?.rope.knots === fault.knots && log.journey.wholeTrail;
	const clue =
		(await firstConfirmed(isWrong ? new Predictions(trials, failure).hypotheses() : [], trials)) ??
		(await firstConfirmed(new TriggerSearch(trials, failure, isRopeCorrect).hypotheses(), trials));
	return {log, logProblem, clue: clue ?? (isRopeCorrect ? onlyTheCount : undefined)};
}
