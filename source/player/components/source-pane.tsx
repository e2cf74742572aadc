import {basename} from 'node:path';
import {Text} from 'ink';
import type {ReactElement} from 'react';
import type {Size} from '../../common/geometry.js';
import {listingRows} from '../../formats/listing.js';
import {knotPhrase} from '../../rope/explain.js';
import type {Journey, RanLine} from '../../rope/journey.js';
import {differs, firstDifferentKnot} from '../../rope/search.js';
import {useColours, useEscape, useHost} from '../hooks/use-host.js';
import {insideOf} from '../model/layout.js';
import {isChanging, type State} from '../model/state.js';
import {Pane} from './pane.js';

/** The turn of the highlighted knot. For a whole step, it is that of the first knot that is wrong, or of the last that moved. */
function turnAt({journey, step, knot: chosen}: State, program: Journey): {knot: number; lines: RanLine[]} {
	if (step === 0) return {knot: 0, lines: []};
	const [before, after] = [program.knotsAt(step - 1), program.knotsAt(step)];
	const wrongKnot = firstDifferentKnot(journey.knotsAt(step), after);
	const lastMoved = after.findLastIndex((_, knot) => differs(before, after, knot));
	const knot = chosen ?? (wrongKnot >= 0 ? wrongKnot : Math.max(0, lastMoved));
	return {knot, lines: program.linesAt?.(step, knot) ?? []};
}

/** The lines of the user's program that ran in one knot's turn, with the values that they set. */
export function SourcePane({state, size}: {state: State; size: Size}): ReactElement {
	const {accent, wrong} = useColours();
	const bar = useHost().appearance.ascii ? '|' : '│';
	const escaped = useEscape();
	const room = insideOf(size);
	const {knot, lines} = turnAt(state, state.compared ?? state.journey);
	const rows = listingRows(lines, room.width, escaped);
	// What does not fit is cut from the start, as far as the marked line stays in view.
	const end = Math.max(room.height, rows.findLastIndex(({isMarked}) => isMarked) + 1);
	const shown = rows.slice(0, end).slice(-room.height);
	const turn = `step ${state.step}, ${knotPhrase(knot, state.journey.knots)}`;
	const title = lines.length > 0 ? `${escaped(basename(lines[0].file))}: ${turn}` : 'Your program';
	const detail = shown.length < rows.length ? `${shown.length} of ${rows.length} rows` : undefined;
	return (
		<Pane title={title} detail={detail} hidden={isChanging(state)} {...size}>
			{shown.map(({isMarked, number, code, values}, index) => (
				<Text key={index} bold={isMarked} wrap="truncate">
					<Text color={wrong}>{isMarked && number.trim() ? '>' : ' '}</Text>
					<Text dimColor={!isMarked}>{` ${number} ${bar} `}</Text>
					{code}
					<Text color={isMarked ? wrong : accent}>{values}</Text>
				</Text>
			))}
			{lines.length === 0 && (
				<Text dimColor>
					{state.step === 0 ? 'It has not moved a knot yet.' : `No line is known to have run for ${turn}.`}
				</Text>
			)}
		</Pane>
	);
}
