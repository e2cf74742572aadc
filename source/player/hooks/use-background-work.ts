import {setFlagsFromString} from 'node:v8';
import {runInNewContext} from 'node:vm';
import {useEffect} from 'react';
import {inSlices} from '../../common/work.js';
import {visitsOf} from '../../rope/visits.js';
import {stepsPerSlice} from '../../rope/walker.js';
import type {Action} from '../model/reducer.js';
import {hasVisits, lastStep, type State, wantsVisits} from '../model/state.js';
import type {Store} from '../runtime/store.js';

/** A run is worked out ahead of need up to this many moves of a knot: two million steps of ten knots. */
const eagerMoves = 20_000_000;

/** Dispatches one action on each turn of the event loop, so that keys get in between. Returns a way to stop. */
function inBackground(store: Store, actions: Iterator<Action>): () => void {
	const {journey, compared} = store.live;
	let last = performance.now();
	const next = (): void => {
		// A key may have replaced the journeys before React has called this work off.
		if (store.live.journey !== journey || store.live.compared !== compared) return;
		const {done, value} = actions.next();
		if (done) return;
		handle = setImmediate(next);
		store.dispatch(value, (performance.now() - last) / 1000);
		last = performance.now();
	};
	let handle = setImmediate(next);
	return () => clearImmediate(handle);
}

/** A long trail is a few huge arrays, and V8 would let a new one grow in full before it freed the last. */
function collectGarbage(): void {
	setFlagsFromString('--expose-gc');
	runInNewContext('gc')();
}

function* preparing({journey, compared, preparedStep}: State, target: number): Generator<Action> {
	const slice = stepsPerSlice(journey.knots);
	const walk = (step: number): void => {
		if (target > 2e6 && step > slice && step % 1e6 < slice) collectGarbage();
		journey.trailTo(step);
		compared?.trailTo(step);
	};
	for (const done of inSlices(preparedStep, target, slice, walk))
		yield {type: 'prepared', step: Math.round(done * target)};
}

function* counting(state: State): Generator<Action> {
	const steps = lastStep(state);
	for (const done of visitsOf(state.journey).prepare(steps))
		yield {type: 'counted', step: Math.round(done * steps)};
}

function* searching(store: Store): Generator<Action> {
	while (store.live.search) yield {type: 'search'};
}

/** Carries on long seeks, searches and counts, and prepares the run so that most seeks are not long. */
export function useWork(store: Store, state: State): void {
	const {journey, compared, targetStep, search} = state;
	const target = Math.max(
		targetStep,
		Math.min(lastStep(state), Math.floor(eagerMoves / Math.max(10, journey.knots))),
	);
	const counts = wantsVisits(state) && !hasVisits(state);
	// React holds on to old states for a while, and with them a trail that may be hundreds of megabytes.
	useEffect(() => () => void (store.live.journey !== journey && journey.forget?.()), [store, journey]);
	useEffect(() => () => void (store.live.compared !== compared && compared?.forget?.()), [store, compared]);
	useEffect(() => inBackground(store, preparing(store.live, target)), [store, journey, compared, target]);
	useEffect(
		() => (counts ? inBackground(store, counting(store.live)) : undefined),
		[store, journey, compared, counts],
	);
	useEffect(() => search && inBackground(store, searching(store)), [store, search]);
}
