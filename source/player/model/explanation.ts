/** The explain panel's contents, as plain rows that fit a size. */
import {arrowOf} from '../../board/labels.js';
import {clamp, manhattan, pointText, type Size, same} from '../../common/geometry.js';
import {aligned} from '../../common/words.js';
import {wrapped} from '../../common/wrap.js';
import {
	covers,
	doubleGapNote,
	type Explanation,
	explanationsAt,
	knotName,
	namesText,
} from '../../rope/explain.js';
import type {State} from './state.js';

type Row = {knot: number; name: string; text: string; tone: 'still' | 'moved' | 'notable'};

/** Each knot's explanation, with its counterpart's in the compared rope if there is one. */
type Entry = Explanation & {rival: Explanation | undefined};

const maxNotes = 4;

function entriesOf({journey, rival, step}: State): Entry[] {
	const theirs = rival && explanationsAt(rival, step);
	return explanationsAt(journey, step).map((each) => ({...each, rival: theirs?.[each.knot]}));
}

const differs = ({to, rival}: Entry): boolean => rival !== undefined && !same(to, rival.to);
const moved = ({from, to}: Explanation): boolean => !same(from, to);

/** The knot that a long rope is scrolled to: the chosen one, or else the one where most happens. */
export function focusOf(state: State, entries = entriesOf(state)): number {
	const busiest =
		entries.find(differs) ?? entries.find(({doubleGap}) => doubleGap) ?? entries.findLast(moved);
	return state.explainFocus ?? busiest?.knot ?? 0;
}

function notesOn(entries: Entry[], {width, height}: Size): string[] {
	const doubles = entries.filter(({doubleGap}) => doubleGap).map(({knot}) => String(knot));
	const hidden = covers(entries.map(({to}) => to)).map(({note}) => note);
	const lines = [
		...(doubles.length > 0 ? wrapped(`! ${namesText(doubles, 5)}: ${doubleGapNote}`, width) : []),
		...(hidden.length > 0 ? wrapped(hidden.join('; '), width) : []),
	];
	// The knots come first; notes get what is left, and at least a line or two.
	const room = Math.max(height - 1 - entries.length, Math.min(maxNotes, Math.floor(height / 5)));
	const kept = lines.slice(0, room);
	return room > 0 && room < lines.length ? kept.with(-1, `${kept[room - 1].slice(0, width - 4)} ...`) : kept;
}

/** What a table says beyond the essentials. The first of these that fits is used. */
const details = [
	{stays: true, rivalReasons: (): boolean => true},
	{stays: false, rivalReasons: (): boolean => true},
	{stays: false, rivalReasons: differs},
	{stays: false, rivalReasons: (): boolean => false},
];

/** A header, and a line for each entry. */
function tableOf({journey, rival}: State, entries: Entry[], width: number, ascii: boolean): string[] {
	const tables = details.map(({stays, rivalReasons}) => {
		const did = (each: Explanation): string => {
			const action = stays && each.gap && !moved(each) ? 'stays:' : arrowOf(each.move, ascii);
			return `${action} ${each.reason}${each.doubleGap ? ' !' : ''}`;
		};
		const titles = rival ? [journey.source.id, '', 'at', rival.source.id] : ['what it did'];
		const rows = entries.map((each) => [
			pointText(each.to),
			...(each.gap ? [pointText(each.gap), String(manhattan(each.gap))] : ['', '']),
			did(each),
			...(each.rival
				? [
						differs(each) ? '*' : '',
						pointText(each.rival.to),
						rivalReasons(each) ? did(each.rival) : arrowOf(each.rival.move, ascii),
					]
				: []),
		]);
		return aligned([['at', 'gap', 'dist', ...titles], ...rows]).map((row) => row.join(' ').trimEnd());
	});
	return tables.find((lines) => lines.every((line) => line.length <= width)) ?? tables[details.length - 1];
}

export function explained(
	state: State,
	size: Size,
	ascii: boolean,
): {header: string; rows: Row[]; notes: string[]} {
	const entries = entriesOf(state);
	const notes = notesOn(entries, size);
	const scrolls = entries.length > size.height - 1 - notes.length;
	const saysRange = scrolls && size.height > 3;
	const room = Math.max(1, size.height - 1 - notes.length - Number(saysRange));
	const start = clamp(focusOf(state, entries) - Math.floor(room / 2), 0, Math.max(0, entries.length - room));
	const shown = entries.slice(start, start + room);

	const name = (knot: number): string => knotName(knot, entries.length);
	const nameWidth = String(entries.length - 1).length;
	const [header, ...texts] = tableOf(state, shown, size.width - nameWidth - 1, ascii);
	const range = `knots ${name(start)} to ${name(start + shown.length - 1)} of ${entries.length}; J and K scroll`;
	return {
		header: `${' '.repeat(nameWidth)} ${header}`,
		rows: shown.map((each, index) => ({
			knot: each.knot,
			name: name(each.knot).padStart(nameWidth),
			text: texts[index],
			tone: differs(each) || each.doubleGap ? 'notable' : moved(each) ? 'moved' : 'still',
		})),
		notes: saysRange
			? [...notes, range]
			: !scrolls && shown.length + notes.length + 1 < size.height
				? ['', ...notes]
				: notes,
	};
}
