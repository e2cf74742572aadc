/** Decides whether the program or the user changed a file during a check. */
import {readFileSync, type Stats} from 'node:fs';
import {basename} from 'node:path';
import {isSource} from './command.js';
import {attempt} from './files.js';
import {isGenerated} from './project.js';

/** What was seen of a path that changed. */
export type Change = {
	path: string;
	/** Its text before the check, which is empty for a binary file and undefined for a new one. */
	before: string | undefined;
	/** What is there now. */
	stats: Stats | undefined;
	/** The texts that it has had since, oldest first. */
	versions: string[];
	/** How many runs it changed in. */
	runs: number;
	/** Whether it changed in the first run outside the copy, which is when a program would be built. */
	inFirstRunInPlace: boolean;
	heldTestInput: boolean;
};

/** Files that editors and file managers keep beside the user's. */
export const isEditorFile = (path: string): boolean =>
	/^(\..*\.(sw[a-p]|kate-swp)|\.#.*|#.*#|.*~|\.DS_Store|Thumbs\.db)$/.test(basename(path));

/** The first bytes of an executable on Linux and on macOS. */
const executableStarts = ['7f454c46', 'cffaedfe'];

/** Whether a path holds something that a build makes, and that nobody would miss. */
export function isBuildOutput({path, stats, before, versions}: Change): boolean {
	if (stats?.isDirectory()) return before === undefined && isGenerated(path);
	if (versions.length > 0) return before === undefined && /\.lock$|-lock\.\w+$|\.tsbuildinfo$/.test(path);
	const start = stats?.isFile() ? attempt(() => readFileSync(path).toString('hex', 0, 4)) : undefined;
	return executableStarts.includes(start ?? '') || /\.(o|class|hi|beam|exe|dll|pdb)$/.test(path);
}

/** Whether the file still has most of its lines, as it does after an edit. */
function keepsMostLines({before, versions}: Change): boolean {
	const lines = before?.split('\n').filter(Boolean) ?? [];
	const linesNow = new Set(versions.at(-1)?.split('\n'));
	return lines.filter((line) => linesNow.has(line)).length > lines.length / 2;
}

/**
 * Whether to undo a change. `runs` is how many runs finished.
 * A change that comes back in most runs is the program's. Anything else may be the user's, and stays.
 */
export function shouldUndo(change: Change, runs: number): boolean {
	if (change.heldTestInput) return true;
	if (isBuildOutput(change)) return change.inFirstRunInPlace;
	const isEdit = keepsMostLines(change);
	// An editor that saves by itself can change a file in every run of a slow program.
	if (isSource(change.path) && (isEdit || change.before === undefined)) return false;
	return change.runs > runs / 2 && change.runs >= (isEdit || isSource(change.path) ? 3 : 1);
}
