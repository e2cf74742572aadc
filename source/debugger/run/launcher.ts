/** Writes test inputs to their locations, and runs the program on them under the guard. */
import {closeSync, openSync, readSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {usesBuildTool} from './command.js';
import {commonVariables, copyVariables} from './environment.js';
import {cannotStart} from './errors.js';
import {statsOf} from './files.js';
import type {Guard} from './guard.js';
import type {Location} from './locations.js';
import type {Outcome} from './outcome.js';
import type {Runner} from './runner.js';
import {TimeLimit} from './time-limit.js';
import type {Workspace} from './workspace.js';

export type RunOptions = {
	/** Variables to set for this run, given the ones that it would otherwise have. */
	env?: (current: NodeJS.ProcessEnv) => NodeJS.ProcessEnv;
	/** The time limit for this run. Such a run has no effect on the limits of later ones. */
	seconds?: number;
};

/**
 * Where the program runs. With `original sources`, the working directory is the copy's, but the command names
 * the user's own source files, which can then find helpers that were not copied.
 */
export type Mode = 'copy' | 'original sources' | 'in place';

/** The input for each location. */
export type Inputs = Map<Location, string>;

/** A name and not a path, since some programs join their argument to a folder of their own. */
const extraFileName = 'rope-input.txt';

export class Launcher {
	mode: Mode = 'copy';
	/** Stdin, which is also the file that `{}` stands for. Every run has it. */
	readonly stdin: Location;
	/** A file that is named by one more argument at the end of the command. */
	readonly extraArgument: Location;
	readonly timeLimit: TimeLimit;
	readonly commonVariables: NodeJS.ProcessEnv;
	readonly copyVariables: NodeJS.ProcessEnv;
	/** True if the last run read stdin. False may only mean that the system does not record access times. */
	readStdin = false;
	readonly #stdinPath: string;
	#written: Inputs = new Map();

	constructor(
		readonly workspace: Workspace,
		readonly runner: Runner,
		readonly guard: Guard,
		timeout: number | undefined,
		/** The value of `--as`. */
		readonly inputName: string | undefined,
	) {
		const {command, copy, lookupFolders} = workspace;
		this.#stdinPath = join(runner.scratch.path, 'input.txt');
		this.timeLimit = new TimeLimit(timeout, usesBuildTool(command));
		this.commonVariables = commonVariables(command, runner.scratch.path);
		this.copyVariables = copyVariables(workspace);
		this.stdin = {
			kind: command.some((word) => word.includes('{}')) ? 'argument' : 'stdin',
			write: (input = '') => {
				rmSync(this.#stdinPath, {force: true});
				writeFileSync(this.#stdinPath, input);
			},
		};
		this.extraArgument = {
			kind: 'argument',
			write(input) {
				for (const base of lookupFolders) copy.write(join(base, extraFileName), input);
			},
		};
	}

	get cwd(): string {
		const {copy, folder} = this.workspace;
		return this.mode === 'in place' ? folder : copy.at(folder);
	}

	/** Puts back what was in each location, and then writes these inputs. */
	write(inputs: Inputs): void {
		for (const location of this.#written.keys()) if (!inputs.has(location)) location.write(undefined);
		for (const [location, input] of inputs) location.write(input);
		this.#written = inputs;
	}

	/** Runs the program with none of its files swapped. */
	runWithStdin = (text: string): Promise<Outcome> => this.run(new Map([[this.stdin, text]]));

	async run(inputs: Inputs, options: RunOptions = {}): Promise<Outcome> {
		const {copy, command, foldersAbove} = this.workspace;
		const input = inputs.get(this.stdin) ?? '';
		this.write(inputs);
		const inherited = this.mode === 'copy' ? this.copyVariables : process.env;
		const env = {...inherited, ...this.commonVariables, PWD: this.cwd};

		// Stdin is a file and not a pipe, so that /dev/stdin can be opened. Its access time shows when it is.
		utimesSync(this.#stdinPath, 1, new Date());
		const stdin = openSync(this.#stdinPath, 'r');
		try {
			const launch = {
				words: this.#words([...inputs.keys()]),
				cwd: this.cwd,
				env: {...env, ...options.env?.(env)},
				stdin,
				seconds: options.seconds ?? this.timeLimit.secondsFor(input),
			};
			const files = [...inputs.keys()].flatMap(({path}) => path ?? []);
			this.guard.protect([...files, ...copy.roots.filter((root) => !foldersAbove.includes(root))]);
			const {seconds, stdout, stderr, ...outcome} = await this.guard.during(
				input,
				this.mode === 'in place',
				() => this.runner.run(launch).catch((error) => Promise.reject(cannotStart(command, error))),
			);
			if (options.seconds === undefined)
				this.timeLimit.record(input, outcome.failure?.kind === 'hang' ? undefined : seconds);
			const wasOpened = (statsOf(this.#stdinPath)?.atimeMs ?? 0) > 2000;
			this.readStdin = wasOpened || (input !== '' && readSync(stdin, Buffer.alloc(1)) === 0);
			return {
				...outcome,
				stdout: stdout.map(copy.withOriginalPaths),
				stderr: stderr.map(copy.withOriginalPaths),
			};
		} finally {
			closeSync(stdin);
		}
	}

	#words(swapped: Location[]): string[] {
		const {workspace, mode} = this;
		const words = workspace.words.map((word) => {
			const {text, flag, path} = word;
			if (mode === 'copy') return workspace.wordInCopy(word);
			if (path && swapped.some((location) => location.kind === 'file' && location.path === path))
				return flag + workspace.copy.at(path);
			return path && mode === 'original sources' ? flag + path : text;
		});
		if (swapped.includes(this.extraArgument))
			words.push(
				mode === 'in place' ? workspace.copy.at(join(workspace.folder, extraFileName)) : extraFileName,
			);
		return words.map((word) => word.replaceAll('{}', () => this.#stdinPath));
	}
}
