import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {progressGrid} from '../../board/progress.js';
import {useHost} from '../hooks/use-host.js';
import {chartRows} from '../model/layout.js';
import {furthestQuickStep, lastStep, type State} from '../model/state.js';
import {cameraText} from '../model/status.js';
import {Canvas} from '../runtime/canvas.js';

/** How far the run has come, unless the user is making it, and how the camera sees it. */
export function ProgressBar({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	const percent = `${Math.floor((state.step / Math.max(1, lastStep(state))) * 100)}%`;
	return (
		<Box height={1 + chartRows(state)} paddingX={1} gap={1} justifyContent="flex-end">
			{!state.driving && (
				<Canvas
					name="bar"
					flexGrow={1}
					draw={(live, size) =>
						progressGrid(live.journey, live.step, furthestQuickStep(live), size, appearance)
					}
				/>
			)}
			<Box flexDirection="column" justifyContent="flex-end">
				{chartRows(state) > 0 && <Text dimColor>new cells</Text>}
				<Text>
					{!state.driving && percent.padStart(4)}
					<Text dimColor>{` ${cameraText(state)}`.padStart(12)}</Text>
				</Text>
			</Box>
		</Box>
	);
}
