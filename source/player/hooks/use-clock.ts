import {useEffect, useSyncExternalStore} from 'react';
import {isAnimating} from '../model/state.js';
import type {Store} from '../runtime/store.js';

/** A little under a sixtieth of a second, since timers only ever run late. */
const tickMilliseconds = 15;
/** A longer gap between ticks means that the process was suspended, so that time is not played. */
const longestTickSeconds = 1;

/** Dispatches a tick about 60 times a second while anything moves. When nothing does, there is no timer. */
export function useClock(store: Store): void {
	const running = useSyncExternalStore(store.subscribe, () => isAnimating(store.state));
	useEffect(() => {
		if (!running) return undefined;
		let last = performance.now();
		const timer = setInterval(() => {
			const now = performance.now();
			const seconds = Math.min((now - last) / 1000, longestTickSeconds);
			last = now;
			store.dispatch({type: 'tick', seconds}, seconds);
		}, tickMilliseconds);
		return () => clearInterval(timer);
	}, [store, running]);
}
