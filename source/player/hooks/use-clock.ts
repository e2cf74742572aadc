import {useEffect, useSyncExternalStore} from 'react';
import {maxGlideSpeed} from '../model/speeds.js';
import {isAnimating, type State} from '../model/state.js';
import {boardStyleOf} from '../model/view.js';
import type {Store} from '../runtime/store.js';

/** A little under a sixtieth and a thirtieth of a second, since timers only ever run late. */
const tickMilliseconds = {smooth: 15, slow: 32};
/** A longer gap between ticks means that the process was suspended, so that time is not played. */
const longestTickSeconds = 1;

/** Pixels cost more to draw than characters, and are worth 60 frames a second only where something glides. */
function intervalFor(state: State): number | undefined {
	if (!isAnimating(state)) return undefined;
	const glides = state.transition || state.glide || state.speed <= maxGlideSpeed;
	return boardStyleOf(state) === 'pixels' && !glides ? tickMilliseconds.slow : tickMilliseconds.smooth;
}

/** Dispatches a tick about 60 times a second while anything moves. When nothing does, there is no timer. */
export function useClock(store: Store): void {
	const interval = useSyncExternalStore(store.subscribe, () => intervalFor(store.state));
	useEffect(() => {
		if (!interval) return undefined;
		let last = performance.now();
		const timer = setInterval(() => {
			const now = performance.now();
			const seconds = Math.min((now - last) / 1000, longestTickSeconds);
			last = now;
			store.dispatch({type: 'tick', seconds}, seconds);
		}, interval);
		return () => clearInterval(timer);
	}, [store, interval]);
}
