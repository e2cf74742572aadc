/**
 * React keeps old props and state alive for a while after a render. An old state holds a journey, whose trail
 * can take hundreds of megabytes, so a journey that has been replaced is told to release it.
 */
import {useEffect} from 'react';
import type {Journey} from '../../rope/journey.js';
import type {Store} from './store.js';

export function useReleaseJourney(store: Store, journey: Journey | undefined): void {
	useEffect(
		() => () => {
			if (journey !== store.state.journey && journey !== store.state.compared) journey?.forget?.();
		},
		[store, journey],
	);
}
