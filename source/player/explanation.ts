/** The explain panel's contents, as plain rows that fit a size. */
import {arrowOf} from '../board/labels.js';
import {clamp, manhattan, pointText, type Size, same} from '../common/geometry.js';
import {aligned, clipped, listed, wrapped} from '../common/words.js';
import {covers, doubleGapNote, type Explanation, knotName} from '../rope/explain.js';
import type {State} from './state.js';
import {explanationsAt} from './status.js';

export type Row = {knot: number; name: string; text: string; tone: 'still' | 'moved' | 'notable'};

export type Explained = {header: string; rows: Row[]; notes: string[]};

const maxNotes = 4;

function notesOn(ours: Explanation[], width: number): string[] {
	const doubles = ours.filter(({doubleGap}) => doubleGap).map(({knot}) => String(knot));
	const hidden = covers(ours.map(({to}) => to)).map(({note}) => note);
	return [
		...(doubles.length > 0
			? wrapped(`! ${clipped(listed(doubles, 'and'), 24)}: ${doubleGapNote}`, width)
			: []),
		...(hidden.length > 0 ? wrapped(hidden.join('; '), width) : []),
	];
}

export function explained(state: State, {width, height}: Size, ascii: boolean): Explained {
	const {timeline, rival, step} = state;
	const ours = explanationsAt(timeline, step);
	const theirs = rival && explanationsAt(rival, step);
	const differs = ({knot, to}: Explanation): boolean => theirs !== undefined && !same(to, theirs[knot].to);
	const moved = ({from, to}: Explanation): boolean => !same(from, to);

	// The knots come first; notes get what is left, and at least a line or two.
	const allNotes = notesOn(ours, width);
	const notes = allNotes.slice(0, clamp(height - 1 - ours.length, Math.floor(height / 5), maxNotes));
	if (notes.length > 0 && notes.length < allNotes.length)
		notes.push(`${notes.pop()?.slice(0, width - 4)} ...`);
	const scrolls = ours.length > height - 1 - notes.length;
	const room = Math.max(1, height - 1 - notes.length - Number(scrolls));

	// A long rope shows the knot where most happens: the first that differs, or the last that moved.
	const focus =
		(ours.find(differs) ?? ours.find(({doubleGap}) => doubleGap) ?? ours.findLast(moved))?.knot ?? 0;
	const lastStart = Math.max(0, ours.length - room);
	const start = clamp(clamp(focus - Math.floor(room / 2), 0, lastStart) + state.explainScroll, 0, lastStart);
	const shown = ours.slice(start, start + room);
	const name = (knot: number): string => knotName(knot, ours.length);
	if (scrolls)
		notes.push(`knots ${name(start)} to ${name(start + shown.length - 1)} of ${ours.length}; J and K scroll`);

	const did = ({move, reason, doubleGap}: Explanation): string =>
		`${arrowOf(move, ascii)} ${reason}${doubleGap ? ' !' : ''}`;
	const cells = (each: Explanation, withGap: boolean): string[] => [
		pointText(each.to),
		...(withGap ? [each.gap ? pointText(each.gap) : '', each.gap ? String(manhattan(each.gap)) : ''] : []),
		did(each),
		...(theirs ? [differs(each) ? '*' : '', pointText(theirs[each.knot].to), did(theirs[each.knot])] : []),
	];
	const table = (withGap: boolean): string[] => {
		const titles = rival ? [`  ${timeline.rule.id}`, '', 'at', `  ${rival.rule.id}`] : ['  what it did'];
		const header = ['at', ...(withGap ? ['gap', 'dist'] : []), ...titles];
		return aligned([header, ...shown.map((each) => cells(each, withGap))]).map((row) =>
			row.join(' ').trimEnd(),
		);
	};
	const nameWidth = String(ours.length - 1).length;
	const full = table(true);
	const [header, ...texts] =
		rival && full.some((row) => row.length + nameWidth + 1 > width) ? table(false) : full;

	return {
		header: `${' '.repeat(nameWidth)} ${header}`,
		rows: shown.map((each, index) => ({
			knot: each.knot,
			name: name(each.knot).padStart(nameWidth),
			text: texts[index],
			tone: differs(each) || each.doubleGap ? 'notable' : moved(each) ? 'moved' : 'still',
		})),
		notes,
	};
}
