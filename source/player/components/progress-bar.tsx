import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {paint, trailShades} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import type {Character, Grid} from '../../common/grid.js';
import {useHost} from '../hooks/use-host.js';
import {lastStep, type State} from '../model/state.js';
import {scaleText} from '../model/status.js';
import {Canvas} from './canvas.js';

const fractionOf = (state: State): number => (lastStep(state) === 0 ? 0 : state.step / lastStep(state));

/** How far the run has come, unless the user is making it, and how the camera sees it. */
export function ProgressBar({state}: {state: State}): ReactElement {
	const {look} = useHost();

	const draw = (live: State, {width}: Size): Grid => {
		const knob = Math.round(fractionOf(live) * (width - 1));
		const characterAt = (_: unknown, column: number): Character => {
			if (column > knob) return look.character(look.symbol('─', '-'), paint.dot);
			if (column === knob) return look.character(look.symbol('●', 'O'), paint.rope);
			const shade = Math.floor((1 - column / width) * trailShades * 0.75);
			return look.character(look.symbol('━', '='), paint.trail + shade);
		};
		return {width, height: 1, characters: Array.from({length: width}, characterAt)};
	};

	return (
		<Box height={1} paddingX={1} gap={1} justifyContent="flex-end">
			{!state.driving && <Canvas draw={draw} />}
			{!state.driving && <Text>{`${Math.floor(fractionOf(state) * 100)}%`.padStart(4)}</Text>}
			<Text dimColor>{`${state.cameraMode} ${scaleText(state)}`.padStart(11)}</Text>
		</Box>
	);
}
