import {Box} from 'ink';
import type {ReactElement, ReactNode} from 'react';

/** Shows as many whole children as fit on one line. The rest wrap onto lines that are hidden. */
export function Row({children}: {children: ReactNode}): ReactElement {
	return (
		<Box height={1} flexGrow={1} flexBasis={0} columnGap={2} flexWrap="wrap" overflowY="hidden">
			{children}
		</Box>
	);
}
