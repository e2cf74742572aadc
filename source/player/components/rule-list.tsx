import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {clamp, type Size} from '../../common/geometry.js';
import {wrongRules} from '../../mistakes/catalogue.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {Panel} from './panel.js';

const choices = [{id: 'none', description: 'Show one rope.'}, ...wrongRules];

export function RuleList({index, room}: {index: number; room: Size}): ReactElement {
	const {look} = useHost();
	const {differs} = useColours();
	const rows = clamp(room.height - 4, 1, choices.length);
	const start = clamp(index - Math.floor(rows / 2), 0, choices.length - rows);
	return (
		<Panel title="Compare with a wrong rule" width={Math.min(room.width, 80)}>
			{choices.slice(start, start + rows).map(({id}, row) => (
				<Text key={id} color={start + row === index ? differs : undefined}>
					{start + row === index ? look.symbol('›', '>') : ' '} {id}
				</Text>
			))}
			<Box height={2} overflowY="hidden">
				<Text>{choices[index].description}</Text>
			</Box>
		</Panel>
	);
}
