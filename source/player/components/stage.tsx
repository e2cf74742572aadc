import {Box} from 'ink';
import type {ReactElement} from 'react';
import {clamp, type Size} from '../../common/geometry.js';
import {boardMode} from '../model/keymap.js';
import type {State} from '../model/state.js';
import {Comparison} from './comparison.js';
import {ExplainPanel} from './explain-panel.js';
import {Help} from './help.js';
import {RuleList} from './rule-list.js';
import {Viewport} from './viewport.js';

/** The explain panel goes beside the board if that leaves the board room, and otherwise below it. */
function explainLayout({rival, journey}: State, room: Size): {beside: boolean; size: Size} {
	const width = rival ? 96 : room.width < 110 ? 54 : 62;
	if (room.width - width >= (rival ? 80 : 24)) return {beside: true, size: {width, height: room.height}};
	const height = clamp(journey.knots + 5, 4, Math.max(4, Math.floor(room.height * 0.55)));
	return {beside: false, size: {width: room.width, height}};
}

/** All that lies between the header and the progress bar. */
export function Stage({state, room}: {state: State; room: Size}): ReactElement {
	const {overlay, rival} = state;
	if (overlay && overlay.kind !== 'prompt') {
		return (
			<Box height={room.height} alignItems="center" justifyContent="center">
				{overlay.kind === 'help' ? (
					<Help mode={boardMode(state)} scroll={overlay.scroll} room={room} />
				) : (
					<RuleList index={overlay.index} room={room} />
				)}
			</Box>
		);
	}

	const panel = state.explaining ? explainLayout(state, room) : undefined;
	const width = room.width - (panel?.beside ? panel.size.width : 0);
	const height = room.height - (panel && !panel.beside ? panel.size.height : 0);
	return (
		<Box height={room.height} flexDirection={panel?.beside ? 'row' : 'column'}>
			<Box width={width} height={height}>
				{rival ? <Comparison state={state} rival={rival} size={{width, height}} /> : <Viewport />}
			</Box>
			{panel && <ExplainPanel state={state} size={panel.size} />}
		</Box>
	);
}
