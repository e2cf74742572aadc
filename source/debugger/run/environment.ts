/** The environment variables that a program runs with. */
import {existsSync, mkdirSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import spawn from 'cross-spawn';
import {toolOf} from './command.js';
import type {Workspace} from './workspace.js';

/** Variables for every run, which keep temporary files and build output out of the user's folders. */
export function commonVariables(command: string[], scratch: string): NodeJS.ProcessEnv {
	const temporary = join(scratch, 'tmp');
	mkdirSync(temporary);
	return {
		...{TMPDIR: temporary, TMP: temporary, TEMP: temporary},
		// Python could otherwise run the cached bytecode of a source whose pasted input was just replaced.
		PYTHONDONTWRITEBYTECODE: '1',
		// On Windows, Python writes to a pipe in the ANSI code page, and crashes on an emoji.
		PYTHONIOENCODING: process.env.PYTHONIOENCODING ?? 'utf-8',
		// A plot would open a window on every run, and wait for it to be closed.
		MPLBACKEND: 'Agg',
		// This overrides a target folder that Cargo is set to share between projects.
		CARGO_TARGET_DIR: toolOf(command) === 'cargo' ? join(scratch, 'target') : undefined,
	};
}

/** These tools find a project's environment by the project's path, so in the copy they would make a new one. */
const environmentManagers = [
	{tool: 'poetry', file: 'poetry.lock', query: ['env', 'info', '--path']},
	{tool: 'pipenv', file: 'Pipfile', query: ['--venv']},
];

/** The folder of the project's Python environment, if such a tool manages it. */
function managedEnvironment({command, projectFolders}: Workspace): string | undefined {
	const manager = environmentManagers.find(
		({tool, file}) =>
			command.join(' ').includes(tool) || projectFolders.some((folder) => existsSync(join(folder, file))),
	);
	const result = manager && spawn.sync(manager.tool, manager.query, {encoding: 'utf8', timeout: 20_000});
	return result?.status === 0 ? result.stdout.trim() : undefined;
}

/** The user's variables, with paths that lead to the copy. */
export function copyVariables(workspace: Workspace): NodeJS.ProcessEnv {
	const {withCopiedPaths} = workspace.copy;
	// A folder of tools that was left out of the copy is still needed.
	const toolFolder = (path: string): string =>
		existsSync(withCopiedPaths(path)) ? withCopiedPaths(path) : path;
	const variables = Object.entries(process.env).map(([name, value = '']) => [
		name,
		/^path$/i.test(name) ? value.split(delimiter).map(toolFolder).join(delimiter) : withCopiedPaths(value),
	]);
	return {
		...Object.fromEntries(variables),
		VIRTUAL_ENV: process.env.VIRTUAL_ENV ?? managedEnvironment(workspace),
	};
}

/** An editable install imports the user's own sources. This PYTHONPATH puts their copies first. */
export function editablePythonPath({copy}: Workspace, current: string | undefined): string | undefined {
	const packages = [...copy.texts.keys()]
		.filter((path) => /[\\/](pyproject\.toml|setup\.py|setup\.cfg)$/.test(path))
		.flatMap((manifest) => [join(manifest, '..', 'src'), join(manifest, '..')]);
	return packages.length > 0
		? [current, ...packages.map(copy.at)].filter(Boolean).join(delimiter)
		: undefined;
}
