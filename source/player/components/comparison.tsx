import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import wrapAnsi from 'wrap-ansi';
import {clamp} from '../../common/geometry.js';
import {type Comparison, isIdentical, legendOf, titleOf} from '../../rope/comparison.js';
import {type Journey, trailStep, visitedText} from '../../rope/journey.js';
import {standard} from '../../rope/rule.js';
import {useColours} from '../hooks/use-host.js';
import {captionSentences} from '../model/messages.js';
import {lastStep, type State} from '../model/state.js';
import {LiveText} from '../runtime/live-text.js';
import {knotsItem, Legend} from './legend.js';
import {useBorder} from './panel.js';
import {Viewport} from './viewport.js';

type Props = {state: State; comparison: Comparison};

/** In fewer rows than these, the descriptions of the rules and then the caption give way to the boards. */
const minRowsForDescriptions = 19;
const minRowsForCaption = 9;
/** The characters that the longest caption takes, with the unused ends of its lines. */
const captionArea = 400;

function Heading({state, comparison, side}: Props & {side: Journey}): ReactElement {
	const {accent, wrong} = useColours();
	const identical = isIdentical(comparison);
	return (
		<Box gap={2} justifyContent="space-between">
			<Text bold color={side.source === standard || identical ? accent : wrong} wrap="truncate">
				{titleOf(side, identical)}
			</Text>
			<Box flexShrink={0}>
				<LiveText>{visitedText(side, trailStep(side, state))}</LiveText>
			</Box>
		</Box>
	);
}

/** How the ropes differ and why, and then the legend if there is a row left for it. */
function Caption({state, comparison, rows}: Props & {rows: number}): ReactElement {
	const width = state.screen.width - 2;
	const [heading, ...rest] = captionSentences(state, comparison);
	const headingLines = wrapAnsi(heading, width).split('\n');
	const lines = [...headingLines, ...rest.flatMap((sentence) => wrapAnsi(sentence, width).split('\n'))].slice(
		0,
		rows,
	);
	const legend = legendOf(comparison, state.step).map(({cells, text}) => ({sample: cells, text}));
	// At the end, the result takes the place of the board's own legend.
	const items = state.step === lastStep(state) ? [...legend, knotsItem] : legend;
	return (
		<Box flexDirection="column" height={rows} flexShrink={0} paddingX={1}>
			{lines.map((line, row) => (
				<LiveText key={row} bold={row < headingLines.length}>
					{line}
				</LiveText>
			))}
			{lines.length < rows && (
				<Box flexGrow={1} alignItems="flex-end">
					<Legend state={state} items={items} />
				</Box>
			)}
		</Box>
	);
}

/** Two ropes side by side under their names, with a caption below. */
export function ComparisonView({state, comparison, height}: Props & {height: number}): ReactElement {
	const {journey, compared} = comparison;
	const width = Math.floor((state.screen.width - 1) / 2);
	const showsDescriptions = height >= minRowsForDescriptions && !compared.sourceLineAt;
	// The caption's height is fixed, so that the boards hold still as its text changes.
	const captionRows =
		height >= minRowsForDescriptions ? clamp(Math.ceil(captionArea / state.screen.width), 3, 5) : 3;
	return (
		<Box flexDirection="column" flexGrow={1}>
			<Box gap={1} flexShrink={0}>
				{[journey, compared].map((side, index) => (
					<Box key={index} width={width} paddingX={1} flexDirection="column">
						<Heading state={state} comparison={comparison} side={side} />
						{showsDescriptions && (
							<Text dimColor>
								{wrapAnsi(side.source.description, width - 2)
									.split('\n')
									.join('\n')}
							</Text>
						)}
					</Box>
				))}
			</Box>
			<Box flexGrow={1}>
				<Viewport name="board" width={width} />
				<Box {...useBorder()} width={1} borderTop={false} borderBottom={false} borderRight={false} />
				<Viewport name="compared" width={width} />
			</Box>
			{height >= minRowsForCaption && <Caption state={state} comparison={comparison} rows={captionRows} />}
		</Box>
	);
}
