/** Where a project begins and ends, and which of its files a copy needs. */
import {
	type Dirent,
	existsSync,
	opendirSync,
	readFileSync,
	realpathSync,
	type Stats,
	statSync,
} from 'node:fs';
import {homedir, tmpdir} from 'node:os';
import {dirname, isAbsolute, join, relative, sep} from 'node:path';
import {isSource} from './command.js';

export const limits = {files: 20_000, bytes: 500 * 2 ** 20, bytesOfOneFile: 50 * 2 ** 20};

const neverNeeded =
	/^(\.git|\.hg|\.svn|\.jj|\.idea|\.vs|\.vscode|\.cache|__pycache__|\.\w+_cache|rope-check-.*)$/;
/** Dependencies and build output, which are large, and which most commands make again or do without. */
const bulky =
	/^(node_modules|target|obj|_build|\.gradle|\.stack-work|dist-newstyle|\.?zig-cache|\.build|\.tox)$/;
const manifests = [
	'package.json',
	'Cargo.toml',
	'go.mod',
	'pom.xml',
	'settings.gradle',
	'settings.gradle.kts',
	'pyproject.toml',
	'deno.json',
	'Gemfile',
	'mix.exs',
	'build.sbt',
	'Makefile',
];

/** Nothing, where the system refuses: what cannot be read is no part of a copy. */
export function attempt<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/** A path without links, and in the case that the disk has it. */
export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;

export const statsOf = (path: string): Stats | undefined => attempt(() => statSync(path));

export function isWithin(folder: string, path: string): boolean {
	const way = relative(folder, path);
	return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export const holdsHome = (folder: string): boolean => isWithin(folder, realPath(homedir()));

/** Whether a folder holds all sorts, and so is nobody's project. */
export const isCommonGround = (folder: string): boolean =>
	holdsHome(folder) ||
	folder === dirname(folder) ||
	[tmpdir(), '/tmp'].some((path) => realPath(path) === folder);

export const isPythonEnvironment = (folder: string): boolean =>
	['pyvenv.cfg', 'conda-meta'].some((name) => existsSync(join(folder, name)));

/** One at a time, so that a folder with a million files is given up on early. */
function* entriesOf(folder: string): Generator<Dirent> {
	const handle = attempt(() => opendirSync(folder));
	try {
		for (let entry = handle?.readSync(); entry; entry = handle?.readSync()) yield entry;
	} finally {
		handle?.closeSync();
	}
}

/** How many folders up the sources in a folder reach, as with `../inputs` or `.parent.parent`. */
function reachOf(folder: string): number {
	const upwards = /(?<!\.)\.\.(?=[\\/'"])|(?<=\.parent)\.parent\b|parents\[|dirname\((?=.*dirname\()/g;
	let [reach, seen] = [0, 0];
	for (const {name} of entriesOf(folder)) {
		if (++seen > 200) break;
		const source = isSource(name) ? textOf(join(folder, name)) : undefined;
		for (const line of source?.split('\n') ?? []) {
			reach = Math.max(reach, line.slice(0, 300).match(upwards)?.length ?? 0);
		}
	}
	return reach;
}

/** The folders that could be the project around one, from the widest that there is a reason for, inwards. */
export function projectsAround(start: string): string[] {
	const folders: string[] = [];
	for (let folder = start; !isCommonGround(folder); folder = dirname(folder)) folders.push(folder);
	const holds = (names: string[]) => (folder: string) => names.some((name) => existsSync(join(folder, name)));
	const repository = folders.findIndex(holds(['.git', '.hg', '.jj']));
	const widest = repository >= 0 ? repository : folders.findLastIndex(holds(manifests));
	return folders.slice(0, Math.max(widest, folders.length > 0 ? reachOf(start) : 0) + 1).reverse();
}

export type Listing = {
	folders: string[];
	files: {path: string; stats: Stats}[];
	/** Links to folders, and to the tools of `node_modules`. Any other link is taken for the file that it leads to. */
	links: string[];
	/** Bulky folders, for the few programs that need them. */
	leftOut: string[];
	bytes: number;
};

/** What a copy of a folder takes, or undefined if there is not room for it. `whole` takes bulky folders too. */
export function listingOf(
	root: string,
	room: {files: number; bytes: number},
	whole: boolean,
): Listing | undefined {
	const listing: Listing = {folders: [root], files: [], links: [], leftOut: [], bytes: 0};
	const {folders, files, links, leftOut} = listing;
	let count = 0;
	for (const folder of folders) {
		for (const entry of entriesOf(folder)) {
			if (++count > room.files || listing.bytes > room.bytes) return undefined;
			const path = join(folder, entry.name);
			const stats = neverNeeded.test(entry.name) ? undefined : statsOf(path);
			if (stats?.isDirectory()) {
				if (!whole && (bulky.test(entry.name) || isPythonEnvironment(path))) leftOut.push(path);
				else (entry.isSymbolicLink() ? links : folders).push(path);
			} else if (stats?.isFile() && (whole || stats.size <= limits.bytesOfOneFile)) {
				if (entry.isSymbolicLink() && folder.endsWith('.bin')) links.push(path);
				else files.push({path, stats});
				listing.bytes += stats.size;
			}
		}
	}
	return listing.bytes > room.bytes ? undefined : listing;
}

/** The text of a file that is small enough to be a source or an input. */
export function textOf(path: string): string | undefined {
	const stats = statsOf(path);
	return stats?.isFile() && stats.size < 2 ** 20 ? attempt(() => readFileSync(path, 'utf8')) : undefined;
}
