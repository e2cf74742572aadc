import {type Action, reduce} from './model/reducer.js';
import {hasVisits, isBusy, isMoving, type State, wantsVisits} from './model/state.js';
import {cameraText} from './model/status.js';

/** How often the text follows the clock. Every commit makes Ink lay out and write the whole screen. */
const textSeconds = 1 / 8;

/** The parts of the state that only canvases show. */
const painted = new Set(['camera', 'glide', 'due', 'ending', 'ready', 'areas', 'pointer', 'grab']);

const sameText = (a: State, b: State): boolean =>
	Object.entries(a).every(([name, value]) => painted.has(name) || value === b[name as keyof State]) &&
	cameraText(a) === cameraText(b);

/**
 * The player's state at two rates. `live` changes with every action and is what canvases paint; `shown` is
 * what React renders, and keeps up with keys at once but with the clock only a few times a second.
 */
export class Store {
	shown: State;
	readonly #listeners = new Set<() => void>();
	/** How long the text has been behind. */
	#lag = 0;

	constructor(public live: State) {
		this.shown = live;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** `seconds` is how long the action took to come, if it is one of a stream, such as the clock's. */
	readonly dispatch = (action: Action, seconds?: number): void => {
		const live = reduce(this.live, action);
		if (live === this.live) return;
		// The text can wait only for something that is still running, and will bring it up to date.
		const running =
			(isMoving(live) && live.playing === this.shown.playing) ||
			isBusy(live) ||
			(wantsVisits(live) && !hasVisits(live));
		this.live = live;
		this.#lag += seconds ?? 0;
		if ((seconds === undefined || !running || this.#lag >= textSeconds) && !sameText(live, this.shown)) {
			this.shown = live;
			this.#lag = 0;
		}
		for (const listener of this.#listeners) listener();
	};
}
