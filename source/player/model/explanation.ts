/** The explanation's contents, as plain rows that fit a size. */
import {arrowOf} from '../../board/labels.js';
import {clamp, manhattan, pointText, type Size, same} from '../../common/geometry.js';
import {padColumns} from '../../common/text.js';
import {wrapText} from '../../common/wrap.js';
import {ropeName} from '../../rope/comparison.js';
import {
	covers,
	doubleGapNote,
	type Explanation,
	explanationsAt,
	knotName,
	namesText,
} from '../../rope/explain.js';
import type {State} from './state.js';

/** The `current` knot is the one whose turn it is. */
type Row = {name: string; text: string; tone: 'still' | 'moved' | 'notable' | 'current'};

/** Each knot's explanation, with its counterpart's in the compared rope if there is one. */
type Entry = Explanation & {compared: Explanation | undefined};

const maxNotes = 4;

/** A knot whose turn has not come is still where it was. */
const waiting = (each: Explanation): Entry => ({
	...each,
	to: each.from,
	move: [0, 0],
	gap: undefined,
	reason: 'waits its turn',
	doubleGap: false,
	compared: undefined,
});

function entriesOf({journey, compared, step, knot: last = journey.knots}: State): Entry[] {
	const theirs = new Map(compared && explanationsAt(compared, step).map((each) => [each.knot, each]));
	return explanationsAt(journey, step).map((each) =>
		each.knot > last ? waiting(each) : {...each, compared: theirs.get(each.knot)},
	);
}

const differs = ({to, compared}: Entry): boolean => compared !== undefined && !same(to, compared.to);
const moved = ({from, to}: Explanation): boolean => !same(from, to);

/** The knot that a long rope is scrolled to: the chosen one, or else the one where most happens. */
export function focusOf(state: State, entries = entriesOf(state)): number {
	const busiest =
		entries.find(differs) ?? entries.find(({doubleGap}) => doubleGap) ?? entries.findLast(moved);
	return state.explainFocus ?? state.knot ?? busiest?.knot ?? 0;
}

function notesOn(entries: Entry[], {width, height}: Size): string[] {
	const doubles = entries.filter(({doubleGap}) => doubleGap).map(({knot}) => String(knot));
	const hidden = covers(entries.map(({to}) => to)).map(({note}) => note);
	const lines = [
		...(doubles.length > 0 ? wrapText(`! ${namesText(doubles, 5)}: ${doubleGapNote}`, width) : []),
		...(hidden.length > 0 ? wrapText(hidden.join('; '), width) : []),
	];
	// The knots come first; notes get what is left, and at least a line or two.
	const room = clamp(height - 1 - entries.length, Math.min(maxNotes, Math.floor(height / 5)), maxNotes);
	const kept = lines.slice(0, room);
	return room > 0 && room < lines.length ? kept.with(-1, `${kept[room - 1].slice(0, width - 1)}…`) : kept;
}

const did = (each: Explanation): string =>
	`${moved(each) ? arrowOf(each.move) : '·'} ${each.reason}${each.doubleGap ? ' !' : ''}`;

const gapText = ({gap}: Explanation): string => (gap ? `${pointText(gap).padEnd(8)} ${manhattan(gap)}` : '');

/** A header, and a line for each entry. Where there is no room for all of a rival's reasons, the plain ones go. */
function tableOf({journey, compared}: State, entries: Entry[], width: number): string[] {
	const tables = [(): boolean => true, differs].map((saysWhy) => {
		const theirs = (each: Entry): string[] =>
			each.compared
				? [
						differs(each) ? '✗' : '',
						pointText(each.compared.to),
						saysWhy(each) ? did(each.compared) : arrowOf(each.compared.move),
					]
				: ['', '', ''];
		const titles = compared ? [ropeName(journey), '', 'at', ropeName(compared)] : ['what it did'];
		const rows = entries.map((each) => [
			pointText(each.to),
			gapText(each),
			did(each),
			...(compared ? theirs(each) : []),
		]);
		return padColumns([['at', 'gap   dist', ...titles], ...rows]).map((row) => row.join(' ').trimEnd());
	});
	return tables[0].every((line) => line.length <= width) ? tables[0] : tables[1];
}

/** The width that the table needs at any step, so that it holds still. */
export function tableWidth({journey: {knots, motions}}: State): number {
	const {left, right, bottom, top} = motions.bounds;
	const digits = (...values: number[]): number => Math.max(...values.map((value) => String(value).length));
	return (
		digits(knots - 1) +
		digits(left, right) +
		digits(bottom, top) +
		' (, ) gap   dist ↗ pulled diagonally !'.length
	);
}

export function explained(state: State, size: Size): {header: string; rows: Row[]; notes: string[]} {
	const entries = entriesOf(state);
	const notes = notesOn(entries, size);
	const saysRange = entries.length > size.height - 1 - notes.length && size.height > 3;
	const room = Math.max(1, size.height - 1 - notes.length - Number(saysRange));
	const start = clamp(focusOf(state, entries) - Math.floor(room / 2), 0, Math.max(0, entries.length - room));
	const shown = entries.slice(start, start + room);

	const name = (knot: number): string => knotName(knot, entries.length);
	const nameWidth = String(entries.length - 1).length;
	const [header, ...texts] = tableOf(state, shown, size.width - nameWidth - 1);
	const range = `knots ${name(start)} to ${name(start + shown.length - 1)} of ${entries.length}; J and K scroll`;
	const toneOf = (each: Entry): Row['tone'] =>
		each.knot === state.knot
			? 'current'
			: differs(each) || each.doubleGap
				? 'notable'
				: moved(each)
					? 'moved'
					: 'still';
	return {
		header: `${' '.repeat(nameWidth)} ${header}`,
		rows: shown.map((each, index) => ({
			name: name(each.knot).padStart(nameWidth),
			text: texts[index],
			tone: toneOf(each),
		})),
		notes: saysRange ? [...notes, range] : notes,
	};
}
