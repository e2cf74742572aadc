/** Why a program cannot be checked, and what to try that the user has not. */
import {existsSync, readFileSync} from 'node:fs';
import {basename, relative, sep} from 'node:path';
import {errorText, UserError} from '../../common/errors.js';
import {escapeControls, quote} from '../../common/text.js';
import {buildCommand, isSource, onWindows, toolOf} from './command.js';
import type {Feeder} from './launcher.js';
import {placesIn} from './locations.js';
import {describeOutput, type Outcome} from './outcome.js';
import {attempt} from './project.js';
import type {Stage} from './workspace.js';

export {describeOutput as lastWords, lastLines as endOf} from './outcome.js';

export function cannotStart([first]: string[], error: unknown): UserError {
	const shell = onWindows ? 'cmd /c' : 'sh -c';
	const advice = /[|&;<>]/.test(first)
		? `; there is no shell, so put ${shell} before it`
		: /\s/.test(first)
			? '; there is no shell, so leave off the quotes around the command'
			: basename(first) === first && existsSync(first)
				? `; for the file here, put .${sep} before it`
				: '';
	return new UserError(`cannot start ${quote(first)}: ${errorText(error)}${advice}`);
}

/** Whether the command runs something that was built earlier, with motions in it or in its source. */
function isBuiltIn({copy, named, words}: Stage): boolean {
	const binary = [words[0], ...named].find(
		(path) => !isSource(path) && !copy.texts.has(path) && (named.includes(path) || isBuilt(path)),
	);
	if (toolOf(words) === 'java' && !named.some(isSource))
		return placesIn(copy).some(({kind}) => kind === 'source');
	return (
		binary !== undefined && /([RULD] \d+\r?\n){7}/.test(attempt(() => readFileSync(binary, 'latin1')) ?? '')
	);
}

const isBuilt = (path: string): boolean => /[\\/](target|build|out|debug|release)[\\/]/i.test(path);

function buildAdvice({copy, folder}: Stage): string {
	const sources = [...copy.texts.keys()].filter(isSource).map((path) => relative(folder, path));
	const source = sources.find((path) => /9|main/i.test(basename(path))) ?? sources[0];
	return `rope check ${escapeControls((source && buildCommand(source)) ?? 'cargo run')}`;
}

/** For a program that no input reached. `outcomes` has one for each way that was tried. */
export function cannotFeed(
	{stage, given}: Feeder,
	outcomes: Outcome[],
	inputName: string | undefined,
): UserError {
	const outcome = outcomes.find(({failure}) => !failure) ?? outcomes[0];
	if (stage.refusal) {
		return new UserError(
			`cannot make a temporary copy of your project to swap its input in: ${stage.refusal}. Put the program and its input in a folder of their own, and run rope check there.`,
		);
	}
	if (outcome.failure)
		return new UserError(
			`the program cannot get going: it ${outcome.failure.detail}, whatever its input. ${describeOutput(outcome)}`,
		);
	if (isBuiltIn(stage)) {
		return new UserError(
			`the input is compiled into the program, so it cannot be given another. Give a command that builds it too, as in:\n  ${buildAdvice(stage)}`,
		);
	}
	if (![...outcome.stdout, ...outcome.stderr].some((line) => /\d/.test(line))) {
		return new UserError(`the program printed no number that could be an answer. ${describeOutput(outcome)}`);
	}
	const offered = [
		'on stdin',
		given.kind === 'argument' ? 'as {}' : 'as an argument',
		...(inputName ? [`as ${quote(inputName)}`] : []),
	];
	return new UserError(
		`the program ignores the input: it printed the same with other motions ${offered.join(', ')} and wherever the project holds some. ${describeOutput(outcome)}\nHave it read stdin or a file in the project and print its count${inputName ? '' : ', or name the file that it opens with --as'}.`,
	);
}
