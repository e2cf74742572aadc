/** Runs a program in the copy if it works there, and otherwise from the user's own files. */
import {caseText, endingOf, probes} from '../try/inputs.js';
import {asksQuestion, failsInCopy, inputNotFound, questionIn} from './errors.js';
import {type Experiment, findInput, inputsOf} from './find-input.js';
import type {Launcher} from './launcher.js';
import {failedToSetUp, MissingFiles} from './missing-files.js';
import type {Outcome} from './outcome.js';

/** Runs the program with none of its files swapped. */
const runWithStdin = (launcher: Launcher, text: string): Promise<Outcome> =>
	launcher.run(inputsOf([launcher.stdin], text));

/** How a run ended and its last lines, without the numbers, which may be timings. */
const summaryOf = ({failure, stdout, stderr}: Outcome): string =>
	[failure?.kind, stdout.at(-1), ...stderr.slice(-3)].join('\n').replace(/\d+/g, '0');

/** Throws if the program failed because it asked a question, and got motions for a reply. */
async function rejectQuestion(launcher: Launcher, {outcome}: Experiment): Promise<void> {
	const question = questionIn(outcome);
	if (!question) return;
	const {command} = launcher.workspace;
	// People tend to offer the real input last, as in `small or real (s/r)?`.
	const choices = question.match(/\w+(?=\/)|(?<=\/)\w+|\b\w(?=\))|\b\d\b/g)?.reverse() ?? [];
	for (const reply of [...new Set([...choices.slice(0, 4), '9', 'input.txt'])]) {
		const {failure, stdout} = await runWithStdin(launcher, `${reply}\n`);
		if (!failure && stdout.at(-1) !== outcome.stdout.at(-1) && /\d/.test(stdout.slice(-3).join()))
			throw asksQuestion(command, question, reply);
	}
	if (outcome.failure?.kind !== 'hang') throw asksQuestion(command, question, undefined);
}

/**
 * Leaves the launcher in a mode that suits the program, and returns the experiment that shows where its input
 * goes. No location is known to be read for a program that crashes or hangs whatever its input.
 */
export async function chooseMode(launcher: Launcher, inputName: string | undefined): Promise<Experiment> {
	const missing = new MissingFiles(launcher.workspace);
	const {found, tried} = await findInput(launcher, missing, inputName);
	if (found && !found.outcome.failure) return found;

	const probe = caseText(probes[0], endingOf());
	const inCopy =
		found?.outcome.failure?.kind === 'hang' ? found.outcome : await runWithStdin(launcher, probe);
	if (found && !inCopy.failure) return found;

	// The copy may be the cause. It is not if the program does the same in the user's own folder.
	launcher.mode = 'in place';
	if (inCopy.failure?.kind !== 'hang') launcher.timeLimit.reset();
	const inPlace = await runWithStdin(launcher, probe);
	if (summaryOf(inPlace) !== summaryOf(inCopy)) {
		for (const mode of ['in place', 'original sources'] as const) {
			launcher.mode = mode;
			const other = (await findInput(launcher, missing, inputName)).found;
			if (other && other.read.length > 0 && !failedToSetUp(other.outcome)) return other;
		}
		const isCopyWorse = inPlace.failure ? failedToSetUp(inCopy) && !failedToSetUp(inPlace) : inCopy.failure;
		if (isCopyWorse) throw failsInCopy(launcher.workspace, inCopy);
	}

	launcher.mode = 'copy';
	if (found?.read.length) return found;
	await rejectQuestion(launcher, tried[0]);
	const alwaysFails = tried.every(({outcome}) => outcome.failure);
	const failure = found ?? (alwaysFails ? tried.find(({outcome}) => !failedToSetUp(outcome)) : undefined);
	if (failure) return failure;
	const {outcome} = tried.find((experiment) => !experiment.outcome.failure) ?? tried[0];
	throw inputNotFound(launcher.workspace, outcome, inputName);
}
