/** Someone's program as a function from an input to what it prints. */
import {mkdtempSync} from 'node:fs';
import {join, relative, resolve} from 'node:path';
import type {Own} from '../try/inputs.js';
import {likelyOwn} from './candidates.js';
import {commandOf, isSource} from './command.js';
import {findIntake} from './find-input.js';
import {Feeder, type RunOptions, type Settings} from './launcher.js';
import {isExample, type Place} from './locations.js';
import type {Outcome} from './runner.js';
import {makeScratch} from './scratch.js';
import {stageFor} from './workspace.js';

/** Where a program gets its motions. `state` tells a file of the user's from one that they lack, and from an example. */
export type Source = {kind: Place['kind']; file?: string; state?: 'missing' | 'example'};

export type {RunOptions};

export type Program = {
	run: (input: string, options?: RunOptions) => Promise<Outcome>;
	/** The command that is run, with the interpreter added if the user named only a source file. */
	command: string[];
	/** Where the program reads its input. */
	sources: Source[];
	/** The user's own input, if it was found. */
	own: Own | undefined;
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

export async function openProgram(settings: Settings & {inputName: string | undefined}): Promise<Program> {
	const command = commandOf(settings.command);
	const scratch = makeScratch();
	const stage = stageFor(command, scratch.path);
	const feeder = new Feeder(stage, scratch, {...settings, command});
	const {places, way} = await findIntake(feeder, settings.inputName);

	const nameOf = (path: string): string => {
		const name = relative(stage.folder, path);
		return /^(\.\.[\\/]){3}/.test(name) ? path : name;
	};
	const own = places.find((place) => place.held && !isExample(place)) ?? likelyOwn(stage);
	// Places that it does not read are left as they are. An added argument stays, so that it runs as it did.
	const fed =
		places.length > 0 ? [feeder.given, ...places, ...way.filter((place) => place === feeder.added)] : way;
	return {
		run: (input, options) => feeder.run(new Map(fed.map((place) => [place, input])), options),
		command,
		scratchFolder: mkdtempSync(join(scratch.path, 'files-')),
		sourceFiles: [...new Set([...stage.named, ...stage.copy.texts.keys()])].filter(isSource),
		userPath(seen) {
			const path = stage.copy.restored(resolve(stage.copy.at(stage.folder), seen));
			return stage.copy.texts.has(path) ? path : undefined;
		},
		finish: () => [],
		sources: places.map((place) => ({
			kind: place.kind,
			file: place.path && nameOf(place.path),
			state: isExample(place) ? 'example' : place.path && !place.held ? 'missing' : undefined,
		})),
		notes:
			stage.env.PYTHONOPTIMIZE === process.env.PYTHONOPTIMIZE
				? []
				: ['Its assertions fail on other inputs, so Python was told to leave them out.'],
		own: own?.held && {...own.held, file: nameOf(own.path ?? '')},
	};
}
