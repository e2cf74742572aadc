/** Why a program cannot be given an input, and what would help. These end a check with status 2. */
import {existsSync} from 'node:fs';
import {basename, sep} from 'node:path';
import {errorText, UserError} from '../../common/errors.js';
import {quote, withCommas} from '../../common/text.js';
import {shell} from './command.js';
import {isSharedFolder, projectLimits} from './folders.js';
import {describeOutput, type Outcome} from './outcome.js';
import type {Project} from './project.js';

export function cannotStart([first]: string[], error: unknown): UserError {
	let advice = '';
	if (/[|&;<>]/.test(first)) advice = `; there is no shell, so put ${shell.join(' ')} before it`;
	else if (/\s/.test(first)) advice = '; there is no shell, so leave off the quotes around the command';
	else if (basename(first) === first && existsSync(first))
		advice = `; for the file here, put .${sep} before it`;
	return new UserError(`cannot start ${quote(first)}: ${errorText(error)}${advice}`);
}

export function failsInCopy({copy, folder}: Project, outcome: Outcome): UserError {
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
export function inputNotFound(project: Project, outcome: Outcome, inputName: string | undefined): UserError {
	const output = describeOutput(outcome);
	if (outcome.failure)
		return new UserError(
			`your program cannot run: it ${outcome.failure.detail}, whatever its input. ${output}`,
		);
	if (![...outcome.stdout, ...outcome.stderr].some((line) => /\d/.test(line))) {
		return new UserError(
			`your program printed no number that could be an answer. ${output}\nHave it print the count, as in: print("Part 1:", len(visited))`,
		);
	}
	const asArgument = project.command.join().includes('{}') ? 'as {}' : 'as an argument';
	const asFile = inputName ? `, as ${quote(inputName)}` : '';
	return new UserError(
		`your program ignores the input: it printed the same when given other motions on stdin, ${asArgument}${asFile} and in each file that holds some. ${output}\nHave it read stdin or a file by a relative path, and print its count${inputName ? '' : ', or name the file that it opens with --as'}. If the input is compiled into it, give a command that also builds it, as in: rope check cargo run`,
	);
}
