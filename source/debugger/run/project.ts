/** The user's command and the folders that it needs, with a temporary copy of them. */
import {existsSync, mkdirSync} from 'node:fs';
import {basename, dirname, isAbsolute, join, resolve} from 'node:path';
import {isWithin, realPath, statsOf, textOf} from '../../common/files.js';
import {aocdFiles} from './aocd.js';
import {isSource, toolOf} from './command.js';
import {Copy} from './copy.js';
import {foldersReferredTo, isPythonEnvironment, manifestsIn, projectFolders} from './folders.js';

/** A word of a command, such as `--input=9.txt`. `path` is the full path of the file or folder that it names. */
export type CommandWord = {text: string; flag: string; path?: string};

function parseWord(text: string, index: number, folder: string): CommandWord {
	const [, flag = '', name] = /^(--?[\w-]+=)?(.*)$/s.exec(text) ?? [];
	const full = resolve(folder, name);
	const isLookedUpOnPath = index === 0 && basename(text) === text;
	const stats = name && !isLookedUpOnPath && !/^\/(dev|proc)\//.test(full) ? statsOf(full) : undefined;
	if (!stats?.isFile() && !stats?.isDirectory()) return {text, flag};
	return {text, flag, path: join(realPath(dirname(full)), basename(full))};
}

export class Project {
	readonly copy: Copy;
	/** The user's working directory. */
	readonly folder = realPath(process.cwd());
	readonly words: CommandWord[];
	/** The user's files and folders that the command names. */
	readonly namedPaths: string[] = [];
	/** Where the program may look for a file: its working directory, and beside its source. */
	readonly lookupFolders: string[];
	/** The folders of the project, outermost first, whether or not they could be copied. */
	readonly projectFolders: string[] = [];

	constructor(
		readonly command: string[],
		scratch: string,
	) {
		const copy = new Copy(scratch);
		this.copy = copy;
		this.#addProject(this.folder);
		mkdirSync(copy.at(this.folder), {recursive: true});
		for (const path of aocdFiles()) copy.add(path);

		this.words = command.map((text, index) => parseWord(text, index, this.folder));
		for (const [index, {path}] of this.words.entries()) {
			if (path && !this.#isInstalledTool(path, index)) this.#addNamed(path);
		}
		// A script in the command, as in `sh -c 'python3 day9.py | tail'`, names sources too.
		const mentioned = command.flatMap((word) => (/\s/.test(word) ? word.split(/[\s;|&'"]+/) : []));
		for (const name of mentioned) if (isSource(name) && existsSync(name)) this.#addNamed(realPath(name));

		this.lookupFolders = [...new Set([this.folder, ...this.namedPaths.filter(isSource).map(dirname)])];

		const tool = toolOf(command);
		const isPackageManager = /^(npm|npx|pnpm|pnpx|yarn|bun|bunx|deno)$/.test(tool);
		copy.addLeftOut(
			(folder) =>
				basename(folder) === 'node_modules' &&
				this.lookupFolders.some((base) => isWithin(dirname(folder), base)) &&
				(isPackageManager || existsSync(join(folder, '.bin', tool))),
		);
	}

	/** The user's own files and folders, with the nearest first. */
	get realPaths(): string[] {
		return [...this.namedPaths, ...this.lookupFolders, ...this.projectFolders.toReversed()];
	}

	/** A word of the command, changed so that it names the copy of its file. */
	wordInCopy({text, flag, path}: CommandWord): string {
		if (!path) return this.copy.withCopiedPaths(text);
		if (!this.namedPaths.includes(path)) return flag + path;
		// A relative path means the same in the copy, unless it goes through a link.
		const name = text.slice(flag.length);
		const isSameInCopy = !isAbsolute(name) && existsSync(this.copy.at(resolve(this.folder, name)));
		return isSameInCopy ? text : flag + this.copy.at(path);
	}

	/** The program's likely source files: those in the command, or else those of day 9, or else all. */
	sourceGroups(): string[][] {
		const all = [...this.copy.texts.keys()].filter(isSource);
		const ofDay9 = all.filter((path) => /(?<!\d)0?9(?!\d)/.test(path.replace(this.folder, '')));
		return [this.namedPaths.filter(isSource), ofDay9, all].filter((paths) => paths.length > 0);
	}

	/** Copies the folders above the project that its sources refer to. Returns whether any was added. */
	addFoldersAbove(): boolean {
		const {copy} = this;
		const folders = this.lookupFolders.flatMap(foldersReferredTo);
		return folders.filter((folder) => !copy.covers(folder) && copy.addFolder(folder)).length > 0;
	}

	#isInstalledTool(path: string, index: number): boolean {
		if (isPythonEnvironment(dirname(dirname(path)))) return true;
		return !this.copy.covers(path) && (index === 0 ? !isSource(path) : path.includes('node_modules'));
	}

	#addNamed(path: string): void {
		if (statsOf(path)?.isDirectory()) this.#addProject(path);
		else if (isSource(path) || /\.(toml|xml|\w+proj)$/.test(path)) this.#addProject(dirname(path));
		if (path.includes('node_modules')) this.copy.addLeftOut((folder) => isWithin(folder, path));
		this.copy.add(path);
		this.namedPaths.push(path);
	}

	/** Copies as much of the project around a folder as there is room for. */
	#addProject(start: string): void {
		if (this.copy.covers(start)) return;
		const folders = projectFolders(start);
		this.projectFolders.push(...folders);
		if (!folders.some((folder) => this.copy.addFolder(folder))) {
			this.copy.addFilesIn(start);
			return;
		}
		for (const manifest of folders.flatMap(manifestsIn)) {
			// A manifest may name a folder outside the project, as Cargo does with `path = "../common"`.
			for (const [name] of textOf(manifest)?.matchAll(/(?<![.\w/\\])\.\.([\\/][\w.-]+)+/g) ?? []) {
				const path = realPath(resolve(manifest, '..', name.replaceAll('\\', '/')));
				if (!statsOf(path)?.isDirectory()) this.copy.add(path);
				else if (!isWithin(path, manifest)) this.#addProject(path);
			}
		}
	}
}
