/**
 * Ink lays out and writes the whole screen for every render, which is too slow to do 60 times a second. So this
 * store takes the place of `useReducer`, and keeps two copies of the state. `live` changes with every event, and is
 * what each `<Canvas>` draws. `shown` is what React renders: it follows a key at once, but the clock only four
 * times a second.
 */
import {type PlayerEvent, reduce} from '../model/reducer.js';
import {isAnimating, isBusy, isCountingVisits, type State} from '../model/state.js';

const secondsBetweenRenders = 1 / 4;

/** The parts of the state that no text depends on. */
const boardOnly = new Set<keyof State>([
	'camera',
	'transition',
	'glide',
	'stepFraction',
	'preparedStep',
	'areas',
	'pointer',
	'mousePress',
]);

const changedFields = (before: State, after: State): (keyof State)[] =>
	(Object.keys(after) as (keyof State)[]).filter((name) => before[name] !== after[name]);

export class Store {
	shown: State;
	readonly #listeners = new Set<() => void>();
	#secondsSinceRender = 0;

	constructor(public live: State) {
		this.shown = live;
	}

	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	/** For an event that is one of a stream, such as a tick, `seconds` is the time since the one before. */
	readonly dispatch = (event: PlayerEvent, seconds?: number): void => {
		const before = this.live;
		this.live = reduce(before, event);
		this.#secondsSinceRender += seconds ?? 0;
		const shouldRender =
			(seconds === undefined || !this.#canDelayRender()) &&
			changedFields(this.shown, this.live).some((name) => !boardOnly.has(name));
		if (shouldRender) {
			this.shown = this.live;
			this.#secondsSinceRender = 0;
		}
		// Between the steps of a slow run, time passes but nothing looks different.
		if (!shouldRender && changedFields(before, this.live).every((name) => name === 'stepFraction')) return;
		for (const listener of this.#listeners) listener();
	};

	/** A render can wait only if more events are sure to come, and will bring the text up to date. */
	#canDelayRender(): boolean {
		const {live, shown} = this;
		const expectsEvents =
			(isAnimating(live) && live.playing === shown.playing) || isBusy(live) || isCountingVisits(live);
		return expectsEvents && this.#secondsSinceRender < secondsBetweenRenders;
	}
}
