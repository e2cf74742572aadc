import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {comparisonLines, legendLines, titleOf} from '../../rope/comparison.js';
import {type Journey, trailStep, visitedText} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {useColours, useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {hasGlyphs} from '../model/view.js';
import {LiveText} from '../runtime/live-text.js';
import {Notes} from './info-line.js';
import {useBorder} from './panel.js';
import {Viewport} from './viewport.js';

/** Two ropes side by side under their names, and below them how they differ. The words give way in a low `height`. */
export function Comparison({
	state,
	compared,
	height,
}: {
	state: State;
	compared: Journey;
	height: number;
}): ReactElement {
	const {accent, differs} = useColours();
	const {journey} = state;
	const lines = comparisonLines(journey, compared, state);
	const legend = useHost().appearance.filled
		? legendLines(compared, 'Pink', 'Grey')
		: hasGlyphs(state)
			? legendLines(compared, '×', '')
			: [];
	const width = Math.floor((state.screen.width - 1) / 2);
	return (
		<Box flexDirection="column" flexGrow={1}>
			<Box gap={1} flexShrink={0}>
				{[journey, compared].map((each, side) => (
					<Box key={side} width={width} paddingX={1} flexDirection="column">
						<Box gap={2} justifyContent="space-between">
							<Text bold color={each.source === standard ? accent : differs} wrap="truncate">
								{titleOf(each)}
							</Text>
							<Box flexShrink={0}>
								<LiveText>{visitedText(each, trailStep(each, state))}</LiveText>
							</Box>
						</Box>
						{height > 22 && <Text dimColor>{each.source.description}</Text>}
					</Box>
				))}
			</Box>
			<Box flexGrow={1}>
				<Viewport name="board" width={width} />
				<Box {...useBorder()} width={1} borderTop={false} borderBottom={false} borderRight={false} />
				<Viewport name="compared" width={width} />
				<Notes state={state} />
			</Box>
			{height > 10 && (
				<Box flexDirection="column" height={3} flexShrink={0} paddingX={1}>
					{lines.map((line, row) => (
						<LiveText key={row} bold={row === 0}>
							{line}
						</LiveText>
					))}
					{lines.length === 1 &&
						legend.map((line) => (
							<Text key={line} dimColor wrap="truncate">
								{line}
							</Text>
						))}
				</Box>
			)}
		</Box>
	);
}
