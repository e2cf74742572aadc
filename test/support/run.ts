import {spawnSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {onTestFinished, test} from 'vitest';
import {cleanEnv, cli, Pty, root} from '../../scripts/pty.js';
import {runToEnd} from '../../source/common/work.js';
import {readMotions} from '../../source/motions/read.js';

export const node = process.execPath;

export const windows = process.platform === 'win32';

/** A test that needs a Unix tool or signal. On Windows it is listed as skipped. */
export const unixTest = test.skipIf(windows);

export const example = (name) => `${root}examples/${name}.txt`;
export const exampleText = (name) => readFileSync(example(name), 'utf8');
export const motionsOf = (text) => runToEnd(readMotions(text)).motions;

/** Runs the built executable with pipes. */
export function rope(args, {input = '', env = {}, cwd = root} = {}) {
	const options = {input, cwd, env: {...cleanEnv, ...env}, encoding: 'utf8', maxBuffer: 2 ** 28} as const;
	const {status, stdout, stderr} = spawnSync(node, [cli, ...args], options);
	return {status, stdout, stderr};
}

/** A folder with some files, for the length of one test. */
export function folder(files = {}) {
	// On macOS the temporary folder is behind a link, and on Windows it may have a short name.
	const path = realpathSync.native(mkdtempSync(join(tmpdir(), 'rope-test-')));
	onTestFinished(() => rmSync(path, {recursive: true, force: true}));
	for (const [name, contents] of Object.entries(files)) {
		mkdirSync(dirname(join(path, name)), {recursive: true});
		writeFileSync(join(path, name), contents);
	}
	return path;
}

export function onTerminal(command, options = {}) {
	const session = new Pty(command, options);
	onTestFinished(() => session.stop());
	return session;
}

/** Runs the built executable on a pty. */
export const play = (args, options = {}) => onTerminal([node, cli, ...args], options);

const withRope = (line) => ['--norc', '-c', `rope() { "${node}" "${cli}" "$@"; }; ${line}`];

/** Runs a bash line on a pty, with `rope` defined. For a `unixTest`. */
export const shell = (line, options = {}) => onTerminal(['bash', ...withRope(line)], options);

/** The same with pipes. */
export function piped(line, {cwd = root} = {}) {
	const {status, stdout, stderr} = spawnSync('bash', withRope(line), {cwd, env: cleanEnv, encoding: 'utf8'});
	return {status, stdout, stderr};
}

export const keys = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	shiftRight: '\x1b[1;2C',
	shiftLeft: '\x1b[1;2D',
	home: '\x1b[H',
	end: '\x1b[F',
	pageUp: '\x1b[5~',
	pageDown: '\x1b[6~',
	backspace: '\x7f',
	escape: '\x1b',
	controlC: '\x03',
	controlZ: '\x1a',
};
