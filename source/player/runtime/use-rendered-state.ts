/**
 * Ink lays out and writes the whole screen for every render, which is too slow to do 60 times a second. So React
 * follows a key at once, and each step of a slow run, but a fast run only twice a second.
 */
import {useMemo, useSyncExternalStore} from 'react';
import {isBusy, isCountingVisits, type State} from '../model/state.js';
import {changedFields, type Store} from './store.js';

const secondsBetweenRenders = 1 / 2;

/** Up to this many steps a second, the text always shows the same step as the board. */
const readableSpeed = 10;

/** The parts of the state that no text depends on. */
const boardOnly: (keyof State)[] = [
	'camera',
	'transition',
	'glide',
	'stepFraction',
	'areas',
	'pointer',
	'mousePress',
];

/** A render can wait only if more events are sure to come, and will bring the text up to date. */
const canWait = (state: State, rendered: State): boolean =>
	isBusy(state) ||
	isCountingVisits(state) ||
	(state.playing && rendered.playing && state.speed > readableSpeed);

function throttled(store: Store): {subscribe: (render: () => void) => () => void; state: () => State} {
	let rendered = store.state;
	let waited = 0;
	function update(render: () => void, seconds?: number): void {
		const {state} = store;
		waited += seconds ?? 0;
		if (seconds !== undefined && waited < secondsBetweenRenders && canWait(state, rendered)) return;
		const showsCount = isCountingVisits(rendered);
		const isUnseen = (name: keyof State): boolean =>
			boardOnly.includes(name) || (name === 'computed' && !showsCount);
		if (changedFields(rendered, state).every(isUnseen)) return;
		[rendered, waited] = [state, 0];
		render();
	}
	return {
		state: () => rendered,
		subscribe(render) {
			update(render);
			return store.subscribe((_before, seconds) => update(render, seconds));
		},
	};
}

export function useRenderedState(store: Store): State {
	const {subscribe, state} = useMemo(() => throttled(store), [store]);
	return useSyncExternalStore(subscribe, state);
}
