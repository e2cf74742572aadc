import {useStdin} from 'ink';
import {useLayoutEffect} from 'react';
import {keyDecoder} from '../../terminal/keys.js';
import type {Store} from '../store.js';

/** Dispatches every key that is typed, held or pasted. */
export function useKeys({dispatch}: Store): void {
	const {stdin} = useStdin();
	useLayoutEffect(() => {
		const decode = keyDecoder((key) => dispatch({type: 'key', key}));
		stdin.on('data', decode);
		return () => void stdin.off('data', decode);
	}, [stdin, dispatch]);
}
