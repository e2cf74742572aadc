/** What every stage of a check shares: the program, its results so far, the time that is left, and the progress line. */
import type {Program} from './run/index.js';
import type {Outcome} from './run/outcome.js';

/** Is told what the check is doing and, where there is a total, how many of its runs are done. */
export type ShowProgress = (activity: string, done?: number, total?: number) => void;

export class Deadline {
	readonly #start = performance.now();

	constructor(public seconds: number) {}

	get #elapsed(): number {
		return (performance.now() - this.#start) / 1000;
	}

	/** The fraction of the time that has passed. */
	get used(): number {
		return this.#elapsed / this.seconds;
	}

	get isOver(): boolean {
		return this.used >= 1;
	}

	/** Extends the limit, if necessary, so that this many seconds are left. */
	leaveAtLeast(seconds: number): void {
		this.seconds = Math.max(this.seconds, this.#elapsed + seconds);
	}
}

export class CheckContext {
	readonly #outcomes = new Map<string, Outcome>();

	constructor(
		readonly program: Program,
		readonly time: Deadline,
		readonly showProgress: ShowProgress,
	) {}

	/** Whether the program is so slow that runs which are not essential should be skipped. */
	get isShortOfTime(): boolean {
		return this.time.used > 1 / 3;
	}

	hasRun(input: string): boolean {
		return this.#outcomes.has(input);
	}

	/** Each input is run only once. */
	async run(input: string): Promise<Outcome> {
		const outcome = this.#outcomes.get(input) ?? (await this.program.run(input));
		this.#outcomes.set(input, outcome);
		return outcome;
	}
}
