/** Finds the command, and splits rope's own arguments from those of the user's program. */
import {existsSync} from 'node:fs';
import {closestWord} from '../../common/closest-word.js';
import {UserError} from '../../common/errors.js';
import {quote} from '../../common/text.js';
import {type Command, flagsOf} from './command.js';
import {flagFor} from './flags.js';

/** One argument, or a flag and the value after it. */
export type Term = [arg: string, value?: string];

export const isFlag = ([arg]: Term): boolean => /^-./s.test(arg) && arg !== '--';

/** True for `--knots` and `-k`, and false for `--knots=2` and `-k2`. */
export const hasNoJoinedValue = (arg: string): boolean => /^(-.|--[^=]+)$/.test(arg);

function termsOf(argv: string[], commands: readonly Command[]): Term[] {
	const wantsValue = (arg: string): boolean =>
		hasNoJoinedValue(arg) && commands.some(({flags}) => flagFor(arg, flags)?.value);
	const terms: Term[] = [];
	for (const arg of argv) {
		const last = terms.at(-1);
		if (last?.length === 1 && wantsValue(last[0]) && !arg.startsWith('--')) last.push(arg);
		else terms.push([arg]);
	}
	return terms;
}

/** The index of the next term that is not a flag, or the number of terms. */
function nextWord(terms: Term[], start: number): number {
	return start < terms.length && isFlag(terms[start]) ? nextWord(terms, start + 1) : start;
}

/** The command with this name. Any other word is a file for the player, unless it looks like a mistyped name. */
function commandNamed(word: string, commands: readonly Command[]): Command {
	const names = commands.map(({name}) => name);
	if (names.includes(word)) return commands[names.indexOf(word)];
	if (!/^[a-z]+$/i.test(word) || existsSync(word)) return commands[0];
	const guess = closestWord(word, names);
	const advice = guess ? `did you mean rope ${guess}?` : 'rope FILE plays, and rope --help lists the rest';
	throw new UserError(`${quote(word)} is an unknown command, and there is no such file; ${advice}`);
}

/** A program starts at the first word, or at the second if the first is the file of motions. */
function startOfProgram(terms: Term[], command: Command): number {
	const first = nextWord(terms, 0);
	if (first === terms.length || terms[first][0] === '--') return first;
	const second = nextWord(terms, first + 1);
	const onlyRopeFlags = terms.slice(first + 1, second).every(([arg]) => flagFor(arg, flagsOf(command)));
	return (onlyRopeFlags && terms[second]?.[0] === '--') || command.isInput?.(terms[first][0])
		? second
		: first;
}

export function splitArguments(
	argv: string[],
	commands: readonly Command[],
): {command: Command; own: Term[]; rest: string[]} {
	const terms = termsOf(argv[0] === 'help' ? ['--help', ...argv.slice(1)] : argv, commands);
	const named = nextWord(terms, 0);
	const command = commandNamed(terms[named]?.[0] ?? '', commands);
	if (command.name) terms.splice(named, 1);

	const runsProgram = command.takes === 'file and command';
	const end = runsProgram
		? startOfProgram(terms, command)
		: [...terms.map(([arg]) => arg), '--'].indexOf('--');
	const rest = terms.slice(terms[end]?.[0] === '--' ? end + 1 : end).flat() as string[];
	// PowerShell reads `{}` as an empty block of code, and passes it on as an empty argument.
	const restored = runsProgram && process.env.PSModulePath ? rest.map((word) => word || '{}') : rest;
	return {command, own: terms.slice(0, end), rest: restored};
}
