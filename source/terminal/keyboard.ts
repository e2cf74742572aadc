import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';

const windows = process.platform === 'win32';

/** What is typed to end an input. */
export const endOfInput = windows ? 'Ctrl+Z and Enter' : 'Ctrl+D';

/** The terminal's keys: stdin, or the terminal itself when stdin is a pipe. Undefined if there is neither. */
export function openKeyboard(): ReadStream | undefined {
	if (process.stdin.isTTY) return process.stdin;
	try {
		return new ReadStream(openSync(windows ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
	} catch {
		return undefined;
	}
}
