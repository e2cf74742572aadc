import {Box, Text, type TextProps, Transform} from 'ink';
import type {ReactElement} from 'react';

/**
 * One line of our own text that changes without end, such as a count. Ink remembers the size of every string
 * that it has measured, for ever, so it lays out a placeholder of the same length, which is then filled in.
 */
export function LiveText({children: text, ...style}: TextProps & {children: string}): ReactElement {
	const cut = ({length}: string): string => (length < text.length ? `${text.slice(0, length - 1)}…` : text);
	return (
		<Box height={1}>
			<Transform transform={(line, row) => (row === 0 ? line.replace(/_+/, cut) : '')}>
				<Text {...style}>{'_'.repeat(text.length)}</Text>
			</Transform>
		</Box>
	);
}
