import chalk from 'chalk';
import {Box} from 'ink';
import {type ReactElement, useMemo} from 'react';
import {overviewGrid} from '../../board/overview.js';
import {paint} from '../../board/palette.js';
import {cellsUnder} from '../../board/projection.js';
import {type Size, sizeOf} from '../../common/geometry.js';
import type {Grid} from '../../common/grid.js';
import {motionText} from '../../motions/motions.js';
import {useHost} from '../hooks/use-host.js';
import {firstMotionShown} from '../model/layout.js';
import type {State} from '../model/state.js';
import {projectionOf, sceneIn} from '../model/view.js';
import {Canvas} from '../runtime/canvas.js';
import {LiveText} from '../runtime/live-text.js';
import {useArea} from '../runtime/use-area.js';
import {Pane} from './pane.js';

function MotionRow({state, index, width}: {state: State; index: number; width: number}): ReactElement {
	const {styled, colour} = useHost().appearance;
	const {motions} = state.journey;
	const current = motions.indexAt(state.step);
	const line = `${String(motions.lines[index]).padStart(String(motions.lines[motions.length - 1]).length + 1)} `;
	const text = motionText(motions.at(index));
	if (index !== current)
		return <LiveText>{chalk.dim(line) + (index < current ? chalk.dim(text) : text)}</LiveText>;

	const [done, distance] = [state.step - motions.startOf(index), motions.at(index).distance];
	const progress = ` ${done}${width >= 26 && distance < 1000 ? ' of ' : '/'}${distance} `.padStart(
		width - line.length - text.length,
	);
	const background = colour > 1 ? paint.tint : paint.floor;
	const parts = [
		styled(`›${line.slice(1)}`, paint.text, background),
		styled(text, paint.accent, background),
		styled(progress, paint.text, background),
	];
	return <LiveText>{parts.join('')}</LiveText>;
}

function Overview({state, size}: {state: State; size: Size}): ReactElement {
	const {appearance} = useHost();
	const gridOf = (each: State): Grid =>
		overviewGrid(sceneIn(each), cellsUnder(projectionOf(each)), size, appearance);
	// During play it changes only with the text, which is often enough for something so small.
	const rendered = useMemo(() => gridOf(state), [state, appearance]);
	return <Canvas name="overview" draw={(now) => (now.playing ? rendered : gridOf(now))} {...size} />;
}

/** The input's lines. Under them is the overview, if the pane is tall and the input large. */
export function MotionsPane({state, size}: {state: State; size: Size}): ReactElement {
	const {motions} = state.journey;
	const [width, height] = [size.width - 2, size.height - 2];
	const board = sizeOf(motions.bounds);
	const hasOverview = height >= 18 && Math.max(board.width, board.height) > 30 && !state.driving;
	const overview = {width, height: Math.ceil(width / 2)};
	const rows = hasOverview ? height - overview.height - 1 : height;
	const first = firstMotionShown(state, rows);
	return (
		<Pane title="Motions" paddingX={0} hidden {...size}>
			<Box ref={useArea('motions')} flexDirection="column" height={rows} marginBottom={Number(hasOverview)}>
				{Array.from({length: Math.min(rows, motions.length)}, (_, row) => (
					<MotionRow key={row} state={state} index={first + row} width={width} />
				))}
			</Box>
			{hasOverview && <Overview state={state} size={overview} />}
		</Pane>
	);
}
