/**
 * React keeps old props and state alive for a while after a render. An old state holds a journey, whose trail
 * can take hundreds of megabytes, so a journey that has been replaced is told to release it.
 */
import {setFlagsFromString} from 'node:v8';
import {runInNewContext} from 'node:vm';
import {useEffect} from 'react';
import type {Journey} from '../../rope/journey.js';
import type {Store} from './store.js';

/** A run of fewer steps has a trail too small to matter. */
const longRunSteps = 2_000_000;

/** V8 would let the next trail grow in full before it freed the last, and two together break the memory limit. */
function collectGarbage(): void {
	setFlagsFromString('--expose-gc');
	runInNewContext('gc')();
}

export function useReleaseJourney(store: Store, journey: Journey | undefined): void {
	useEffect(
		() => () => {
			if (!journey || journey === store.live.journey || journey === store.live.compared) return;
			journey.forget?.();
			if (journey.motions.steps > longRunSteps) collectGarbage();
		},
		[store, journey],
	);
}
