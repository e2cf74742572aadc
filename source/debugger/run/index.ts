/** Turns the user's command into a function from an input to what the program prints. */
import {mkdtempSync} from 'node:fs';
import {join, relative, resolve} from 'node:path';
import {onExit} from '../../terminal/exit.js';
import type {OwnInput} from '../try/inputs.js';
import {beforeBuild, likelyOwnInput} from './candidates.js';
import {chooseMode} from './choose-mode.js';
import {withInterpreter} from './command.js';
import {realPath, statsOf} from './files.js';
import {inputsOf} from './find-input.js';
import {Guard} from './guard.js';
import {Launcher, type RunOptions} from './launcher.js';
import {isExample, type Location} from './locations.js';
import type {Outcome} from './outcome.js';
import {Runner} from './runner.js';
import {makeScratch} from './scratch.js';
import {Workspace} from './workspace.js';

export type {RunOptions};

export type Settings = {
	command: string[];
	/** The user's input, if it was named before the command. */
	inputFile?: string;
	/** The values of `--as`, `--timeout` and `--match`. */
	inputName?: string;
	timeout?: number;
	match?: RegExp;
};

/** Where a program reads its input. `state` is set if the user has no motions there, or has an example. */
export type InputSource = {kind: Location['kind']; file?: string; state?: 'missing' | 'example'};

export type Program = {
	run: (input: string, options?: RunOptions) => Promise<Outcome>;
	/** The command that is run, with the interpreter added if the user named only a source file. */
	command: string[];
	/** Where the program reads its input. */
	sources: InputSource[];
	/** The user's own input, if it was found. */
	own: OwnInput | undefined;
	notes: string[];
	/** An empty folder for the caller's own files. It is removed when `rope` exits. */
	scratchFolder: string;
	/** The full paths of the user's source files that are likely to make up the program, likeliest first. */
	sourceFiles: string[];
	/**
	 * The full path of the user's file, given a path as the running program sees it. Undefined for anything
	 * that is not the user's own code, such as a library, `node_modules` or a Python environment.
	 */
	userPath: (seen: string) => string | undefined;
	/**
	 * Call this after the last run. It returns a line for each thing that was done to protect the user's
	 * files. If `rope` exits without calling it, after an error or a signal, those lines go to stderr.
	 */
	finish: () => string[];
};

/** Returns `Program.finish`, and calls it on exit if nobody else has. */
function finishOnExit(runner: Runner, guard: Guard): () => string[] {
	let notices: string[] | undefined;
	const stop = (): string[] => {
		runner.killAll();
		notices ??= guard.finish();
		return notices;
	};
	onExit(stop);
	// This runs after every `onExit` handler, so that a line of progress has been cleared.
	process.on('exit', () => {
		for (const notice of notices ?? []) console.error('rope: %s', notice);
	});
	return () => stop().splice(0);
}

function stateOf(location: Location): InputSource['state'] {
	if (isExample(location)) return 'example';
	return location.path && !location.original ? 'missing' : undefined;
}

export async function openProgram(settings: Settings): Promise<Program> {
	const command = withInterpreter(settings.command);
	const scratch = makeScratch();
	const workspace = new Workspace(command, scratch.path);
	const {copy, folder, namedPaths, lookupFolders, projectFolders} = workspace;

	// In a project that is too large to guard in full, what comes first is guarded. Stdin may be redirected.
	const guard = new Guard(scratch.path);
	const files = [settings.inputFile ?? '/dev/stdin', ...namedPaths].filter((path) => statsOf(path)?.isFile());
	guard.protect([...files.map(realPath), ...lookupFolders, ...projectFolders.toReversed()]);
	const runner = new Runner(scratch, settings.match);
	const finish = finishOnExit(runner, guard);

	const launcher = new Launcher(workspace, runner, guard, settings.timeout, settings.inputName);
	const {read, candidate} = await chooseMode(launcher);
	// Locations that it does not read keep what they hold. An extra argument stays, since it may be required.
	const isNeeded = (location: Location): boolean =>
		read.length === 0 || [launcher.stdin, launcher.extraArgument, ...read].includes(location);
	const locations = candidate.filter(isNeeded);

	const nameOf = (path: string): string => {
		const name = relative(folder, path);
		return /^(\.\.[\\/]){3}/.test(name) ? path : name;
	};
	const shown = read.map((location) => (location.path ? beforeBuild(location, workspace) : location));
	const own =
		shown.find((location) => location.original && !isExample(location)) ?? likelyOwnInput(workspace);
	return {
		run: (input, options) => launcher.run(inputsOf(locations, input), options),
		command,
		sources: shown.map((location) => ({
			kind: location.kind,
			file: location.path && nameOf(location.path),
			state: stateOf(location),
		})),
		own: own?.original && {...own.original, file: nameOf(own.path ?? '')},
		notes: launcher.commonVariables.PYTHONOPTIMIZE
			? ['Its assertions fail on other inputs, so Python was told to leave them out.']
			: [],
		scratchFolder: mkdtempSync(join(scratch.path, 'files-')),
		sourceFiles: [...new Set(workspace.sourceGroups().flat())],
		userPath(seen) {
			const path = copy.withOriginalPaths(realPath(resolve(launcher.cwd, seen)));
			const isLibrary = /[\\/](node_modules|site-packages)[\\/]/.test(path);
			return !isLibrary && (copy.texts.has(path) || guard.isProtected(path)) ? path : undefined;
		},
		finish,
	};
}
