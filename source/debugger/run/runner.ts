/** Runs a command: without a shell, for a bounded time, and leaving no process behind. */
import type {ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import spawn from 'cross-spawn';
import {onWindows} from './files.js';
import type {Outcome} from './outcome.js';
import {killDetachedDescendants, killTree, marker} from './processes.js';
import type {Scratch} from './scratch.js';
import {countdown} from './time-limit.js';
import {Transcript} from './transcript.js';

type Launch = {words: string[]; cwd: string; env: NodeJS.ProcessEnv; stdin: number; seconds: number};

export class Runner {
	#pid: number | undefined;
	/** How many seconds output may still arrive after the program has ended, as it does through `tee`. */
	#secondsForLateOutput = 1;

	/** `keep` matches the lines of a long output that must be kept. */
	constructor(
		readonly scratch: Scratch,
		readonly keep: RegExp | undefined,
	) {}

	/** Rejects if the program cannot be started. */
	async run({words, cwd, env, stdin, seconds}: Launch): Promise<Outcome & {seconds: number}> {
		// `detached` gives it a process group of its own. On Windows it would get its own console instead.
		const child = spawn(words[0], words.slice(1), {
			cwd,
			env: {...env, ...marker},
			stdio: [stdin, 'pipe', 'pipe'],
			detached: !onWindows,
		});
		this.#setRunning(child.pid);
		const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
			const transcript = new Transcript(this.keep);
			stream?.setEncoding('utf8').on('data', transcript.add);
			return transcript;
		});
		const closed = new Promise((resolve) => child.on('close', resolve));

		let failure: Outcome['failure'];
		const stop = countdown(seconds, () => {
			failure = {kind: 'hang', detail: `did not finish in ${Number(seconds.toPrecision(3))} s`};
			this.killAll();
		});
		const [status, signal] = await once(child, 'exit').finally(stop);
		if (status !== 0)
			failure ??= {
				kind: 'crash',
				signal,
				detail: signal ? `was killed by ${signal}` : `exited with status ${status}`,
			};
		// Windows may reuse the id of a process that has ended.
		if (onWindows) this.#setRunning(undefined);

		await this.#waitForOutput(child, closed, () => stdout.length + stderr.length);
		if (this.#pid) killTree(this.#pid);
		this.#setRunning(undefined);
		return {
			failure,
			stdout: stdout.lines(),
			stderr: stderr.lines(),
			logs: [stdout.whole, stderr.whole],
			seconds: stop(),
		};
	}

	/** Waits for the output to end, but not for ever: a child that is left running keeps it open. */
	async #waitForOutput(child: ChildProcess, closed: Promise<unknown>, printed: () => number): Promise<void> {
		const atExit = printed();
		const stop = countdown(this.#secondsForLateOutput, () => {
			// Nothing more was printed, so later runs need not wait as long.
			if (printed() === atExit) this.#secondsForLateOutput = 0.05;
			this.killAll();
			for (const stream of [child.stdout, child.stderr]) stream?.destroy();
		});
		await closed.finally(stop);
	}

	#setRunning(pid: number | undefined): void {
		this.#pid = pid;
		if (!onWindows) this.scratch.setRunningGroup(pid ?? 0);
	}

	killAll(): void {
		if (this.#pid) killTree(this.#pid);
		killDetachedDescendants();
	}
}
