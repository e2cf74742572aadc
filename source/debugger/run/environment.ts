/** The environment variables that a program runs with. */
import {existsSync, mkdirSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import spawn from 'cross-spawn';
import {aocdCache, aocdConfig} from './aocd.js';
import {toolOf} from './command.js';
import type {Project} from './project.js';

type Variables = NodeJS.ProcessEnv;

/** Variables for every run, which keep temporary files and build output out of the user's folders. */
function commonVariables({command, copy, projectFolders}: Project, scratch: string): Variables {
	const temporary = join(scratch, 'tmp');
	mkdirSync(temporary);
	const uvEnvironment = projectFolders.map((folder) => join(folder, '.venv')).findLast(existsSync);
	return {
		...{TMPDIR: temporary, TMP: temporary, TEMP: temporary},
		...{AOCD_DIR: copy.at(aocdCache()), AOCD_CONFIG_DIR: aocdConfig()},
		// uv is to use the project's environment as it is, and not to install the copy in it.
		...{UV_PROJECT_ENVIRONMENT: uvEnvironment ?? join(scratch, 'venv'), UV_NO_SYNC: uvEnvironment && '1'},
		// Python could otherwise run the cached bytecode of a source whose pasted input was just replaced.
		PYTHONDONTWRITEBYTECODE: '1',
		// On Windows, Python writes to a pipe in the ANSI code page, and crashes on an emoji.
		PYTHONIOENCODING: process.env.PYTHONIOENCODING ?? 'utf-8',
		// A plot would open a window on every run, and wait for it to be closed.
		MPLBACKEND: 'Agg',
		// This overrides a target folder that Cargo is set to share between projects.
		CARGO_TARGET_DIR: toolOf(command) === 'cargo' ? join(scratch, 'target') : undefined,
		npm_config_update_notifier: 'false',
	};
}

/** Poetry and Pipenv find a project's environment by the project's path, so in the copy they would make a new one. */
function managedEnvironment({command, projectFolders}: Project): string | undefined {
	const uses = (tool: string, file: string): boolean =>
		command.join(' ').includes(tool) || projectFolders.some((folder) => existsSync(join(folder, file)));
	function ask(tool: string, query: string[]): string | undefined {
		const {status, stdout} = spawn.sync(tool, query, {encoding: 'utf8', timeout: 20_000});
		return status === 0 ? stdout.trim() : undefined;
	}
	if (uses('poetry', 'poetry.lock')) return ask('poetry', ['env', 'info', '--path']);
	return uses('pipenv', 'Pipfile') ? ask('pipenv', ['--venv']) : undefined;
}

/** The user's variables, with paths that lead to the copy. */
function copiedVariables(project: Project): Variables {
	const {withCopiedPaths} = project.copy;
	// A folder of tools that was left out of the copy is still needed.
	const toolFolder = (path: string): string =>
		existsSync(withCopiedPaths(path)) ? withCopiedPaths(path) : path;
	const variables = Object.entries(process.env).map(([name, value = '']) => [
		name,
		/^path$/i.test(name) ? value.split(delimiter).map(toolFolder).join(delimiter) : withCopiedPaths(value),
	]);
	return {
		...Object.fromEntries(variables),
		VIRTUAL_ENV: process.env.VIRTUAL_ENV ?? managedEnvironment(project),
	};
}

export function variablesFor(project: Project, scratch: string): Record<'inPlace' | 'inCopy', Variables> {
	const common = commonVariables(project, scratch);
	return {inPlace: {...process.env, ...common}, inCopy: {...copiedVariables(project), ...common}};
}

/** An editable install imports the user's own sources. If there may be one, this puts their copies first. */
export function importFromCopy({copy}: Project): Variables | undefined {
	const packages = [...copy.texts.keys()]
		.filter((path) => /[\\/](pyproject\.toml|setup\.py|setup\.cfg)$/.test(path))
		.flatMap((manifest) => [join(manifest, '..', 'src'), join(manifest, '..')]);
	const folders = [copy.withCopiedPaths(process.env.PYTHONPATH ?? ''), ...packages.map(copy.at)];
	return packages.length > 0 ? {PYTHONPATH: folders.filter(Boolean).join(delimiter)} : undefined;
}
