import {Text} from 'ink';
import type {ReactElement} from 'react';
import {legendSamples, type Samples} from '../../board/legend.js';
import {heatSteps, paint} from '../../board/palette.js';
import {trailOwner} from '../../rope/explain.js';
import {useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {boardStyleOf} from '../model/view.js';
import {Row} from './row.js';

type LegendItem = {sample: keyof Samples; text: string};

/** A row of samples from the board, each with what it means. */
export function Legend({state, items}: {state: State; items: LegendItem[]}): ReactElement {
	const samples = legendSamples(state.journey.knots, useHost().appearance, boardStyleOf(state));
	return (
		<Row>
			{items.map(({sample, text}) => (
				<Text key={sample}>
					{samples[sample]} {text}
				</Text>
			))}
		</Row>
	);
}

/** What is on every board. `full` adds the knots between the head and the tail. */
export function BoardLegend({state, full = false}: {state: State; full?: boolean}): ReactElement {
	const {journey} = state;
	const items: LegendItem[] = [{sample: 'head', text: 'head'}];
	if (full && journey.knots > 2) items.push({sample: 'knot', text: 'knot'});
	if (journey.knots > 1) items.push({sample: 'tail', text: 'tail'});
	items.push({sample: 'visited', text: `cells visited by ${trailOwner(journey)}`});
	items.push({sample: 'start', text: 'start'});
	return <Legend state={state} items={items} />;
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
