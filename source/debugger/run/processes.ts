/** Ends what a program started, and nothing else. */
import {spawnSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {readdirSync, readFileSync} from 'node:fs';
import {onWindows} from './command.js';
import {attempt} from './project.js';

/** Goes into a program's environment, where only its descendants can get it from. */
export const mark = {ROPE_CHECK: randomUUID()};

/** Ends a program and its children: its process group, or on Windows, which has none, its tree. */
export function endTree(pid: number): void {
	if (onWindows)
		spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], {stdio: 'ignore', windowsHide: true});
	attempt(() => process.kill(onWindows ? pid : -pid, 'SIGKILL'));
}

function markedOnLinux(): string[] {
	const read = (pid: string, file: string): string =>
		attempt(() => readFileSync(`/proc/${pid}/${file}`, 'latin1')) ?? '';
	const startOf = (pid: string): number =>
		Number(
			read(pid, 'stat')
				.replace(/^.*\) /s, '')
				.split(' ')[19],
		);
	const ourStart = startOf('self');
	return (attempt(() => readdirSync('/proc')) ?? []).filter(
		(pid) =>
			/^\d+$/.test(pid) &&
			startOf(pid) >= ourStart &&
			read(pid, 'environ').includes(`ROPE_CHECK=${mark.ROPE_CHECK}`),
	);
}

function markedOnMac(): string[] {
	const {stdout} = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], {encoding: 'utf8', maxBuffer: 2 ** 26});
	return (stdout ?? '')
		.split('\n')
		.filter((line) => line.includes(`ROPE_CHECK=${mark.ROPE_CHECK}`))
		.map((line) => line.trim().split(' ')[0]);
}

/** Ends the descendants that left their group by starting a session of their own. */
export function endStrays(): void {
	const strays =
		process.platform === 'linux' ? markedOnLinux() : process.platform === 'darwin' ? markedOnMac() : [];
	for (const pid of strays) attempt(() => process.kill(Number(pid), 'SIGKILL'));
}
