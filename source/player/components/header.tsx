import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useEscape} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {position, warnings} from '../model/status.js';
import {LiveText} from '../runtime/live-text.js';

const minNameWidth = 8;

/** The input's name and any warning on the left; the motion and the head's position on the right. */
export function Header({state}: {state: State}): ReactElement {
	const {wrong} = useColours();
	const escaped = useEscape();
	const warning = warnings(state).join(', ');
	return (
		<Box paddingX={1} height={1}>
			<Box flexGrow={1} flexShrink={0} flexBasis={minNameWidth + warning.length} gap={2}>
				<Text wrap="truncate">
					<Text bold>{escaped(state.name)}</Text>
					{state.subtitle && <Text dimColor>{`  ${state.subtitle}`}</Text>}
				</Text>
				{warning && (
					<Box flexShrink={0}>
						<Text bold color={wrong}>
							{warning}
						</Text>
					</Box>
				)}
			</Box>
			{/* Leading spaces, unlike a gap, overwrite the end of a name that is wider than Ink measured. */}
			<LiveText>{`  ${position(state).join('  ')}`}</LiveText>
		</Box>
	);
}
