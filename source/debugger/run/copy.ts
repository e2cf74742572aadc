/**
 * A temporary copy of the user's files, in which test inputs can replace theirs. Each file lies at its own full
 * path below one folder, so that `../9/9.txt`, or a day taken from a folder's name, still works. Full paths
 * in text files are changed to the copy's, so that a program which opens its input by one gets ours.
 */
import {isUtf8} from 'node:buffer';
import * as fs from 'node:fs';
import {homedir} from 'node:os';
import {dirname, join, relative, resolve} from 'node:path';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {attempt, isWithin, onWindows, pathsIn, realPath, statsOf} from '../../common/files.js';
import {
	findIn,
	isGenerated,
	isIgnored,
	isPythonEnvironment,
	isSharedFolder,
	projectLimits,
} from './folders.js';

const largestText = 4 * 2 ** 20;

const escapeRegExp = (text: string): string => text.replace(/[^\w]/g, '\\$&');

const ignoresCase = onWindows || process.platform === 'darwin';
const foldCase = (path: string): string => (ignoresCase ? path.toLowerCase() : path);

/** Other names for a path: from `~`, through links in the shell's working directory, and without macOS's /private. */
function aliasesOf(path: string): string[] {
	const throughLinks = [
		resolve(process.env.PWD ?? '', relative(realPath(process.cwd()), path)),
		path.replace(/^\/private/, ''),
	];
	return [
		`~/${relative(realPath(homedir()), path)}`,
		...throughLinks.filter((name) => realPath(name) === path),
	];
}

export class Copy {
	/** The copied text files, apart from those of dependencies, by the paths of their originals. */
	readonly texts = new Map<string, string>();
	/** The user's files and folders that have a counterpart here. */
	readonly roots: string[] = [];
	readonly #base: string;
	#room = {files: projectLimits.files, bytes: projectLimits.bytes};
	/** Generated folders, which are copied only if the program turns out to need them. */
	#leftOut: string[] = [];
	/** Each way to write a root, and the same for its copy. */
	readonly #replacements = new Map<string, string>();
	#rootPattern = /$^/g;

	constructor(scratch: string) {
		this.#base = join(scratch, 'copy');
	}

	/** Where the copy of a path is. */
	at = (path: string): string => join(this.#base, onWindows ? path.replace(':', '') : path);

	covers = (path: string): boolean => this.roots.some((root) => isWithin(root, path));

	withCopiedPaths = (text: string): string =>
		text.replace(this.#rootPattern, (root) => this.#replacements.get(foldCase(root)) ?? root);

	withOriginalPaths = (text: string): string =>
		onWindows
			? text.replace(new RegExp(`${escapeRegExp(this.#base)}\\\\(\\w)\\b`, 'gi'), '$1:')
			: text.replaceAll(this.#base, '');

	/** Copies a folder and all that its links lead to. Returns false, having copied nothing, if it is too large. */
	addFolder(root: string, includeGenerated = false): boolean {
		if (isSharedFolder(root)) return false;
		const room = {...this.#room};
		const folders = [root];
		const files = new Map<string, fs.Stats>();
		const links: string[] = [];
		const leftOut: string[] = [];
		for (const folder of folders) {
			for (const path of pathsIn(folder)) {
				const stats = isIgnored(path) ? undefined : statsOf(path);
				// A link to a file is copied as the file, except a tool of node_modules, which must find its package.
				const mayStayLink = stats?.isDirectory() || folder.endsWith('.bin');
				if (stats?.isDirectory() && !includeGenerated && isGenerated(path)) leftOut.push(path);
				else if (stats && mayStayLink && fs.lstatSync(path).isSymbolicLink()) links.push(path);
				else if (stats?.isDirectory()) folders.push(path);
				else if (stats?.isFile() && (includeGenerated || stats.size <= projectLimits.bytesOfOneFile)) {
					files.set(path, stats);
					room.bytes -= stats.size;
				}
				if (--room.files < 0 || room.bytes < 0) return false;
			}
		}

		this.#room = room;
		this.#leftOut.push(...leftOut);
		this.addRoot(root);
		for (const folder of folders) fs.mkdirSync(this.at(folder), {recursive: true});
		for (const [path, stats] of files) this.#copyFile(path, stats);
		for (const link of links) {
			const target = realPath(link);
			if (!fs.existsSync(this.at(target))) this.addFolder(target);
			attempt(() => fs.symlinkSync(this.at(target), this.at(link), 'junction'));
		}
		return true;
	}

	/** Copies one file or folder, and returns whether that added anything. */
	add(path: string): boolean {
		const stats = statsOf(path);
		if (stats?.isFile()) this.addRoot(path);
		if (fs.existsSync(this.at(path))) return false;
		if (stats?.isDirectory()) return this.addFolder(path, true);
		if (!stats?.isFile() || stats.size > this.#room.bytes) return false;
		this.#room.bytes -= stats.size;
		fs.mkdirSync(dirname(this.at(path)), {recursive: true});
		this.#copyFile(path, stats);
		return true;
	}

	/** Copies the small files that are directly in a folder, for one that cannot be copied whole. */
	addFilesIn(folder: string): void {
		fs.mkdirSync(this.at(folder), {recursive: true});
		for (const path of findIn(folder, (name) => !name.startsWith('.'))) {
			const stats = statsOf(path);
			if (stats?.isFile() && stats.size < 2 ** 20 && !isIgnored(path)) this.#copyFile(path, stats);
		}
	}

	/** Adds generated folders that were left out, and returns whether there were any. */
	addLeftOut(isWanted: (folder: string) => boolean): boolean {
		const folders = this.#leftOut.filter(isWanted);
		this.#leftOut = this.#leftOut.filter((folder) => !isWanted(folder));
		for (const folder of folders) {
			// Build output is never linked, since a build would put test input in it.
			if (!this.addFolder(folder, true) && folder.endsWith('node_modules'))
				attempt(() => fs.symlinkSync(folder, this.at(folder), 'junction'));
		}
		return folders.length > 0;
	}

	/** Makes every mention of a path lead to its copy, in the files copied so far and in later ones. */
	addRoot(root: string): void {
		if (this.covers(root)) return;
		this.roots.push(root);
		for (const name of [root, ...aliasesOf(root)]) {
			// Source code writes a Windows path in any of three ways.
			for (const separator of ['\\', '/', '\\\\'])
				this.#replacements.set(
					foldCase(name.replaceAll('\\', separator)),
					this.at(root).replaceAll('\\', separator),
				);
		}
		// A Python environment is used where it is, as it is large and running a program does not change it.
		const notEnvironments = this.#leftOut
			.filter(isPythonEnvironment)
			.map((path) => `(?!${escapeRegExp(path)})`);
		const names = [...this.#replacements.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
		this.#rootPattern = new RegExp(
			`(?<![\\w.~-])${notEnvironments.join('')}(?:${names.join('|')})(?![\\w.-])`,
			ignoresCase ? 'gi' : 'g',
		);
		for (const [path, text] of this.texts) {
			if (this.withCopiedPaths(text) !== text) this.setText(path, this.withCopiedPaths(text));
		}
	}

	/** Changes a file of the copy for all later runs. */
	setText(path: string, text: string): void {
		this.write(path, text);
		this.texts.set(path, text);
	}

	/** Writes a file of the copy, or removes it if there is no text. It never writes through a link. */
	write(path: string, text: string | undefined): void {
		const target = this.at(path);
		let folder = dirname(target);
		while (!fs.existsSync(folder)) folder = dirname(folder);
		if (!isWithin(dirname(this.#base), realPath(folder)))
			throw new UserError(
				'your program links its input to a folder outside the temporary copy, and rope does not write there',
			);
		fs.mkdirSync(dirname(target), {recursive: true});
		const mode = statsOf(target)?.mode;
		fs.rmSync(target, {force: true});
		if (text !== undefined) fs.writeFileSync(target, text, {mode});
	}

	#copyFile(path: string, {size, mode, atime, mtime}: fs.Stats): void {
		const target = this.at(path);
		try {
			const mayBeText = size <= largestText && !/node_modules|site-packages/.test(path);
			const bytes = mayBeText ? fs.readFileSync(path) : undefined;
			const text =
				bytes && !bytes.includes(0) && isUtf8(bytes) ? this.withCopiedPaths(bytes.toString()) : undefined;
			// Nothing that is already there is overwritten, since it may be a link to the original.
			if (bytes) fs.writeFileSync(target, text ?? bytes, {flag: 'wx'});
			else fs.copyFileSync(path, target, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL);
			if (text !== undefined) this.texts.set(path, text);
			fs.chmodSync(target, (mode & 0o777) | 0o600);
			// Build tools compare these times.
			fs.utimesSync(target, atime, mtime);
		} catch (error) {
			if (['EACCES', 'EPERM', 'ENOENT', 'EBUSY', 'EEXIST'].includes(errorCode(error) ?? '')) return;
			throw new UserError(`cannot copy your project to the temporary folder: ${errorText(error)}`);
		}
	}
}
