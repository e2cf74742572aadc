/** The line between two knots, in box-drawing glyphs. */
import type {Area} from '../../common/geometry.js';

export type LinkGlyph = {column: number; row: number; glyph: string};

/** Only a broken rope has a link this many characters long, and most of it would be out of view. */
const longestLink = 200;

const run = (length: number, glyphAt: (index: number) => LinkGlyph): LinkGlyph[] =>
	Array.from({length: Math.max(0, length)}, (_, index) => glyphAt(index));

/** The glyphs that join two knots of the same size. In the middle of a move, they can be any distance apart. */
export function linkBetween(a: Area, b: Area): LinkGlyph[] {
	const [upper, lower] = a.top <= b.top ? [a, b] : [b, a];
	const {width, height} = upper;
	const across = Math.abs(lower.left - upper.left);
	const down = lower.top - upper.top;
	if (Math.max(across, down) > longestLink) return [];
	const freeColumns = across - width;
	const freeRows = down - height;
	const firstFreeRow = upper.top + height;
	const firstFreeColumn = Math.min(a.left, b.left) + width;

	if (down <= (height - 1) / 2 || (down < height && freeColumns <= 0)) {
		const row = upper.top + Math.floor((height - 1 + down) / 2);
		return run(freeColumns, (index) => ({column: firstFreeColumn + index, row, glyph: '─'}));
	}
	if (across <= Math.max((width - 1) / 2, freeRows - 1)) {
		const column = Math.floor((a.left + b.left + width - 1) / 2);
		return run(freeRows, (index) => ({column, row: firstFreeRow + index, glyph: '│'}));
	}

	// A diagonal crosses the free rows. To cross the free columns too, it may go on as far as each knot's middle row.
	const rightwards = lower.left > upper.left;
	const length = Math.min(Math.max(freeRows, freeColumns), down - 1);
	const span = Math.max(length, freeColumns);
	const top = firstFreeRow - Math.floor((length - freeRows) / 2);
	const left = firstFreeColumn - Math.floor((span - freeColumns) / 2);
	// Columns that are still left over get a level line along the foot of a row, half at each end.
	const lead = Math.floor((span - length) / 2);
	return run(span, (index) => {
		const column = rightwards ? left + index : left + span - 1 - index;
		if (index < lead) return {column, row: top - 1, glyph: '_'};
		if (index >= lead + length) return {column, row: top + length - 1, glyph: '_'};
		return {column, row: top + index - lead, glyph: rightwards ? '╲' : '╱'};
	});
}
