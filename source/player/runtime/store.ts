/**
 * Takes the place of `useReducer`. The state lives outside React, so that each `<Canvas>` can draw it 60 times a
 * second while React renders it less often: see use-rendered-state.ts.
 */
import {type PlayerEvent, reduce} from '../model/reducer.js';
import type {State} from '../model/state.js';

/** For an event that is one of a stream, such as a tick, `seconds` is the time since the one before. */
type Listener = (before: State, seconds?: number) => void;

export class Store {
	readonly #listeners = new Set<Listener>();

	constructor(public state: State) {}

	readonly subscribe = (listener: Listener): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly dispatch = (event: PlayerEvent, seconds?: number): void => {
		const before = this.state;
		this.state = reduce(before, event);
		for (const listener of this.#listeners) listener(before, seconds);
	};
}

export const changedFields = (before: State, after: State): (keyof State)[] =>
	(Object.keys(after) as (keyof State)[]).filter((name) => before[name] !== after[name]);
