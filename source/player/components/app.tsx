import {Box, useApp, useIsScreenReaderEnabled} from 'ink';
import {type ReactElement, useEffect, useSyncExternalStore} from 'react';
import {useClock} from '../hooks/use-clock.js';
import {type Host, HostContext} from '../hooks/use-host.js';
import {useKeys} from '../hooks/use-keys.js';
import {useWork} from '../hooks/use-work.js';
import {smallestScreen} from '../model/limits.js';
import {Footer} from './footer.js';
import {Header} from './header.js';
import {Narration} from './narration.js';
import {ProgressBar} from './progress-bar.js';
import {Stage} from './stage.js';
import {StatusLine} from './status-line.js';
import {TooSmall} from './too-small.js';

/** The header, the progress bar, the status and the footer. */
const fixedRows = 4;

type Props = {
	host: Host;
	/** For a recording, which sends its own ticks. */
	manualClock?: boolean;
};

export function App({host, manualClock = false}: Props): ReactElement {
	const {store, size} = host;
	const state = useSyncExternalStore(store.subscribe, () => store.shown);
	const screenReader = useIsScreenReaderEnabled();
	const {exit} = useApp();

	useKeys(store);
	useClock(store, state.playing && !manualClock);
	useWork(store, state);
	useEffect(() => {
		if (state.exit) exit();
	}, [state.exit, exit]);

	if (screenReader) return <Narration state={state} />;
	if (size.width < smallestScreen.width || size.height < smallestScreen.height)
		return <TooSmall size={size} />;
	return (
		<HostContext value={host}>
			<Box flexDirection="column" width={size.width} height={size.height}>
				<Header state={state} />
				<Stage state={state} room={{width: size.width, height: size.height - fixedRows}} />
				<ProgressBar state={state} />
				<StatusLine state={state} />
				<Footer state={state} />
			</Box>
		</HostContext>
	);
}
