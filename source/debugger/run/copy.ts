/**
 * A temporary copy of the user's files, for a program to run in. Each file lies at its own full path below
 * one folder, so that `../9/9.txt` and a day worked out from a folder's name still work. Nothing in it leads
 * back out: links lead to copies, and a full path written in a file is changed to the copy's.
 */
import {isUtf8} from 'node:buffer';
import {
	chmodSync,
	constants,
	copyFileSync,
	existsSync,
	mkdirSync,
	readFileSync,
	rmSync,
	type Stats,
	symlinkSync,
	utimesSync,
	writeFileSync,
} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, join, relative, resolve} from 'node:path';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {onWindows} from './command.js';
import {
	attempt,
	isCommonGround,
	isPythonEnvironment,
	isWithin,
	limits,
	listingOf,
	realPath,
	statsOf,
} from './project.js';

const largestText = 4 * 2 ** 20;

const forwards = (path: string): string => path.replaceAll('\\', '/');
const doubled = (path: string): string => path.replaceAll('\\', '\\\\');
const literally = (text: string): string => text.replace(/[^\w]/g, '\\$&');

const caseBlind = onWindows || process.platform === 'darwin';
const folded = (path: string): string => (caseBlind ? path.toLowerCase() : path);

/** A path as it is, from the home directory, and through the links that lead to the working directory or on macOS to /tmp. */
function namesOf(path: string): string[] {
	const linked = [
		resolve(process.env.PWD ?? '', relative(realPath(process.cwd()), path)),
		path.replace(/^\/private/, ''),
	];
	return [
		path,
		`~/${relative(realPath(homedir()), path)}`,
		...linked.filter((name) => realPath(name) === path),
	];
}

export class Copy {
	/** The text files, by the paths of their originals, apart from those of dependencies. */
	readonly texts = new Map<string, string>();
	readonly #base: string;
	readonly #roots: string[] = [];
	readonly #room = {...limits};
	#leftOut: string[] = [];
	/** Each way to write a root, and the same for its copy. */
	readonly #spellings = new Map<string, string>();
	#mentions = /$^/g;

	constructor(scratch: string) {
		this.#base = join(scratch, 'copy');
	}

	/** Where the copy of a path is. */
	at = (path: string): string => join(this.#base, onWindows ? path.replace(':', '') : path);

	covers = (path: string): boolean => this.#roots.some((root) => isWithin(root, path));

	/** Text with the copy's paths in place of the originals. */
	redirected = (text: string): string =>
		text.replace(this.#mentions, (root) => this.#spellings.get(folded(root)) ?? root);

	/** The other way round, for showing what a program printed. */
	restored = (text: string): string =>
		onWindows
			? text.replace(new RegExp(`${literally(this.#base)}\\\\(\\w)\\b`, 'gi'), '$1:')
			: text.replaceAll(this.#base, '');

	/** Copies a folder, if there is room, with all that its links lead to. */
	addFolder(root: string, whole = false): boolean {
		const listing = isCommonGround(root) ? undefined : listingOf(root, this.#room, whole);
		if (!listing) return false;
		this.#room.files -= listing.files.length + listing.folders.length;
		this.#room.bytes -= listing.bytes;
		this.#leftOut.push(...listing.leftOut);
		this.claim(root);
		for (const folder of listing.folders) mkdirSync(this.at(folder), {recursive: true});
		for (const {path, stats} of listing.files) this.#copy(path, stats);
		for (const link of listing.links) {
			const target = realPath(link);
			if (!existsSync(this.at(target))) this.addFolder(target);
			attempt(() => symlinkSync(this.at(target), this.at(link), 'junction'));
		}
		return true;
	}

	/** Copies one file or folder that a program turns out to need. */
	add(path: string): boolean {
		const stats = statsOf(path);
		if (existsSync(this.at(path))) return false;
		if (stats?.isDirectory()) return this.addFolder(path, true);
		if (!stats?.isFile() || stats.size > this.#room.bytes) return false;
		this.#room.bytes -= stats.size;
		this.claim(path);
		mkdirSync(dirname(this.at(path)), {recursive: true});
		this.#copy(path, stats);
		return true;
	}

	/** Copies the bulky folders after all, and says whether there were any. */
	addLeftOut(wanted: (folder: string) => boolean): boolean {
		const folders = this.#leftOut.filter(wanted);
		this.#leftOut = this.#leftOut.filter((folder) => !wanted(folder));
		return folders.filter((folder) => this.addFolder(folder, true)).length > 0;
	}

	/** Makes every mention of a path, in the files so far and those to come, lead to its copy. */
	claim(root: string): void {
		if (this.covers(root)) return;
		this.#roots.push(root);
		for (const name of namesOf(root)) {
			for (const spell of [String, forwards, doubled])
				this.#spellings.set(folded(spell(name)), spell(this.at(root)));
		}
		// A Python environment is used where it is: it is large, and running a program does not change it.
		const environments = this.#leftOut.filter(isPythonEnvironment).map((path) => `(?!${literally(path)})`);
		const roots = [...this.#spellings.keys()].sort((a, b) => b.length - a.length).map(literally);
		this.#mentions = new RegExp(
			`(?<![\\w.~-])${environments.join('')}(?:${roots.join('|')})(?![\\w.-])`,
			caseBlind ? 'gi' : 'g',
		);
		for (const [path, text] of this.texts) {
			if (this.redirected(text) !== text) this.replace(path, this.redirected(text));
		}
	}

	/** Changes a file of the copy for good. */
	replace(path: string, text: string): void {
		this.write(path, text);
		this.texts.set(path, text);
	}

	/** Writes a file of the copy, or removes it. */
	write(path: string, text: string | undefined): void {
		const target = this.at(path);
		mkdirSync(dirname(target), {recursive: true});
		// The program may have put a link here, or on the way here.
		if (!isWithin(this.#base, realPath(dirname(target))))
			throw new UserError(
				'the program links its input to a folder outside the temporary copy, where nothing may be written',
			);
		const mode = statsOf(target)?.mode;
		rmSync(target, {force: true});
		if (text !== undefined) writeFileSync(target, text, {mode});
	}

	#copy(path: string, {size, mode, atime, mtime}: Stats): void {
		const target = this.at(path);
		try {
			const bytes =
				size <= largestText && !/node_modules|site-packages/.test(path) ? readFileSync(path) : undefined;
			const text =
				bytes && !bytes.includes(0) && isUtf8(bytes) ? this.redirected(bytes.toString()) : undefined;
			if (text === undefined) copyFileSync(path, target, constants.COPYFILE_FICLONE);
			else writeFileSync(target, text);
			if (text !== undefined) this.texts.set(path, text);
			chmodSync(target, (mode & 0o777) | 0o600);
			// Build tools go by these times.
			utimesSync(target, atime, mtime);
		} catch (error) {
			if (['EACCES', 'EPERM', 'ENOENT', 'EBUSY'].includes(errorCode(error) ?? '')) return;
			throw new UserError(`cannot copy your project to the temporary folder: ${errorText(error)}`);
		}
	}
}
