/** Runs a program in the copy if it works there, and otherwise from the user's own files. */
import {endingOf, inputText, samples} from '../try/inputs.js';
import {failsInCopy, inputNotFound} from './errors.js';
import {type Experiment, findInput, inputsOf} from './find-input.js';
import type {Launcher} from './launcher.js';
import {failedToSetUp, MissingFiles} from './missing-files.js';
import type {Outcome} from './outcome.js';
import {rejectQuestion} from './question.js';

/** How a run ended and its last lines, without the numbers, which may be timings. */
const summaryOf = ({failure, stdout, stderr}: Outcome): string =>
	[failure?.kind, stdout.at(-1), ...stderr.slice(-3)].join('\n').replace(/\d+/g, '0');

const sample = inputText(samples[0], endingOf());

/** Whether the program does the same in the copy as in place when it is given one more argument. */
async function isSameWithArgument(launcher: Launcher): Promise<boolean> {
	const summaries = new Set<string>();
	for (const mode of ['copy', 'in place'] as const) {
		launcher.mode = mode;
		summaries.add(summaryOf(await launcher.run(inputsOf([launcher.stdin, launcher.extraArgument], sample))));
	}
	return summaries.size === 1;
}

/**
 * For a program that did not work in the copy, and gave `inCopy` there for the sample. Looks for its input
 * outside the copy, unless it does the same in the user's own folder. Throws if only the copy is at fault.
 */
async function findOutsideCopy(
	launcher: Launcher,
	missing: MissingFiles,
	inCopy: Outcome,
): Promise<Experiment | undefined> {
	const hangs = inCopy.failure?.kind === 'hang';
	launcher.mode = 'in place';
	if (!hangs) launcher.timeLimit.reset();
	const inPlace = await launcher.runWithStdin(sample);
	if (summaryOf(inPlace) === summaryOf(inCopy) && (hangs || (await isSameWithArgument(launcher))))
		return undefined;

	for (const mode of ['in place', 'original sources'] as const) {
		launcher.mode = mode;
		const {found} = await findInput(launcher, missing);
		if (found && found.read.length > 0 && !failedToSetUp(found.outcome)) return found;
	}
	const isCopyAtFault = inPlace.failure ? failedToSetUp(inCopy) && !failedToSetUp(inPlace) : inCopy.failure;
	if (isCopyAtFault) throw failsInCopy(launcher.workspace, inCopy);
	return undefined;
}

/** For a program whose input was not found: a crash that is worth reporting as its bug, or else an error. */
function crashOrError({workspace, inputName}: Launcher, tried: Experiment[]): Experiment {
	const finished = tried.find(({outcome}) => !outcome.failure);
	const crash = tried.find(({outcome}) => !failedToSetUp(outcome));
	if (crash && !finished) return crash;
	throw inputNotFound(workspace, (finished ?? tried[0]).outcome, inputName);
}

/**
 * Leaves the launcher in a mode that suits the program, and returns the experiment that shows where its input
 * goes. No location is known to be read for a program that crashes or hangs whatever its input.
 */
export async function chooseMode(launcher: Launcher): Promise<Experiment> {
	const missing = new MissingFiles(launcher.workspace);
	const {found, tried} = await findInput(launcher, missing);
	if (!found?.dependsOnInput) await rejectQuestion(launcher, tried[0]);
	if (found && !found.outcome.failure) return found;

	// If it works in the copy with the user's own files, then our inputs made it fail.
	const inCopy =
		found?.outcome.failure?.kind === 'hang' ? found.outcome : await launcher.runWithStdin(sample);
	if (found && !inCopy.failure) return found;

	const foundOutside = await findOutsideCopy(launcher, missing, inCopy);
	if (foundOutside) return foundOutside;
	launcher.mode = 'copy';
	return found ?? crashOrError(launcher, tried);
}
