import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import type {Timeline} from '../../rope/timeline.js';
import {comparisonLines} from '../comparison.js';
import {useHost} from '../context.js';
import type {State} from '../state.js';
import {LiveText} from './live-text.js';
import {useBorder} from './panel.js';
import {Viewport} from './viewport.js';

type PaneProps = {timeline: Timeline; step: number; width: number; rival?: boolean};

function Pane({timeline, step, width, rival}: PaneProps): ReactElement {
	const count = `visited ${timeline.visitedAt(step)}`;
	return (
		<Box flexDirection="column" width={width}>
			<Box paddingX={1} gap={2}>
				<LiveText bold paint={rival ? paint.differs : paint.accent} maxWidth={width - count.length - 4}>
					{timeline.rule.id}
				</LiveText>
				<LiveText>{count}</LiveText>
			</Box>
			<Viewport rival={rival} />
		</Box>
	);
}

type Props = {state: State; rival: Timeline; width: number; withWords: boolean};

/** Two ropes side by side, and below them how they differ. */
export function Comparison({state: {timeline, step}, rival, width, withWords}: Props): ReactElement {
	const {look} = useHost();
	const paneWidth = Math.floor((width - 1) / 2);
	const [heading, ...outcomes] = comparisonLines(timeline, rival, step);
	const legend = `* marks a knot that differs, and ${look.symbol('×', 'x')} a cell that only one rope has visited.`;
	return (
		<Box flexDirection="column" flexGrow={1}>
			<Box flexGrow={1}>
				<Pane timeline={timeline} step={step} width={paneWidth} />
				<Box {...useBorder()} width={1} borderTop={false} borderBottom={false} borderRight={false} />
				<Pane timeline={rival} step={step} width={paneWidth} rival />
			</Box>
			{withWords && (
				<Box flexDirection="column" height={4} paddingX={1}>
					<LiveText paint={paint.differs} maxWidth={width - 2}>
						{rival.rule.description}
					</LiveText>
					<LiveText bold maxWidth={width - 2}>
						{heading}
					</LiveText>
					{(outcomes.length > 0 ? outcomes : [legend]).map((line, row) => (
						<LiveText key={row} dimColor={outcomes.length === 0} maxWidth={width - 2}>
							{line}
						</LiveText>
					))}
				</Box>
			)}
		</Box>
	);
}
