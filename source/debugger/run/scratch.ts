/** A temporary folder that is removed when `rope` ends, even if it is killed. */
import {spawn, spawnSync} from 'node:child_process';
import {mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {errorText, UserError} from '../../common/errors.js';
import {quote} from '../../common/text.js';
import {onExit} from '../../terminal/exit.js';
import {realPath} from './files.js';

/** While the guard is at work, this file in the folder lists each backup with its original, in JSON. */
export const backupList = 'backups.json';

/**
 * A second process runs this script when its stdin closes, which happens however `rope` ends. The last line
 * on its stdin is the process group that is running, or 0. It ends that group, saves the backups of files that
 * have changed, and removes the folder, with any read-only folders in it.
 */
const cleanUpScript = `
	const {join, basename} = path, folder = process.argv[1];
	const attempt = (action) => { try { return action(); } catch {} };
	const unlock = (each) => {
		if (!fs.lstatSync(each).isDirectory()) return;
		fs.chmodSync(each, 0o700);
		for (const name of fs.readdirSync(each)) attempt(() => unlock(join(each, name)));
	};
	let lines = '', saved;
	process.stdin.on('data', (text) => (lines = (lines + text).slice(-40))).on('end', () => {
		const group = Number(lines.trim().split('\\n').pop());
		if (group > 1) attempt(() => process.kill(-group, 'SIGKILL'));
		for (const [backup, original] of attempt(() => require(join(folder, '${backupList}'))) ?? []) {
			if (attempt(() => fs.readFileSync(backup).equals(fs.readFileSync(original)))) continue;
			saved ??= fs.mkdtempSync(join(folder, '..', 'rope-saved-'));
			attempt(() => fs.renameSync(backup, join(saved, basename(backup))));
		}
		unlock(folder);
		fs.rmSync(folder, {recursive: true, force: true, maxRetries: 8});
	});`.replace(/\s+/g, ' ');

export type Scratch = {path: string; setRunningGroup: (group: number) => void};

export function makeScratch(): Scratch {
	let path: string;
	try {
		// On macOS the temporary folder is behind a link, and programs print the real path.
		path = realPath(mkdtempSync(join(tmpdir(), 'rope-check-')));
	} catch (error) {
		throw new UserError(
			`cannot use the temporary folder ${quote(tmpdir())}: ${errorText(error)}; set TMPDIR, or TEMP on Windows, to another`,
		);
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
	return {path, setRunningGroup: (group) => cleaner.stdin.write(`${group}\n`)};
}
