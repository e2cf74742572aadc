import {useEffect} from 'react';
import type {Store} from '../store.js';

/** A little under a sixtieth of a second, since timers only ever run late. */
const tickMilliseconds = 15;
/** A longer silence means that the process was suspended, and is not made up for. */
const longestTickSeconds = 1;

/** Ticks while `running`. Steps come due by elapsed time, so the speed holds when frames are dropped. */
export function useClock(store: Store, running: boolean): void {
	useEffect(() => {
		if (!running) return undefined;
		let last = performance.now();
		let due = 0;
		const timer = setInterval(() => {
			const now = performance.now();
			const seconds = Math.min((now - last) / 1000, longestTickSeconds);
			last = now;
			due += seconds * store.live.speed;
			const steps = Math.floor(due);
			due -= steps;
			store.dispatch({type: 'tick', steps, seconds}, seconds);
		}, tickMilliseconds);
		return () => clearInterval(timer);
	}, [store, running]);
}
