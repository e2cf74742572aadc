import {Text} from 'ink';
import type {ReactElement} from 'react';
import {legendSamples, type Samples} from '../../board/legend.js';
import {heatSteps, paint} from '../../board/palette.js';
import {project} from '../../board/projection.js';
import {trailOwner} from '../../rope/explain.js';
import {useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {boardStyleOf, viewSizeOf} from '../model/view.js';
import {Row} from './row.js';

type LegendItem = {sample: keyof Samples; text: string};

export const knotsItem: LegendItem = {sample: 'knots', text: 'knots'};

/** A row of samples from the board, each with what it means. Those that the board cannot show are left out. */
export function Legend({
	state,
	items,
	note,
}: {
	state: State;
	items: LegendItem[];
	note?: string;
}): ReactElement {
	const appearance = useHost().appearance.forBoard(boardStyleOf(state));
	const samples = legendSamples(state.journey.knots, appearance, project(state.camera, viewSizeOf(state)));
	return (
		<Row>
			{items.map(
				({sample, text}) => samples[sample] && <Text key={sample}>{`${samples[sample]} ${text}`}</Text>,
			)}
			{note && <Text>{note}</Text>}
		</Row>
	);
}

/** What is on every board. The `note` is about the visited cells. */
export function BoardLegend({state, note}: {state: State; note: string | undefined}): ReactElement {
	const items: LegendItem[] = [
		{sample: 'head', text: 'head'},
		{sample: 'tail', text: 'tail'},
		knotsItem,
		{sample: 'start', text: 'start'},
		{sample: 'visited', text: `visited by ${trailOwner(state.journey)}`},
	];
	return <Legend state={state} items={items} note={note} />;
}

/** The colours that `v` turns on. Without colour they are glyphs, which only a close board has room for. */
export function VisitsLegend(): ReactElement {
	const {appearance} = useHost();
	return (
		<Row>
			<Text>{appearance.filled ? 'visits' : 'visits (when zoomed in)'}</Text>
			{heatSteps.map(({least, glyph}, index) => (
				<Text key={least}>
					<Text color={appearance.inkColour(paint.heat + index)}>
						{appearance.filled ? '██' : `${glyph}:`}
					</Text>{' '}
					{least}
					{heatSteps[index + 1]?.least === least + 1 ? '' : '+'}
				</Text>
			))}
		</Row>
	);
}
