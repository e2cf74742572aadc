import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {type Journey, visitedAt} from '../../rope/journey.js';
import {useColours} from '../hooks/use-host.js';
import {comparisonLines} from '../model/comparison.js';
import type {State} from '../model/state.js';
import {LiveText} from './live-text.js';
import {useBorder} from './panel.js';
import {Viewport} from './viewport.js';

/** Two ropes side by side under their rules, and below them how they differ. */
export function Comparison({
	state: {journey, step},
	rival,
	size,
}: {
	state: State;
	rival: Journey;
	size: Size;
}): ReactElement {
	const {accent, differs} = useColours();
	const width = Math.floor((size.width - 1) / 2);
	return (
		<Box flexDirection="column" flexGrow={1}>
			<Box gap={1}>
				{[journey, rival].map((each, side) => (
					<Box key={side} width={width} paddingX={1} flexDirection="column">
						<Box gap={2}>
							<Text bold color={side ? differs : accent} wrap="truncate">
								{each.source.id}
							</Text>
							<LiveText>{`visited ${visitedAt(each, step)}`}</LiveText>
						</Box>
						{size.height > 14 && <Text dimColor>{each.source.description}</Text>}
					</Box>
				))}
			</Box>
			<Box flexGrow={1}>
				<Box width={width}>
					<Viewport />
				</Box>
				<Box {...useBorder()} width={1} borderTop={false} borderBottom={false} borderRight={false} />
				<Box width={width}>
					<Viewport rival />
				</Box>
			</Box>
			{size.height > 10 && (
				<Box flexDirection="column" height={3} paddingX={1}>
					{comparisonLines(journey, rival, step).map((line, row) => (
						<LiveText key={row} bold={row === 0}>
							{line}
						</LiveText>
					))}
				</Box>
			)}
		</Box>
	);
}
