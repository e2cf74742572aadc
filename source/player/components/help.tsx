import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {keyLabel} from '../model/bindings.js';
import {type HelpLine, helpColumnWidth, type helpLayout} from '../model/help.js';
import {Panel} from './panel.js';

function Line({line}: {line: HelpLine}): ReactElement {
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
			<Text color={accent}>{keyLabel(line, appearance.ascii).padEnd(11)}</Text>
			{line.help}
		</Text>
	);
}

/** The keys in their groups, below the board. */
export function Help({
	layout: {columns, rows, hidden},
	scroll,
}: {
	layout: ReturnType<typeof helpLayout>;
	scroll: number;
}): ReactElement {
	const start = Math.min(scroll, hidden);
	return (
		<Panel title={start < hidden ? 'Keys (more below)' : 'Keys'} height={rows + 2}>
			<Box>
				{columns.map((column, index) => (
					<Box key={index} flexDirection="column" flexGrow={1} flexBasis={helpColumnWidth}>
						{column.slice(start, start + rows).map((line, row) => (
							<Line key={row} line={line} />
						))}
					</Box>
				))}
			</Box>
		</Panel>
	);
}
