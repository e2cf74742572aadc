/** Puts inputs in places, and runs the program on them. */
import {closeSync, openSync, readSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {cannotStart} from './advice.js';
import {builds} from './command.js';
import type {Place} from './locations.js';
import {type Outcome, Runner} from './runner.js';
import type {Scratch} from './scratch.js';
import {Patience} from './time-limit.js';
import type {Stage} from './workspace.js';

export type Settings = {command: string[]; timeout: number | undefined; match: RegExp | undefined};

export type RunOptions = {
	/** Variables to set for this run, given the ones that it would otherwise have. */
	env?: (current: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
	/** The time limit for this run. Such a run has no effect on the limits of later ones. */
	seconds?: number;
};

/** A name and not a path, since some programs join their argument to a folder of their own. */
const addedName = 'rope-input.txt';

export class Feeder {
	/** Stdin, and the file that stands for `{}`. It always gets the input. */
	readonly given: Place;
	/** One more argument, which names a file with the input. */
	readonly added: Place;
	readonly patience: Patience;
	/** Whether the last run read what it was `given`, as far as the system tells. */
	tookGiven = false;
	readonly #path: string;
	readonly #runner: Runner;
	#filled = new Map<Place, string>();

	constructor(
		readonly stage: Stage,
		scratch: Scratch,
		readonly settings: Settings,
	) {
		const {command, timeout, match} = settings;
		this.#path = join(scratch.path, 'input.txt');
		this.#runner = new Runner(scratch, match);
		this.patience = new Patience(timeout, builds(command));
		this.given = {
			kind: command.some((word) => word.includes('{}')) ? 'argument' : 'stdin',
			put: (input = '') => writeFileSync(this.#path, input),
		};
		this.added = {
			kind: 'argument',
			put(input) {
				for (const base of stage.bases) stage.copy.write(join(base, addedName), input);
			},
		};
	}

	/** Puts back all that was changed, but for some places. */
	restore(except = new Map<Place, string>()): void {
		for (const place of this.#filled.keys()) if (!except.has(place)) place.put(undefined);
		this.#filled = except;
	}

	async run(inputs: Map<Place, string>, options: RunOptions = {}): Promise<Outcome> {
		const {copy, folder, words, env} = this.stage;
		this.restore(inputs);
		for (const [place, input] of inputs) place.put(input);
		const input = inputs.get(this.given) ?? '';

		// A file and not a pipe, so that opening /dev/stdin works too.
		utimesSync(this.#path, 1, new Date());
		const stdin = openSync(this.#path, 'r');
		try {
			const {seconds, stdout, stderr, ...outcome} = await this.#runner
				.run({
					words: [
						...words.map((word) => word.replaceAll('{}', () => this.#path)),
						...(inputs.has(this.added) ? [addedName] : []),
					],
					cwd: copy.at(folder),
					env: {...env, ...options.env?.(env)},
					stdin,
					seconds: options.seconds ?? this.patience.secondsFor(input),
				})
				.catch((error) => Promise.reject(cannotStart(this.settings.command, error)));
			if (options.seconds === undefined)
				this.patience.record(input, outcome.failure?.kind === 'hang' ? undefined : seconds);
			const opened = (statSync(this.#path, {throwIfNoEntry: false})?.atimeMs ?? 0) > 2000;
			this.tookGiven = opened || (input !== '' && readSync(stdin, Buffer.alloc(1)) === 0);
			return {...outcome, stdout: stdout.map(copy.restored), stderr: stderr.map(copy.restored)};
		} finally {
			closeSync(stdin);
		}
	}
}
