import {type Action, reduce} from '../model/reducer.js';
import {hasVisits, isAnimating, isBusy, type State, wantsVisits} from '../model/state.js';
import {cameraText} from '../model/status.js';

/** How often the text follows the clock. Every commit makes Ink lay out and write the whole screen. */
const textSeconds = 1 / 6;

/** The parts of the state that only canvases show. */
const painted = new Set([
	'camera',
	'glide',
	'stepFraction',
	'ending',
	'preparedStep',
	'areas',
	'pointer',
	'mousePress',
]);

const changes = (a: State, b: State): string[] =>
	Object.keys(a).filter((name) => a[name as keyof State] !== b[name as keyof State]);

const sameText = (a: State, b: State): boolean =>
	changes(a, b).every((name) => painted.has(name)) && cameraText(a) === cameraText(b);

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
		const [before, shown] = [this.live, this.shown];
		// The text can wait only for something that is still running, and will bring it up to date.
		const running =
			(isAnimating(live) && live.playing === this.shown.playing) ||
			isBusy(live) ||
			(wantsVisits(live) && !hasVisits(live));
		this.live = live;
		this.#lag += seconds ?? 0;
		if ((seconds === undefined || !running || this.#lag >= textSeconds) && !sameText(live, this.shown)) {
			this.shown = live;
			this.#lag = 0;
		}
		// Between the steps of a slow run, time passes with nothing to show for it.
		if (this.shown === shown && changes(before, live).every((name) => name === 'stepFraction')) return;
		for (const listener of this.#listeners) listener();
	};
}
