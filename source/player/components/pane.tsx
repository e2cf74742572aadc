import {Box, type BoxProps} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import type {Size} from '../../common/geometry.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {LiveText} from '../runtime/live-text.js';

export function useBorder(): BoxProps {
	return {borderStyle: useHost().appearance.ascii ? 'classic' : 'round', borderColor: useColours().border};
}

type Props = Size & {
	title: string;
	detail?: string;
	paddingX?: number;
	hidden?: boolean;
	children: ReactNode;
};

/** A framed box with a title in its top edge, and a detail too if there is room. A `hidden` one is not read aloud. */
export function Pane({title, detail, paddingX = 1, hidden, children, ...size}: Props): ReactElement {
	return (
		<Box flexDirection="column" flexShrink={0} aria-hidden={hidden} {...size}>
			<Box {...useBorder()} {...size} position="absolute" />
			<Box height={1} marginX={2} justifyContent="space-between">
				<LiveText bold aria-label={`\n${title}`}>{` ${title} `}</LiveText>
				{detail && title.length + detail.length + 8 <= size.width && (
					<LiveText dimColor>{` ${detail} `}</LiveText>
				)}
			</Box>
			<Box flexDirection="column" height={size.height - 2} marginX={1 + paddingX}>
				{children}
			</Box>
		</Box>
	);
}
