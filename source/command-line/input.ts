/** Gets the motions that a command works on, from a file or from stdin. */
import {closeSync, fstatSync, openSync, readSync} from 'node:fs';
import {isatty} from 'node:tty';
import {causeOf, UserError} from '../common/errors.js';
import {clipped, visible} from '../common/words.js';
import {InputError} from '../motions/input-error.js';
import {maxBytes} from '../motions/limits.js';
import type {Motions} from '../motions/motions.js';
import {readMotions} from '../motions/read.js';
import {exitOnSignals} from '../terminal/exit.js';
import {endOfInput} from '../terminal/keyboard.js';
import {withProgress} from '../terminal/progress.js';
import {note} from './output.js';

export type Input = {
	/** The file's name, or `stdin`. */
	name: string;
	/** The path that would read it again, if there is one. */
	path: string | undefined;
	motions: Motions;
	finalNewline: boolean;
};

/** One byte past the limit is enough to refuse an input. Pages that are never written cost no memory. */
const room = (): Buffer => Buffer.allocUnsafeSlow(maxBytes + 1);

function readDescriptor(descriptor: number): Buffer {
	const stats = fstatSync(descriptor);
	const buffer =
		stats.isFile() && stats.size > 0 && stats.size <= maxBytes ? Buffer.allocUnsafe(stats.size) : room();
	let length = 0;
	for (let count = 1; count > 0 && length < buffer.length; length += count) {
		count = readSync(descriptor, buffer, length, buffer.length - length, null);
	}
	return buffer.subarray(0, length);
}

function readFile(path: string): Buffer {
	const descriptor = openSync(path, 'r');
	try {
		return readDescriptor(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

async function readStdin(): Promise<Buffer> {
	// Node's stream would take a directory for an empty input.
	if (fstatSync(0).isDirectory()) return readDescriptor(0);
	exitOnSignals();
	const buffer = room();
	let length = 0;
	for await (const chunk of process.stdin) {
		length += (chunk as Buffer).copy(buffer, length);
		if (length === buffer.length) break;
	}
	return buffer.subarray(0, length);
}

export const shownName = (name: string): string => visible(clipped(name, 200));

export async function inputFrom(source: string | Buffer, name: string, path?: string): Promise<Input> {
	try {
		const {motions, notes} = await withProgress('Reading', readMotions(source));
		for (const text of notes) note(`${shownName(name)}: ${text}`);
		return {name, path, motions, finalNewline: /[\r\n]\0?$/.test(source.slice(-2).toString())};
	} catch (error) {
		throw error instanceof InputError ? new UserError(`${shownName(name)}: ${error.message}`) : error;
	}
}

/** The input, or undefined if none was given: no file, and a terminal or nothing on stdin. */
export async function optionalInput(file: string | undefined): Promise<Input | undefined> {
	if (file === undefined && isatty(0)) return undefined;
	const path = file === '-' ? undefined : file;
	const name = path ?? 'stdin';
	if (file === '-' && isatty(0)) note(`reading motions from the keyboard; end with ${endOfInput}`);
	let bytes: Buffer;
	try {
		bytes = path === undefined ? await readStdin() : readFile(path);
	} catch (error) {
		throw new UserError(`cannot read ${shownName(name) || '""'}: ${causeOf(error)}`);
	}
	return file === undefined && bytes.length === 0 ? undefined : inputFrom(bytes, name, path);
}

export async function requiredInput(file: string | undefined): Promise<Input> {
	const input = await optionalInput(file);
	if (input) return input;
	throw new UserError(
		`no motions to read${isatty(0) ? '' : ' (stdin is empty)'}: name an input file, or pipe one in`,
	);
}
