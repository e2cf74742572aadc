import {Box, type BoxProps} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {useHost} from '../context.js';
import {LiveText} from './live-text.js';

export function useBorder(): BoxProps {
	const {look} = useHost();
	return {borderStyle: look.ascii ? 'classic' : 'round', borderColor: look.inkColour(paint.landmark)};
}

/** The room inside a panel's border and padding. */
export const insideOf = ({width, height}: Size): Size => ({width: width - 4, height: height - 2});

type Props = Size & {title: string; children: ReactNode};

/** A bordered box with a title in its top edge. */
export function Panel({title, width, height, children}: Props): ReactElement {
	return (
		<Box width={width} height={height} flexShrink={0}>
			<Box {...useBorder()} flexDirection="column" width={width} paddingX={1}>
				{children}
			</Box>
			<Box position="absolute" marginLeft={2}>
				<LiveText bold maxWidth={width - 4}>{` ${title} `}</LiveText>
			</Box>
		</Box>
	);
}
