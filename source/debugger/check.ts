/** `rope check`: runs someone's program on many inputs, and explains the first way in which it goes wrong. */
import {isDeepStrictEqual} from 'node:util';
import {UserError} from '../common/errors.js';
import {endingOf} from '../motions/plain-text.js';
import {partKnots} from '../rope/rule.js';
import {unclearAnswers} from './answers/errors.js';
import {type Answer, type AnswerSettings, findAnswers} from './answers/index.js';
import {CheckContext, type ShowProgress} from './context.js';
import {type Evidence, explainFailure} from './explain/index.js';
import {Predictions} from './explain/predictions.js';
import type {Mistake} from './mistakes/mistake.js';
import {openProgram, type Program} from './run/index.js';
import type {RunSettings} from './run/launcher.js';
import {explainFullDisk} from './run/scratch.js';
import {type SmallFailure, shrinkFailure} from './try/shrink-failure.js';
import {mainFault, slowTrial, tryStandardInputs} from './try/standard.js';
import {type Trial, Trials} from './try/trials.js';

export type CheckSettings = AnswerSettings & RunSettings;

/** How the program does on the user's own input. */
export type OwnVerdict = Trial & {file: string; answers: Answer[]};

export type CheckListener = {
	showProgress: ShowProgress;
	/** Called as soon as it is known, and not at all if it is uncertain. The rest of the check may take a while. */
	showOwnVerdict: (verdict: OwnVerdict) => Promise<void>;
};

/** `matches` are the known mistakes that give all of the program's answers. */
export type Failure = SmallFailure & Evidence & {matches: Mistake[]};

export type Verdict = {
	program: Program;
	own: OwnVerdict | undefined;
	failure: Failure | undefined;
	/** Empty for a program that never gets as far as an answer. */
	answers: Answer[];
	/** The lengths of rope for which no answer was found. */
	unchecked: number[];
	inputsTried: number;
	/** If the time ran out before all the standard inputs were tried, how long that was. */
	stoppedAfterSeconds: number | undefined;
	notes: string[];
};

/** No new input is tried after this time. A `--timeout` of more than 10 seconds raises it in proportion. */
const secondsToTry = (timeout = 0): number => Math.max(45, 4.5 * timeout);

/** `open` finds how the program reads its input. Tests replace it. */
export async function checkProgram(
	settings: CheckSettings,
	listener: CheckListener,
	open = openProgram,
): Promise<Verdict> {
	const start = performance.now();
	// 1. Find the input.
	listener.showProgress('Finding how it reads its input (the first run may have to compile)');
	const program = await open(settings).catch(explainFullDisk);
	const context = new CheckContext(program, listener.showProgress, start, secondsToTry(settings.timeout));
	let verdict: Verdict | undefined;
	try {
		verdict = await judgeProgram(context, settings, listener).catch(explainFullDisk);
		return verdict;
	} finally {
		await program.finish(verdict !== undefined && !verdict.failure);
	}
}

async function judgeProgram(
	context: CheckContext,
	settings: CheckSettings,
	listener: CheckListener,
): Promise<Verdict> {
	const {program} = context;

	// 2. Find the answers.
	context.leaveAtLeast(25);
	const outputFormat = await findAnswers(context, settings);
	const {answers, lineEnding} = outputFormat;

	// 3. Try inputs, the user's own first. Every input has the same line endings as the user's.
	const trials = new Trials(
		context,
		outputFormat,
		program.own ? endingOf(program.own.text) : lineEnding.ending,
	);
	context.showProgress('Trying your input');
	const own = await tryOwnInput(trials);
	if (own && (own.faults.length > 0 || own.doubts.length === 0)) await listener.showOwnVerdict(own);
	context.leaveAtLeast(10);
	const triedAll = await tryStandardInputs(trials);
	const fault = mainFault(trials.all, own);
	if (!fault) requireClearPass(trials);

	let failure: Failure | undefined;
	if (fault) {
		// 4. Shrink.
		context.leaveAtLeast(15);
		const small = await shrinkFailure(trials, fault);
		// 5. Explain.
		const evidence = await explainFailure(trials, small);
		failure = {...small, ...evidence, matches: new Predictions(trials, small).matches()};
	}

	return {
		program,
		own,
		failure,
		answers,
		unchecked: settings.lengths.filter((length) => !answers.some(({knots}) => knots === length)),
		inputsTried: trials.all.length,
		stoppedAfterSeconds: triedAll ? undefined : Math.round(context.seconds),
		notes: notesOn(trials),
	};
}

async function tryOwnInput(trials: Trials): Promise<OwnVerdict | undefined> {
	const {own} = trials.context.program;
	if (!own) return undefined;
	const trial = await trials.try(own.motions, own.text);
	return {
		...trial,
		file: own.name ?? 'stdin',
		answers: trials.outputFormat.answers.filter((each) => !trial.doubts.includes(each)),
	};
}

/** Throws for a program that was not seen to go wrong, but was not seen to be correct either. */
function requireClearPass({all, outputFormat: {answers}}: Trials): void {
	const slow = slowTrial(all);
	if (slow)
		throw new UserError(
			`your program ${slow.outcome.failure?.detail} on an input of ${slow.motions.length} lines, but is correct on shorter ones. If it is only slow, allow it more time with --timeout SECONDS.`,
		);
	if (all.every(({doubts}) => doubts.length === 0)) return;
	if (answers.some(({isCertain}) => !isCertain)) throw unclearAnswers(answers.map(({field}) => field));
	throw new UserError(
		'cannot tell which part the answer is for. Add --knots 2 for part 1, or --knots 10 for part 2.',
	);
}

/** What is unusual about a program, but is no fault. */
function notesOn({context, outputFormat, ending, all}: Trials): string[] {
	const needed = outputFormat.lineEnding;
	const [{knots = 0, field = undefined} = {}, second] = outputFormat.answers;
	const hasOtherLabel = !second && field?.label && field.label !== knots && partKnots.includes(knots);
	const exitsWithError = outputFormat.ignoresStatus && !all[0].outcome.stoppedBy;
	return [
		...context.program.notes(),
		hasOtherLabel && `Its answer for ${knots} knots has the label of the other part.`,
		exitsWithError && 'It exits with an error status after printing its answers. That was ignored.',
		needed.need && isDeepStrictEqual(needed.ending, ending) && `It needs ${needed.need}.`,
	].filter((note) => typeof note === 'string');
}
