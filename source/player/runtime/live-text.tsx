/**
 * Ink caches the size of every string that it has measured, and never frees any, so text that keeps changing
 * leaks memory. `<LiveText>` has Ink measure a placeholder of the same length, and fills it in afterwards.
 */
import {Box, Text, type TextProps, Transform} from 'ink';
import type {ReactElement} from 'react';

/** One line of changing text, such as a count. It is cut short with an ellipsis if it does not fit. */
export function LiveText({children: text, ...style}: TextProps & {children: string}): ReactElement {
	const fill = ({length}: string): string => (length < text.length ? `${text.slice(0, length - 1)}…` : text);
	return (
		<Box height={1}>
			<Transform transform={(line, row) => (row === 0 ? line.replace(/_+/, fill) : '')}>
				<Text {...style}>{'_'.repeat(text.length)}</Text>
			</Transform>
		</Box>
	);
}
