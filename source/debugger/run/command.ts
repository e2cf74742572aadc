/** The command that runs a source file in each known language. A command for any other language works too. */
import {basename, delimiter, extname, resolve, sep} from 'node:path';
import which from 'which';
import {errorText, UserError} from '../../common/errors.js';
import {isReadable, onWindows, statsOf, textOf} from '../../common/files.js';
import {quote, shellQuote} from '../../common/text.js';

const typeScript = ['tsx', 'bun', 'ts-node', 'deno run -A', 'node'];

/** The commands that run a source file. The first that is installed is used. */
const interpreters: Record<string, string[]> = {
	'.py': onWindows ? ['py', 'python'] : ['python3', 'python'],
	'.js': ['node'],
	'.mjs': ['node'],
	'.cjs': ['node'],
	'.ts': typeScript,
	'.mts': typeScript,
	'.rb': ['ruby'],
	'.go': ['go run'],
	'.java': ['java'],
	'.kts': ['kotlin'],
	'.scala': ['scala'],
	'.clj': ['bb', 'clojure -M'],
	'.pl': ['perl'],
	'.php': ['php'],
	'.lua': ['lua', 'luajit'],
	'.jl': ['julia'],
	'.r': ['Rscript'],
	'.exs': ['elixir'],
	'.hs': ['runghc'],
	'.ml': ['ocaml'],
	'.rkt': ['racket'],
	'.dart': ['dart run'],
	'.swift': ['swift'],
	'.fsx': ['dotnet fsi'],
	'.tcl': ['tclsh'],
	'.awk': ['awk -f'],
	'.sh': ['bash'],
	'.ps1': ['pwsh', 'powershell -File'],
};

/** How to run a line of shell syntax, since a command itself gets no shell. */
const shell = onWindows ? ['cmd', '/c'] : ['sh', '-c'];

export const inShell = (line: string): string => [...shell, shellQuote(line)].join(' ');

const compileWith = (compiler: string) => (file: string) =>
	inShell(`${compiler} ${shellQuote(file)} && ${onWindows ? 'a.exe' : './a.out'}`);

/** Commands to suggest for a source file that has to be built. */
const builders: Record<string, (file: string) => string> = {
	'.rs': () => 'cargo run',
	'.c': compileWith('cc'),
	'.cc': compileWith('c++'),
	'.cpp': compileWith('c++'),
	'.cs': () => 'dotnet run',
	'.kt': () => 'gradle run',
	'.zig': (file) => `zig run ${shellQuote(file)}`,
};

const extensionOf = (path: string): string => extname(path).toLowerCase();

export const isSource = (path: string): boolean =>
	extensionOf(path) in interpreters || extensionOf(path) in builders;

/** The tool that a command starts, without its folder or a Windows extension. */
export const toolOf = ([first]: readonly string[]): string =>
	basename(first).replace(/\.(exe|cmd|bat)$/i, '');

/** Whether a command's first run is likely to compile a project and its dependencies. */
export const usesBuildTool = (command: readonly string[]): boolean =>
	/\b(cargo|go|mvnw?|gradlew?|sbt|dotnet|make|cmake|stack|cabal|mix|dune|swift|zig|lein|kotlinc)\b/.test(
		command.join(' '),
	);

/** Python from the Microsoft Store is an App Execution Alias. `stat` fails on one, and so `which` does not find it. */
export function isAppAlias(tool: string): boolean {
	const folders = onWindows ? (process.env.PATH?.split(delimiter) ?? []) : [];
	const paths = folders.map((folder) => resolve(folder, `${tool.replace(/\.exe$/i, '')}.exe`));
	return paths.some(isReadable) && !which.sync(tool, {nothrow: true});
}

export function cannotStart([first]: string[], error: unknown): UserError {
	let advice = '';
	if (/[|&;<>]/.test(first)) advice = `; there is no shell, so put ${shell.join(' ')} before it`;
	else if (/\s/.test(first)) advice = '; there is no shell, so leave off the quotes around the command';
	else if (basename(first) === first && statsOf(first)) advice = `; for the file here, put .${sep} before it`;
	return new UserError(`cannot start ${quote(first)}: ${errorText(error)}${advice}`);
}

/** Throws for a command that is there to submit answers. */
export function refuseSubmitting(command: string[]): void {
	const line = command.join(' ');
	const reason = 'rope check would have it submit the answers to made-up inputs';
	if (/(?<![\w-])--submit\b/.test(line)) throw new UserError(`leave out --submit: ${reason}`);
	const startsRunner =
		/(^|[;&|] *|-c |\b(uv|poetry|pipenv|pdm|hatch) run )aoc(\.exe)?( |$)|\baocd\.runner\b/.test(line);
	if (startsRunner || (toolOf(command) === 'aoc' && textOf(command[0])?.includes('aocd')))
		throw new UserError(
			`aoc submits its answers, and ${reason}. Run your solution directly, as in:\n  rope check python3 day9.py`,
		);
}

/** Puts an interpreter before a command that begins with a source file. Any other command is left as it is. */
export function withInterpreter(words: string[]): string[] {
	const [file] = words;
	const stats = isSource(file) ? statsOf(resolve(file)) : undefined;
	const isExecutable = !onWindows && file.includes('/') && (stats?.mode ?? 0) & 0o100;
	if (!stats?.isFile() || isExecutable) return words;

	const choices = interpreters[extensionOf(file)]?.map((interpreter) => interpreter.split(' '));
	if (!choices) {
		throw new UserError(
			`${quote(file)} has to be built, so give a command that builds and runs it, as in:\n  rope check ${builders[extensionOf(file)](file)}`,
		);
	}
	const projectTools = resolve('node_modules', '.bin');
	for (const choice of choices) {
		if (which.sync(choice[0], {path: projectTools, nothrow: true})) return ['npx', ...choice, ...words];
		if (which.sync(choice[0], {nothrow: true}) || isAppAlias(choice[0])) return [...choice, ...words];
	}
	return [...choices[0], ...words];
}
