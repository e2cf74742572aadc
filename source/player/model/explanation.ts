/** The table that `e` opens, with a row for each knot, as plain text that fits a size. */

import wrapAnsi from 'wrap-ansi';
import {arrowOf} from '../../board/labels.js';
import {clamp, type Point, pointText, type Size, same} from '../../common/geometry.js';
import {padColumns} from '../../common/text.js';
import {ropeName} from '../../rope/comparison.js';
import {
	covers,
	doubleGapNote,
	type Explanation,
	explanationsAt,
	knotName,
	namesText,
} from '../../rope/explain.js';
import type {State, Update} from './state.js';

/** The `current` knot is the one that has just had its turn. */
type TableRow = {name: string; text: string; tone: 'still' | 'moved' | 'notable' | 'current'};

/** A knot's explanation, with that of the same knot in the compared rope if there is one. */
type TableEntry = Explanation & {compared?: Explanation};

const maxNoteLines = 4;
const scrollRows = 4;

/** A knot whose turn has not come is still where it was. */
const waitingEntry = ({knot, from}: Explanation): TableEntry => ({
	knot,
	from,
	to: from,
	move: [0, 0],
	gap: undefined,
	reason: 'waits its turn',
	doubleGap: false,
});

function entriesOf({journey, compared, step, knot: currentKnot = journey.knots}: State): TableEntry[] {
	const theirs = new Map(compared && explanationsAt(compared, step).map((each) => [each.knot, each]));
	return explanationsAt(journey, step).map((each) =>
		each.knot > currentKnot ? waitingEntry(each) : {...each, compared: theirs.get(each.knot)},
	);
}

const isDifferent = ({to, compared}: TableEntry): boolean => compared !== undefined && !same(to, compared.to);
const hasMoved = ({from, to}: Explanation): boolean => !same(from, to);

/** The knot that a long table is scrolled to: the one that the user chose, or else the most interesting. */
function focusedKnot(state: State, entries = entriesOf(state)): number {
	const notable =
		entries.find(isDifferent) ?? entries.find(({doubleGap}) => doubleGap) ?? entries.findLast(hasMoved);
	return state.explainFocus ?? state.knot ?? notable?.knot ?? 0;
}

const scroll = (state: State, rows: number): State => ({
	...state,
	explainFocus: clamp(focusedKnot(state) + rows, 0, state.journey.knots - 1),
});

export const scrollExplanationUp: Update = (state) => scroll(state, -scrollRows);
export const scrollExplanationDown: Update = (state) => scroll(state, scrollRows);
export const toggleExplanation: Update = (state) => ({...state, explaining: !state.explaining});

/** The lines under the table: what `!` means, and which knots are hidden under others. */
function noteLines(entries: TableEntry[], {width, height}: Size): string[] {
	const doubleGaps = entries.filter(({doubleGap}) => doubleGap).map(({knot}) => String(knot));
	const hidden = covers(entries.map(({to}) => to)).map(({names: [top, ...rest]}) => {
		const below = rest.map((name) => (name === 's' ? 'the start' : name));
		return `knot ${top} is on top of ${namesText(below, 10)}`;
	});
	const lines = [
		...(doubleGaps.length > 0
			? wrapAnsi(`! ${namesText(doubleGaps, 5)}: ${doubleGapNote}`, width).split('\n')
			: []),
		...(hidden.length > 0 ? wrapAnsi(hidden.join('; '), width).split('\n') : []),
	];
	// The notes get the rows that the knots leave, and at least a fifth of the height.
	const room = clamp(height - 1 - entries.length, Math.floor(height / 5), maxNoteLines);
	const kept = lines.slice(0, room);
	return room > 0 && room < lines.length ? kept.with(-1, `${kept[room - 1].slice(0, width - 1)}…`) : kept;
}

const moveText = (each: Explanation): string =>
	`${hasMoved(each) ? arrowOf(each.move) : '·'} ${each.reason}${each.doubleGap ? ' !' : ''}`;

/** `2→ 1↑`, which cannot be mistaken for a position. */
function gapText([x, y]: Point): string {
	const across = x === 0 ? '  ' : `${Math.abs(x)}${arrowOf([x, 0])}`;
	const down = y === 0 ? '' : `${Math.abs(y)}${arrowOf([0, y])}`;
	return `${across} ${down}`;
}

/** A header and a line for each entry. A compared knot's reason is given only if it differs. */
function tableLines({journey, compared}: State, entries: TableEntry[]): string[] {
	const header = compared ? [ropeName(journey), '', 'now at', ropeName(compared)] : ['what it did'];
	const rows = entries.map((each) => {
		const own = [pointText(each.to), each.gap ? gapText(each.gap) : '', moveText(each)];
		if (!compared) return own;
		if (!each.compared) return [...own, '', '', ''];
		const what = isDifferent(each) ? moveText(each.compared) : arrowOf(each.compared.move);
		return [...own, isDifferent(each) ? '✗' : '', pointText(each.compared.to), what];
	});
	return padColumns([['now at ', 'gap before ', ...header], ...rows]).map((row) => row.join(' ').trimEnd());
}

/** The most width that the table needs at any step, so that its box does not change size. */
export function tableWidth({journey: {knots, motions}}: State): number {
	const {left, right, bottom, top} = motions.bounds;
	const digits = (...values: number[]): number => Math.max(...values.map((value) => String(value).length));
	const words = ' (, )  gap before  ↗ pulled diagonally !';
	return digits(knots - 1) + digits(left, right) + digits(bottom, top) + words.length;
}

function toneOf(entry: TableEntry, {knot}: State): TableRow['tone'] {
	if (entry.knot === knot) return 'current';
	if (isDifferent(entry) || entry.doubleGap) return 'notable';
	return hasMoved(entry) ? 'moved' : 'still';
}

export function explanationTable(
	state: State,
	size: Size,
): {header: string; rows: TableRow[]; notes: string[]} {
	const entries = entriesOf(state);
	const notes = noteLines(entries, size);
	const height = size.height - 1 - notes.length;
	const hasScrollNote = entries.length > height && size.height > 3;
	const count = Math.max(1, hasScrollNote ? height - 1 : height);
	const first = clamp(
		focusedKnot(state, entries) - Math.floor(count / 2),
		0,
		Math.max(0, entries.length - count),
	);
	const shown = entries.slice(first, first + count);

	const name = (knot: number): string => knotName(knot, entries.length);
	const nameWidth = String(entries.length - 1).length;
	const [header, ...lines] = tableLines(state, shown);
	const scrollNote = `knots ${name(first)} to ${name(first + shown.length - 1)} of ${entries.length}; J and K scroll`;
	return {
		header: `${' '.repeat(nameWidth)} ${header}`,
		rows: shown.map((entry, index) => ({
			name: name(entry.knot).padStart(nameWidth),
			text: lines[index],
			tone: toneOf(entry, state),
		})),
		notes: hasScrollNote ? [...notes, scrollNote] : notes,
	};
}
