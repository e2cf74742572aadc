import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import {useHost} from '../context.js';
import type {State} from '../state.js';
import {activity, type Fact, facts} from '../status.js';
import {LiveText} from './live-text.js';

export function StatusLine({state}: {state: State}): ReactElement {
	const {size} = useHost();
	const word = activity(state);
	const fits = (list: Fact[]): boolean =>
		list.reduce((sum, {name, value}) => sum + name.length + value.length + 3, word.length + 1) <= size.width;
	// When room runs out, the commas go first, and then whole facts from the right.
	const shown = fits(facts(state)) ? facts(state) : facts(state, String);
	while (shown.length > 1 && !fits(shown)) shown.pop();

	return (
		<Box paddingLeft={1} gap={2}>
			<LiveText bold paint={state.playing || state.driving ? paint.accent : paint.rope}>
				{word}
			</LiveText>
			{shown.map(({name, value}) => (
				<Box key={name} gap={1} flexShrink={0}>
					<LiveText dimColor>{name}</LiveText>
					<LiveText bold={name === 'visited'} paint={name === 'visited' ? paint.accent : undefined}>
						{value}
					</LiveText>
				</Box>
			))}
		</Box>
	);
}
