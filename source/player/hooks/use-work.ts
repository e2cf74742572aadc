import {useEffect} from 'react';
import {isBusy, type State} from '../state.js';
import type {Store} from '../store.js';

/** A run is worked out ahead of need up to this many moves of a knot: two million steps of ten knots. */
const eagerMoves = 20_000_000;

/** Calls `slice` on each turn of the event loop until it returns false. Returns a way to stop sooner. */
function inBackground(slice: () => boolean): () => void {
	const next = (): void => {
		if (slice()) handle = setImmediate(next);
	};
	let handle = setImmediate(next);
	return () => clearImmediate(handle);
}

/** Carries on long seeks and searches between keys, and prepares the run so that most seeks are not long. */
export function useWork(store: Store, state: State): void {
	const {timeline, rival} = state;
	const busy = isBusy(state);

	useEffect(() => {
		if (!busy) return undefined;
		let last = performance.now();
		return inBackground(() => {
			const seconds = (performance.now() - last) / 1000;
			last = performance.now();
			if (isBusy(store.live)) store.dispatch({type: 'work', seconds});
			return true;
		});
	}, [store, busy]);

	useEffect(() => {
		const ahead = Math.min(timeline.motions.steps, Math.floor(eagerMoves / Math.max(10, timeline.knots)));
		const preparing = [timeline.prepare(ahead), rival?.prepare(ahead)];
		return inBackground(() => preparing.some((work) => work && !work.next().done));
	}, [timeline, rival]);
}
