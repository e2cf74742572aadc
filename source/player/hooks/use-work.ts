import {useEffect} from 'react';
import {inSlices} from '../../common/work.js';
import {stepsPerSlice} from '../../rope/walker.js';
import type {Action} from '../model/reducer.js';
import type {State} from '../model/state.js';
import type {Store} from '../store.js';

/** A run is worked out ahead of need up to this many moves of a knot: two million steps of ten knots. */
const eagerMoves = 20_000_000;

/** Dispatches one action on each turn of the event loop, so that keys get in between. Returns a way to stop. */
function inBackground(store: Store, actions: Iterator<Action>): () => void {
	let last = performance.now();
	const next = (): void => {
		const {done, value} = actions.next();
		if (done) return;
		handle = setImmediate(next);
		store.dispatch(value, (performance.now() - last) / 1000);
		last = performance.now();
	};
	let handle = setImmediate(next);
	return () => clearImmediate(handle);
}

function* preparing({journey, rival, ready}: State, target: number): Generator<Action> {
	const walk = (step: number): unknown => [journey.trailTo(step), rival?.trailTo(step)];
	for (const done of inSlices(ready, target, stepsPerSlice(journey.knots), walk))
		yield {type: 'prepared', step: Math.round(done * target)};
}

function* searching(store: Store): Generator<Action> {
	while (store.live.search) yield {type: 'search'};
}

/** Carries on long seeks and searches between keys, and prepares the run so that most seeks are not long. */
export function useWork(store: Store, {journey, rival, goal, search}: State): void {
	const ahead = Math.min(journey.motions.steps, Math.floor(eagerMoves / Math.max(10, journey.knots)));
	const target = Math.max(ahead, goal);
	// Other journeys start the work afresh.
	useEffect(() => inBackground(store, preparing(store.live, target)), [store, journey, rival, target]);
	useEffect(() => search && inBackground(store, searching(store)), [store, search]);
}
