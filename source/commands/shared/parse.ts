/** Arguments to a command and its flags. meow parses them, and the table of flags then checks each value. */
import {existsSync} from 'node:fs';
import {distance} from 'fastest-levenshtein';
import meow from 'meow';
import {errorText, UserError} from '../../common/errors.js';
import {joinWords, quote} from '../../common/text.js';
import {type Command, flagsOf, fullName, type Invocation} from './command.js';
import {checkedValues, type Flags, flagFor} from './flags.js';

/** The word that a typo most likely meant, if any is within a few edits. */
function closestWord(typed: string, words: readonly string[]): string | undefined {
	const editsTo = (word: string): number => distance(typed.toLowerCase().slice(0, 40), word);
	return words
		.filter((word) => editsTo(word) <= Math.min(2, word.length - 1))
		.sort((a, b) => editsTo(a) - editsTo(b))[0];
}

/** meow's name for a flag. It reads `--every-knot` as `everyKnot`, and `--no-color` as `color: false`. */
const meowName = (name: string): string =>
	name.replace(/^no-/, '').replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());

const isFlag = (arg: string): boolean => /^-./s.test(arg) && arg !== '--';

function parseWithMeow(argv: string[], table: Flags): {input: string[]; flags: Record<string, unknown>} {
	const flags = Object.entries(table).map(([name, {short, value}]) => [
		meowName(name),
		{type: value ? 'string' : 'boolean', shortFlag: short},
	]);
	try {
		const options = {pkg: {name: 'rope'}, booleanDefault: undefined, autoHelp: false, autoVersion: false};
		return meow({...options, importMeta: import.meta, argv, flags: Object.fromEntries(flags)});
	} catch (error) {
		throw new UserError(errorText(error).replace(/^The flag (\S+) can only.*/, '$1 is given more than once'));
	}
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

function unknownFlag(arg: string, command: Command, commands: readonly Command[]): UserError {
	const [typed] = arg.split('=');
	const others = commands.filter(({flags}) => flagFor(arg, flags));
	const guess = closestWord(typed.replace(/^-+/, ''), Object.keys(flagsOf(command)));
	let advice = guess ? `did you mean --${guess}?` : `see ${fullName(command)} --help`;
	if (others.length > 0) advice = `it is a flag of ${joinWords(others.map(fullName), 'and')}`;
	if (typed === '--part') advice = 'did you mean --knots 2 or --knots 10?';
	if (!command.name && /^(-o|--output)/.test(typed))
		advice =
			'to save a picture, use rope map FILE -o map.png; to save an animation, use rope record FILE -o rope.gif';
	return new UserError(`unknown flag ${quote(typed)}; ${advice}`);
}

function unexpectedWord(word: string, command: Command, commands: readonly Command[]): UserError {
	const limit = command.takes === 'nothing' ? 'no file' : 'one file';
	let advice = '';
	if (!command.name && commands.some(({name}) => name && name === word))
		advice = `; the command comes first, as in rope ${word} FILE`;
	if ('answer' in command.flags && /^\d{1,12}$/.test(word)) advice = `; did you mean --answer ${word}?`;
	return new UserError(`unexpected ${quote(word)}: ${fullName(command)} takes ${limit}${advice}`);
}

export function parseArguments(
	args: string[],
	commands: readonly Command[],
): {command: Command} & Invocation<Flags> {
	const argv = args[0] === 'help' ? args.with(0, '--help') : args;
	const isValue = (index: number): boolean =>
		/^(-.|--[^=]+)$/.test(argv[index - 1] ?? '') &&
		!argv[index].startsWith('--') &&
		commands.some(({flags}) => flagFor(argv[index - 1], flags)?.value);
	const words = [...argv.keys()].filter((index) => !isFlag(argv[index]) && !isValue(index));
	const command = commandNamed(argv[words[0]] ?? '', commands);
	const table = flagsOf(command);

	// What follows `--`, or the start of the user's program, is not for meow.
	const end = command.programStart?.(argv, words.slice(1)) ?? [...argv, '--'].indexOf('--');
	const rest = argv.slice(argv[end] === '--' ? end + 1 : end);
	const own = argv.slice(0, end);
	const givenFlags = own.filter((arg, index) => isFlag(arg) && !isValue(index));
	// Help is given whatever else is wrong with the line.
	if (givenFlags.some((arg) => arg === '--help' || arg === '-h')) return {command, flags: {help: true}, rest};
	for (const arg of givenFlags) {
		const flag = flagFor(arg, table);
		if (!flag) throw unknownFlag(arg, command, commands);
		if (!flag.value && arg.includes('=')) throw new UserError(`${arg.split('=')[0]} takes no value`);
	}

	// meow would take the `-` of `--log -` for a file, and a file named `true` for the value of a switch.
	const isDashValue = (index: number): boolean => own[index]?.startsWith('-') && isValue(index);
	const forMeow = own.flatMap((arg, index) => {
		if (isDashValue(index + 1)) return `${arg}=${own[index + 1]}`;
		if (isDashValue(index)) return [];
		return isValue(index) ? arg : arg.replace(/^(true|false)$/, './$1');
	});
	const {input, flags: given} = parseWithMeow(forMeow, table);
	const flags = checkedValues(table, (name) => given[meowName(name)]?.toString());
	const files = [...input.slice(command.name ? 1 : 0), ...(command.programStart ? [] : rest)];
	const extra = files[command.takes === 'nothing' ? 0 : 1];
	if (extra !== undefined) throw unexpectedWord(extra, command, commands);
	return {command, flags, file: files[0], rest: command.programStart ? rest : []};
}
