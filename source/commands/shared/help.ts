import wrapAnsi from 'wrap-ansi';
import {padColumns} from '../../common/text.js';
import {type Command, flagsOf, fullName} from './command.js';
import type {Flags} from './flags.js';

const width = 80;

function section(title: string, rows: string[][]): string {
	const lines = padColumns(rows).flatMap(([left, right]) =>
		wrapAnsi(right.trimEnd(), width - left.length - 4)
			.split('\n')
			.map((line, index) => `  ${index === 0 ? left : ' '.repeat(left.length)}  ${line}`),
	);
	return [title, ...lines].join('\n');
}

const flagRows = (flags: Flags): string[][] =>
	Object.entries(flags).map(([name, {short, value, help}]) => [
		`${short ? `-${short},` : '   '} --${name}${value ? ` ${value.name}` : ''}`,
		help,
	]);

/** A command's help. The player's is also the front page, and lists the other commands. */
export function helpText(command: Command, commands: readonly Command[]): string {
	const others = command.name
		? []
		: commands.filter(({name}) => name).map(({name, summary}) => [name, summary]);
	return `${[
		command.summary,
		`Usage: ${fullName(command)} ${command.usage}`,
		...(others.length > 0 ? [section('Commands (each has its own --help)', others)] : []),
		section('Flags', flagRows(flagsOf(command))),
		['Examples', ...command.examples.map((example) => `  ${example}`)].join('\n'),
	].join('\n\n')}\n`;
}
