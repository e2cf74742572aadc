/**
 * Notices a program that changes the user's real files, which the hooks can prevent only in Python and Node.
 * It only ever reads those files. The user and other programs may change them too, so a change is put down to
 * the program only if it happens in each of three runs, and not in a pause between them.
 */
import {cpSync, existsSync, mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join, relative} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {UserError} from '../../common/errors.js';
import {isReadable, pathsIn, statsOf} from '../../common/files.js';
import {escapeControls} from '../../common/text.js';
import {onExit} from '../../terminal/exit.js';
import {isGenerated, isIgnored, isSharedFolder, projectLimits} from './folders.js';

/** For each file, its size and a value that differs once it has been written, even with the same bytes. */
export type Snapshot = Map<string, {size: number; stamp: string}>;

/** The given files, and those in the given folders, nearest first. */
export function snapshotOf(roots: string[]): Snapshot {
	const snapshot: Snapshot = new Map();
	const queue = new Set(roots);
	for (const path of queue) {
		const stats = statsOf(path);
		if (stats?.isFile()) snapshot.set(path, {size: stats.size, stamp: `${stats.size} ${stats.ctimeMs}`});
		if (!stats?.isDirectory() || isGenerated(path)) continue;
		// In the home directory, hidden files and other folders belong to other programs.
		const isShared = isSharedFolder(path);
		for (const entry of pathsIn(path)) {
			if (queue.size >= projectLimits.files) break;
			const isOthers = isShared && (basename(entry).startsWith('.') || statsOf(entry)?.isDirectory());
			if (!isOthers && !isIgnored(entry)) queue.add(entry);
		}
	}
	return snapshot;
}

export const changedFiles = (before: Snapshot, after: Snapshot): string[] =>
	[...new Set([...before.keys(), ...after.keys()])].filter(
		(path) => before.get(path)?.stamp !== after.get(path)?.stamp,
	);

/** A file that has a new name in each run, such as `log-4711.txt`, counts as one file. */
const isAmong = (paths: string[], path: string): boolean =>
	paths.some((other) => other.replace(/\d+/g, '') === path.replace(/\d+/g, ''));

const nameOf = (path: string): string => escapeControls(relative('.', path));

/** Runs the program, and throws if it changes a real file. */
export async function rejectWrites<Result>(roots: string[], run: () => Promise<Result>): Promise<Result> {
	const start = performance.now();
	const before = snapshotOf(roots);
	const result = await run();
	let suspects = changedFiles(before, snapshotOf(roots));
	const keepSuspects = async (action: () => Promise<unknown>, thatChange: boolean): Promise<void> => {
		if (suspects.length === 0) return;
		const earlier = snapshotOf(roots);
		await action();
		const changed = changedFiles(earlier, snapshotOf(roots));
		suspects = suspects.filter((path) => isAmong(changed, path) === thatChange);
	};
	await keepSuspects(run, true);
	// Another program that wrote during both runs would write again in a pause as long as the two.
	await keepSuspects(() => sleep(performance.now() - start + 500), false);
	await keepSuspects(run, true);
	if (suspects.length === 0) return result;
	throw new UserError(
		`your program changes ${nameOf(suspects[0])} each time that it runs, so the check was stopped. It would fill that file with the results of made-up inputs.\nLeave out the line that writes it, and check again.`,
	);
}

/** For a run on a test input: keeps the earlier version of each file that changes meanwhile, and says where. */
export async function keepingEarlierVersions<Result>(
	roots: string[],
	scratch: string,
	run: () => Promise<Result>,
): Promise<Result> {
	const before = snapshotOf(roots);
	const backups = mkdtempSync(join(scratch, 'earlier-'));
	const within = (folder: string, path: string) =>
		join(folder, relative('.', path).replace(/\.\.(?=[\\/])|:/g, '_'));
	let room = projectLimits.bytes;
	for (const [path, {size}] of before) {
		if (size > Math.min(room, projectLimits.bytesOfOneFile) || !isReadable(path)) continue;
		room -= size;
		cpSync(path, within(backups, path), {dereference: true});
	}

	function keep(): void {
		const changed = changedFiles(before, snapshotOf(roots)).filter((path) =>
			existsSync(within(backups, path)),
		);
		if (changed.length === 0) return;
		const kept = mkdtempSync(join(tmpdir(), 'rope-earlier-'));
		for (const path of changed) cpSync(within(backups, path), within(kept, path));
		const files = nameOf(changed[0]) + (changed.length > 1 ? ` and ${changed.length - 1} more` : '');
		const message = `${files} changed while your program ran. The earlier version is in ${kept}`;
		// This comes after the report, or the error.
		process.on('exit', () => console.error('rope: %s', message));
	}
	const cancel = onExit(keep);
	return run().finally(() => {
		cancel();
		keep();
	});
}
