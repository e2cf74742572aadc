/** Input from a terminal as whole escape sequences, however the reads have cut them up. */

/** A mouse report of the old kind, a control sequence (even a broken one), a function key, or a string. */
const sequence =
	/(\x1b(?:\[M[^\x03\x1b]{3}|\[\[[A-E]|\[[0-?]*[$@-~]|\[[0-?]+|O\d*[@-~]|(?:\]\d+;|_G)[ -~]*(?:\x07|\x1b\\)|))/;
const unfinished = /\x1b(?:\[M[^\x03\x1b]{0,2}|\[[0-?]*|O\d*|\]\d*|_|(?:\]\d+;|_G)[ -~]*\x1b?)?$/;
/** What no one would type after Esc. */
const plainlyReport = /^\x1b(?:\[[<?]|\[\d+;|\]11|_G)/;

/** Each sequence, each lone Esc, and the text between them. */
export const tokensOf = (input: string): string[] => input.split(sequence).filter(Boolean);

/**
 * Holds back the start of a sequence until the rest comes. Up to its second character it may as well be the
 * Esc key, so after a wait that is passed on; a longer one that is never finished is dropped.
 */
export class Sequencer {
	#held = '';
	/** What was last given up on, in case its rest comes after all. */
	#abandoned = '';
	#timer: NodeJS.Timeout | undefined;

	constructor(
		readonly onTokens: (tokens: string[]) => void,
		/** Whether a reply is on its way, which makes a lone Esc worth a longer wait. */
		readonly expecting: () => boolean = () => false,
	) {}

	readonly add = (chunk: string): void => {
		const text = (plainlyReport.test(this.#abandoned + chunk) ? this.#abandoned : this.#held) + chunk;
		const held = unfinished.exec(text)?.[0] ?? '';
		this.stop();
		this.#held = held;
		this.#abandoned = '';
		if (held) {
			const timer = setTimeout(
				// If the process has been busy, the rest may be waiting to be read.
				() => setImmediate(() => this.#timer === timer && this.#giveUp()),
				held.length > 2 ? 2000 : held.length > 1 || this.expecting() ? 400 : 40,
			);
			this.#timer = timer;
		}
		this.onTokens(tokensOf(text.slice(0, text.length - held.length)));
	};

	stop(): void {
		clearTimeout(this.#timer);
		this.#timer = undefined;
	}

	#giveUp(): void {
		this.#abandoned = this.#held;
		this.#held = '';
		if (this.#abandoned.length <= 2) this.onTokens(tokensOf(this.#abandoned));
	}
}
