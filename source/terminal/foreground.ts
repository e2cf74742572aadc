import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';

/** This process's group, and the one that has the terminal. */
function processGroups(): string[] {
	if (process.platform !== 'linux')
		return execFileSync('ps', ['-o', 'pgid=,tpgid=', '-p', String(process.pid)])
			.toString()
			.trim()
			.split(/\s+/);
	const [, , own, , , terminal] = readFileSync('/proc/self/stat', 'utf8')
		.replace(/^.*\) /s, '')
		.split(' ');
	return [own, terminal];
}

/** A job in the background is stopped if it turns on raw mode, so it cannot ask the terminal anything. */
export function isForeground(): boolean {
	try {
		return process.platform === 'win32' || new Set(processGroups()).size === 1;
	} catch {
		return false;
	}
}
