import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {promptHelp} from '../model/prompt.js';
import {isMarkVisited} from '../model/search.js';
import {isFinished, lastStep, type State} from '../model/state.js';
import {Row} from './row.js';

/** Some keys, and what they do. */
type KeyHint = [keys: string, action: string];

/** What to press in place of the arrows, where they cannot be drawn. */
const asciiKeys: Record<string, string> = {'←→': ', .', '↑↓': '+ -', '←→↑↓': 'arrows', '↓ ↑': 'j k'};

function Hint({hint: [keys, action]}: {hint: KeyHint}): ReactElement {
	const {ascii} = useHost().appearance;
	return (
		<Text>
			<Text color={useColours().accent}>{(ascii && asciiKeys[keys]) || keys}</Text>{' '}
			<Text dimColor>{action}</Text>
		</Text>
	);
}

function spaceAction(state: State): string {
	if (state.playing) return 'pause';
	if (state.direction < 0 && state.step > 0) return 'resume';
	return state.step === lastStep(state) ? 'replay' : 'play';
}

/** The most useful keys come first, because the row drops those that do not fit. */
// biome-ignore format: a table is easier to read when its rows are alike
function hintsFor(state: State): KeyHint[] {
	const {overlay, driving, tour, cameraMode} = state;
	if (overlay?.kind === 'rules') return [['↓ ↑', 'choose'], ['enter', 'compare']];
	if (overlay?.kind === 'help') return [['↓ ↑', 'more keys']];
	if (tour) return [['enter', 'next'], ['backspace', 'back'], ['esc', 'leave'], ['←→', 'step'], ['tab', 'knot'], ['space', spaceAction(state)]];
	const view: KeyHint[] = [['s', 'save'], ['e', 'panes'], cameraMode === 'follow' ? ['f', 'whole map'] : ['c', 'follow'], ['i o', 'zoom'], ['b', 'board style']];
	if (driving) return [['←→↑↓', 'move'], ['backspace', 'undo'], ['[ ]', 'knots'], ['x', 'mistakes'], ...view];
	if (isFinished(state)) return [['space', 'replay'], ['←', 'step back'], ['s', 'save'], ['x', 'mistakes'], ['w', 'tour'], ['[ ]', 'knots'], ...view.slice(1)];
	const comparing: KeyHint[] = state.stepBeforeComparing === undefined ? [] : [['n', 'next difference'], ['esc', 'back']];
	const visits: KeyHint[] = isMarkVisited(state) ? [['enter', 'first visit'], ['n', 'next visit']] : comparing;
	return [
		['space', spaceAction(state)], ['←→', 'step'], ...visits, ['↑↓', 'speed'], ['[ ]', 'knots'], ['tab', 'next knot'],
		['x', 'mistakes'], ['end', 'answers'], ['w', 'tour'], ...view,
	];
}

export function KeyHints({state}: {state: State}): ReactElement {
	const {overlay} = state;
	const isTyping = overlay?.kind === 'prompt';
	return (
		<Box paddingX={1} gap={2} height={1} justifyContent="space-between" overflowY="hidden">
			{isTyping ? (
				<Text dimColor wrap="truncate">
					{promptHelp(state)}
				</Text>
			) : (
				<Box flexGrow={1} aria-hidden={!overlay && !state.tour}>
					<Row>
						{hintsFor(state).map((hint) => (
							<Hint key={hint[0]} hint={hint} />
						))}
					</Row>
				</Box>
			)}
			<Box gap={2} flexShrink={0}>
				<Hint hint={overlay ? ['esc', 'close'] : ['?', 'help']} />
				{!isTyping && <Hint hint={['q', 'quit']} />}
			</Box>
		</Box>
	);
}
