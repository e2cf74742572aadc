/** Python's aocd package reads the input from a cache of its own, so a program is given a copy of that. */
import {homedir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {pathsIn, realPath} from '../../common/files.js';

const folderIn = (variable: string | undefined, otherwise: string): string =>
	realPath(variable?.replace(/^~/, homedir()) ?? otherwise);

export const aocdCache = (): string => folderIn(process.env.AOCD_DIR, join(homedir(), '.config', 'aocd'));

/** The folder with the user's token. The program reads it from there. */
export const aocdConfig = (): string => folderIn(process.env.AOCD_CONFIG_DIR, aocdCache());

export const isAocdToken = (path: string): boolean =>
	basename(path).startsWith('token') && dirname(path) === aocdConfig();

/** The input, the answers and the puzzle's page for day 9, for each of the user's accounts. */
export const aocdFiles = (): string[] =>
	[...pathsIn(aocdCache())]
		.flatMap((account) => [...pathsIn(account)])
		.filter((path) => basename(path).startsWith('2022_09'));
