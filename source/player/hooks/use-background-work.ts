import {useEffect} from 'react';
import {inSlices} from '../../common/work.js';
import {otherPartOf} from '../../rope/journey.js';
import {findFirstDifference} from '../../rope/search.js';
import {visitsOf} from '../../rope/visits.js';
import {stepsPerSlice} from '../../rope/walker.js';
import type {PlayerEvent} from '../model/reducer.js';
import {hasAnswer, isCountingVisits, lastStep, type State} from '../model/state.js';
import type {Store} from '../runtime/store.js';

/** Does one slice of work each time it is resumed, and yields an event if there is anything to report. */
type Job = Generator<PlayerEvent | undefined, void>;

/** A run is computed before it is needed, up to this many moves of a knot: two million steps of ten knots. */
const movesComputedAhead = 20_000_000;

/** Runs one slice on each turn of the event loop, so that keys are handled in between. Returns a way to stop. */
function start(store: Store, job: Job): () => void {
	const {journey, compared} = store.state;
	let last = performance.now();
	const runSlice = (): void => {
		// A key may have replaced the journeys before React has stopped this job.
		if (store.state.journey !== journey || store.state.compared !== compared) return;
		const {done, value: event} = job.next();
		if (done) return;
		handle = setImmediate(runSlice);
		if (event) store.dispatch(event, (performance.now() - last) / 1000);
		last = performance.now();
	};
	let handle = setImmediate(runSlice);
	return () => clearImmediate(handle);
}

function* prepare({journey, compared, computed}: State, target: number): Job {
	const slice = stepsPerSlice(journey.knots);
	const computeTo = (step: number): void => {
		journey.trailTo(step);
		compared?.trailTo(step);
	};
	for (const done of inSlices(computed.ropes, target, slice, computeTo))
		yield {type: 'prepared', step: Math.round(done * target)};
}

function* countVisits(state: State): Job {
	const steps = lastStep(state);
	for (const done of visitsOf(state.journey).prepare(steps))
		yield {type: 'counted', step: Math.round(done * steps)};
}

function* compare({journey, compared, firstDifference}: State): Job {
	if (!compared || firstDifference !== undefined) return;
	const work = findFirstDifference(journey, compared);
	let slice = work.next();
	for (; !slice.done; slice = work.next()) yield;
	yield {type: 'compared', firstDifference: slice.value};
}

function* computeOtherPart({journey}: State): Job {
	const other = otherPartOf(journey);
	for (const _ of other.prepare(journey.motions.steps)) yield;
	yield {type: 'other-part', journey: other};
}

function* search(store: Store): Job {
	while (store.state.search) yield {type: 'search'};
}

/** Runs the work that is too long for the reducer: computing the run, counting visits, comparing and searching. */
export function useBackgroundWork(store: Store, state: State): void {
	const {journey, compared} = state;
	const stepsAhead = Math.floor(movesComputedAhead / Math.max(10, journey.knots));
	const target = Math.max(state.targetStep, Math.min(lastStep(state), stepsAhead));
	const counting = isCountingVisits(state);
	const needsOtherPart = hasAnswer(state) && !state.otherPart;

	useEffect(() => start(store, prepare(store.state, target)), [store, journey, compared, target]);
	useEffect(() => start(store, compare(store.state)), [store, journey, compared]);
	useEffect(
		() => (counting ? start(store, countVisits(store.state)) : undefined),
		[store, journey, compared, counting],
	);
	useEffect(
		() => (needsOtherPart ? start(store, computeOtherPart(store.state)) : undefined),
		[store, journey, needsOtherPart],
	);
	useEffect(() => state.search && start(store, search(store)), [store, state.search]);
}
