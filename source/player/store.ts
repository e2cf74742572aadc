import {type Action, reduce} from './model/reducer.js';
import {isBusy, type State} from './model/state.js';
import {seek} from './model/time.js';

/** How often the text follows the clock. Every commit makes Ink lay out and write the whole screen. */
const textSeconds = 1 / 8;

/**
 * The player's state at two rates. `live` changes with every action and is what canvases paint; `shown` is
 * what React renders, and keeps up with keys at once but with the clock only a few times a second.
 */
export class Store {
	live: State;
	shown: State;
	readonly #listeners = new Set<() => void>();
	/** How long the text has been behind. */
	#lag = 0;

	constructor(initial: State) {
		this.live = seek(initial, initial.goal);
		this.shown = this.live;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** `seconds` is how long the action took to come, if it is one of a stream, such as the clock's. */
	readonly dispatch = (action: Action, seconds?: number): void => {
		const before = {live: this.live, shown: this.shown};
		this.live = reduce(this.live, action);

		// The text can wait only for something that is still running, and will bring it up to date.
		const running = seconds !== undefined && (this.live.playing || isBusy(this.live));
		this.#lag += seconds ?? 0;
		const glidingOnly = action.type === 'tick' && this.live.step === this.shown.step;
		if (!running || (this.#lag >= textSeconds && !glidingOnly)) {
			this.shown = this.live;
			this.#lag = 0;
		}
		if (this.live !== before.live || this.shown !== before.shown)
			for (const listener of this.#listeners) listener();
	};
}
