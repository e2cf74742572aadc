/** What is known of languages and their tools. A command in any other works too. */
import {existsSync, statSync} from 'node:fs';
import {basename, delimiter, extname, join, resolve} from 'node:path';
import {UserError} from '../../common/errors.js';
import {quote, shellQuote} from '../../common/text.js';

export const onWindows = process.platform === 'win32';

const typeScript = ['tsx', 'bun', 'ts-node', 'deno run -A', 'node'];

/** The commands that run a source file. The first that is installed is used. */
const runners: Record<string, string[]> = {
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

const compiling = (compiler: string) => (file: string) =>
	onWindows
		? `cmd /c "${compiler} ${file} && a.exe"`
		: `sh -c ${shellQuote(`${compiler} ${shellQuote(file)} && ./a.out`)}`;

/** Commands to suggest for a source file that has to be built. */
const builders: Record<string, (file: string) => string> = {
	'.rs': () => 'cargo run',
	'.c': compiling('cc'),
	'.cc': compiling('c++'),
	'.cpp': compiling('c++'),
	'.cs': () => 'dotnet run',
	'.kt': () => 'gradle run',
	'.zig': (file) => `zig run ${shellQuote(file)}`,
};

const extensionOf = (path: string): string => extname(path).toLowerCase();

export const isSource = (path: string): boolean =>
	extensionOf(path) in runners || extensionOf(path) in builders;

/** A command that builds a source file and runs it. */
export const buildCommand = (file: string): string | undefined =>
	builders[extensionOf(file)]?.(file) ?? runners[extensionOf(file)]?.[0].concat(` ${shellQuote(file)}`);

/** The tool that a command starts, without its folder or a Windows extension. */
export const toolOf = ([first]: readonly string[]): string =>
	basename(first).replace(/\.(exe|cmd|bat)$/i, '');

/** Whether a command's first run may well compile a project and its dependencies. */
export const builds = (command: readonly string[]): boolean =>
	/\b(cargo|go|mvnw?|gradlew?|sbt|dotnet|make|cmake|stack|cabal|mix|dune|swift|zig|lein|kotlinc)\b/.test(
		command.join(' '),
	);

const isInstalled = (tool: string, folders: string[]): boolean =>
	folders.some((folder) => ['', '.exe', '.cmd'].some((ending) => existsSync(join(folder, tool + ending))));

/** The command as typed, unless it begins with a source file, which names its own. */
export function commandOf(words: string[]): string[] {
	const [file] = words;
	const stats = isSource(file) ? statSync(resolve(file), {throwIfNoEntry: false}) : undefined;
	const runsItself = !onWindows && file.includes('/') && (stats?.mode ?? 0) & 0o100;
	if (!stats?.isFile() || runsItself) return words;

	const choices = runners[extensionOf(file)]?.map((runner) => runner.split(' '));
	if (!choices) {
		throw new UserError(
			`${quote(file)} has to be built, so give a command that builds and runs it, as in:\n  rope check ${buildCommand(file)}`,
		);
	}
	const onPath = process.env.PATH?.split(delimiter) ?? [];
	for (const runner of choices) {
		if (isInstalled(runner[0], [resolve('node_modules', '.bin')])) return ['npx', ...runner, ...words];
		if (isInstalled(runner[0], onPath)) return [...runner, ...words];
	}
	return [...choices[0], ...words];
}
