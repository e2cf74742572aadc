import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {useColours} from '../hooks/use-host.js';
import {explanationTable} from '../model/explanation.js';
import type {State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';
import {Panel} from './panel.js';

/** It is as tall as its rows, up to `size`. With `fixedHeight` it is always that tall. */
export function ExplainPanel({
	state,
	size,
	fixedHeight,
}: {
	state: State;
	size: Size;
	fixedHeight?: boolean;
}): ReactElement {
	const {rope, wrong, accent} = useColours();
	const {header, rows, notes} = explanationTable(state, {width: size.width - 4, height: size.height - 2});
	const styles = {
		still: {dimColor: true},
		moved: {},
		notable: {color: wrong},
		current: {color: accent, bold: true},
	};
	return (
		<Panel
			title={`Step ${state.step}, knot by knot`}
			width={size.width}
			height={fixedHeight ? size.height : undefined}
		>
			<Text dimColor wrap="truncate">
				{header}
			</Text>
			{rows.map(({name, text, tone}) => (
				<Box key={name}>
					<Box flexShrink={0}>
						<Text bold color={rope}>
							{name}
							{tone === 'current' ? '›' : ' '}
						</Text>
					</Box>
					<LiveText {...styles[tone]}>{text}</LiveText>
				</Box>
			))}
			{notes.map((note, row) => (
				<LiveText key={row}>{note}</LiveText>
			))}
		</Panel>
	);
}
