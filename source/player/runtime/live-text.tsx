/**
 * Ink caches the size of every string that it has measured, and never frees any, so text that keeps changing
 * leaks memory. `<LiveText>` has Ink measure a placeholder of the same width, and fills it in afterwards.
 */
import {stripVTControlCharacters} from 'node:util';
import chalk from 'chalk';
import {Box, Text, type TextProps, Transform} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {narrow} from '../../terminal/text-row.js';

const cutTo = (text: string, width: number): string =>
	`${wrapAnsi(text, width - 1, {hard: true, wordWrap: false, trim: false}).split('\n')[0]}${chalk.reset('…')}`;

/** One line of changing text, which may have styles of its own. It is cut short with an ellipsis if it does not fit. */
export function LiveText({children: text, ...props}: TextProps & {children: string}): ReactElement {
	const {'aria-label': label, ...style} = props;
	const plain = stripVTControlCharacters(text);
	const width = narrow.test(plain) ? plain.length : stringWidth(plain);
	const fill = ({length}: string): string => (length < width ? cutTo(text, length) : text);
	return (
		<Box height={1}>
			<Transform
				accessibilityLabel={label ?? plain.trim()}
				transform={(line, row) => (row === 0 ? line.replace(/_+/, fill) : '')}
			>
				<Text {...style}>{'_'.repeat(width)}</Text>
			</Transform>
		</Box>
	);
}
