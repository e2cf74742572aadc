import {type Action, reduce} from './reducer.js';
import {isBusy, type State} from './state.js';
import {work} from './updates/time.js';

/** How often the text follows the clock. Every commit makes Ink lay out and write the whole screen. */
const textSeconds = 1 / 8;
/** While a long seek is under way, the text follows every so many slices of it. */
const slicesPerText = 8;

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
		this.live = work(initial);
		this.shown = this.live;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly dispatch = (action: Action): void => {
		const before = {live: this.live, shown: this.shown};
		this.live = reduce(this.live, action);

		if (action.type === 'tick' && this.live.playing) this.#lag += action.seconds;
		else if (action.type === 'work' && isBusy(this.live)) this.#lag += textSeconds / slicesPerText;
		else this.#lag = textSeconds;
		// A camera that glides between two steps changes no text.
		if (
			this.#lag >= textSeconds &&
			(action.type !== 'tick' || !this.live.playing || this.live.step !== this.shown.step)
		) {
			this.shown = this.live;
			this.#lag = 0;
		}
		if (this.live !== before.live || this.shown !== before.shown)
			for (const listener of this.#listeners) listener();
	};
}
