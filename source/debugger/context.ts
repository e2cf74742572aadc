/** What every stage of a check shares: the program, its results so far, the time that is left, and the progress line. */
import type {Program} from './run/index.js';
import type {Outcome} from './run/outcome.js';

/** Is told what the check is doing and, where there is a total, how many of its runs are done. */
export type ShowProgress = (activity: string, done?: number, total?: number) => void;

export class CheckContext {
	/** The result for each input that has been run. */
	readonly outcomes = new Map<string, Outcome>();

	/** No new input is tried once `seconds` have passed since `start`, which is a time from `performance.now()`. */
	constructor(
		readonly program: Program,
		readonly showProgress: ShowProgress,
		readonly start: number,
		public seconds: number,
	) {}

	/** The fraction of the time that has passed. */
	get timeUsed(): number {
		return (performance.now() - this.start) / 1000 / this.seconds;
	}

	/** Whether the program is so slow that runs which are not essential should be skipped. */
	get isShortOfTime(): boolean {
		return this.timeUsed > 1 / 3;
	}

	/** Extends the time, if necessary, so that this many seconds are left. */
	leaveAtLeast(seconds: number): void {
		this.seconds = Math.max(this.seconds, this.timeUsed * this.seconds + seconds);
	}

	/** Each input is run only once. */
	async run(input: string): Promise<Outcome> {
		const outcome = this.outcomes.get(input) ?? (await this.program.run(input));
		this.outcomes.set(input, outcome);
		return outcome;
	}
}
