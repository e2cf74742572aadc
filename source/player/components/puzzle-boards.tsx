import {Box} from 'ink';
import type {ReactElement} from 'react';
import wrapAnsi from 'wrap-ansi';
import {knotRanges} from '../../board/labels.js';
import {glyphPaint, paint} from '../../board/palette.js';
import {sceneOf} from '../../board/scene.js';
import {type Bounds, type Size, sizeOf} from '../../common/geometry.js';
import {boardCharacters} from '../../formats/board-text.js';
import {covers, knotName} from '../../rope/explain.js';
import {type Instant, type Journey, knotsAtInstant, knownKnots} from '../../rope/journey.js';
import {useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {boardWindow, type StepRows} from '../model/step-table.js';
import {LiveText} from '../runtime/live-text.js';

type BoardProps = {journey: Journey; instant: Instant; bounds: Bounds; heading?: string};

/** The characters of `rope trace`, with each knot in its colour on the large board. */
function Board({journey, instant, bounds, heading}: BoardProps): ReactElement {
	const {styled} = useHost().appearance;
	const {rope} = sceneOf({journey, ...instant});
	const rows = boardCharacters(
		rope.map(({cell}) => cell),
		bounds,
		(text, knot) => {
			if (knot !== undefined) return styled(text, glyphPaint(rope[knot].paint));
			return styled(text, text === 's' ? paint.start : paint.faint);
		},
	);
	return (
		<Box flexDirection="column" minWidth={Math.max(sizeOf(bounds).width, heading ? 10 : 0)}>
			{heading && <LiveText dimColor>{heading}</LiveText>}
			{rows.map((row, index) => (
				<LiveText key={index}>{row}</LiveText>
			))}
		</Box>
	);
}

/** `(H covers T)`, wrapped. Where the whole note does not fit, it has ranges such as `1-9`. */
function coverNote({journey, ...instant}: State, {width, height}: Size): string[] {
	const piles = covers(knownKnots(knotsAtInstant(journey, instant)));
	const name = (knot: number): string => knotName(knot, journey.knots);
	const withRanges = piles.map(({knots: [top, ...rest], hasStart}) => {
		const names = [knotRanges(rest, name, ', '), hasStart ? 's' : ''];
		return `${name(top)} covers ${names.filter(Boolean).join(', ')}`;
	});
	const [whole, short] = [piles.map(({note}) => note), withRanges].map((notes) => `(${notes.join('; ')})`);
	const wrapped = (text: string): string[] => (height > 1 ? wrapAnsi(text, width).split('\n') : [text]);
	if (piles.length === 0) return [];
	return wrapped(wrapAnsi(whole, width).split('\n').length <= height ? whole : short).slice(0, height);
}

type Props = {state: State; width: number; rows: StepRows};

/** The boards before and after the step, side by side. */
export function PuzzleBoards({state, width, rows}: Props): ReactElement {
	const {journey, step, knot} = state;
	const bounds = boardWindow(state, {width: Math.floor(width / 2) - 1, height: rows.boards});
	const instants = step === 0 ? [{step}] : [{step: step - 1}, {step, knot}];
	const isNoteBeside = rows.note === 0;
	const noteRoom = isNoteBeside
		? {width: width - 2 * sizeOf(bounds).width - 3, height: rows.boards}
		: {width, height: rows.note};
	return (
		<Box flexDirection={isNoteBeside ? 'row' : 'column'} justifyContent="space-between" aria-hidden>
			<Box gap={2} height={rows.boards + Number(rows.roomy)}>
				{instants.map((instant, index) => (
					<Board
						key={index}
						{...{journey, instant, bounds}}
						heading={rows.roomy ? `step ${instant.step}` : undefined}
					/>
				))}
			</Box>
			<Box flexDirection="column" {...noteRoom}>
				{coverNote(state, noteRoom).map((line, row) => (
					<LiveText key={row} dimColor>
						{line}
					</LiveText>
				))}
			</Box>
		</Box>
	);
}
