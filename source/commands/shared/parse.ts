/** Arguments to a command and its flags. meow parses them, and each flag then checks its own value. */
import meow from 'meow';
import {closestWord} from '../../common/closest-word.js';
import {errorText, UserError} from '../../common/errors.js';
import {joinWords, quote} from '../../common/text.js';
import {type Command, flagsOf, fullName, type Invocation} from './command.js';
import {type Flags, flagFor, type Values} from './flags.js';
import {hasNoJoinedValue, isFlag, splitArguments, type Term} from './split-arguments.js';

/** meow's name for a flag. It reads `--every-knot` as `everyKnot`, and `--no-color` as `color: false`. */
const meowName = (name: string): string =>
	name.replace(/^no-/, '').replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase());

/** Rewrites a term so that meow cannot misread it. */
function normalise([arg, value]: Term): string[] {
	// meow would read `--log -` as two arguments.
	if (value !== undefined) return value.startsWith('-') ? [`${arg}=${value}`] : [arg, value];
	// It would read `-omap.png` as several flags, and strip the quotes from `--match='"a"'`.
	const joined = /^(-[a-z]|--[^=]+(?==['"]))(?!$)=?(.*)/s.exec(arg);
	if (joined) return normalise([joined[1], joined[2]]);
	// It would read a file named `true` as the value of a switch.
	return [arg.replace(/^(true|false)$/, './$1')];
}

function parseWithMeow(terms: Term[], table: Flags): {input: string[]; flags: Record<string, unknown>} {
	const flags = Object.entries(table).map(([name, {short, value}]) => [
		meowName(name),
		{type: value ? 'string' : 'boolean', shortFlag: short},
	]);
	try {
		return meow({
			importMeta: import.meta,
			pkg: {name: 'rope'},
			argv: terms.flatMap(normalise),
			flags: Object.fromEntries(flags),
			booleanDefault: undefined,
			autoHelp: false,
			autoVersion: false,
		});
	} catch (error) {
		throw new UserError(errorText(error).replace(/^The flag (\S+) can only.*/, '$1 is given more than once'));
	}
}

function adviceForUnknownFlag([arg, value]: Term, command: Command, commands: readonly Command[]): string {
	const [typed] = arg.split('=');
	if (typed === '--part') return 'did you mean --knots 2 or --knots 10?';
	const others = commands.filter(({flags}) => flagFor(arg, flags));
	if (!command.name && others.some(({flags}) => flagFor(arg, flags) === flags.output)) {
		const isAnimation = /\.(gif|cast)$/i.test(value ?? arg);
		return isAnimation
			? 'to save an animation, use rope record FILE -o rope.gif'
			: 'to save a picture, use rope map FILE -o map.png, or press s in the player';
	}
	if (others.length > 0) return `it is a flag of ${joinWords(others.map(fullName), 'and')}`;
	const guess = closestWord(typed.replace(/^-+/, ''), Object.keys(flagsOf(command)));
	return guess ? `did you mean --${guess}?` : `see ${fullName(command)} --help`;
}

/** meow accepts a missing value, a value for a switch and an unknown flag. These are errors here. */
function refuseMistyped(term: Term, command: Command, commands: readonly Command[]): void {
	const [arg, value] = term;
	const table = flagsOf(command);
	const [typed] = arg.split('=');
	const flag = flagFor(arg, table);
	if (flag && !flag.value && arg !== typed) throw new UserError(`${typed} takes no value`);
	if (flag?.value && value === undefined && hasNoJoinedValue(arg))
		throw new UserError(`${arg} needs ${flag.value.expected}`);
	if (!flag)
		throw new UserError(`unknown flag ${quote(typed)}; ${adviceForUnknownFlag(term, command, commands)}`);
}

function checkedValues(given: Record<string, unknown>, table: Flags): Values<Flags> {
	const values: Values<Flags> = {};
	for (const [name, {value}] of Object.entries(table)) {
		const text = given[meowName(name)]?.toString();
		if (text === undefined) continue;
		values[name] = value ? value.read(text) : true;
		if (values[name] === undefined)
			throw new UserError(`--${name} needs ${value?.expected}, not ${quote(text)}`);
	}
	return values;
}

function refuseExtra(word: string, command: Command, commands: readonly Command[]): never {
	const limit = command.takes === 'nothing' ? 'no file' : 'one file';
	let advice = '';
	if (!command.name && commands.some(({name}) => name && name === word))
		advice = `; the command comes first, as in rope ${word} FILE`;
	if ('answer' in command.flags && /^\d{1,12}$/.test(word)) advice = `; did you mean --answer ${word}?`;
	throw new UserError(`unexpected ${quote(word)}: ${fullName(command)} takes ${limit}${advice}`);
}

export function parseArguments(
	argv: string[],
	commands: readonly Command[],
): {command: Command} & Invocation<Flags> {
	const {command, own, rest} = splitArguments(argv, commands);
	// Help is given whatever else is wrong with the line.
	if (own.some(([arg]) => arg === '--help' || arg === '-h'))
		return {command, flags: {help: true}, file: undefined, rest: []};

	for (const term of own.filter(isFlag)) refuseMistyped(term, command, commands);
	const given = parseWithMeow(own, flagsOf(command));
	const flags = checkedValues(given.flags, flagsOf(command));
	if (command.takes === 'file and command') return {command, flags, file: given.input[0], rest};

	const files = [...given.input, ...rest];
	const extra = files[command.takes === 'file' ? 1 : 0];
	if (extra !== undefined) refuseExtra(extra, command, commands);
	return {command, flags, file: files[0], rest: []};
}
