/** Sets a terminal up with raw keys, the mouse and the alternate screen, and restores it however the program ends. */
import {EventEmitter} from 'node:events';
import {readSync, writeSync} from 'node:fs';
import {PassThrough} from 'node:stream';
import {setTimeout as sleep} from 'node:timers/promises';
import type {ReadStream, WriteStream} from 'node:tty';
import {errorCode} from '../common/errors.js';
import type {Size} from '../common/geometry.js';
import {sizeOfTerminal} from './capabilities.js';
import {hangUp, onExit} from './exit.js';
import {type Answers, answerIn, questions} from './questions.js';
import type {Display} from './screen.js';
import {Sequencer} from './sequences.js';

/** The alternate screen, with no cursor and no wrapping. It is cleared on leaving, for terminals that have no such screen. */
const enterScreen = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const leaveScreen = '\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';
const [enableMouse, disableMouse] = ['\x1b[?1002h\x1b[?1006h', '\x1b[?1002l\x1b[?1006l'];
const controlZ = '\x1a';
/** A reply that arrived after leaving would be typed into the shell, so it is waited for up to this long. */
const replyMilliseconds = 1000;
/** The same for a terminal that is known to answer, but may be behind on a slow link. */
const lateReplyMilliseconds = 5000;
/** How many frames with pictures may be on their way to the terminal. */
const framesInFlight = 2;

/** Node resets the terminal on a normal exit. In the background, that would stop the process again. */
const endBySignal = (): unknown => process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');

type Output = WriteStream & {fd: number; _handle?: {setBlocking?: (blocking: boolean) => void}};

/** Emits `redraw` when the screen's contents are lost, or an answer may have changed how they should look. */
export class Terminal extends EventEmitter<{redraw: []}> implements Display {
	/** What is typed and what the mouse does, in whole sequences, without the terminal's replies and Ctrl+Z. */
	readonly keys = new PassThrough();
	readonly frameMilliseconds = 10;
	answers: Answers = {};
	erasure = '';
	readonly #output: Output;
	readonly #keyboard: ReadStream | undefined;
	readonly #fullScreen: boolean;
	readonly #sequencer = new Sequencer(
		(tokens) => this.#read(tokens),
		() => this.#awaitsReply,
	);
	readonly #cancelExitHandler = onExit(() => this.#leaveAtExit());
	#unanswered = 0;
	#repliesDue = 0;
	#longestWait = 0;
	/** After one reply has been lost, others will be, and waiting for each would freeze the picture. */
	#losesReplies = false;
	#mouse = false;
	#entered = false;
	#closed = false;

	constructor(output: Output, keyboard: ReadStream | undefined, {fullScreen}: {fullScreen: boolean}) {
		super();
		this.#output = output;
		this.#keyboard = keyboard;
		this.#fullScreen = fullScreen;

		keyboard?.setEncoding('utf8').on('data', this.#sequencer.add);
		// Reading fails when the terminal has gone, which is a hang-up even if no signal says so.
		for (const event of ['error', 'end']) keyboard?.on(event, hangUp);
		// Node's own `resize` event misses a window that quickly changes size and changes back.
		process.on('SIGWINCH', this.#onResize).on('SIGTSTP', this.#onStop).on('SIGCONT', this.#onContinue);
		this.#enter();
	}

	get size(): Size {
		return sizeOfTerminal(this.#output);
	}

	async write(text: string): Promise<void> {
		if (this.#entered) await new Promise((resolve) => this.#output.write(text, resolve));
	}

	/** Sends some of the `questions`. The replies go into `answers` as they come. */
	ask(text: string): void {
		if (!this.#keyboard || !this.#entered) return;
		this.#output.write(text + questions.attributes);
		this.#unanswered++;
		this.#repliesDue = performance.now() + (this.#hasAnswered ? lateReplyMilliseconds : replyMilliseconds);
	}

	/** Replies come in order, so one shows that the terminal has read all that was written before its question. */
	async caughtUp(): Promise<void> {
		if (!this.#hasAnswered || this.#losesReplies) return;
		this.ask('');
		const started = performance.now();
		while (this.#unanswered > framesInFlight && this.#awaitsReply) await sleep(4);
		this.#longestWait = Math.max(this.#longestWait, performance.now() - started);
		if (this.#unanswered > framesInFlight) [this.#losesReplies, this.#unanswered] = [true, 0];
	}

	setMouse(on: boolean): void {
		if (on !== this.#mouse) void this.write(on ? enableMouse : disableMouse);
		this.#mouse = on;
	}

	async close(): Promise<void> {
		this.#closed = true;
		await this.#leave();
		this.#cancelExitHandler();
		this.#sequencer.stop();
		process.off('SIGWINCH', this.#onResize).off('SIGTSTP', this.#onStop).off('SIGCONT', this.#onContinue);
		this.#keyboard?.destroy();
	}

	get #hasAnswered(): boolean {
		return this.answers.sixel !== undefined;
	}

	get #awaitsReply(): boolean {
		return !this.#losesReplies && this.#unanswered > 0 && performance.now() < this.#repliesDue;
	}

	#read(tokens: string[]): void {
		const before = JSON.stringify(this.answers);
		let keys = '';
		for (const token of tokens) {
			const answer = answerIn(token);
			this.answers = {...this.answers, ...answer};
			if (answer?.sixel !== undefined) this.#unanswered = Math.max(0, this.#unanswered - 1);
			if (!answer) keys += token;
		}
		if (JSON.stringify(this.answers) !== before) this.emit('redraw');
		if (keys) this.keys.write(keys.replaceAll(controlZ, ''));
		if (keys.includes(controlZ)) void this.#suspend(0);
	}

	readonly #onResize = (): void => {
		const {kitty, sixel} = this.answers;
		// The font may have changed size. The window's old size in pixels is dropped until the terminal gives the new one.
		if (kitty || sixel) {
			this.answers = {...this.answers, window: undefined, sixelRoom: undefined};
			this.ask(questions.sizes);
		}
		this.emit('redraw');
	};

	readonly #onStop = (): void => void this.#suspend(process.pid);

	readonly #onContinue = (): void => {
		if (this.#closed) return;
		// The shell has had the terminal, and libuv does nothing if it believes that raw mode is still on.
		this.#keyboard?.setRawMode(false);
		this.#enter();
		// A stopped process misses resizes; this makes Node ask for the size again, and redraws.
		process.emit('SIGWINCH');
	};

	#enter(): void {
		this.#keyboard?.setRawMode(true).resume();
		// Node blocks on writes to a terminal, which would let a slow one hold up the keys.
		this.#output._handle?.setBlocking?.(false);
		if (this.#fullScreen && !this.#entered)
			this.#output.write(enterScreen + (this.#mouse ? enableMouse : ''));
		this.#entered = true;
	}

	get #resetSequence(): string {
		return this.#fullScreen ? (this.#mouse ? disableMouse : '') + this.erasure + leaveScreen : '';
	}

	async #leave(): Promise<void> {
		if (!this.#entered) return;
		const written = this.write(this.#resetSequence);
		// Mouse reports may still be coming. Replies arrive in order, so after one more they have all been read.
		if (this.#mouse && this.#hasAnswered && !this.#losesReplies) this.ask('');
		this.#entered = false;
		await written;
		// A terminal that has kept up so far is not behind now, so a reply that is long in coming has been lost.
		this.#repliesDue = Math.min(
			this.#repliesDue,
			performance.now() + replyMilliseconds + 3 * this.#longestWait,
		);
		while (this.#awaitsReply) await sleep(2);
		this.#restoreModes();
	}

	#restoreModes(): void {
		this.#output._handle?.setBlocking?.(true);
		this.#keyboard?.setRawMode(false).pause();
	}

	/** There is no event loop by now, so this writes directly, and gives a stalled terminal a second. */
	#leaveAtExit(): void {
		let rest = this.#entered || this.#output.writableLength > 0 ? this.#resetSequence : '';
		for (const deadline = performance.now() + 1000; rest && performance.now() < deadline; ) {
			try {
				rest = rest.slice(writeSync(this.#output.fd, rest));
			} catch (error) {
				if (errorCode(error) !== 'EAGAIN') return;
			}
		}
		this.#discardReplies();
		this.#restoreModes();
	}

	/** Reads the replies that are still due, which would otherwise be typed into the shell. Windows would block. */
	#discardReplies(): void {
		const {fd} = (this.#keyboard as {_handle?: {fd?: number}} | undefined)?._handle ?? {};
		if (fd === undefined || process.platform === 'win32' || !this.#hasAnswered) return;
		const byte = Buffer.alloc(1);
		while (this.#awaitsReply) {
			try {
				if (readSync(fd, byte) === 0) return;
				// The reply to `questions.attributes` ends with a c.
				if (byte.toString() === 'c') this.#unanswered--;
			} catch (error) {
				if (errorCode(error) !== 'EAGAIN') return;
			}
		}
	}

	/** Ctrl+Z stops process 0, the whole group, as it would outside raw mode; or `npm start` would keep waiting. */
	async #suspend(processId: number): Promise<void> {
		if (!this.#entered || process.platform === 'win32') return;
		await this.#leave();
		process.off('SIGTSTP', this.#onStop);
		process.kill(processId, 'SIGTSTP');
		process.on('SIGTSTP', this.#onStop);
		// Where there is no job control, nothing stopped and no SIGCONT comes. The wait lets a signal that did come
		// be handled first: `kill %1` continues the job in the background, where touching the terminal stops it again.
		process.on('exit', endBySignal);
		await sleep(50);
		process.off('exit', endBySignal);
		if (!this.#entered) this.#onContinue();
	}
}
