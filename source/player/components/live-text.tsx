import cliTruncate from 'cli-truncate';
import {Box, Text, type TextProps, Transform} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {useHost} from '../context.js';

type Props = Omit<TextProps, 'children' | 'wrap' | 'color'> & {
	children: string;
	/** A colour from the palette. */
	paint?: number;
	maxWidth?: number;
};

/**
 * One line of text that keeps changing. Ink remembers the size of every string that it has measured, for
 * ever, so here it measures a placeholder, and the text is put in its place afterwards.
 */
export function LiveText({
	children,
	paint,
	maxWidth = Number.POSITIVE_INFINITY,
	...style
}: Props): ReactElement {
	const {look} = useHost();
	const fullWidth = stringWidth(children);
	const width = Math.max(0, Math.min(fullWidth, maxWidth));
	const text =
		width < fullWidth ? cliTruncate(children, width, {truncationCharacter: look.symbol('…', '~')}) : children;
	return (
		<Box width={width} height={1} flexShrink={0}>
			{width > 0 && (
				<Transform transform={(line) => line.replace('_', () => text)}>
					<Text {...style} color={paint === undefined ? undefined : look.inkColour(paint)}>
						_
					</Text>
				</Transform>
			)}
		</Box>
	);
}
