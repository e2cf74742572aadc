import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {explained} from '../model/explanation.js';
import type {State} from '../model/state.js';
import {LiveText} from './live-text.js';
import {Panel} from './panel.js';

export function ExplainPanel({state, size}: {state: State; size: Size}): ReactElement {
	const {look} = useHost();
	const {rope, differs} = useColours();
	const {header, rows, notes} = explained(
		state,
		{width: size.width - 4, height: size.height - 2},
		look.ascii,
	);
	return (
		<Panel title={`Step ${state.step}, knot by knot`} {...size}>
			<Text dimColor wrap="truncate">
				{header}
			</Text>
			{rows.map(({knot, name, text, tone}) => (
				<Box key={knot} gap={1}>
					<Box flexShrink={0}>
						<Text bold color={rope}>
							{name}
						</Text>
					</Box>
					<LiveText dimColor={tone === 'still'} color={tone === 'notable' ? differs : undefined}>
						{text}
					</LiveText>
				</Box>
			))}
			{notes.map((note, row) => (
				<LiveText key={row}>{note}</LiveText>
			))}
		</Panel>
	);
}
