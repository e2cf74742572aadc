/** Ends the processes that a program started, and no others. */
import {spawnSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {readdirSync, readFileSync} from 'node:fs';
import {attempt, onWindows} from './files.js';

/** Added to a program's environment, so that its descendants can be recognised. */
export const marker = {ROPE_CHECK: randomUUID()};
const hasMarker = (environment: string): boolean => environment.includes(`ROPE_CHECK=${marker.ROPE_CHECK}`);

/** Ends a program and its children: its process group, or on Windows, which has none, its tree. */
export function killTree(pid: number): void {
	if (onWindows)
		spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], {stdio: 'ignore', windowsHide: true});
	attempt(() => process.kill(onWindows ? pid : -pid, 'SIGKILL'));
}

function descendantsOnLinux(): string[] {
	const read = (pid: string, file: string): string =>
		attempt(() => readFileSync(`/proc/${pid}/${file}`, 'latin1')) ?? '';
	const startTime = (pid: string): number => Number(read(pid, 'stat').split(') ').at(-1)?.split(' ')[19]);
	const ourStart = startTime('self');
	const pids = attempt(() => readdirSync('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
	return pids.filter((pid) => startTime(pid) >= ourStart && hasMarker(read(pid, 'environ')));
}

function descendantsOnMac(): string[] {
	const {stdout} = spawnSync('ps', ['-xEww', '-o', 'pid=,command='], {encoding: 'utf8', maxBuffer: 2 ** 26});
	const lines = stdout?.split('\n') ?? [];
	return lines.filter(hasMarker).map((line) => line.trim().split(' ')[0]);
}

/** Ends the descendants that left the process group by starting a session of their own. */
export function killDetachedDescendants(): void {
	if (onWindows) return;
	for (const pid of process.platform === 'darwin' ? descendantsOnMac() : descendantsOnLinux())
		attempt(() => process.kill(Number(pid), 'SIGKILL'));
}
