/** A temporary folder that is removed when `rope` ends, even if it is killed. */
import {spawn, spawnSync} from 'node:child_process';
import {mkdtempSync, statfsSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {errorCode, errorText, UserError} from '../../common/errors.js';
import {attempt, onWindows, realPath} from '../../common/files.js';
import {quote} from '../../common/text.js';
import {onExit} from '../../terminal/exit.js';

/**
 * A second process runs this script when its stdin closes, which happens however `rope` ends. The last line
 * on its stdin is the process group that is running, or 0. It ends that group, and removes the folder with
 * any read-only folders in it.
 */
const cleanUpScript = `
	const {join} = path, folder = process.argv[1];
	const attempt = (action) => { try { return action(); } catch {} };
	const unlock = (each) => {
		if (!fs.lstatSync(each).isDirectory()) return;
		fs.chmodSync(each, 0o700);
		for (const name of fs.readdirSync(each)) attempt(() => unlock(join(each, name)));
	};
	let lines = '';
	process.stdin.on('data', (text) => (lines = (lines + text).slice(-40))).on('end', () => {
		const group = Number(lines.trim().split('\\n').pop());
		if (group > 1) attempt(() => process.kill(-group, 'SIGKILL'));
		unlock(folder);
		fs.rmSync(folder, {recursive: true, force: true, maxRetries: 8});
	});`.replace(/\s+/g, ' ');

export type Scratch = {path: string; setRunningGroup: (group: number) => void};

const unusableFolder = (cause: string): UserError =>
	new UserError(
		`cannot use the temporary folder ${quote(tmpdir())}: ${cause}; set TMPDIR, or TEMP on Windows, to another`,
	);

/** Everything that a check writes is in the temporary folder, so a full disk means that folder. */
export function explainFullDisk(error: unknown): never {
	throw ['ENOSPC', 'EDQUOT'].includes(errorCode(error) ?? '') ? unusableFolder('it is full') : error;
}

/** Throws if the folder is full, or if a program's errors say that it was. Its results would then mean nothing. */
export function requireRoom(folder: string, errors: string[]): void {
	const isFull = attempt(() => statfsSync(folder).bavail === 0 && statfsSync(folder).blocks > 0);
	if (isFull || errors.some((line) => /no space left on|quota exceeded|not enough space on/i.test(line)))
		throw unusableFolder('it is full');
}

export function makeScratch(): Scratch {
	let path: string;
	try {
		// On macOS the temporary folder is behind a link, and programs print the real path.
		path = realPath(mkdtempSync(join(tmpdir(), 'rope-check-')));
	} catch (error) {
		throw unusableFolder(errorText(error));
	}
	const args = ['-e', cleanUpScript, path];
	const options = {env: {...process.env, NODE_OPTIONS: ''}, windowsHide: true};
	const cleaner = spawn(process.execPath, args, {
		...options,
		stdio: ['pipe', 'ignore', 'ignore'],
		detached: true,
	});
	for (const emitter of [cleaner, cleaner.stdin]) emitter.on('error', () => {});
	cleaner.unref();
	onExit(() => {
		// Windows keeps a folder in use for a moment. If it cannot be removed yet, the waiting process tries again.
		if (spawnSync(process.execPath, args, options).status === 0) cleaner.kill('SIGKILL');
	});
	return {path, setRunningGroup: (group) => onWindows || cleaner.stdin.write(`${group}\n`)};
}
