import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import type {Appearance} from '../../board/appearance.js';
import {paint, trailShades} from '../../board/palette.js';
import {emptyGrid, type Grid} from '../../common/grid.js';
import {trailStep, visitedAt} from '../../rope/journey.js';
import {useColours, useHost} from '../hooks/use-host.js';
import {isBusy, isChanging, lastStep, type State} from '../model/state.js';
import {Canvas} from '../runtime/canvas.js';
import {LiveText} from '../runtime/live-text.js';
import {Row} from './row.js';

function activity(state: State): string {
	if (isBusy(state)) return 'working';
	if (state.driving) return 'driving';
	if (!state.playing) return 'paused';
	return state.direction > 0 ? 'playing' : 'reverse';
}

/** One row, in which the part that has been played has the colours of the trail. */
function progressGrid(step: number, steps: number, width: number, appearance: Appearance): Grid {
	const grid = emptyGrid({width, height: 1});
	const knobColumn = Math.round((step / Math.max(1, steps)) * (width - 1));
	const [played, knob, remaining] = appearance.symbol('━●─', '=O-');
	for (let column = 0; column < width; column++) {
		const shade = paint.trail + Math.floor((1 - column / width) * trailShades * 0.75);
		if (column < knobColumn) grid.characters[column] = appearance.character(played, shade);
		else if (column === knobColumn) grid.characters[column] = appearance.character(knob, paint.rope);
		else grid.characters[column] = appearance.character(remaining, paint.dot);
	}
	return grid;
}

type FieldProps = {name: string; value: string | number; color?: string; hidden?: boolean};

/** No number has commas, because the count is the puzzle's answer and may be copied. */
function Field({name, value, color, hidden}: FieldProps): ReactElement {
	return (
		<Box gap={1} aria-hidden={hidden}>
			<Text dimColor>{name}</Text>
			<LiveText bold={color !== undefined} color={color}>
				{String(value)}
			</LiveText>
		</Box>
	);
}

/** The counts, and how far the run has come. When driving, the run has no end and so there is no bar. */
export function StatusLine({state}: {state: State}): ReactElement {
	const {appearance} = useHost();
	const {accent, rope} = useColours();
	const {journey, step, speed, playing, driving} = state;
	// Nobody can listen to several updates a second.
	const hidden = isChanging(state);
	return (
		<Box paddingX={1}>
			<Row>
				<Text bold color={playing || driving ? accent : rope}>
					{activity(state)}
				</Text>
				<Field name="step" value={`${step}/${lastStep(state)}`} hidden={hidden} />
				<Field
					name="visited"
					value={visitedAt(journey, trailStep(journey, state))}
					color={accent}
					hidden={hidden}
				/>
				<Field name="knots" value={journey.knots} />
				{!driving && <Field name="speed" value={`${speed}/s`} hidden={hidden && state.gathersSpeed} />}
				{!driving && (
					<Canvas
						name="bar"
						flexGrow={1}
						flexBasis={5}
						height={1}
						draw={(now, {width}) => progressGrid(now.step, lastStep(now), width, appearance)}
					/>
				)}
			</Row>
		</Box>
	);
}
