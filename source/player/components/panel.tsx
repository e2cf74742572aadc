import {Box, type BoxProps} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {useColours, useHost} from '../hooks/use-host.js';
import {LiveText} from '../runtime/live-text.js';

export function useBorder(): BoxProps {
	return {borderStyle: useHost().appearance.ascii ? 'classic' : 'round', borderColor: useColours().border};
}

/** A bordered box with a title in its top edge. */
export function Panel({
	title,
	children,
	...box
}: BoxProps & {title: string; children: ReactNode}): ReactElement {
	return (
		<Box flexDirection="column" flexShrink={0} {...box}>
			<Box {...useBorder()} flexDirection="column" flexGrow={1} paddingX={1}>
				{children}
			</Box>
			<Box position="absolute" marginLeft={2}>
				<LiveText bold>{` ${title} `}</LiveText>
			</Box>
		</Box>
	);
}
