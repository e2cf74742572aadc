import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import wrapAnsi from 'wrap-ansi';
import {clamp, type Size} from '../../common/geometry.js';
import {useColours} from '../hooks/use-host.js';
import {ruleChoices} from '../model/overlay.js';
import {Panel} from './panel.js';

const choices = ruleChoices.map(
	(rule) => rule ?? {id: 'none', description: 'Show one rope.', common: undefined},
);
const idWidth = Math.max(...choices.map(({id}) => id.length)) + 4;
const fullWidth = idWidth + Math.max(...choices.map(({description}) => description.length));

/** A heading, or one line of a choice. Only the first line of a choice has its `id`. */
type ListLine = {choice: number; text: string; id?: string; isHeading?: boolean};

function linesOf(width: number): ListLine[] {
	return choices.flatMap(({id, description, common}, choice) => {
		const lines: ListLine[] = wrapAnsi(description, width - idWidth)
			.split('\n')
			.map((text) => ({choice, text}));
		lines[0].id = id;
		if (choice > 0 && common !== choices[choice - 1].common)
			lines.unshift({choice, text: common ? 'Common mistakes' : 'Rarer mistakes', isHeading: true});
		return lines;
	});
}

function RuleLine({line, chosen}: {line: ListLine; chosen: boolean}): ReactElement {
	const {accent, rope} = useColours();
	if (line.isHeading)
		return (
			<Text bold color={rope}>
				{line.text}
			</Text>
		);
	const label = line.id ? `${chosen ? '›' : ' '} ${line.id}` : '';
	return (
		<Text wrap="truncate">
			<Text bold={chosen} color={chosen ? accent : undefined}>
				{label.padEnd(idWidth)}
			</Text>
			<Text dimColor={!chosen}>{line.text}</Text>
		</Text>
	);
}

/** The wrong rules, scrolled to the chosen one. */
export function RuleList({index, room}: {index: number; room: Size}): ReactElement {
	const width = Math.min(fullWidth, room.width - 4);
	const lines = linesOf(width);
	const height = Math.min(lines.length, room.height - 2);
	const chosenLine = lines.findIndex(({choice, id}) => choice === index && id);
	const first = clamp(chosenLine - Math.floor(height / 3), 0, lines.length - height);
	const title = `Compare with a wrong rule${first + height < lines.length ? ' (↓ for more)' : ''}`;
	return (
		<Box height={room.height} alignItems="center" justifyContent="center">
			<Panel title={title} width={width + 4} height={height + 2}>
				{lines.slice(first, first + height).map((line, row) => (
					<RuleLine key={row} line={line} chosen={line.choice === index} />
				))}
			</Panel>
		</Box>
	);
}
