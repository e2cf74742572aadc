import chalk from 'chalk';
import {Box} from 'ink';
import type {ReactElement} from 'react';
import wrapAnsi from 'wrap-ansi';
import {legendSamples} from '../../board/legend.js';
import {paint} from '../../board/palette.js';
import {clamp, type Size} from '../../common/geometry.js';
import {type Comparison, isIdentical, legendOf, titleOf} from '../../rope/comparison.js';
import {trailOwner} from '../../rope/explain.js';
import {answeredPart, headAt, type Journey, trailStep, visitedAt, visitedText} from '../../rope/journey.js';
import {isRule, standard} from '../../rope/rule.js';
import {useColours, useEscape, useHost} from '../hooks/use-host.js';
import {insideOf} from '../model/layout.js';
import {captionSentences} from '../model/messages.js';
import {comparisonOf, isChanging, type State, shownJourneys} from '../model/state.js';
import {stops} from '../model/tour.js';
import {LiveText} from '../runtime/live-text.js';
import {Pane, useBorder} from './pane.js';
import {Viewport} from './viewport.js';

/** The input's name, and any reason why the count is not the puzzle's. */
function titleOfBoard({name, journey, tour}: State): string {
	if (tour) return `Tour ${tour.stop + 1} of ${stops.length}: ${stops[tour.stop].title}`;
	const rule = journey.source === standard ? '' : `, wrong rule ${journey.source.id}`;
	return name + rule + (journey.trailKnot === journey.knots - 1 ? '' : `, trail of ${trailOwner(journey)}`);
}

function detailOf(state: State): string | undefined {
	const {cameraMode, journey, step, isDemonstration} = state;
	if (isDemonstration) return 'try: rope FILE';
	if (state.tour) return undefined;
	if (cameraMode === 'follow') return `head at ${headAt(journey, step)}`;
	return cameraMode === 'fit' ? 'whole map' : 'free view';
}

/** Above each of two boards: a rope's name and its count, or at the finish a part and its answer. */
function Heading({state, side, width}: {state: State; side: Journey; width: number}): ReactElement {
	const {accent, wrong} = useColours();
	const {styled} = useHost().appearance;
	const comparison = comparisonOf(state);
	if (!comparison) {
		const answer = `Part ${answeredPart(side)}: ${visitedAt(side, state.step)}`;
		return (
			<Box justifyContent="center">
				<LiveText>{chalk.bold(styled(answer, paint.accent)) + chalk.dim(` (${side.knots} knots)`)}</LiveText>
			</Box>
		);
	}
	const step = trailStep(side, state);
	const long = [titleOf(side, isIdentical(comparison)), visitedText(side, step)];
	const short = [long[0].replace('wrong: ', ''), `${visitedAt(side, step)}${side.wholeTrail ? '' : '+'}`];
	const [title, count] =
		[long, [short[0], long[1]]].find((texts) => texts.join('').length + 3 <= width) ?? short;
	return (
		<Box paddingX={1} gap={1} justifyContent="space-between">
			<LiveText bold color={title.startsWith('✗') ? wrong : accent}>
				{title}
			</LiveText>
			<Box flexShrink={0}>
				<LiveText>{count}</LiveText>
			</Box>
		</Box>
	);
}

/** How the ropes differ and why, and then what the colours mean. */
function useComparisonText(state: State, comparison: Comparison | undefined): string[] {
	const samples = legendSamples(state.journey.knots, useHost().appearance);
	if (!comparison) return [];
	const [heading, ...rest] = captionSentences(state, comparison);
	// No-break spaces keep each entry on one line.
	const legend = legendOf(comparison, state.step).map(({cells, text}) =>
		`${samples[cells]} ${text}`.replaceAll(' ', '\u00a0'),
	);
	return [[chalk.bold(heading), ...rest].join(' '), legend.join('  ')];
}

/** About the most characters that a caption has. Only a wrong rule comes with its reason. */
const captionLengths = {tour: 230, rule: 310, program: 150};

/** Its height is fixed, so that the boards hold still as its text changes. */
function Caption({state, room}: {state: State; room: Size}): ReactElement | undefined {
	const comparisonText = useComparisonText(state, comparisonOf(state));
	const stop = state.tour && stops[state.tour.stop];
	const isTour = stop && (!state.compared || state.compared.source.id === stop.rule);
	const paragraphs = isTour ? [stop.text] : comparisonText;
	const length =
		captionLengths[isTour ? 'tour' : isRule(state.compared?.source ?? standard) ? 'rule' : 'program'];
	const rows = Math.min(clamp(Math.ceil(length / room.width), 2, 7), Math.ceil(room.height / 3));
	if (paragraphs.length === 0) return undefined;
	const lines = wrapAnsi(paragraphs.join('\n'), room.width).split('\n');
	return (
		<Box flexDirection="column" height={rows} flexShrink={0} paddingX={1} aria-hidden={isChanging(state)}>
			{lines.slice(0, rows).map((line, row) => (
				<LiveText key={row}>{line.replaceAll('\u00a0', ' ')}</LiveText>
			))}
		</Box>
	);
}

/** The board, which is split in two for a comparison and at the finish. */
export function BoardPane({state, size}: {state: State; size: Size}): ReactElement {
	const escaped = useEscape();
	const border = useBorder();
	const sides = shownJourneys(state);
	const width = sides.length === 1 ? size.width - 2 : Math.floor((size.width - 3) / 2);
	return (
		<Pane
			title={escaped(titleOfBoard(state))}
			detail={detailOf(state)}
			paddingX={0}
			hidden={isChanging(state)}
			{...size}
		>
			<Box flexGrow={1}>
				{sides.map((side, index) => (
					<Box key={index}>
						{index > 0 && (
							<Box {...border} width={1} borderTop={false} borderBottom={false} borderRight={false} />
						)}
						<Box flexDirection="column" width={width}>
							{sides.length > 1 && <Heading state={state} side={side} width={width} />}
							<Viewport side={index} />
						</Box>
					</Box>
				))}
			</Box>
			<Caption state={state} room={insideOf(size)} />
		</Pane>
	);
}
