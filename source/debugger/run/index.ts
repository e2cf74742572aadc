/**
 * Turns the user's command into a function from an input to what the program prints.
 *
 * A `Project` is the user's command and folders, and has a temporary `Copy` of them. The `Launcher` runs the
 * command once, in a given `Setup`, under the `Restrictions`. `chooseSetup` finds the setup by experiment.
 */
import {mkdtempSync} from 'node:fs';
import {join, relative, resolve} from 'node:path';
import {UserError} from '../../common/errors.js';
import {realPath} from '../../common/files.js';
import {escapeControls} from '../../common/text.js';
import type {MotionsFile} from '../../motions/plain-text.js';
import {onExit} from '../../terminal/exit.js';
import {likelyOwnInput, ownInputs} from './candidates.js';
import {chooseSetup} from './choose-setup.js';
import {isSource, refuseSubmitting, withInterpreter} from './command.js';
import {Launcher, type RunSettings, type Setup} from './launcher.js';
import {isExample, type Location} from './locations.js';
import {MissingFiles} from './missing-files.js';
import {type Outcome, type Refusal, refusalNote} from './outcome.js';
import {killDetachedDescendants} from './process.js';
import {Project} from './project.js';
import {changedFiles, snapshotOf} from './real-files.js';
import {restrict} from './restrictions.js';
import {makeScratch} from './scratch.js';

/** Where a program reads its input, and whether the user has an example there, or no motions at all. */
export type InputSource = {kind: Location['kind']; file?: string; isExample: boolean; isMissing: boolean};

export type RunOptions = Pick<Setup, 'variables' | 'seconds'>;

export type Program = {
	run: (input: string, options?: RunOptions) => Promise<Outcome>;
	sources: InputSource[];
	/** The user's own input, if it was named or found. */
	own: MotionsFile | undefined;
	/** What is unusual about the runs so far. */
	notes: () => (string | false | undefined)[];
	/** An empty folder for the caller's own files. It is removed when `rope` exits. */
	scratchFolder: string;
	/** The full paths of the user's source files that are likely to make up the program, likeliest first. */
	sourceFiles: string[];
	/** The user's source file, given its path as the running program sees it. Undefined for a library's. */
	userSource: (seen: string) => {path: string; text: string} | undefined;
	/**
	 * Runs the program on the user's own input, so that a cache or the clipboard is left with their answers. Throws if
	 * a program that did not pass ran in the user's own folder, and its source changed there meanwhile.
	 */
	finish: (hasPassed: boolean) => Promise<void>;
};

const assertionsNote = 'Its assertions fail on other inputs, so Python was told to leave them out.';

export async function openProgram(settings: RunSettings): Promise<Program> {
	const command = withInterpreter(settings.command);
	refuseSubmitting(command);
	const scratch = makeScratch();
	onExit(killDetachedDescendants);
	const project = new Project(command, scratch.path);
	const {copy, folder} = project;
	const atStart = snapshotOf(project.realPaths);
	const restrictions = await restrict(scratch.path, settings.allowNetwork ?? false);
	const launcher = new Launcher(project, scratch, restrictions, {
		...settings,
		own: settings.own ?? ownInputs(project)[0]?.original,
	});
	const found = await chooseSetup(launcher, new MissingFiles(project, settings.inputName)).catch((error) =>
		launcher.runLast().then(() => Promise.reject(error)),
	);

	// Locations that it does not read keep what they hold. An extra argument stays, since it may be required.
	const {read, setup} = found;
	const needed = [launcher.stdin, launcher.extraArgument, ...read];
	if (read.length > 0) setup.locations = setup.locations.filter((location) => needed.includes(location));
	const nameOf = (path: string): string => {
		const name = relative(folder, path);
		return /^(\.\.[\\/]){3}/.test(name) ? path : name;
	};
	const own = read.find((location) => location.original && !isExample(location)) ?? likelyOwnInput(project);
	const refused: Refusal[] = [];
	return {
		async run(input, {variables, seconds} = {}) {
			const outcome = await launcher.run(
				{...setup, variables: {...setup.variables, ...variables}, seconds},
				input,
			);
			refused.push(...outcome.refused.slice(0, 3));
			return outcome;
		},
		sources: read.map((location) => ({
			kind: location.kind,
			file: location.path && nameOf(location.path),
			isExample: isExample(location),
			isMissing: location.path !== undefined && !location.original,
		})),
		own: settings.own ?? (own?.original && {...own.original, name: nameOf(own.path ?? '')}),
		notes: () => [
			setup.variables?.PYTHONOPTIMIZE && assertionsNote,
			refused.length > 0 && refusalNote(refused),
		],
		scratchFolder: mkdtempSync(join(scratch.path, 'files-')),
		sourceFiles: [...new Set(project.sourceGroups().flat())],
		userSource(seen) {
			const path = copy.withOriginalPaths(realPath(resolve(setup.inPlace ? folder : copy.at(folder), seen)));
			const text = copy.texts.get(path);
			return text === undefined ? undefined : {path, text: copy.withOriginalPaths(text)};
		},
		async finish(hasPassed) {
			await launcher.runLast();
			const changed =
				setup.inPlace && !hasPassed && changedFiles(atStart, snapshotOf(project.realPaths)).find(isSource);
			if (changed)
				throw new UserError(
					`${escapeControls(nameOf(changed))} changed during the check. Your program runs only in your own folder, so the runs may have been of different versions. Check it again.`,
				);
		},
	};
}
