import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';

/** The terminal's keys: stdin, or the terminal itself when stdin is a pipe. Undefined if there is neither. */
export function openKeyboard(): ReadStream | undefined {
	if (process.stdin.isTTY) return process.stdin;
	try {
		return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r+'));
	} catch {
		return undefined;
	}
}
