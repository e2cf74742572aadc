/** How long a run may take before it counts as a hang. */

const usualSeconds = 10;
const tickMilliseconds = 20;

/** An input of more characters than this may take a slow but correct program a while. */
const longInput = 1000;

export class TimeLimit {
	#isFirstRun = true;
	#hasHung = false;
	/** The seconds that the last run to finish took. */
	#latestSeconds: number | undefined;

	/** `timeout` is the user's own limit. */
	constructor(
		readonly timeout: number | undefined,
		readonly usesBuildTool: boolean,
	) {}

	secondsFor(input: string): number {
		if (this.#isFirstRun) return (this.timeout ?? usualSeconds) * (this.usesBuildTool ? 30 : 6);
		if (this.timeout !== undefined) return this.timeout;
		const slow = Math.ceil(4 * (this.#latestSeconds ?? 0));
		if (input.length > longInput) return Math.max(3 * usualSeconds, slow);
		// Once a program is known to hang, there is no need to wait as long while shrinking.
		return Math.max(this.#hasHung && this.#latestSeconds !== undefined ? 1 : usualSeconds, slow);
	}

	/** `seconds` is how long the run took, or undefined for a hang. */
	record(input: string, seconds: number | undefined): void {
		this.#isFirstRun = false;
		this.#hasHung ||= seconds === undefined && input.length <= longInput;
		this.#latestSeconds = seconds ?? this.#latestSeconds;
	}

	/** Gives the next run as long as the first, since it may have to compile again. */
	reset(): void {
		this.#isFirstRun = true;
	}
}

/** Calls `expire` after some seconds, leaving out time spent suspended by Ctrl+Z. Returns a function that stops it and gives the seconds so far. */
export function countdown(seconds: number, expire: () => void): () => number {
	let elapsed = 0;
	let last = performance.now();
	const timer = setInterval(() => {
		elapsed += Math.min(performance.now() - last, 5 * tickMilliseconds) / 1000;
		last = performance.now();
		if (elapsed < seconds) return;
		clearInterval(timer);
		expire();
	}, tickMilliseconds);
	return () => {
		clearInterval(timer);
		return elapsed;
	};
}
