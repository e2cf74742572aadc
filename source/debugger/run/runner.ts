/** Runs someone's program: without a shell, for a bounded time, and leaving no process behind. */
import type {ChildProcess} from 'node:child_process';
import {once} from 'node:events';
import spawn from 'cross-spawn';
import {onExit} from '../../terminal/exit.js';
import {onWindows} from './command.js';
import type {Outcome} from './outcome.js';
import {endStrays, endTree, mark} from './processes.js';
import type {Scratch} from './scratch.js';
import {countdown} from './time-limit.js';
import {Transcript} from './transcript.js';

export type {Outcome};

type Launch = {words: string[]; cwd: string; env: NodeJS.ProcessEnv; stdin: number; seconds: number};

export class Runner {
	#pid: number | undefined;
	/** How many seconds output may still arrive after the program has ended, as it does through `tee`. */
	#linger = 1;

	/** `notable` marks the lines of a long output that must be kept. */
	constructor(
		readonly scratch: Scratch,
		readonly notable: RegExp | undefined,
	) {
		onExit(() => this.#endAll());
	}

	/** Rejects if the program cannot be started. */
	async run({words, cwd, env, stdin, seconds}: Launch): Promise<Outcome & {seconds: number}> {
		// Detached, it leads a process group. On Windows that would give it a console of its own instead.
		const child = spawn(words[0], words.slice(1), {
			cwd,
			env: {...env, ...mark},
			stdio: [stdin, 'pipe', 'pipe'],
			detached: !onWindows,
		});
		this.#track(child.pid);
		const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
			const transcript = new Transcript(this.notable);
			stream?.setEncoding('utf8').on('data', transcript.add);
			return transcript;
		});
		const closed = new Promise((resolve) => child.on('close', resolve));

		let failure: Outcome['failure'];
		const stop = countdown(seconds, () => {
			failure = {kind: 'hang', detail: `did not finish in ${Number(seconds.toPrecision(3))} s`};
			this.#endAll();
		});
		const [status, signal] = await once(child, 'exit').finally(stop);
		if (status !== 0)
			failure ??= {
				kind: 'crash',
				signal,
				detail: signal ? `was killed by ${signal}` : `exited with status ${status}`,
			};
		// Windows may give the number of a program that has ended to another.
		if (onWindows) this.#track(undefined);

		await this.#drain(child, closed, () => stdout.length + stderr.length);
		if (this.#pid) endTree(this.#pid);
		this.#track(undefined);
		return {
			failure,
			stdout: stdout.lines(),
			stderr: stderr.lines(),
			logs: [stdout.whole, stderr.whole],
			seconds: stop(),
		};
	}

	/** Waits for the output to end, which a child that is left running can keep it from ever doing. */
	async #drain(child: ChildProcess, closed: Promise<unknown>, printed: () => number): Promise<void> {
		const atExit = printed();
		const stop = countdown(this.#linger, () => {
			// Nothing came of waiting, and it would slow every run.
			if (printed() === atExit) this.#linger = 0.05;
			this.#endAll();
			for (const stream of [child.stdout, child.stderr]) stream?.destroy();
		});
		await closed.finally(stop);
	}

	#track(pid: number | undefined): void {
		this.#pid = pid;
		if (!onWindows) this.scratch.running(pid ?? 0);
	}

	#endAll(): void {
		if (this.#pid) endTree(this.#pid);
		endStrays();
	}
}
