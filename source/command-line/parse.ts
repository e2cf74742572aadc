/** Arguments to a command and its checked flags. meow parses them, once what it would let through is refused. */
import {existsSync} from 'node:fs';
import {UserError} from '../common/errors.js';
import {quoted} from '../common/words.js';
import {type Command, commonFlags, fullName, type Invocation} from './command.js';
import type {Flags, Values} from './flags.js';
import {nearest} from './nearest.js';

function unknownFlag(typed: string, command: Command, table: Flags): UserError {
	const guess =
		typed === '--part' ? 'knots 2 or --knots 10' : nearest(typed.replace(/^-+/, ''), Object.keys(table));
	const advice = command.takes === 'file and command' ? 'put -- before your own command, and see' : 'see';
	return new UserError(
		`unknown flag ${quoted(typed)}; ${guess ? `did you mean --${guess}?` : `${advice} ${fullName(command)} --help`}`,
	);
}

/**
 * meow accepts unknown flags, takes a flag with no value for its default, and lets a switch swallow a file
 * named `true`. This refuses the first two, and puts the words before the flags.
 */
function screened(args: string[], command: Command, table: Flags): string[] {
	const [words, flags, seen] = [[] as string[], [] as string[], new Set<string>()];
	for (let index = 0; index < args.length; index++) {
		const [, typed, joined] = /^(--[^=]*|-[^-])(?:=?(.*))?$/s.exec(args[index]) ?? [];
		if (typed === undefined) {
			words.push(args[index]);
			continue;
		}
		const name = Object.keys(table).find((key) => typed === `--${key}` || typed === `-${table[key].short}`);
		if (!name) throw unknownFlag(args[index].split('=')[0], command, table);
		if (seen.has(name)) throw new UserError(`--${name} is given more than once`);
		seen.add(name);

		const {value} = table[name];
		const bare = args[index] === typed;
		if (!value && !bare) throw new UserError(`--${name} takes no value`);
		const given = value && bare ? args[++index] : joined;
		if (value && (given === undefined || (bare && given.startsWith('--')))) {
			throw new UserError(`--${name} needs ${value.expected}`);
		}
		flags.push(
			...(!value ? [`--${name}`] : given.startsWith('-') ? [`--${name}=${given}`] : [`--${name}`, given]),
		);
	}
	return [...words, ...flags];
}

const camelCase = (name: string): string =>
	name.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());

async function readFlags(args: string[], command: Command): Promise<{input: string[]; flags: Values<Flags>}> {
	// Loading meow is a fifth of a short run, and without flags there is nothing for it to do.
	if (!args.some((arg) => /^-./.test(arg))) return {input: args, flags: {}};
	const {default: meow} = await import('meow');
	const table: Flags = {...command.flags, ...commonFlags};
	const {input, flags: parsed} = meow({
		importMeta: {url: import.meta.url} as ImportMeta,
		pkg: {name: 'rope'},
		argv: screened(args, command, table),
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		flags: Object.fromEntries(
			Object.entries(table).map(([name, {value}]) => [camelCase(name), {type: value ? 'string' : 'boolean'}]),
		),
	});

	const flags: Values<Flags> = {};
	for (const [name, {value}] of Object.entries(table)) {
		// meow reads `--no-color` as `color: false`.
		const given = parsed[camelCase(name.replace(/^no-/, ''))];
		if (given === undefined) continue;
		flags[name] = value ? value.read(String(given)) : true;
		if (flags[name] === undefined)
			throw new UserError(`--${name} needs ${value?.expected}, not ${quoted(String(given))}`);
	}
	return {input, flags};
}

/** The command is the first word that is not a flag or a flag's value; anything else there is a file to play. */
function splitCommand(args: string[], commands: readonly Command[]): {command: Command; args: string[]} {
	const all = commands.flatMap(({flags}) => Object.entries(flags));
	const takesValue = (arg: string | undefined): boolean =>
		all.some(([name, {short, value}]) => value && (arg === `--${name}` || arg === `-${short}`));
	const first = args.findIndex((arg, index) => !/^-./.test(arg) && !takesValue(args[index - 1]));
	const named = commands.find(({name}) => name && name === args[first]);
	if (named) return {command: named, args: args.toSpliced(first, 1)};

	const word = args[first] ?? '';
	if (/^[a-z]+$/i.test(word) && word !== 'help' && !existsSync(word)) {
		const guess = nearest(
			word,
			commands.map(({name}) => name),
		);
		const advice = guess ? `did you mean rope ${guess}?` : 'rope FILE plays, and rope --help lists the rest';
		throw new UserError(`${quoted(word)} is an unknown command, and there is no such file; ${advice}`);
	}
	return {command: commands[0], args};
}

function adviceOnExtra(word: string, command: Command, commands: readonly Command[]): string {
	if (!command.name && commands.some(({name}) => name && name === word))
		return `; the command comes first, as in rope ${word} FILE`;
	return 'answer' in command.flags && /^\d{1,12}$/.test(word) ? `; did you mean --answer ${word}?` : '';
}

export async function parseArguments(
	argv: string[],
	commands: readonly Command[],
): Promise<{command: Command} & Invocation<Flags>> {
	const divide = argv.includes('--') ? argv.indexOf('--') : argv.length;
	const {command, args} = splitCommand(argv.slice(0, divide), commands);
	const after = argv.slice(divide + 1);
	if (args.includes('--help') || args.includes('-h') || (!command.name && args[0] === 'help')) {
		const about = args[0] === 'help' ? splitCommand(args.slice(1), commands).command : command;
		return {command: about, flags: {help: true}, file: undefined, rest: []};
	}

	const {input, flags} = await readFlags(args, command);
	const runsCommand = command.takes === 'file and command';
	const files = runsCommand ? input : [...input, ...after];
	const extra = files[command.takes === 'nothing' ? 0 : 1];
	if (extra !== undefined) {
		const limit = command.takes === 'nothing' ? 'no file' : 'one file';
		const advice = runsCommand ? '; put -- before your own command' : adviceOnExtra(extra, command, commands);
		throw new UserError(`unexpected ${quoted(extra)}: ${fullName(command)} takes ${limit}${advice}`);
	}
	return {command, flags, file: files[0], rest: runsCommand ? after : []};
}
