/** A temporary folder that goes when `rope` does, however that happens. */
import {spawn} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {errorText, UserError} from '../../common/errors.js';
import {quote} from '../../common/text.js';
import {onExit} from '../../terminal/exit.js';
import {attempt, realPath} from './project.js';

/** Windows holds on to a folder for a moment after the last program in it has ended. */
const thoroughly = {recursive: true, force: true, maxRetries: 8};

/**
 * A process that is killed outright cannot clear up, so a second one waits for its end. That one is told which
 * process group is running, or 0 for none.
 */
const caretaker = `
	let told = '';
	process.stdin.on('data', (text) => (told = (told + text).slice(-40))).on('close', () => {
		const group = Number(told.trim().split('\\n').pop());
		try { if (group > 1) process.kill(-group, 'SIGKILL'); } catch {}
		require('fs').rmSync(process.argv[1], ${JSON.stringify(thoroughly)});
	});`.replace(/\s+/g, ' ');

export type Scratch = {path: string; running: (group: number) => void};

export function makeScratch(): Scratch {
	let path: string;
	try {
		// On macOS it is behind a link, and programs print paths without.
		path = realPath(mkdtempSync(join(tmpdir(), 'rope-check-')));
	} catch (error) {
		throw new UserError(
			`cannot use the temporary folder ${quote(tmpdir())}: ${errorText(error)}; set TMPDIR, or TEMP on Windows, to another`,
		);
	}
	const child = spawn(process.execPath, ['-e', caretaker, path], {
		stdio: ['pipe', 'ignore', 'ignore'],
		env: {...process.env, NODE_OPTIONS: ''},
		detached: true,
		windowsHide: true,
	});
	for (const source of [child, child.stdin]) source.on('error', () => {});
	child.unref();
	onExit(() => {
		// If the folder will not go yet, the caretaker tries again.
		attempt(() => [rmSync(path, thoroughly), child.kill('SIGKILL')]);
	});
	return {path, running: (group) => child.stdin.write(`${group}\n`)};
}
