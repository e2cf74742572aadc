import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {activity, statusFields} from '../model/status.js';
import {LiveText} from '../runtime/live-text.js';
import {Row} from './row.js';

export function StatusLine({state}: {state: State}): ReactElement {
	const {accent, rope} = useColours();
	return (
		<Box paddingLeft={1}>
			<Row>
				<Text bold color={state.playing || state.driving ? accent : rope}>
					{activity(state)}
				</Text>
				{statusFields(state).map(({name, value}) => (
					<Box key={name} gap={1}>
						<Text dimColor>{name}</Text>
						<LiveText bold={name === 'visited'} color={name === 'visited' ? accent : undefined}>
							{value}
						</LiveText>
					</Box>
				))}
			</Row>
		</Box>
	);
}
