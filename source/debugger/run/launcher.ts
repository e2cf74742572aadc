/** Puts an input in each of its locations, and runs the user's command once. */
import {closeSync, fstatSync, openSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {MotionsFile} from '../../motions/plain-text.js';
import {cannotStart, usesBuildTool} from './command.js';
import {variablesFor} from './environment.js';
import type {Location} from './locations.js';
import type {Outcome} from './outcome.js';
import {runProcess} from './process.js';
import type {Project} from './project.js';
import {keepingEarlierVersions, rejectWrites} from './real-files.js';
import type {Restrictions} from './restrictions.js';
import {requireRoom, type Scratch} from './scratch.js';
import {TimeLimit} from './time-limit.js';
import {Transcript} from './transcript.js';

/** One way to run the program. */
export type Setup = {
	/** Whether it runs in the user's own folder, and not in the copy. */
	inPlace: boolean;
	/** Where the input is put. The first is always stdin. */
	locations: Location[];
	variables?: NodeJS.ProcessEnv;
	/** What stdin holds in place of the input, for a program that asks a question. */
	reply?: string;
	/** A time limit in place of the usual one. Such a run has no effect on the limits of later ones. */
	seconds?: number;
};

/** The same text for every location, or a text for each. Undefined leaves a location as the user has it. */
export type Input = string | ((location: Location) => string | undefined);

export type RunSettings = {
	command: string[];
	/** The user's own input, if it is known. */
	own?: MotionsFile;
	/** The values of `--as`, `--timeout`, `--match` and `--allow-network`. */
	inputName?: string;
	timeout?: number;
	match?: RegExp;
	allowNetwork?: boolean;
};

/** A name and not a path, since some programs join their argument to a folder of their own. */
export const extraFileName = 'rope-input.txt';

export class Launcher {
	/** Stdin, which is also the file that `{}` stands for. */
	readonly stdin: Location;
	/** A file that is named by one more argument at the end of the command. */
	readonly extraArgument: Location;
	readonly timeLimit: TimeLimit;
	readonly #stdinPath: string;
	readonly #variables: Record<'inPlace' | 'inCopy', NodeJS.ProcessEnv>;
	/** The hosts and files whose refusal the program has been seen to survive. */
	readonly #survived = new Set<string>();
	/** What the user's own run would get: their files as they have them, and their input everywhere else. */
	readonly #ownInput: Input = ({original}) => (original ? undefined : this.settings.own?.text);
	#canRunOwnInput: boolean;
	#latestSetup: Setup | undefined;
	#written: Location[] = [];

	constructor(
		readonly project: Project,
		readonly scratch: Scratch,
		readonly restrictions: Restrictions,
		readonly settings: RunSettings,
	) {
		const {command, copy, lookupFolders} = project;
		this.#canRunOwnInput = settings.own !== undefined;
		this.#stdinPath = join(scratch.path, 'input.txt');
		this.#variables = variablesFor(project, scratch.path);
		this.timeLimit = new TimeLimit(settings.timeout, usesBuildTool(command));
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

	/**
	 * The first run of a setup, which throws if the program changes the user's real files. Their own input goes
	 * first, so that whatever it writes is what their own run would write.
	 */
	async runFirst(setup: Setup, input: string): Promise<Outcome> {
		const roots = this.project.realPaths;
		const runGuarded = (each: Input): Promise<Outcome> => rejectWrites(roots, () => this.run(setup, each));
		const own = this.#canRunOwnInput ? await runGuarded(this.#ownInput) : undefined;
		// Hanging again, for each setup and at the end, would take minutes.
		this.#canRunOwnInput &&= own?.failure?.kind !== 'hang';
		if (own && !own.failure) return this.run(setup, input);
		return keepingEarlierVersions(roots, this.scratch.path, () => runGuarded(input));
	}

	/** Repeats the latest run on the user's own input. */
	async runLast(): Promise<void> {
		if (this.#canRunOwnInput && this.#latestSetup) await this.run(this.#latestSetup, this.#ownInput);
	}

	async run(setup: Setup, input: Input): Promise<Outcome> {
		const {copy, command, folder} = this.project;
		const textFor = typeof input === 'string' ? () => input : input;
		// What the last run was given must not be left where this one has the user's own files.
		for (const location of this.#written) if (!setup.locations.includes(location)) location.write(undefined);
		this.#written = setup.locations;
		for (const location of setup.locations) location.write(textFor(location));
		if (setup.reply !== undefined) this.stdin.write(setup.reply);
		const text = textFor(this.stdin) ?? '';
		if (setup.seconds === undefined && setup.reply === undefined) this.#latestSetup = setup;

		const cwd = setup.inPlace ? folder : copy.at(folder);
		const env = {...this.#variables[setup.inPlace ? 'inPlace' : 'inCopy'], ...setup.variables, PWD: cwd};
		const [stdout, stderr] = [new Transcript(this.settings.match), new Transcript(this.settings.match)];
		// Stdin is a file and not a pipe, so that /dev/stdin can be opened, and so that we can see if it was read.
		const stdin = openSync(this.#stdinPath, 'r');
		const {failure, seconds} = await runProcess({
			words: this.#words(setup),
			cwd,
			env: {...env, ...this.restrictions.variables(env)},
			stdin,
			seconds: setup.seconds ?? this.timeLimit.secondsFor(text),
			onOutput: {stdout: stdout.add, stderr: stderr.add},
			onGroup: this.scratch.setRunningGroup,
		}).catch((error) => Promise.reject(cannotStart(command, error)));
		const readStdin = readFileSync(stdin).length < fstatSync(stdin).size;
		closeSync(stdin);
		if (!setup.seconds) this.timeLimit.record(text, failure?.kind === 'hang' ? undefined : seconds);

		const errors = stderr.lines().filter((line) => !line.startsWith('Picked up JAVA_TOOL_OPTIONS'));
		requireRoom(this.scratch.path, failure ? errors : []);
		const refused = this.restrictions.takeRefusals();
		if (!failure) for (const {name} of refused) this.#survived.add(name);
		return {
			failure,
			stdout: stdout.lines().map(copy.withOriginalPaths),
			stderr: errors.map(copy.withOriginalPaths),
			logs: [stdout.whole, stderr.whole],
			readStdin,
			refused,
			stoppedBy: refused.findLast(({name}) => !this.#survived.has(name)),
		};
	}

	#words({inPlace, locations}: Setup): string[] {
		const {project} = this;
		const words = project.words.map((word) => {
			if (!inPlace) return project.wordInCopy(word);
			const isSwapped = locations.some(({kind, path}) => kind === 'file' && path === word.path);
			return word.path && isSwapped ? word.flag + project.copy.at(word.path) : word.text;
		});
		if (locations.includes(this.extraArgument))
			words.push(inPlace ? project.copy.at(join(project.folder, extraFileName)) : extraFileName);
		return words.map((word) => word.replaceAll('{}', () => this.#stdinPath));
	}
}
