/** Decides how to run a program: in the copy if it works there, and otherwise in the user's own folder. */
import {UserError} from '../../common/errors.js';
import {quote, withCommas} from '../../common/text.js';
import {type FoundInput, findInput} from './find-input.js';
import {isSharedFolder, projectLimits} from './folders.js';
import type {Launcher, Setup} from './launcher.js';
import {failedToSetUp, type MissingFiles} from './missing-files.js';
import {describeOutput, hasDigits, noAnswerFound, type Outcome, stoppedByRefusal} from './outcome.js';
import {type Baseline, runBaseline} from './probe.js';
import type {Project} from './project.js';
import {rejectQuestion} from './question.js';

function failsInCopy({copy, folder}: Project, outcome: Outcome): UserError {
	const tooLarge = `it has more than ${withCommas(projectLimits.files)} files or ${projectLimits.bytes / 2 ** 20} MiB`;
	const reason = isSharedFolder(folder) ? 'it is your home directory or another shared folder' : tooLarge;
	const incomplete = copy.covers(folder)
		? ''
		: ` Only the files directly in this folder were copied, because ${reason}.`;
	return new UserError(
		`your program does not run in the temporary copy where its input file is swapped. That is a limit of rope, and no sign of a bug.${incomplete} ${describeOutput(outcome)}\nHave it read stdin or a file named by an argument, and it will be checked where it is.`,
	);
}

/** For a program whose output was the same whatever input it was given. */
function inputNotFound(project: Project, outcome: Outcome, inputName: string | undefined): UserError {
	const output = describeOutput(outcome);
	if (outcome.failure)
		return new UserError(
			`your program cannot run: it ${outcome.failure.detail}, whatever its input. ${output}`,
		);
	if (!hasDigits(outcome)) return noAnswerFound(outcome);
	const asArgument = project.command.join().includes('{}') ? 'as {}' : 'as an argument';
	const asFile = inputName ? `, as ${quote(inputName)}` : '';
	return new UserError(
		`your program ignores the input: it printed the same when given other motions on stdin, ${asArgument}${asFile} and in each file that holds some. ${output}\nHave it read stdin or a file by a relative path, and print its count${inputName ? '' : ', or name the file that it opens with --as'}. If the input is compiled into it, give a command that also builds it, as in: rope check cargo run`,
	);
}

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
	const chosen = (await findInPlace(launcher, missing, inCopy)) ?? found;
	if (chosen) return chosen;

	// A crash on every input is worth reporting as the program's bug.
	const finished = tried.find(({outcome}) => !outcome.failure);
	const crash = tried.find(({outcome}) => !failedToSetUp(outcome));
	if (crash && !finished) return {...crash, read: []};
	throw inputNotFound(launcher.project, (finished ?? tried[0]).outcome, missing.inputName);
}
