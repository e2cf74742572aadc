import {Progress} from '../../terminal/progress.js';

/** A progress line that keeps itself up to date while `check` waits for the user's program. */
export class RunProgress {
	#progress = new Progress();
	#label = '';
	#fraction: number | undefined;
	readonly #timer = setInterval(() => this.#progress.show(this.#label, this.#fraction), 100);

	readonly set = (activity: string, done = 0, total?: number): void => {
		this.#label = total ? `${activity}: run ${Math.min(done + 1, total)} of ${total}` : activity;
		this.#fraction = total && done / total;
	};

	/** Makes room for other output. The line comes back after a moment. */
	clear(): void {
		this.#progress.end();
		this.#progress = new Progress();
	}

	readonly end = (): void => {
		clearInterval(this.#timer);
		this.#progress.end();
	};
}
