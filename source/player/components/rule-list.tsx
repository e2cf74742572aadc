import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import wrapAnsi from 'wrap-ansi';
import type {Size} from '../../common/geometry.js';
import {useColours} from '../hooks/use-host.js';
import {insideOf, scrolledTo} from '../model/layout.js';
import {ruleChoices} from '../model/overlay.js';
import {Pane} from './pane.js';

const choices = ruleChoices.map(
	(rule) => rule ?? {id: 'none', description: 'Show one rope.', common: undefined},
);
const idWidth = Math.max(...choices.map(({id}) => id.length)) + 4;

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
export function RuleList({index, size}: {index: number; size: Size}): ReactElement {
	const {width, height} = insideOf(size);
	const lines = linesOf(width);
	const chosenLine = lines.findIndex(({choice, id}) => choice === index && id);
	const first = scrolledTo(chosenLine, lines.length, height);
	return (
		<Pane
			title="Compare with a wrong rule"
			detail={first + height < lines.length ? '↓ for more' : undefined}
			{...size}
		>
			{lines.slice(first, first + height).map((line, row) => (
				<Box key={row} aria-hidden={line.choice !== index}>
					<RuleLine line={line} chosen={line.choice === index} />
				</Box>
			))}
		</Pane>
	);
}
