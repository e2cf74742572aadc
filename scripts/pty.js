// A program on a real pseudo-terminal, with the screen that a terminal would show. For tests, benchmarks and pictures.
import {readSync} from 'node:fs';
import {StringDecoder} from 'node:string_decoder';
import {fileURLToPath} from 'node:url';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const cli = `${root}dist/cli.js`;

/** The same surroundings on every machine. */
export const cleanEnv = {
	PATH: process.env.PATH,
	// Node cannot start on Windows without the first, or find a command or a temporary folder without the others.
	...(process.platform === 'win32' &&
		Object.fromEntries(
			['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP'].map((name) => [name, process.env[name]]),
		)),
	TERM: 'xterm-256color',
	COLORTERM: 'truecolor',
	LANG: 'C.UTF-8',
};

export const emulator = (cols, rows) => new xterm.Terminal({cols, rows, allowProposedApi: true});

/** Every line of an emulator's active buffer, scrollback included. */
export function linesOf({buffer: {active}}) {
	return Array.from({length: active.length}, (_, row) =>
		active.getLine(row).translateToString(true).trimEnd(),
	);
}

/** Node takes a pty for ended as soon as its program has, even with output left to read. */
function drain(descriptor, take) {
	const bytes = Buffer.alloc(4096);
	try {
		for (let count = 1; count > 0; take(bytes.subarray(0, count))) count = readSync(descriptor, bytes);
	} catch {
		// EIO is the true end.
	}
}

export class Pty {
	output = '';
	/** `{exitCode, signal}`, once the program has ended. */
	exit;

	/** With `emulate: false` the output is only passed to `onData`, so that parsing it costs the machine nothing. */
	constructor([file, ...args], {columns = 80, rows = 24, env = {}, cwd = root, emulate = true, onData} = {}) {
		this.terminal = emulator(columns, rows);
		this.child = pty.spawn(file, args, {
			cols: columns,
			rows,
			cwd,
			env: {...cleanEnv, ...env},
			encoding: null,
		});
		const decoder = new StringDecoder();
		const take = (bytes) => {
			const data = decoder.write(bytes);
			onData?.(data);
			if (!emulate) return;
			this.output += data;
			this.terminal.write(data);
		};
		this.child.onData(take);
		if (process.platform !== 'win32') this.child.on('end', () => drain(this.child.fd, take));
		this.terminal.onData((reply) => this.type(reply));
		this.exited = new Promise((resolve) => {
			this.child.onExit((exit) =>
				this.terminal.write('', () => {
					this.exit = exit;
					resolve(exit);
				}),
			);
		});
	}

	get lines() {
		return linesOf(this.terminal);
	}

	get text() {
		return this.lines.join('\n');
	}

	type(keys) {
		if (!this.exit) this.child.write(keys);
	}

	resize(columns, rows) {
		if (this.exit) throw new Error(`The program has ended:\n${this.text}`);
		this.terminal.resize(columns, rows);
		this.child.resize(columns, rows);
	}

	/** Waits until a whole frame shows some text, or until a function is true. */
	async until(expected) {
		const shows = () =>
			expected instanceof RegExp ? expected.test(this.text) : this.text.includes(expected);
		const holds =
			typeof expected === 'function'
				? expected
				: () => !this.terminal.modes.synchronizedOutputMode && shows();
		for (
			const deadline = Date.now() + 30_000;
			!holds();
			await new Promise((resolve) => setTimeout(resolve, 5))
		) {
			if (this.exit || Date.now() > deadline) throw new Error(`Never saw ${expected} on:\n${this.text}`);
		}
	}

	async stop() {
		if (!this.exit) this.child.kill('SIGKILL');
		await this.exited;
	}
}
