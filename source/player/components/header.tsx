import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {escapeCharacter, escapeControls} from '../../common/text.js';
import {useColours, useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {warnings, whereabouts} from '../model/status.js';
import {LiveText} from '../runtime/live-text.js';

const shortestName = 8;

/** The input's name and anything unusual about the rope; then the motion and where the head is. */
export function Header({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	const {differs} = useColours();
	const separator = appearance.symbol(' · ', ' | ');
	const name = appearance.ascii
		? escapeControls(state.name).replace(/[^ -~]/gu, escapeCharacter)
		: escapeControls(state.name);
	const warning = warnings(state).join(separator);
	return (
		<Box paddingX={1} height={1}>
			{/* The name takes what room is left. */}
			<Box flexGrow={1} flexShrink={0} flexBasis={shortestName + warning.length} gap={2}>
				<Text bold wrap="truncate">
					{name}
				</Text>
				{warning && (
					<Box flexShrink={0}>
						<Text bold color={differs}>
							{warning}
						</Text>
					</Box>
				)}
			</Box>
			{/* Spaces, and not a gap, so that they cut off a name which Ink has measured wrongly. */}
			<LiveText>{`  ${whereabouts(state).join(separator)}`}</LiveText>
		</Box>
	);
}
