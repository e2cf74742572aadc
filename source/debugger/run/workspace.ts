/** Sets a program up in a copy of its project, with a command and an environment that lead only there. */
import {existsSync, mkdirSync} from 'node:fs';
import {basename, delimiter, dirname, isAbsolute, join, resolve} from 'node:path';
import {withCommas} from '../../common/text.js';
import {isSource, toolOf} from './command.js';
import {Copy} from './copy.js';
import {
	holdsHome,
	isCommonGround,
	isPythonEnvironment,
	isWithin,
	limits,
	projectsAround,
	realPath,
	statsOf,
} from './project.js';

export type Stage = {
	copy: Copy;
	/** The user's working directory. */
	folder: string;
	/** The files and folders that the command names. */
	named: string[];
	/** Where a program may look for a file: its working directory, and beside its source. */
	bases: string[];
	words: string[];
	env: NodeJS.ProcessEnv;
	/** Why only the named files were copied, if that is so. */
	refusal: string | undefined;
};

const packageManager = /^(npm|npx|pnpm|pnpx|yarn|bun|bunx|deno)$/;

/** A word as a flag such as `--input=`, and what follows it. */
const partsOf = (word: string): string[] => /^(--?[\w-]+=)?(.*)$/s.exec(word)?.slice(1) ?? [];

function refusalOf(folder: string): string {
	if (holdsHome(folder)) return 'this is your home directory, or holds it';
	if (isCommonGround(folder)) return 'this folder is shared with much else';
	return `this folder has more than ${withCommas(limits.files)} files or ${limits.bytes / 2 ** 20} MiB`;
}

/** An installed tool is run where it is. */
function isTool(path: string, index: number, copy: Copy): boolean {
	if (isPythonEnvironment(dirname(dirname(path)))) return true;
	return !copy.covers(path) && (index === 0 ? !isSource(path) : path.includes('node_modules'));
}

export function stageFor(command: string[], scratch: string): Stage {
	const copy = new Copy(scratch);
	const folder = realPath(process.cwd());
	const addProject = (start: string): boolean =>
		copy.covers(start) || projectsAround(start).some((root) => copy.addFolder(root));
	let copied = addProject(folder);
	mkdirSync(copy.at(folder), {recursive: true});

	const named: string[] = [];
	const words = command.map((word, index) => {
		const [flag = '', given] = partsOf(word);
		const full = resolve(folder, given);
		const path = join(realPath(dirname(full)), basename(full));
		const stats = given && (index > 0 || basename(word) !== word) ? statsOf(path) : undefined;
		if (!(stats?.isFile() || stats?.isDirectory()) || /^\/(dev|proc)\//.test(full))
			return copy.redirected(word);
		if (isTool(path, index, copy)) return flag + path;

		if (stats.isDirectory() || isSource(path) || /\.(toml|xml|\w+proj)$/.test(path)) {
			copied = addProject(stats.isDirectory() ? path : dirname(path)) || copied;
		}
		if (path.includes('node_modules')) copy.addLeftOut((bulky) => isWithin(bulky, path));
		copy.add(path);
		named.push(path);
		// A relative path means the same in the copy, unless it goes through a link.
		return isAbsolute(given) || !existsSync(copy.at(full)) ? flag + copy.at(path) : word;
	});

	const bases = [...new Set([folder, ...named.filter(isSource).map(dirname)])];
	const tool = toolOf(command);
	copy.addLeftOut(
		(bulky) =>
			basename(bulky) === 'node_modules' &&
			bases.some((base) => isWithin(dirname(bulky), base)) &&
			(packageManager.test(tool) || existsSync(join(bulky, '.bin', tool))),
	);
	return {
		copy,
		folder,
		named,
		bases,
		words,
		env: environmentOf(copy, folder, scratch, tool),
		refusal: copied ? undefined : refusalOf(folder),
	};
}

function environmentOf(copy: Copy, folder: string, scratch: string, tool: string): NodeJS.ProcessEnv {
	const temporary = join(scratch, 'tmp');
	mkdirSync(temporary);
	// A folder of tools that was left out of the copy is still needed.
	const onPath = (entry: string): string =>
		existsSync(copy.redirected(entry)) ? copy.redirected(entry) : entry;
	const inherited = Object.entries(process.env).map(([name, value = '']) => [
		name,
		/^path$/i.test(name) ? value.split(delimiter).map(onPath).join(delimiter) : copy.redirected(value),
	]);
	return {
		...Object.fromEntries(inherited),
		PWD: copy.at(folder),
		...{TMPDIR: temporary, TMP: temporary, TEMP: temporary},
		// Python would write beside the modules of an environment, and take an edited source for its old self.
		PYTHONDONTWRITEBYTECODE: '1',
		// A plot would open a window on every run, and wait for it to be closed.
		MPLBACKEND: 'Agg',
		// This outranks a target folder that Cargo is set to share between projects.
		CARGO_TARGET_DIR: tool === 'cargo' ? join(scratch, 'target') : undefined,
	};
}
