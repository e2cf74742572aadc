/** Small helpers for files and paths. */
import {accessSync, constants, opendirSync, readFileSync, realpathSync, type Stats, statSync} from 'node:fs';
import {isAbsolute, join, relative, sep} from 'node:path';

export const onWindows = process.platform === 'win32';

/** The result of an action, or undefined if it throws. */
export function attempt<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/** A path without links, in the letter case that it has on disk. */
export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;

export const statsOf = (path: string): Stats | undefined => attempt(() => statSync(path));

export const isReadable = (path: string): boolean =>
	attempt(() => accessSync(path, constants.R_OK) ?? true) ?? false;

export function isWithin(folder: string, path: string): boolean {
	const fromFolder = relative(folder, path);
	return fromFolder.split(sep)[0] !== '..' && !isAbsolute(fromFolder);
}

/** The paths in a folder, one at a time, so that a caller can give up early on a huge one. */
export function* pathsIn(folder: string): Generator<string> {
	const handle = attempt(() => opendirSync(folder));
	try {
		for (let entry = handle?.readSync(); entry; entry = handle?.readSync()) yield join(folder, entry.name);
	} finally {
		handle?.closeSync();
	}
}

/** The text of a file that is small enough to be a source or an input. */
export function textOf(path: string): string | undefined {
	const stats = statsOf(path);
	return stats?.isFile() && stats.size < 2 ** 20 ? attempt(() => readFileSync(path, 'utf8')) : undefined;
}
