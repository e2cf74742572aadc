import {Box, Text, useApp} from 'ink';
import {type ReactElement, useEffect} from 'react';
import {useBackgroundWork} from '../hooks/use-background-work.js';
import {useClock} from '../hooks/use-clock.js';
import {type Host, HostContext} from '../hooks/use-host.js';
import {useSaving} from '../hooks/use-saving.js';
import {layoutOf, smallestScreen, stageSize} from '../model/layout.js';
import type {State} from '../model/state.js';
import type {Store} from '../runtime/store.js';
import {useKeysAndMouse} from '../runtime/use-keys-and-mouse.js';
import {useReleaseJourney} from '../runtime/use-release-journey.js';
import {useRenderedState} from '../runtime/use-rendered-state.js';
import {BoardPane} from './board-pane.js';
import {Help} from './help.js';
import {KeyHints} from './key-hints.js';
import {MessageLine} from './message-line.js';
import {MotionsPane} from './motions-pane.js';
import {RuleList} from './rule-list.js';
import {SourcePane} from './source-pane.js';
import {StatusLine} from './status-line.js';
import {StepPane} from './step-pane.js';

/** The clock is a component of its own, so that starting and stopping it renders nothing else. */
function Clock({store}: {store: Store}): undefined {
	useClock(store);
}

function Panes({state}: {state: State}): ReactElement {
	const {columns, board, motions, step, below} = layoutOf(state);
	const motionsPane = motions && <MotionsPane state={state} size={motions} />;
	const DetailPane = state.compared?.linesAt ? SourcePane : StepPane;
	return (
		<Box flexWrap="wrap">
			{columns === 3 && motionsPane}
			<BoardPane state={state} size={board} />
			<Box flexDirection="column">
				{columns === 2 && motionsPane}
				{step && <DetailPane state={state} size={step} />}
			</Box>
			{below && <DetailPane state={state} size={below} />}
		</Box>
	);
}

function TooSmall({width}: {width: number}): ReactElement {
	const needed = `needs ${smallestScreen.width}x${smallestScreen.height}`;
	const messages = [`Window too small: ${needed}. q quits`, `Too small: ${needed}`, 'Too small', 'small'];
	return <Text>{messages.find((text) => text.length <= width) ?? '!'}</Text>;
}

function Player({state}: {state: State}): ReactElement {
	const {screen, overlay} = state;
	if (screen.width < smallestScreen.width || screen.height < smallestScreen.height)
		return <TooSmall width={screen.width} />;
	return (
		<Box flexDirection="column" {...screen}>
			{overlay?.kind === 'help' && <Help state={state} page={overlay.page} />}
			{overlay?.kind === 'rules' && <RuleList index={overlay.index} size={stageSize(state)} />}
			{(!overlay || overlay.kind === 'prompt') && <Panes state={state} />}
			<MessageLine state={state} />
			<StatusLine state={state} />
			<KeyHints state={state} />
		</Box>
	);
}

/** A `recording` dispatches its own frames, and so has no clock. */
export function App({host, recording = false}: {host: Host; recording?: boolean}): ReactElement {
	const {store, saveFile} = host;
	const state = useRenderedState(store);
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
			<Player state={state} />
		</HostContext>
	);
}
