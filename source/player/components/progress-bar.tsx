import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {CameraMode} from '../../board/camera.js';
import {progressGrid} from '../../board/progress.js';
import {useHost} from '../hooks/use-host.js';
import {lastStep, type State} from '../model/state.js';
import {Canvas} from '../runtime/canvas.js';

/** All of one length, so that the bar keeps its width. */
const cameraLabels: Record<CameraMode, string> = {follow: 'following', fit: 'whole map', free: 'free view'};

/** How far the run has come, and the camera's mode. When driving, the run has no end and so there is no bar. */
export function ProgressBar({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	return (
		<Box height={1} paddingX={1} gap={1} justifyContent="flex-end">
			{!state.driving && (
				<Canvas
					name="bar"
					flexGrow={1}
					draw={(live, {width}) => progressGrid(live.step, lastStep(live), width, appearance)}
				/>
			)}
			<Text dimColor>{cameraLabels[state.cameraMode]}</Text>
		</Box>
	);
}
