/**
 * Protects the user's real files. It notes what changes in each run, and undoes the program's changes only when
 * the check ends, so that editors and build tools are not disturbed. Whenever it replaces a version of a file, or
 * leaves one that it is unsure of, it saves the other version.
 */
import * as fs from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join, relative} from 'node:path';
import {escapeControls, joinWords} from '../../common/text.js';
import {Backups, guardedPathsIn, linkStatsOf} from './backups.js';
import {type Change, isBuildOutput, shouldUndo} from './changes.js';
import {attempt, isWithin, textOf} from './files.js';
import {isGenerated} from './project.js';
import {backupList} from './scratch.js';

/** A value that differs after a path has been written, even with the same bytes. */
function stampOf(stats: fs.Stats | undefined): string {
	if (!stats?.isFile() && !stats?.isSymbolicLink()) return String(stats?.isDirectory());
	return [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join();
}

/** Whether `rope` itself is printing to this file. */
const isOurOutput = ({dev, ino}: fs.Stats): boolean =>
	[1, 2]
		.map((fd) => attempt(() => fs.fstatSync(fd)))
		.some((output) => output?.isFile() && output.dev === dev && output.ino === ino);

function listOf(paths: string[]): string {
	const names = paths.slice(0, 3).map((path) => escapeControls(relative('.', path)));
	return joinWords(paths.length > 3 ? [...names, `${paths.length - 3} more`] : names, 'and');
}

/** What was done about a change. `silent` is for build output and new folders, which get no notice. */
type Result = 'undone' | 'restored' | 'kept' | 'failed' | 'silent';

export class Guard {
	readonly #backups: Backups;
	/** The paths that have changed: the stamp last seen, and each text. */
	readonly #seen = new Map<string, {stamp: string; versions: Set<string>; heldTestInput: boolean}>();
	/** The runs in which each path changed. */
	readonly #changedIn = new Map<string, Set<number>>();
	/** The deleted paths that were put back, to see whether the program deletes them again. */
	readonly #putBack = new Map<string, {stamp: string; inPlace: boolean; hasRunSince: boolean}>();
	#finishedRuns = 0;
	#input = '';
	#ranInPlace = false;
	#nextFullScan = 0;
	#savedFolder: string | undefined;

	constructor(readonly scratch: string) {
		this.#backups = new Backups(scratch);
	}

	protect = (paths: string[]): void => this.#backups.add(paths);

	isProtected = (path: string): boolean => this.#backups.originals.get(path)?.backup !== undefined;

	/** Notes the changes that are made during a run on `input`. */
	async during<Value>(input: string, inPlace: boolean, run: () => Promise<Value>): Promise<Value> {
		if (inPlace && !this.#ranInPlace) {
			// Outside the copy a program writes to other files, so the counts start again.
			this.#fullScan();
			this.#ranInPlace = true;
			this.#changedIn.clear();
			this.#finishedRuns = 0;
		}
		// The user may save a file that the program keeps overwriting, so such files are checked often.
		const recheckChanged = (): void => this.#noteChanges(this.#seen.keys());
		recheckChanged();
		this.#input = input;
		const timer = setInterval(recheckChanged, 20);
		const result = await run().finally(() => clearInterval(timer));
		if (this.#finishedRuns < 2 || performance.now() > this.#nextFullScan) this.#fullScan();
		else recheckChanged();
		this.#finishedRuns++;
		for (const entry of this.#putBack.values()) entry.hasRunSince ||= entry.inPlace === inPlace;
		this.#putBackDeleted(inPlace);
		return result;
	}

	/** Undoes the program's changes, and returns a line for each kind of thing that was done. */
	finish(): string[] {
		this.#fullScan();
		const changes = [...this.#seen.keys()]
			.filter((path) => !this.#backups.isUnchanged(path))
			.sort((a, b) => a.length - b.length)
			.map((path) => this.#changeOf(path));
		// New files are removed before their folders, and old folders are restored before their files.
		const created = changes.filter(({before}) => before === undefined).reverse();
		const paths: Record<Result, string[]> = {undone: [], restored: [], kept: [], failed: [], silent: []};
		paths.kept.push(...this.#repeatUsersDeletions());
		for (const change of new Set([...created, ...changes]))
			paths[this.#settle(change, paths.undone)].push(change.path);
		fs.rmSync(join(this.scratch, backupList), {force: true});

		const saved = (what: string): string => (this.#savedFolder ? ` ${what} in ${this.#savedFolder}` : '');
		const notices = {
			undone: `Undid changes to ${listOf(paths.undone)} made while your program ran.${saved('The replaced versions are')}`,
			restored: `Put back ${listOf(paths.restored)}, which you or your program removed during the check.`,
			kept: `Kept changes to ${listOf(paths.kept)} made during the check, as they may be yours.${saved('Earlier versions are')}`,
			failed: `Could not undo changes to ${listOf(paths.failed)}.${saved('Any backups are')}`,
		};
		return Object.entries(notices).flatMap(([result, notice]) =>
			paths[result as Result].length > 0 ? [notice] : [],
		);
	}

	#putBackDeleted(inPlace: boolean): void {
		for (const [path, seen] of [...this.#seen].sort(([a], [b]) => a.length - b.length)) {
			if (this.#putBack.has(path) || !this.#backups.originals.get(path)?.stats || linkStatsOf(path)) continue;
			attempt(() => {
				this.#backups.restore(path);
				seen.stamp = stampOf(linkStatsOf(path));
				this.#putBack.set(path, {stamp: seen.stamp, inPlace, hasRunSince: false});
			});
		}
	}

	/** What was put back and then left alone by later runs was deleted by the user, so it is deleted again. */
	#repeatUsersDeletions(): string[] {
		const deleted: string[] = [];
		for (const [path, {stamp, hasRunSince}] of [...this.#putBack].reverse()) {
			const stats = linkStatsOf(path);
			if (!hasRunSince || stampOf(stats) !== stamp) continue;
			attempt(() => {
				this.#saveOriginal(path);
				if (stats?.isDirectory()) fs.rmdirSync(path);
				else fs.unlinkSync(path);
				deleted.push(path);
			});
		}
		return deleted;
	}

	/** Undoes a change or keeps it. `undone` are the paths that have been undone so far. */
	#settle(change: Change, undone: string[]): Result {
		const {path, stats, before, inFirstRunInPlace} = change;
		// Either it was deleted twice, or no later run could show who deleted it.
		if (!stats) return this.#undo(change) ? 'restored' : 'failed';

		const isFromBuild = isBuildOutput(change);
		if (stats.isDirectory() && before === undefined && !isFromBuild) {
			// This removes a new folder only if it is empty by now.
			if (inFirstRunInPlace || undone.some((file) => isWithin(path, file))) attempt(() => fs.rmdirSync(path));
			return 'silent';
		}
		if (shouldUndo(change, this.#finishedRuns)) {
			if (!this.#undo(change)) return 'failed';
			return isFromBuild ? 'silent' : 'undone';
		}
		if (isFromBuild) return 'silent';
		attempt(() => this.#saveOriginal(path));
		return 'kept';
	}

	/** Looks at every path. In a large project that is slow, so it takes at most a tenth of the time. */
	#fullScan(): void {
		const start = performance.now();
		const {originals, folders} = this.#backups;
		const paths = new Set([...originals.keys(), ...this.#seen.keys()]);
		const queue = [...folders];
		for (const folder of queue) {
			for (const path of guardedPathsIn(folder)) {
				if (originals.get(path)?.stats) continue;
				paths.add(path);
				if (linkStatsOf(path)?.isDirectory() && !isGenerated(path)) queue.push(path);
			}
		}
		this.#noteChanges(paths);
		this.#nextFullScan = start + 10 * (performance.now() - start);
	}

	#noteChanges(paths: Iterable<string>): void {
		for (const path of paths) {
			const stats = linkStatsOf(path);
			const original = this.#backups.originals.get(path)?.stats;
			const stamp = stampOf(stats);
			if (stamp === (this.#seen.get(path)?.stamp ?? stampOf(original)) || (stats && isOurOutput(stats)))
				continue;

			const seen = this.#seen.get(path) ?? {stamp, versions: new Set<string>(), heldTestInput: false};
			this.#seen.set(path, Object.assign(seen, {stamp}));
			const text = stats?.isFile() ? textOf(path) : undefined;
			if (text && !text.includes('\0')) seen.versions.add(text);
			if (text) seen.heldTestInput = text === this.#input;
			const key = this.#countedAs(path);
			this.#changedIn.set(key, (this.#changedIn.get(key) ?? new Set<number>()).add(this.#finishedRuns));
		}
	}

	/** New files whose names differ only in a number, such as a time, count as one that is changed again. */
	#countedAs = (path: string): string =>
		this.#backups.originals.has(path) ? path : path.replace(/\d+/g, '0');

	#changeOf(path: string): Change {
		const {stats: original, backup} = this.#backups.originals.get(path) ?? {};
		const {versions = [], heldTestInput = false} = this.#seen.get(path) ?? {};
		const runs = this.#changedIn.get(this.#countedAs(path)) ?? new Set();
		return {
			path,
			before: original && ((backup && textOf(backup)) ?? ''),
			stats: linkStatsOf(path),
			versions: [...versions],
			runs: runs.size,
			inFirstRunInPlace: this.#ranInPlace && runs.has(0),
			heldTestInput,
		};
	}

	/** Returns whether it succeeded. Apart from build output, nothing is replaced unless it could be saved first. */
	#undo(change: Change): boolean {
		const {path, stats, versions} = change;
		try {
			const isFromBuild = isBuildOutput(change);
			if (isFromBuild && stats?.isDirectory()) fs.rmSync(path, {recursive: true});
			if (!isFromBuild) {
				const last = textOf(path);
				for (const [index, text] of versions.entries())
					if (text !== last) fs.writeFileSync(this.#savedPath(path, index + 1), text);
				if (stats?.isFile()) fs.copyFileSync(path, this.#savedPath(path, 'last'));
			}
			this.#backups.restore(path);
			return true;
		} catch {
			attempt(() => this.#saveOriginal(path));
			return false;
		}
	}

	#saveOriginal(path: string): void {
		const backup = this.#backups.originals.get(path)?.backup;
		// The two folders are on one disk, so this works even when it is full.
		if (backup) fs.renameSync(backup, this.#savedPath(path, 'before'));
	}

	/** Where to save a version of a file, such as `answers.txt.before`, in a folder that outlasts the check. */
	#savedPath(path: string, version: string | number): string {
		this.#savedFolder ??= fs.mkdtempSync(join(tmpdir(), 'rope-saved-'));
		const name = relative('.', path).replace(/\.\.(?=[\\/])|:/g, '_');
		const saved = join(this.#savedFolder, `${name}.${version}`);
		fs.mkdirSync(dirname(saved), {recursive: true});
		return saved;
	}
}
