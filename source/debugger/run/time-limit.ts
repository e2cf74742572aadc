/** How long a run may take before it is a hang. */

const usualSeconds = 10;
const tick = 20;

/** An input of more characters than this may honestly take a slow program a while. */
const longInput = 1000;

export class Patience {
	#runs = 0;
	#hung = false;
	/** The seconds that the last run to finish took. */
	#latest: number | undefined;

	/** `timeout` is the user's own limit. */
	constructor(
		readonly timeout: number | undefined,
		readonly builds: boolean,
	) {}

	secondsFor(input: string): number {
		if (this.#runs === 0) return (this.timeout ?? usualSeconds) * (this.builds ? 30 : 6);
		if (this.timeout !== undefined) return this.timeout;
		const slow = Math.ceil(4 * (this.#latest ?? 0));
		if (input.length > longInput) return Math.max(3 * usualSeconds, slow);
		// Once a program is known to hang, there is no need to wait as long while shrinking.
		return Math.max(this.#hung && this.#latest !== undefined ? 1 : usualSeconds, slow);
	}

	/** Learns from a run: how long it took, or undefined for a hang. */
	record(input: string, seconds: number | undefined): void {
		this.#runs++;
		this.#hung ||= seconds === undefined && input.length <= longInput;
		this.#latest = seconds ?? this.#latest;
	}

	/** The next run may compile again. */
	startAgain(): void {
		this.#runs = 0;
	}
}

/** Calls `expire` after some seconds, leaving out time spent suspended by Ctrl+Z. Returns a way to stop it, which gives the seconds so far. */
export function countdown(seconds: number, expire: () => void): () => number {
	let [elapsed, last] = [0, performance.now()];
	const timer = setInterval(() => {
		elapsed += Math.min(performance.now() - last, 5 * tick) / 1000;
		last = performance.now();
		if (elapsed < seconds) return;
		clearInterval(timer);
		expire();
	}, tick);
	return () => {
		clearInterval(timer);
		return elapsed;
	};
}
