import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';

/** This process's group, and the one that has the terminal. */
function groups(): string[] {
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

/** A job in the background is stopped if it takes raw keys, so it cannot ask the terminal anything. */
export function isForeground(): boolean {
	try {
		return process.platform === 'win32' || new Set(groups()).size === 1;
	} catch {
		return false;
	}
}
