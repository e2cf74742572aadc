import {useStdin} from 'ink';
import {useLayoutEffect} from 'react';
import {type Input, inputsIn} from '../../terminal/keys.js';
import type {Store} from './store.js';

const isDrag = (input: Input | undefined): boolean => input?.type === 'mouse' && input.kind === 'drag';

/** Dispatches every key that is typed, held or pasted, and what the mouse does. */
export function useKeysAndMouse(store: Store): void {
	const {stdin} = useStdin();
	useLayoutEffect(() => {
		const read = (text: string | Buffer): void => {
			const inputs = inputsIn(String(text));
			for (const [index, input] of inputs.entries()) {
				// Of a flood of drags only the first and the last matter, unless they are drawing the head's path.
				const passedOver = [index - 1, index, index + 1].every((each) => isDrag(inputs[each]));
				if (!passedOver || store.live.driving) store.dispatch(input);
			}
		};
		stdin.on('data', read);
		return () => void stdin.off('data', read);
	}, [stdin, store]);
}
