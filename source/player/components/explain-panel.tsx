import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {useColours} from '../hooks/use-host.js';
import {explained} from '../model/explanation.js';
import type {State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';
import {Panel} from './panel.js';

/** It is as tall as its rows, up to `size`, or with `steady` always that tall. */
export function ExplainPanel({
	state,
	size,
	steady,
}: {
	state: State;
	size: Size;
	steady?: boolean;
}): ReactElement {
	const {rope, differs, accent} = useColours();
	const {header, rows, notes} = explained(state, {width: size.width - 4, height: size.height - 2});
	const styles = {
		still: {dimColor: true},
		moved: {},
		notable: {color: differs},
		current: {color: accent, bold: true},
	};
	return (
		<Panel
			title={`Step ${state.step}, knot by knot`}
			width={size.width}
			height={steady ? size.height : undefined}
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
