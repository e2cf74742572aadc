import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {bindingLabel} from '../model/bindings.js';
import {type HelpLayout, type HelpLine, helpColumnWidth} from '../model/help.js';
import type {State} from '../model/state.js';
import {BoardLegend} from './legend.js';
import {Panel} from './panel.js';

const keyColumnWidth = 11;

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

/** The keys in their groups, and the legend. */
export function Help({state, layout}: {state: State; layout: HelpLayout}): ReactElement {
	const {columns, rows, maxScroll, height} = layout;
	const hasColour = useHost().appearance.colour > 0;
	const first = Math.min(state.overlay?.kind === 'help' ? state.overlay.scroll : 0, maxScroll);
	return (
		<Panel title={first < maxScroll ? 'Keys (↓ for more)' : 'Keys'} height={height}>
			<Box flexGrow={1}>
				{columns.map((column, index) => (
					<Box key={index} flexDirection="column" flexGrow={1} flexBasis={helpColumnWidth}>
						{column.slice(first, first + rows).map((line, row) => (
							<KeyLine key={row} line={line} />
						))}
					</Box>
				))}
			</Box>
			<Box>
				<BoardLegend state={state} note={hasColour ? `(colour shows ${state.colouring})` : undefined} />
			</Box>
		</Panel>
	);
}
