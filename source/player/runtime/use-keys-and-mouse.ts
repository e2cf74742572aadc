/**
 * Ink's `useInput` treats several keys that arrive together as one key, throws on some function keys, and does
 * not support the mouse. So this hook reads the stream from `useStdin` itself.
 */
import {useStdin} from 'ink';
import {useLayoutEffect} from 'react';
import {type KeyOrMouseEvent, parseEvents} from '../../terminal/keys.js';
import type {Store} from './store.js';

const isDrag = (input: KeyOrMouseEvent | undefined): boolean =>
	input?.type === 'mouse' && input.kind === 'drag';

/** Dispatches every key that is typed, held or pasted, and every report from the mouse. */
export function useKeysAndMouse(store: Store): void {
	const {stdin} = useStdin();
	useLayoutEffect(() => {
		const read = (text: string | Buffer): void => {
			const inputs = parseEvents(String(text));
			for (const [index, input] of inputs.entries()) {
				// Of many drags in a row only the first and the last matter, unless they draw the head's path.
				const isBetweenDrags = [inputs[index - 1], input, inputs[index + 1]].every(isDrag);
				if (!isBetweenDrags || store.state.driving) store.dispatch(input);
			}
		};
		stdin.on('data', read);
		return () => void stdin.off('data', read);
	}, [stdin, store]);
}
