import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {heatSteps, paint} from '../../board/palette.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {historyNote, turnNote} from '../model/messages.js';
import type {State} from '../model/state.js';
import {hasGlyphs} from '../model/view.js';
import {Canvas} from '../runtime/canvas.js';
import {LiveText} from '../runtime/live-text.js';

function Legend({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	if (!appearance.filled && !hasGlyphs(state))
		return <Text wrap="truncate">Zoom in (i) to see the visits to each cell</Text>;
	return (
		<Text wrap="truncate">
			visits
			{heatSteps.map(({least, glyph}, index) => (
				<Text key={least}>
					{'  '}
					<Text color={appearance.inkColour(paint.heat + index)}>
						{appearance.filled ? '██' : `${glyph}:`}
					</Text>{' '}
					{least}
					{heatSteps[index + 1]?.least === least + 1 ? '' : '+'}
				</Text>
			))}
		</Text>
	);
}

/** Lines over the foot of the board: a knot's turn, a cell's history, and what the colours mean. */
export function Notes({state}: {state: State}): ReactElement {
	const {accent} = useColours();
	// An open explanation already has the knot's line.
	const lines = [state.explaining ? undefined : turnNote(state), historyNote(state)].filter(
		(line) => line !== undefined,
	);
	return (
		<Box
			position="absolute"
			width="100%"
			height="100%"
			flexDirection="column"
			justifyContent="flex-end"
			alignItems="flex-start"
		>
			{lines.map((line, row) => (
				<Canvas key={row}>
					<Box paddingX={1}>
						<LiveText bold color={accent}>
							{line}
						</LiveText>
					</Box>
				</Canvas>
			))}
			{state.colouring === 'visits' && (
				<Canvas>
					<Box paddingX={1}>
						<Legend state={state} />
					</Box>
				</Canvas>
			)}
		</Box>
	);
}
