import type {Work} from '../common/work.js';
import {isInteractive} from './capabilities.js';
import {onExit} from './exit.js';

const delayMilliseconds = 700;
const updateMilliseconds = 50;
const clearLine = '\r\x1b[K';

/** A line on stderr that appears once work has gone on for a while, and leaves nothing behind. */
export class Progress {
	readonly #started = Date.now();
	#updated = this.#started;
	#shown = false;
	#cancelExitHandler: (() => void) | undefined;

	constructor(readonly visible = true) {}

	/** Whether it is time for `show`. Cheap enough to ask in a loop. */
	get due(): boolean {
		return Date.now() - this.#updated > updateMilliseconds;
	}

	/** Updates the line, and returns to the event loop so that Ctrl+C is handled. */
	async show(label: string, fraction?: number): Promise<void> {
		this.#cancelExitHandler ??= onExit(() => this.clear());
		this.#updated = Date.now();
		if (this.visible && this.#updated - this.#started > delayMilliseconds && isInteractive(process.stderr)) {
			const done = Math.floor((fraction ?? 0) * 20);
			const bar = ` [${'#'.repeat(done).padEnd(20, '.')}] ${Math.floor((fraction ?? 0) * 100)}%`;
			const line = fraction === undefined ? label : label + bar;
			process.stderr.write(clearLine + line.slice(0, (process.stderr.columns || 80) - 1));
			this.#shown = true;
		}
		await new Promise(setImmediate);
	}

	end(): void {
		this.clear();
		this.#cancelExitHandler?.();
	}

	clear(): void {
		if (this.#shown) process.stderr.write(clearLine);
		this.#shown = false;
	}
}

export async function withProgress<Result>(
	label: string,
	work: Work<Result> | AsyncGenerator<number, Result>,
	visible = true,
): Promise<Result> {
	const progress = new Progress(visible);
	try {
		for (;;) {
			const next = await work.next();
			if (next.done) return next.value;
			if (progress.due) await progress.show(label, next.value);
		}
	} finally {
		progress.end();
	}
}
