/** Decides how to run a program: in the copy if it works there, and otherwise in the user's own folder. */
import {failsInCopy, inputNotFound} from './errors.js';
import {type FoundInput, findInput} from './find-input.js';
import type {Launcher, Setup} from './launcher.js';
import {failedToSetUp, type MissingFiles} from './missing-files.js';
import {type Outcome, stoppedByRefusal} from './outcome.js';
import {type Baseline, runBaseline} from './probe.js';
import {rejectQuestion} from './question.js';

/** How a run ended and its last lines, without the numbers, which may be timings. */
const summaryOf = ({failure, stdout, stderr}: Outcome): string =>
	[failure?.kind, stdout.at(-1), ...stderr.slice(-3)].join('\n').replace(/\d+/g, '0');

/**
 * For a program that did not work in the copy, and gave `inCopy` there. Looks for its input in the user's own
 * folder, unless it does the same there. Throws if only the copy is at fault.
 */
async function findInPlace(
	launcher: Launcher,
	missing: MissingFiles,
	inCopy: Baseline,
): Promise<FoundInput | undefined> {
	const run = async (inPlace: boolean, locations: Setup['locations']): Promise<Outcome> =>
		(await runBaseline(launcher, {...inCopy.setup, inPlace, locations})).outcome;
	const hangs = inCopy.outcome.failure?.kind === 'hang';
	if (!hangs) launcher.timeLimit.reset();
	const inPlace = await run(true, [launcher.stdin]);
	if (summaryOf(inPlace) === summaryOf(inCopy.outcome)) {
		// It may only have printed its usage in both places.
		const withArgument = [launcher.stdin, launcher.extraArgument];
		if (hangs || summaryOf(await run(true, withArgument)) === summaryOf(await run(false, withArgument)))
			return undefined;
	}

	const {found} = await findInput(launcher, missing, true);
	if (found && found.read.length > 0 && !failedToSetUp(found.outcome)) return found;
	const isCopyAtFault = inPlace.failure
		? failedToSetUp(inCopy.outcome) && !failedToSetUp(inPlace)
		: inCopy.outcome.failure;
	if (isCopyAtFault) throw failsInCopy(launcher.project, inCopy.outcome);
	return undefined;
}

/** For a program whose input was not found: a crash that is worth reporting as its bug, or else an error. */
function crashOrError({project}: Launcher, {inputName}: MissingFiles, tried: Baseline[]): FoundInput {
	const finished = tried.find(({outcome}) => !outcome.failure);
	const crash = tried.find(({outcome}) => !failedToSetUp(outcome));
	if (crash && !finished) return {...crash, read: []};
	throw inputNotFound(project, (finished ?? tried[0]).outcome, inputName);
}

export async function chooseSetup(launcher: Launcher, missing: MissingFiles): Promise<FoundInput> {
	const {found, tried} = await findInput(launcher, missing, false);
	const isInputFound = found !== undefined && found.read.length > 0;
	if (!found?.dependsOnInput) await rejectQuestion(launcher, tried[0]);
	if (isInputFound && (!found.outcome.failure || found.outcome.stoppedBy)) return found;
	const [refusal] = tried.flatMap(({outcome}) => outcome.stoppedBy ?? outcome.refused);
	if (refusal && !isInputFound) throw stoppedByRefusal(refusal);

	// If it works in the copy with the user's own files, then our inputs made it fail.
	const withOwnFiles = {...tried[0].setup, locations: [launcher.stdin]};
	const inCopy = found?.outcome.failure?.kind === 'hang' ? found : await runBaseline(launcher, withOwnFiles);
	if (found && !inCopy.outcome.failure) return found;
	return (await findInPlace(launcher, missing, inCopy)) ?? found ?? crashOrError(launcher, missing, tried);
}
