import {Box, useApp, useIsScreenReaderEnabled} from 'ink';
import {type ReactElement, useEffect, useSyncExternalStore} from 'react';
import {useWork} from '../hooks/use-background-work.js';
import {useClock} from '../hooks/use-clock.js';
import {type Host, HostContext} from '../hooks/use-host.js';
import {smallestScreen} from '../model/limits.js';
import type {Store} from '../runtime/store.js';
import {useKeysAndMouse} from '../runtime/use-keys-and-mouse.js';
import {Footer} from './footer.js';
import {Header} from './header.js';
import {Narration} from './narration.js';
import {ProgressBar} from './progress-bar.js';
import {Stage} from './stage.js';
import {StatusLine} from './status-line.js';
import {TooSmall} from './too-small.js';

/** A component of its own, so that starting and stopping renders nothing else. */
function Clock({store}: {store: Store}): undefined {
	useClock(store);
}

/** A `recording` has cues in place of the clock. */
export function App({host, recording = false}: {host: Host; recording?: boolean}): ReactElement {
	const {store} = host;
	const state = useSyncExternalStore(store.subscribe, () => store.shown);
	const screenReader = useIsScreenReaderEnabled();
	const {exit} = useApp();

	useKeysAndMouse(store);
	useWork(store, state);
	useEffect(() => {
		if (state.exit) exit();
	}, [state.exit, exit]);

	const {width, height} = state.screen;
	const fits = width >= smallestScreen.width && height >= smallestScreen.height;
	return (
		<HostContext value={host}>
			{!recording && <Clock store={store} />}
			{screenReader && <Narration state={state} />}
			{!screenReader && !fits && <TooSmall size={state.screen} />}
			{!screenReader && fits && (
				<Box flexDirection="column" width={width} height={height}>
					<Header state={state} />
					<Stage state={state} />
					<ProgressBar state={state} />
					<StatusLine state={state} />
					<Footer state={state} />
				</Box>
			)}
		</HostContext>
	);
}
