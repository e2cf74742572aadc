import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {clamp, type Size} from '../../common/geometry.js';
import {wrapText} from '../../common/wrap.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {useColours} from '../hooks/use-host.js';
import {Panel} from './panel.js';

const choices = [{id: 'none', description: 'Show one rope.'}, ...wrongRules].map((rule) => ({
	...rule,
	family: '',
}));
const idWidth = Math.max(...choices.map(({id}) => id.length)) + 4;
const fullWidth = idWidth + Math.max(...choices.map(({description}) => description.length));

/** The wrong rules by family, scrolled to the chosen one. */
export function RuleList({index, room}: {index: number; room: Size}): ReactElement {
	const {differs, rope} = useColours();
	const width = Math.min(fullWidth, room.width - 4);
	const lines = choices.flatMap(({id, description, family}, choice) => {
		const chosen = choice === index;
		const heading = choice > 0 && family !== choices[choice - 1].family && (
			<Text bold color={rope} wrap="truncate">
				{family}
			</Text>
		);
		const rows = wrapText(description, width - idWidth).map((text, row) => (
			<Text key={row} wrap="truncate">
				<Text bold={chosen} color={chosen ? differs : undefined}>
					{(row > 0 ? '' : `${chosen ? '›' : ' '} ${id}`).padEnd(idWidth)}
				</Text>
				<Text dimColor={!chosen}>{text}</Text>
			</Text>
		));
		return [...(heading ? [heading] : []), ...rows].map((element) => ({choice, element}));
	});
	const height = Math.min(lines.length, room.height - 2);
	const start = clamp(
		lines.findIndex(({choice}) => choice === index) - Math.floor(height / 3),
		0,
		lines.length - height,
	);
	// A rule that is only partly in sight is left out.
	const isCut = (choice: number): boolean =>
		choice !== index && [lines[start - 1], lines[start + height]].some((line) => line?.choice === choice);
	return (
		<Box flexGrow={1} alignItems="center" justifyContent="center">
			<Panel
				title={`Compare with a wrong rule${start + height < lines.length ? ' (more below)' : ''}`}
				width={width + 4}
				height={height + 2}
			>
				{lines.slice(start, start + height).map(({choice, element}, row) => (
					<Box key={row} height={1}>
						{!isCut(choice) && element}
					</Box>
				))}
			</Panel>
		</Box>
	);
}
