import {Box} from 'ink';
import type {ReactElement} from 'react';
import {clamp} from '../../common/geometry.js';
import {tableWidth} from '../model/explanation.js';
import {helpLayout} from '../model/help.js';
import {bindingsFor, boardMode} from '../model/keymap.js';
import {stageSize} from '../model/layout.js';
import type {State} from '../model/state.js';
import {Canvas} from '../runtime/canvas.js';
import {Comparison} from './comparison.js';
import {ExplainPanel} from './explain-panel.js';
import {Help} from './help.js';
import {Notes} from './info-line.js';
import {RuleList} from './rule-list.js';
import {Viewport} from './viewport.js';

/** The explanation is a card over a corner of the board if that leaves it this many columns, or else goes below. */
const leastBoardColumns = 26;

/** All that lies between the header and the progress bar. */
export function Stage({state}: {state: State}): ReactElement {
	const {overlay, compared, journey} = state;
	const room = stageSize(state);
	if (overlay?.kind === 'rules') return <RuleList index={overlay.index} room={room} />;

	const help = overlay?.kind === 'help' && {
		layout: helpLayout(state, bindingsFor(boardMode(state))),
		scroll: overlay.scroll,
	};
	const card = {width: tableWidth(state) + 4, height: room.height};
	const drawer = {
		width: room.width,
		height: clamp(journey.knots + 5, 4, Math.max(4, Math.floor(room.height * 0.5))),
	};
	const place =
		!state.explaining || help
			? undefined
			: compared || room.width - card.width < leastBoardColumns
				? 'drawer'
				: 'card';
	const below = help ? help.layout.rows + 2 : place === 'drawer' ? drawer.height : 0;

	return (
		<Box flexDirection="column" height={room.height}>
			<Box height={room.height - below} overflowY={room.height === below ? 'hidden' : undefined}>
				{compared ? (
					<Comparison state={state} compared={compared} height={room.height - below} />
				) : (
					<>
						<Viewport name="board" />
						<Notes state={state} />
					</>
				)}
				{place === 'card' && (
					<Canvas name="card" position="absolute" marginLeft={room.width - card.width}>
						<ExplainPanel state={state} size={card} />
					</Canvas>
				)}
			</Box>
			{help && <Help {...help} />}
			{place === 'drawer' && <ExplainPanel state={state} size={drawer} steady />}
		</Box>
	);
}
