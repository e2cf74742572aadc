/** Borrows a terminal, with raw keys and the alternate screen, and gives it back however the program ends. */
import {EventEmitter} from 'node:events';
import {writeSync} from 'node:fs';
import {PassThrough} from 'node:stream';
import {setTimeout as sleep} from 'node:timers/promises';
import type {ReadStream, WriteStream} from 'node:tty';
import {codeOf} from '../common/errors.js';
import type {Size} from '../common/geometry.js';
import {sizeOfTerminal} from './abilities.js';
import {type Background, backgroundQuery, replyFilter} from './background.js';
import {hangUp, onExit} from './exit.js';
import type {Display} from './screen.js';

/** The alternate screen, with no cursor and no wrapping. */
const takeScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const giveScreenBack = '\x1b[?2026l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const controlZ = '\x1a';
/** A reply that arrived after leaving would be typed into the shell, so a very short run waits this long. */
const replyMilliseconds = 250;

type Output = WriteStream & {fd: number; _handle?: {setBlocking?: (blocking: boolean) => void}};

/** Emits `redraw` when the screen's contents are lost, and `background` when its colour becomes known. */
export class Terminal extends EventEmitter<{redraw: []; background: []}> implements Display {
	/** What is typed, without the terminal's replies and Ctrl+Z. */
	readonly keys = new PassThrough();
	background: Background | undefined;
	readonly #output: Output;
	readonly #keyboard: ReadStream | undefined;
	readonly #fullScreen: boolean;
	readonly #callOff = onExit(() => this.#leaveAtExit());
	#replyDue = 0;
	#entered = false;
	#closed = false;

	constructor(
		output: Output,
		keyboard: ReadStream | undefined,
		options: {fullScreen: boolean; colour: boolean},
	) {
		super();
		this.#output = output;
		this.#keyboard = keyboard;
		this.#fullScreen = options.fullScreen;

		const withoutReplies = replyFilter((colour) => {
			this.#replyDue = 0;
			this.background = colour;
			this.emit('background');
		});
		keyboard?.setEncoding('utf8').on('data', (input: string) => {
			const keys = withoutReplies(input);
			this.keys.write(keys.replaceAll(controlZ, ''));
			if (keys.includes(controlZ)) void this.#suspend(0);
		});
		// Reading fails when the terminal has gone, which is a hang-up even if no signal says so.
		for (const event of ['error', 'end']) keyboard?.on(event, hangUp);
		output.on('resize', this.#redraw);
		process.on('SIGTSTP', this.#onStop).on('SIGCONT', this.#onContinue);

		this.#enter();
		if (keyboard && options.fullScreen && options.colour) {
			output.write(backgroundQuery);
			this.#replyDue = performance.now() + replyMilliseconds;
		}
	}

	get size(): Size {
		return sizeOfTerminal(this.#output);
	}

	async write(text: string): Promise<void> {
		if (this.#entered) await new Promise((resolve) => this.#output.write(text, resolve));
	}

	async close(): Promise<void> {
		this.#closed = true;
		while (performance.now() < this.#replyDue) await sleep(5);
		await this.#leave();
		this.#callOff();
		this.#output.off('resize', this.#redraw);
		process.off('SIGTSTP', this.#onStop).off('SIGCONT', this.#onContinue);
		this.#keyboard?.destroy();
	}

	readonly #redraw = (): void => void this.emit('redraw');

	readonly #onStop = (): void => void this.#suspend(process.pid);

	readonly #onContinue = (): void => {
		if (this.#closed) return;
		// The shell has had the terminal, and libuv does nothing if it believes that raw mode is still on.
		this.#keyboard?.setRawMode(false);
		this.#enter();
		// A stopped process misses resizes; this makes Node ask for the size again.
		process.emit('SIGWINCH');
		this.#redraw();
	};

	#enter(): void {
		this.#keyboard?.setRawMode(true);
		// Node blocks on writes to a terminal, which would let a slow one hold up the keys.
		this.#output._handle?.setBlocking?.(false);
		if (this.#fullScreen && !this.#entered) this.#output.write(takeScreen);
		this.#entered = true;
	}

	async #leave(): Promise<void> {
		const written = this.write(this.#fullScreen ? giveScreenBack : '');
		this.#entered = false;
		await written;
		this.#restoreModes();
	}

	#restoreModes(): void {
		this.#output._handle?.setBlocking?.(true);
		this.#keyboard?.setRawMode(false);
	}

	/** There is no event loop by now, so this writes directly, and gives a stalled terminal a second. */
	#leaveAtExit(): void {
		let rest = this.#fullScreen && (this.#entered || this.#output.writableLength > 0) ? giveScreenBack : '';
		for (const deadline = performance.now() + 1000; rest && performance.now() < deadline; ) {
			try {
				rest = rest.slice(writeSync(this.#output.fd, rest));
			} catch (error) {
				if (codeOf(error) !== 'EAGAIN') return;
			}
		}
		this.#restoreModes();
	}

	/** Ctrl+Z stops process 0, the whole group, as it would outside raw mode; or `npm start` would keep waiting. */
	async #suspend(processId: number): Promise<void> {
		if (!this.#entered || process.platform === 'win32') return;
		await this.#leave();
		process.off('SIGTSTP', this.#onStop);
		process.kill(processId, 'SIGTSTP');
		// This runs after `fg`, or at once where there is no job control.
		process.on('SIGTSTP', this.#onStop);
		this.#onContinue();
	}
}
