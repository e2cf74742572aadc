import {Box, Spacer, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {promptHelp} from '../model/prompt.js';
import {isMarkVisited} from '../model/search.js';
import {lastStep, type State} from '../model/state.js';
import {Row} from './row.js';

/** What to press in place of the arrows, where they cannot be drawn. */
const asciiKeys: Record<string, string> = {'←→': ', .', '↑↓': '+ -', '←→↑↓': 'arrows'};

function Hint({keys, children}: {keys: string; children: string}): ReactElement {
	const {ascii} = useHost().appearance;
	const {accent} = useColours();
	return (
		<Text>
			<Text color={accent}>{(ascii && asciiKeys[keys]) || keys}</Text> <Text dimColor>{children}</Text>
		</Text>
	);
}

function spaceAction(state: State): string {
	if (state.playing) return 'pause';
	if (state.direction < 0 && state.step > 0) return 'resume';
	return state.step === lastStep(state) ? 'replay' : 'play';
}

/** The most useful keys come first, because the row drops those that do not fit. */
function BoardHints({state}: {state: State}): ReactElement {
	const {driving, playing, cameraMode} = state;
	const hasVisitsToFind = !driving && isMarkVisited(state);
	return (
		<Row>
			{driving && <Hint keys="←→↑↓">move</Hint>}
			{driving && <Hint keys="backspace">undo</Hint>}
			{!driving && <Hint keys="space">{spaceAction(state)}</Hint>}
			{!driving && <Hint keys="←→">step</Hint>}
			{hasVisitsToFind && <Hint keys="enter">first visit</Hint>}
			{hasVisitsToFind && <Hint keys="n">next visit</Hint>}
			{!driving && state.compared?.sourceLineAt && <Hint keys="tab">next knot</Hint>}
			{!driving && <Hint keys="↑↓">speed</Hint>}
			<Hint keys="[ ]">knots</Hint>
			{cameraMode === 'free' && <Hint keys="c">follow</Hint>}
			<Hint keys="x">mistakes</Hint>
			<Hint keys="s">save</Hint>
			{!driving && state.step < lastStep(state) && <Hint keys="end">answer</Hint>}
			<Hint keys="e">explain</Hint>
			{cameraMode === 'fit' ? <Hint keys="c">follow</Hint> : <Hint keys="f">whole map</Hint>}
			<Hint keys="i o">zoom</Hint>
			{!driving && !playing && !state.compared?.sourceLineAt && <Hint keys="tab">next knot</Hint>}
			<Hint keys="b">board style</Hint>
		</Row>
	);
}

function Hints({state}: {state: State}): ReactElement {
	const {ascii} = useHost().appearance;
	switch (state.overlay?.kind) {
		case 'prompt':
			return (
				<Text dimColor wrap="truncate">
					{promptHelp(state)}
				</Text>
			);
		case 'rules':
			return (
				<Row>
					<Hint keys={ascii ? 'k j' : '↑↓'}>choose</Hint>
					<Hint keys="enter">compare</Hint>
				</Row>
			);
		case 'help':
			return <Spacer />;
		default:
			return <BoardHints state={state} />;
	}
}

export function Footer({state}: {state: State}): ReactElement {
	const {overlay} = state;
	return (
		<Box paddingX={1} gap={2} height={1} justifyContent="space-between" overflowY="hidden">
			<Hints state={state} />
			<Box gap={2} flexShrink={0}>
				{overlay ? <Hint keys="esc">close</Hint> : <Hint keys="?">help</Hint>}
				{overlay?.kind !== 'prompt' && <Hint keys="q">quit</Hint>}
			</Box>
		</Box>
	);
}
