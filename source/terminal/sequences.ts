/** Splits a terminal's input into whole escape sequences, even where one arrives in several reads. */

/** An X10 mouse report, a control sequence (even a broken one), a function key, or a reply such as kitty's. */
const sequence =
	/(\x1b(?:\[M[^\x03\x1b]{3}|\[\[[A-E]|\[[0-?]*[$@-~]|\[[0-?]+|O\d*[@-~]|(?:\]\d+;|_G)[ -~]*(?:\x07|\x1b\\)|))/;
/** The start of one of those, at the end of the input. */
const unfinished = /\x1b(?:\[M[^\x03\x1b]{0,2}|\[[0-?]*|O\d*|\]\d*|_|(?:\]\d+;|_G)[ -~]*\x1b?)?$/;
/** The start of a mouse report or a reply, which no one would type after Esc. */
const reportStart = /^\x1b(?:\[[<?]|\[\d+;|\]11|_G)/;

/** Each sequence, each lone Esc, and the text between them. */
export const tokensOf = (input: string): string[] => input.split(sequence).filter(Boolean);

/** Milliseconds to wait for the rest of a sequence. A lone Esc is most likely the key, unless a reply is due. */
function waitFor(start: string, isReplyDue: boolean): number {
	if (start.length > 2) return 2000;
	return start.length === 2 || isReplyDue ? 400 : 40;
}

/**
 * Holds back the start of a sequence until the rest comes. If it never does, a start of one or two characters is
 * passed on, since it may be the Esc key and another. A longer one is dropped.
 */
export class Sequencer {
	#held = '';
	/** The last start that timed out, in case its rest does come. */
	#abandoned = '';
	#timer: NodeJS.Timeout | undefined;

	constructor(
		readonly onTokens: (tokens: string[]) => void,
		readonly isReplyDue: () => boolean = () => false,
	) {}

	readonly add = (chunk: string): void => {
		const text = (reportStart.test(this.#abandoned + chunk) ? this.#abandoned : this.#held) + chunk;
		const held = unfinished.exec(text)?.[0] ?? '';
		this.stop();
		this.#held = held;
		this.#abandoned = '';
		if (held) {
			const timer = setTimeout(
				// If the process has been busy, the rest may be waiting to be read.
				() => setImmediate(() => this.#timer === timer && this.#giveUp()),
				waitFor(held, this.isReplyDue()),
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
