/** `rope check`: runs someone's program on many inputs, and explains the first way in which it goes wrong. */
import type {Answer} from './answers/choose.js';
import {tooSlow, uncertainAnswersError} from './answers/errors.js';
import {findAnswers, notesOn} from './answers/index.js';
import type {AnswerSettings} from './answers/reader.js';
import {type Evidence, explainFailure} from './explain/index.js';
import {endingOf} from './inputs.js';
import {openProgram, type Program, type RunSettings} from './run/index.js';
import {explainFullDisk} from './run/scratch.js';
import {type SmallFailure, shrinkFailure} from './shrink/failure.js';
import {Deadline, Runs, type ShowProgress} from './try/runs.js';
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

export type Failure = SmallFailure & Evidence;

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
	const time = new Deadline(secondsToTry(settings.timeout));
	try {
		// 1. Find the input.
		listener.showProgress('Finding how it reads its input (the first run may have to compile)');
		const program = await open({...settings, keep: settings.match});
		time.leaveAtLeast(25);
		const runs = new Runs(program, time, listener.showProgress);
		let verdict: Verdict | undefined;
		try {
			verdict = await judgeProgram(runs, settings, listener);
			return verdict;
		} finally {
			await program.finish(verdict !== undefined && !verdict.failure);
		}
	} catch (error) {
		throw explainFullDisk(error);
	}
}

async function judgeProgram(
	runs: Runs,
	settings: CheckSettings,
	{showProgress, showOwnVerdict}: CheckListener,
): Promise<Verdict> {
	const {program, time} = runs;
	const ownInput = program.own;

	// 2. Find the answers.
	const {outputFormat, lineEnding} = await findAnswers(runs, ownInput, settings);
	const answers = outputFormat.reader?.answers ?? [];
	const uncertainty = outputFormat.reader && uncertainAnswersError(outputFormat.reader, settings);

	// 3. Try inputs, the user's own first. Every input has the same line endings as the user's.
	const trials = new Trials(runs, outputFormat, ownInput ? endingOf(ownInput.text) : lineEnding.ending);
	showProgress('Trying your input');
	const own = ownInput && {
		file: ownInput.file,
		answers,
		...(await trials.try(ownInput.motions, ownInput.text)),
	};
	if (own && (own.faults.length > 0 || !uncertainty)) await showOwnVerdict(own);
	time.leaveAtLeast(10);
	const triedAll = await tryStandardInputs(trials);
	const fault = mainFault(trials.all, own);
	const slow = slowTrial(trials.all);
	if (!fault && slow) throw tooSlow(slow);
	if (!fault && uncertainty) throw uncertainty;

	let failure: Failure | undefined;
	if (fault) {
		// 4. Shrink.
		time.leaveAtLeast(15);
		const small = await shrinkFailure(trials, fault);
		// 5. Explain.
		failure = {...small, ...(await explainFailure(trials, small, lineEnding))};
	}

	return {
		program,
		own,
		failure,
		answers,
		unchecked: settings.lengths.filter((length) => !answers.some(({knots}) => knots === length)),
		inputsTried: trials.all.length,
		stoppedAfterSeconds: triedAll ? undefined : Math.round(time.seconds),
		notes: [...program.notes(), ...notesOn(outputFormat, lineEnding, trials.ending)],
	};
}
