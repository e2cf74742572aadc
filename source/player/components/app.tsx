import {Box, useApp, useIsScreenReaderEnabled} from 'ink';
import {type ReactElement, useEffect} from 'react';
import {useBackgroundWork} from '../hooks/use-background-work.js';
import {useClock} from '../hooks/use-clock.js';
import {type Host, HostContext} from '../hooks/use-host.js';
import {useSaving} from '../hooks/use-saving.js';
import {smallestScreen} from '../model/layout.js';
import type {State} from '../model/state.js';
import type {Store} from '../runtime/store.js';
import {useKeysAndMouse} from '../runtime/use-keys-and-mouse.js';
import {useReleaseJourney} from '../runtime/use-release-journey.js';
import {useRenderedState} from '../runtime/use-rendered-state.js';
import {Footer} from './footer.js';
import {Header} from './header.js';
import {InfoLine} from './info-line.js';
import {Narration} from './narration.js';
import {ProgressBar} from './progress-bar.js';
import {Stage} from './stage.js';
import {StatusLine} from './status-line.js';
import {TooSmall} from './too-small.js';

/** The clock is a component of its own, so that starting and stopping it renders nothing else. */
function Clock({store}: {store: Store}): undefined {
	useClock(store);
}

function Player({state}: {state: State}): ReactElement {
	const {width, height} = state.screen;
	if (width < smallestScreen.width || height < smallestScreen.height) return <TooSmall width={width} />;
	return (
		<Box flexDirection="column" width={width} height={height}>
			<Header state={state} />
			<Stage state={state} />
			<ProgressBar state={state} />
			<InfoLine state={state} />
			<StatusLine state={state} />
			<Footer state={state} />
		</Box>
	);
}

/** A `recording` dispatches its own frames, and so has no clock. */
export function App({host, recording = false}: {host: Host; recording?: boolean}): ReactElement {
	const {store, saveFile} = host;
	const state = useRenderedState(store);
	const screenReader = useIsScreenReaderEnabled();
	const {exit} = useApp();

	useKeysAndMouse(store);
	useReleaseJourney(store, state.journey);
	useReleaseJourney(store, state.compared);
	useBackgroundWork(store, state);
	useSaving(store, saveFile, state.saves[0]);
	useEffect(() => {
		if (state.exit) exit();
	}, [state.exit, exit]);

	return (
		<HostContext value={host}>
			{!recording && <Clock store={store} />}
			{screenReader ? <Narration state={state} /> : <Player state={state} />}
		</HostContext>
	);
}
