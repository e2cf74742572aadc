/** Runs a command: without a shell, for a bounded time, and leaving no process behind. */
import {spawn, spawnSync} from 'node:child_process';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import {readdirSync, readFileSync} from 'node:fs';
import type {Socket} from 'node:net';
import crossSpawn from 'cross-spawn';
import {attempt, onWindows} from '../../common/files.js';
import {onExit} from '../../terminal/exit.js';
import {isAppAlias} from './command.js';
import type {Failure} from './outcome.js';
import {countdown} from './time-limit.js';

export type Launch = {
	words: string[];
	cwd: string;
	env: NodeJS.ProcessEnv;
	stdin: number;
	seconds: number;
	onOutput: Record<'stdout' | 'stderr', (text: string) => void>;
	/** Is told the id of the process group that is running, and then 0. */
	onGroup: (group: number) => void;
};

/** Added to a program's environment, so that its descendants can be recognised. */
const marker = randomUUID();

/** How long to wait for output after a program has ended, as with `tee`. It is shortened after a wait that brings none. */
let secondsForLateOutput = 1;

/** Ends a program and its children: its process group, or on Windows, which has none, its tree. */
function killTree(pid: number): void {
	if (onWindows)
		spawnSync('taskkill', ['/T', '/F', '/PID', String(pid)], {stdio: 'ignore', windowsHide: true});
	attempt(() => process.kill(onWindows ? pid : -pid, 'SIGKILL'));
}

function markedProcesses(): string[] {
	if (process.platform !== 'darwin') {
		const pids = attempt(() => readdirSync('/proc'))?.filter((name) => /^\d+$/.test(name)) ?? [];
		return pids.filter((pid) => attempt(() => readFileSync(`/proc/${pid}/environ`).includes(marker)));
	}
	const list = String(spawnSync('ps', ['-xEww', '-o', 'pid=,command='], {maxBuffer: 2 ** 26}).stdout);
	return list.split('\n').flatMap((line) => (line.includes(marker) ? line.trim().split(' ')[0] : []));
}

/** Ends the descendants that left the process group by starting a session of their own. */
export function killDetachedDescendants(): void {
	for (const pid of markedProcesses()) attempt(() => process.kill(Number(pid), 'SIGKILL'));
}

/** Resolves to how the program failed, if it did. Rejects if it cannot be started. */
export async function runProcess(launch: Launch): Promise<{failure?: Failure; seconds: number}> {
	const [tool, ...args] = launch.words;
	// cross-spawn starts .cmd files. But it cannot see an alias, and takes its exit status of 1 for "not found".
	const child = (isAppAlias(tool) ? spawn : crossSpawn)(tool, args, {
		cwd: launch.cwd,
		env: {...launch.env, ROPE_CHECK: marker},
		stdio: [launch.stdin, 'pipe', 'pipe'],
		// This gives it a process group of its own. On Windows it would get its own console instead.
		detached: !onWindows,
	});
	for (const name of ['stdout', 'stderr'] as const)
		child[name]?.setEncoding('utf8').on('data', launch.onOutput[name]);
	const closed = new Promise((resolve) => child.on('close', resolve));
	function killChild(): void {
		// Windows may reuse the id of a process that has ended.
		if (child.pid && !(onWindows && child.exitCode !== null)) killTree(child.pid);
	}
	const cancelKillOnExit = onExit(killChild);
	launch.onGroup(child.pid ?? 0);

	let failure: Failure | undefined;
	const stopCountdown = countdown(launch.seconds, () => {
		failure = {kind: 'hang', detail: `did not finish in ${Number(launch.seconds.toPrecision(3))} s`};
		killChild();
	});
	const [status, signal] = await once(child, 'exit').finally(stopCountdown);
	const detail = signal ? `was killed by ${signal}` : `exited with status ${status}`;
	if (status !== 0) failure ??= {kind: 'crash', signal, detail};

	// A child that is left running keeps the output open, so the wait for its end is limited too.
	const bytesAtExit = (child.stdout as Socket).bytesRead;
	const stopWaiting = countdown(secondsForLateOutput, () => {
		if ((child.stdout as Socket).bytesRead === bytesAtExit) secondsForLateOutput = 0.05;
		killDetachedDescendants();
		for (const stream of [child.stdout, child.stderr]) stream?.destroy();
	});
	await closed.finally(stopWaiting);
	killChild();
	cancelKillOnExit();
	launch.onGroup(0);
	return {failure, seconds: stopCountdown()};
}
