/** Which folders make up the user's project, and which folders in it hold generated files. */
import {existsSync} from 'node:fs';
import {homedir, tmpdir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {isWithin, pathsIn, realPath, textOf} from '../../common/files.js';
import {isAocdToken} from './aocd.js';
import {isSource} from './command.js';

/** The most that is copied. */
export const projectLimits = {files: 20_000, bytes: 500 * 2 ** 20, bytesOfOneFile: 50 * 2 ** 20};

const manifestName =
	/^(package\.json|Cargo\.toml|go\.mod|pom\.xml|settings\.gradle(\.kts)?|pyproject\.toml|deno\.json|Gemfile|mix\.exs|build\.sbt|Makefile|.*\.(sln|[cf]sproj))$/;

/** Version control, editors' settings, caches, our own folders and aocd's token, which are never copied. */
export const isIgnored = (path: string): boolean =>
	/^(\.(git|hg|svn|jj|idea|vs|vscode|cache|\w+_cache)|__pycache__|rope-(check|earlier)-.*)$/.test(
		basename(path),
	) || isAocdToken(path);

export const isPythonEnvironment = (folder: string): boolean =>
	['pyvenv.cfg', 'conda-meta'].some((name) => existsSync(join(folder, name)));

const generatedName =
	/^(node_modules|target|obj|_build|\.gradle|\.stack-work|dist-newstyle|\.?zig-cache|\.build|\.tox)$/;

/** Whether a folder holds dependencies or build output, which are large and can be made again. */
export const isGenerated = (folder: string): boolean =>
	generatedName.test(basename(folder)) || isPythonEnvironment(folder);

/** Whether a folder holds too many unrelated things to be a project: the home directory, one above it, or /tmp. */
export const isSharedFolder = (folder: string): boolean =>
	isWithin(folder, realPath(homedir())) ||
	folder === dirname(folder) ||
	[tmpdir(), '/tmp'].some((path) => realPath(path) === folder);

/** The paths in a folder that pass a test. Only the first few hundred are looked at. */
export function findIn(folder: string, test: (name: string) => boolean): string[] {
	const paths: string[] = [];
	for (const path of pathsIn(folder)) if (paths.push(path) === 500) break;
	return paths.filter((path) => test(basename(path)));
}

/** How many folders up the sources in a folder refer to, as with `../inputs` or `.parent.parent`. */
function levelsReferredTo(folder: string): number {
	const oneLevelUp = /(?<!\.)\.\.(?=[\\/'"])|(?<=\.parent)\.parent\b|parents\[|dirname\((?=.*dirname\()/g;
	return findIn(folder, isSource)
		.flatMap((source) => textOf(source)?.split('\n') ?? [])
		.reduce((most, line) => Math.max(most, line.slice(0, 300).match(oneLevelUp)?.length ?? 0), 0);
}

/** A folder and each one above it, as far as the first shared folder. */
function foldersUpFrom(start: string): string[] {
	const folders: string[] = [];
	for (let folder = start; !isSharedFolder(folder); folder = dirname(folder)) folders.push(folder);
	return folders;
}

/** The folders that the sources in a folder may reach with `..`, outermost first. */
export const foldersReferredTo = (start: string): string[] =>
	foldersUpFrom(start)
		.slice(1, levelsReferredTo(start) + 1)
		.reverse();

/** The root of the project around a folder, and then each folder from there down to the folder itself. */
export function projectFolders(start: string): string[] {
	const folders = foldersUpFrom(start);
	const repository = folders.findIndex((folder) =>
		['.git', '.hg', '.jj'].some((name) => existsSync(join(folder, name))),
	);
	const root =
		repository >= 0 ? repository : folders.findLastIndex((folder) => manifestsIn(folder).length > 0);
	return folders.slice(0, Math.max(root, 0) + 1).reverse();
}

export const manifestsIn = (folder: string): string[] => findIn(folder, (name) => manifestName.test(name));
