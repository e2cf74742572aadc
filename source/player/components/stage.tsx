import {Box} from 'ink';
import type {ReactElement} from 'react';
import {clamp} from '../../common/geometry.js';
import {tableWidth} from '../model/explanation.js';
import {helpLayout} from '../model/help.js';
import {bindingsFor, boardMode} from '../model/keymap.js';
import {stageSize} from '../model/layout.js';
import {comparisonOf, type State} from '../model/state.js';
import {Canvas} from '../runtime/canvas.js';
import {ComparisonView} from './comparison.js';
import {ExplainPanel} from './explain-panel.js';
import {Help} from './help.js';
import {RuleList} from './rule-list.js';
import {SourcePane} from './source-pane.js';
import {Viewport} from './viewport.js';

/** The explanation is a card over the board's corner if that leaves the board this many columns. */
const minBoardColumns = 26;
/** The source pane needs a stage of this many rows. */
const minRowsForSource = 14;

function explanationPlace(state: State): 'card' | 'below' | undefined {
	if (!state.explaining || state.overlay?.kind === 'help') return undefined;
	return state.compared || state.screen.width - tableWidth(state) - 4 < minBoardColumns ? 'below' : 'card';
}

/** The one panel under the board, if any. */
function panelBelow(state: State): {element?: ReactElement; height: number} {
	const {width, height: room} = stageSize(state);
	if (state.overlay?.kind === 'help') {
		const layout = helpLayout(state, bindingsFor(boardMode(state)));
		return {element: <Help state={state} layout={layout} />, height: layout.height};
	}
	if (explanationPlace(state) === 'below') {
		const height = clamp(state.journey.knots + 5, 4, Math.max(4, Math.floor(room / 2)));
		return {element: <ExplainPanel state={state} size={{width, height}} fixedHeight />, height};
	}
	if (state.compared?.sourceLineAt && room >= minRowsForSource) {
		const height = clamp(Math.round(room * 0.35), 5, 13);
		return {element: <SourcePane state={state} compared={state.compared} height={height} />, height};
	}
	return {height: 0};
}

/** Everything between the header and the progress bar. */
export function Stage({state}: {state: State}): ReactElement {
	const room = stageSize(state);
	if (state.overlay?.kind === 'rules') return <RuleList index={state.overlay.index} room={room} />;

	const comparison = comparisonOf(state);
	const panel = panelBelow(state);
	const height = room.height - panel.height;
	const card = {width: tableWidth(state) + 4, height};
	return (
		<Box flexDirection="column" height={room.height}>
			{height > 1 && (
				<Box height={height}>
					{comparison ? (
						<ComparisonView state={state} comparison={comparison} height={height} />
					) : (
						<Viewport name="board" />
					)}
					{explanationPlace(state) === 'card' && (
						<Canvas name="card" position="absolute" marginLeft={room.width - card.width}>
							<ExplainPanel state={state} size={card} />
						</Canvas>
					)}
				</Box>
			)}
			{panel.element}
		</Box>
	);
}
