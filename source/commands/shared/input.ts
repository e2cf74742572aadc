/** Gets the motions that a command works on, from a file or from stdin. */
import {createReadStream, fstatSync, readFileSync, statSync} from 'node:fs';
import type {Readable} from 'node:stream';
import {isatty} from 'node:tty';
import {errorText, UserError} from '../../common/errors.js';
import {escapeControls, shellQuote, truncate} from '../../common/text.js';
import {InputError} from '../../motions/input-error.js';
import {maxBytes} from '../../motions/input-text.js';
import {type Motions, motionsText} from '../../motions/motions.js';
import {readMotions} from '../../motions/read.js';
import {examples} from '../../motions/samples.js';
import {exitOnSignals} from '../../terminal/exit.js';
import {endOfInput} from '../../terminal/keyboard.js';
import {withProgress} from '../../terminal/progress.js';
import {choice} from './flags.js';
import {note} from './output.js';

export type Input = {
	/** The file's name, or `stdin`. */
	name: string;
	path: string | undefined;
	/** What to type for it in another command. */
	argument: string;
	motions: Motions;
	finalNewline: boolean;
};

/** One byte past the limit is enough to refuse an input. Pages that are never written cost no memory. */
async function readStream(stream: Readable, limit: number): Promise<Buffer> {
	const buffer = Buffer.allocUnsafeSlow(limit + 1);
	let length = 0;
	for await (const chunk of stream) {
		length += (chunk as Buffer).copy(buffer, length);
		// On Windows, Ctrl+Z ends a typed input, but Node passes it on as a character and keeps waiting.
		if (length === buffer.length || ('isTTY' in stream && chunk.includes('\x1a'))) break;
	}
	return buffer.subarray(0, length);
}

export const shownName = (name: string): string => escapeControls(truncate(name, 200));

/** The bytes of a file, or with no path of stdin, up to one past a limit. */
export async function readBytes(path: string | undefined, limit: number): Promise<Buffer> {
	try {
		const stats = path === undefined ? fstatSync(0) : statSync(path);
		// Node's stream for stdin would take a directory for an empty input.
		if (stats.isDirectory() || (stats.isFile() && stats.size <= limit)) return readFileSync(path ?? 0);
		if (path === undefined) exitOnSignals();
		return await readStream(path === undefined ? process.stdin : createReadStream(path), limit);
	} catch (error) {
		throw new UserError(`cannot read ${shownName(path ?? 'stdin') || '""'}: ${errorText(error)}`);
	}
}

export async function inputFrom(source: string | Buffer, name: string, path?: string): Promise<Input> {
	try {
		const {motions, notes} = await withProgress('Reading', readMotions(source));
		for (const text of notes) note(`${shownName(name)}: ${text}`);
		const argument = path === undefined ? 'FILE' : shellQuote(path);
		return {name, path, argument, motions, finalNewline: /[\r\n]\0?$/.test(source.slice(-2).toString())};
	} catch (error) {
		throw error instanceof InputError ? new UserError(`${shownName(name)}: ${error.message}`) : error;
	}
}

export const exampleFlag = choice(
	'NAME',
	{small: 0, larger: 1},
	"Use the puzzle's small or larger example as the input",
);

type InputFlags = {example?: number};

/** The input, or undefined if none was given: no file, and a terminal or nothing on stdin. */
export async function optionalInput(
	file: string | undefined,
	{example}: InputFlags = {},
): Promise<Input | undefined> {
	if (example !== undefined) {
		if (file !== undefined) throw new UserError('give a file or --example, not both');
		const {name, motions} = examples[example];
		const argument = `--example ${example ? 'larger' : 'small'}`;
		return {...(await inputFrom(motionsText(motions), name)), argument};
	}
	if (file === undefined && isatty(0)) return undefined;
	const path = file === '-' ? undefined : file;
	if (file === '-' && isatty(0)) note(`reading motions from the keyboard; end with ${endOfInput}`);
	const bytes = await readBytes(path, maxBytes);
	return file === undefined && bytes.length === 0 ? undefined : inputFrom(bytes, path ?? 'stdin', path);
}

export async function requiredInput(file: string | undefined, flags?: InputFlags): Promise<Input> {
	const input = await optionalInput(file, flags);
	if (input) return input;
	throw new UserError(
		`no motions to read${isatty(0) ? '' : ' (stdin is empty)'}: name an input file, pipe one in, or add --example small`,
	);
}
