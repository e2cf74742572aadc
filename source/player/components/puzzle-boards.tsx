import {Box} from 'ink';
import type {ReactElement} from 'react';
import {knotRanges} from '../../board/labels.js';
import {glyphPaint, paint} from '../../board/palette.js';
import {sceneOf} from '../../board/scene.js';
import {type Bounds, type Size, sizeOf} from '../../common/geometry.js';
import {boardCharacters} from '../../formats/board-text.js';
import {covers, knotName} from '../../rope/explain.js';
import {type Instant, type Journey, knotsAtInstant, knownKnots} from '../../rope/journey.js';
import {useHost} from '../hooks/use-host.js';
import type {State} from '../model/state.js';
import {boardWindow} from '../model/step-table.js';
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
		<Box flexDirection="column" minWidth={Math.max(sizeOf(bounds).width, 10)}>
			{heading && <LiveText dimColor>{heading}</LiveText>}
			{rows.map((row, index) => (
				<LiveText key={index}>{row}</LiveText>
			))}
		</Box>
	);
}

/** `(H covers T)`. Where the whole note does not fit, it has ranges such as `1-9`. */
function coverNote({journey, ...instant}: State, width: number): string {
	const piles = covers(knownKnots(knotsAtInstant(journey, instant)));
	const name = (knot: number): string => knotName(knot, journey.knots);
	const whole = piles.map(({note}) => note).join('; ');
	const short = piles.map(({knots: [top, ...rest], hasStart}) => {
		const names = [knotRanges(rest, name, ', '), hasStart ? 's' : ''];
		return `${name(top)} covers ${names.filter(Boolean).join(', ')}`;
	});
	return whole && `(${whole.length + 2 <= width ? whole : short.join('; ')})`;
}

/** The boards before and after the step, side by side in some room. */
export function PuzzleBoards({
	state,
	size,
	withHeadings,
}: {
	state: State;
	size: Size;
	withHeadings: boolean;
}): ReactElement {
	const {journey, step, knot} = state;
	const bounds = boardWindow(state, {...size, width: Math.floor(size.width / 2) - 1});
	const instants = step === 0 ? [{step}] : [{step: step - 1}, {step, knot}];
	return (
		<Box flexDirection="column" width={size.width}>
			<Box gap={2} height={size.height + Number(withHeadings)}>
				{instants.map((instant, index) => (
					<Board
						key={index}
						{...{journey, instant, bounds}}
						heading={withHeadings ? `step ${instant.step}` : undefined}
					/>
				))}
			</Box>
			<LiveText dimColor>{coverNote(state, size.width)}</LiveText>
		</Box>
	);
}
