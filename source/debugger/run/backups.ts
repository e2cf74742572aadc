/** The state of the user's files before a check, and how to return a file to it. */
import * as fs from 'node:fs';
import {homedir} from 'node:os';
import {basename, dirname, join} from 'node:path';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {isEditorFile} from './changes.js';
import {attempt, pathsIn, realPath} from './files.js';
import {isGenerated, isIgnored, isSharedFolder, projectLimits} from './project.js';
import {backupList} from './scratch.js';

/** `stats` is undefined for a path that did not exist. A file that was too large has no `backup`. */
export type Original = {stats?: fs.Stats; backup?: string; linkTarget?: string};

export const linkStatsOf = (path: string): fs.Stats | undefined => attempt(() => fs.lstatSync(path));

/** The paths in a folder that are guarded. */
export function* guardedPathsIn(folder: string): Generator<string> {
	const isShared = isSharedFolder(folder);
	const isHome = folder === realPath(homedir());
	for (const path of pathsIn(folder)) {
		// Hidden files such as `.bash_history`, and the folders in /tmp, belong to other programs.
		const belongsToOthers =
			isShared && (basename(path).startsWith('.') || (!isHome && linkStatsOf(path)?.isDirectory()));
		if (!belongsToOthers && !isIgnored(path) && !isEditorFile(path)) yield path;
	}
}

export class Backups {
	readonly originals = new Map<string, Original>();
	/** The folders whose every entry is in `originals`, so that a new entry can be recognised. */
	readonly folders = new Set<string>();
	readonly #requested = new Set<string>();
	#bytesLeft = projectLimits.bytes;

	constructor(readonly scratch: string) {
		fs.mkdirSync(join(scratch, 'backups'));
	}

	/** Backs up files, and folders as far as the limits allow, nearest files first. */
	add(paths: string[]): void {
		const added = paths.filter((path) => !this.#requested.has(path));
		for (const path of added) {
			this.#requested.add(path);
			const real = realPath(path);
			this.#record(real);
			if (linkStatsOf(real)?.isDirectory()) this.#addFolder(real);
		}
		if (added.length === 0) return;
		const list = [...this.originals].flatMap(([path, {backup}]) => (backup ? [[backup, path]] : []));
		fs.writeFileSync(join(this.scratch, backupList), JSON.stringify(list));
	}

	/** Whether a path is as it was, apart from its times. */
	isUnchanged(path: string): boolean {
		const {stats, backup, linkTarget} = this.originals.get(path) ?? {};
		const now = linkStatsOf(path);
		if (now?.mode !== stats?.mode) return false;
		if (linkTarget) return fs.readlinkSync(path) === linkTarget;
		if (!now?.isFile()) return true;
		if (!backup || now.size !== stats?.size) return false;
		return attempt(() => fs.readFileSync(path).equals(fs.readFileSync(backup))) ?? false;
	}

	/** Returns a path to its original state. Throws if that cannot be done. */
	restore(path: string): void {
		const {stats, backup, linkTarget} = this.originals.get(path) ?? {};
		if (stats?.isFile() && !backup) throw new Error('there is no backup');
		if (realPath(dirname(path)) !== dirname(path)) throw new Error('a link has replaced its folder');
		const now = linkStatsOf(path);
		// Writing over the same file keeps its owner and its hard links.
		const isSameFile = backup && now?.isFile() && now.ino === stats?.ino;
		if (isSameFile) fs.chmodSync(path, 0o600);
		else if (now?.isDirectory()) fs.rmdirSync(path);
		else if (now) fs.unlinkSync(path);

		if (stats) fs.mkdirSync(stats.isDirectory() ? path : dirname(path), {recursive: true});
		if (linkTarget) fs.symlinkSync(linkTarget, path, 'junction');
		if (stats && backup) {
			fs.copyFileSync(backup, path);
			fs.chmodSync(path, stats.mode);
			// Build tools compare these times.
			fs.utimesSync(path, stats.atimeMs / 1000, stats.mtimeMs / 1000);
		}
	}

	#addFolder(root: string): void {
		const queue = new Set([root]);
		for (const folder of queue) {
			if (this.folders.has(folder)) continue;
			const includeSubfolders = !isSharedFolder(folder);
			for (const path of guardedPathsIn(folder)) {
				if (this.originals.size >= projectLimits.files) return;
				this.#record(path);
				const target = this.originals.get(path)?.linkTarget ? realPath(path) : path;
				if (!includeSubfolders) continue;
				const stats = this.#record(target);
				if (stats?.isDirectory() && !isGenerated(target) && !isSharedFolder(target)) queue.add(target);
			}
			this.folders.add(folder);
		}
	}

	#record(path: string): fs.Stats | undefined {
		if (this.originals.has(path)) return this.originals.get(path)?.stats;
		const stats = linkStatsOf(path);
		const original: Original = {stats};
		this.originals.set(path, original);
		if (stats?.isSymbolicLink()) original.linkTarget = fs.readlinkSync(path);
		if (!stats?.isFile() || stats.size > Math.min(projectLimits.bytesOfOneFile, this.#bytesLeft))
			return stats;
		const backup = join(this.scratch, 'backups', `${this.originals.size}-${basename(path).slice(-60)}`);
		try {
			// On ext4, files made by `copyFileSync` go to the disk at once, and take far longer to remove.
			fs.writeFileSync(backup, fs.readFileSync(path));
			original.backup = backup;
			this.#bytesLeft -= stats.size;
		} catch (error) {
			if (['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? ''))
				throw new UserError(`cannot back up your project in the temporary folder: ${errorText(error)}`);
		}
		return stats;
	}
}
