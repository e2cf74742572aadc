import {Box, Text, useIsScreenReaderEnabled} from 'ink';
import type {ReactElement} from 'react';
import {legendSamples} from '../../board/legend.js';
import {trailOwner} from '../../rope/explain.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {bindingLabel} from '../model/bindings.js';
import {type HelpLine, helpColumnWidth, introductionRows} from '../model/help.js';
import {helpPagesOf} from '../model/keymap.js';
import {stageSize} from '../model/layout.js';
import type {State} from '../model/state.js';
import {boardStyleOf} from '../model/view.js';
import {Pane} from './pane.js';

const keyColumnWidth = 10;

function KeyLine({line}: {line: HelpLine}): ReactElement {
	const {appearance} = useHost();
	const {accent, rope} = useColours();
	if (typeof line === 'string')
		return (
			<Text bold color={rope}>
				{line || ' '}
			</Text>
		);
	return (
		<Text wrap="truncate">
			<Text color={accent}>{bindingLabel(line, appearance.ascii).padEnd(keyColumnWidth)}</Text>
			{line.help}
		</Text>
	);
}

function Introduction({state}: {state: State}): ReactElement {
	const appearance = useHost().appearance.forBoard(boardStyleOf(state));
	const {head, tail, start, visited} = legendSamples(state.journey.knots, appearance);
	return (
		<Box flexDirection="column" height={introductionRows} overflowY="hidden">
			<Text>
				Advent of Code 2022, day 9. The head follows the motions, and each knot follows the one before it. The
				answer is how many cells the tail visits.
			</Text>
			<Box marginTop={1} aria-hidden>
				<Text>{`${head} head   ${tail} tail   ${start} start   ${visited} visited by ${trailOwner(state.journey)}`}</Text>
			</Box>
		</Box>
	);
}

export function Help({state, page}: {state: State; page: number}): ReactElement {
	const pages = helpPagesOf(state);
	// The window may have grown since the page was turned.
	const shown = Math.min(page, pages.length - 1);
	const columns = useIsScreenReaderEnabled() ? [pages.flat(2)] : pages[shown];
	return (
		<Pane title="Help" detail={`page ${shown + 1} of ${pages.length}`} {...stageSize(state)}>
			{shown === 0 && <Introduction state={state} />}
			<Box>
				{columns.map((column, index) => (
					<Box key={index} flexDirection="column" width={helpColumnWidth} paddingRight={2}>
						{column.map((line, row) => (
							<KeyLine key={row} line={line} />
						))}
					</Box>
				))}
			</Box>
		</Pane>
	);
}
