import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {shortLabel} from '../model/bindings.js';
import {bindingsFor, modeOf} from '../model/keymap.js';
import type {State} from '../model/state.js';
import {isDone, message} from '../model/status.js';
import {LiveText} from '../runtime/live-text.js';
import {Row} from './row.js';

/** Hints of this rank or lower keep their place at the right, whatever else must go. */
const essential = 1;

/** The prompt or a message, then the keys, the most useful first. */
export function Footer({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	const {accent, rope} = useColours();
	const hints = bindingsFor(modeOf(state))
		.flatMap(({hint, ...binding}) => {
			const text = typeof hint?.text === 'function' ? hint.text(state) : hint?.text;
			return hint && text ? {keys: shortLabel(binding, appearance.ascii), text, rank: hint.rank} : [];
		})
		.sort((a, b) => a.rank - b.rank);
	const shown = (list: typeof hints): ReactElement[] =>
		list.map(({keys, text}) => (
			<Text key={keys}>
				<Text color={accent}>{keys}</Text> <Text dimColor>{text}</Text>
			</Text>
		));
	const lead = message(state, '▏');
	return (
		<Box paddingX={1} gap={2} height={1}>
			<Row>
				{lead && (
					<LiveText bold color={isDone(state) && !state.notice ? rope : undefined}>
						{lead}
					</LiveText>
				)}
				{shown(hints.filter(({rank}) => rank > essential))}
			</Row>
			<Box gap={2} flexShrink={0}>
				{shown(hints.filter(({rank}) => rank <= essential))}
			</Box>
		</Box>
	);
}
