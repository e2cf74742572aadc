import chalk from 'chalk';
import {Box} from 'ink';
import type {ReactElement} from 'react';
import {arrowOf} from '../../board/labels.js';
import {glyphPaint, paint} from '../../board/palette.js';
import {same} from '../../common/geometry.js';
import {capitalised, knotName, knotPhrase} from '../../rope/explain.js';
import {touches} from '../../rope/rule.js';
import {useHost} from '../hooks/use-host.js';
import {turnText} from '../model/messages.js';
import type {State} from '../model/state.js';
import {type KnotRow, knotsListed} from '../model/step-table.js';
import {sceneIn} from '../model/view.js';
import {LiveText} from '../runtime/live-text.js';

const isResting = ({from, to, gap, waits}: KnotRow): boolean =>
	waits || (same(from, to) && (!gap || touches(gap)));

/** A knot's move and the gap that caused it, or why it stayed. */
function reasonOf(row: KnotRow): string {
	const {move, gap, waits} = row;
	if (waits) return 'waits its turn';
	if (!gap) return isResting(row) ? 'at the start' : `${arrowOf(move)} moves`;
	return isResting(row) ? 'touching' : `${arrowOf(move)} dx ${gap[0]}, dy ${gap[1]}`;
}

function spokenText(row: KnotRow, {journey: {knots}}: State): string {
	const action = row.waits ? `${knotPhrase(row.knot, knots)} waits its turn.` : turnText(row, knots);
	return `${capitalised(action)} It is at ${row.to.join(', ')}.`;
}

/** The last row of a list that is too long. */
function summaryOf(rest: KnotRow[], knots: number): string {
	if (rest.length === 0) return 'K scrolls up';
	const names = `${knotName(rest[0].knot, knots)}-${knotName(knots - 1, knots)}`;
	const isAlike = rest.every((row) => isResting(row) && !row.elsewhere && row.waits === rest[0].waits);
	if (isAlike) return `${names} ${rest[0].waits ? 'wait their turn' : 'touching'}`;
	return `${knots - 1} ${rest[rest.length - 1].to}  J lists ${names}`;
}

/** A row for each knot: where it is, and what it did in this step. */
export function KnotList({state, width, rows}: {state: State; width: number; rows: number}): ReactElement {
	const {styled, colour} = useHost().appearance;
	const {knots} = state.journey;
	const {listed, rest} = knotsListed(state, rows);
	const {rope} = sceneIn(state);
	const cellWidth = Math.max(...listed.map(({to}) => String(to).length));

	function rowText(row: KnotRow): string {
		const hasTurn = row.knot === state.knot;
		const background = hasTurn && colour > 1 ? paint.tint : paint.floor;
		const name = knotName(row.knot, knots).padStart(String(knots - 1).length);
		// The other rope's cell for this knot has the mark of that rope's heading.
		const elsewhere = row.elsewhere ? ` ✗ ${row.elsewhere}` : '';
		const hasRoom = name.length + cellWidth + 2 + reasonOf(row).length + elsewhere.length <= width;
		const reason = hasRoom || !elsewhere ? reasonOf(row) : '✓ ';
		const text = [
			styled(name, glyphPaint(rope[row.knot].paint), background),
			styled(`${hasTurn ? '›' : ' '}${String(row.to).padEnd(cellWidth)} `, paint.text, background),
			styled(reason, isResting(row) ? paint.faint : paint.text, background),
			styled(elsewhere, paint.wrong, background),
		].join('');
		return hasTurn ? chalk.bold(text) : text;
	}

	return (
		<Box flexDirection="column" aria-hidden={state.step === 0}>
			{listed.map((row, index) => (
				<LiveText key={index} aria-label={spokenText(row, state)}>
					{rowText(row)}
				</LiveText>
			))}
			{listed.length < knots && <LiveText dimColor>{summaryOf(rest, knots)}</LiveText>}
		</Box>
	);
}
