import {Box} from 'ink';
import type {ReactElement} from 'react';
import {paint} from '../../board/palette.js';
import type {Size} from '../../common/geometry.js';
import {wrapped} from '../../common/wrap.js';
import {visitedAt} from '../../rope/journey.js';
import type {Timeline} from '../../rope/timeline.js';
import {comparisonLines} from '../comparison.js';
import {useHost} from '../context.js';
import type {State} from '../state.js';
import {LiveText} from './live-text.js';
import {useBorder} from './panel.js';
import {Viewport} from './viewport.js';

type PaneProps = {timeline: Timeline; step: number; width: number; description: string[]; rival?: boolean};

function Pane({timeline, step, width, description, rival}: PaneProps): ReactElement {
	const count = `visited ${visitedAt(timeline, step)}`;
	return (
		<Box flexDirection="column" width={width}>
			<Box paddingX={1} flexDirection="column">
				<Box gap={2}>
					<LiveText bold paint={rival ? paint.differs : paint.accent} maxWidth={width - count.length - 4}>
						{timeline.source.id}
					</LiveText>
					<LiveText>{count}</LiveText>
				</Box>
				{description.map((line, row) => (
					<LiveText key={row} dimColor>
						{line}
					</LiveText>
				))}
			</Box>
			<Viewport rival={rival} />
		</Box>
	);
}

const verdictRows = 3;
/** The words give way when they would leave the boards fewer rows than this. */
const leastBoardRows = 7;

/** Two ropes side by side under their rules, and below them how they differ. */
export function Comparison({
	state: {timeline, step},
	rival,
	size,
}: {
	state: State;
	rival: Timeline;
	size: Size;
}): ReactElement {
	const {look} = useHost();
	const width = Math.floor((size.width - 1) / 2);
	const spare = size.height - 1 - verdictRows - leastBoardRows;
	const descriptions = [timeline, rival].map(({source: rule}) => wrapped(rule.description, width - 2));
	const rows = Math.max(...descriptions.map((lines) => lines.length));
	const [ours, theirs] = descriptions.map((lines) =>
		Array.from({length: rows <= spare ? rows : 0}, (_, row) => lines[row] ?? ''),
	);

	const [heading, ...outcomes] = comparisonLines(timeline, rival, step);
	const legend = `* marks a knot that differs, and ${look.symbol('×', 'x')} a cell that only one rope has visited.`;
	return (
		<Box flexDirection="column" flexGrow={1}>
			<Box flexGrow={1}>
				<Pane timeline={timeline} step={step} width={width} description={ours} />
				<Box {...useBorder()} width={1} borderTop={false} borderBottom={false} borderRight={false} />
				<Pane timeline={rival} step={step} width={width} description={theirs} rival />
			</Box>
			{spare >= 0 && (
				<Box flexDirection="column" height={verdictRows} paddingX={1}>
					{[heading, ...(outcomes.length > 0 ? outcomes : [legend])].map((line, row) => (
						<LiveText key={row} bold={row === 0} dimColor={line === legend} maxWidth={size.width - 2}>
							{line}
						</LiveText>
					))}
				</Box>
			)}
		</Box>
	);
}
