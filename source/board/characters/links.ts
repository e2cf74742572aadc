/** The line between two knots, in box-drawing glyphs. */
import type {Area} from '../../common/geometry.js';

type LinkGlyph = {column: number; row: number; glyph: string};

/** Two knots of the same size: how far apart they are, and how many columns and rows are free between them. */
type Span = {upper: Area; across: number; down: number; freeColumns: number; freeRows: number};

/** Only a broken rope has a link of more characters than this, and most of it would be out of view. */
const longestLink = 200;

const glyphs = (length: number, glyphAt: (index: number) => LinkGlyph): LinkGlyph[] =>
	Array.from({length: Math.max(0, length)}, (_, index) => glyphAt(index));

function levelLink({upper, down, freeColumns}: Span): LinkGlyph[] {
	const row = upper.top + Math.floor((upper.height - 1 + down) / 2);
	return glyphs(freeColumns, (index) => ({column: upper.width + index, row, glyph: '─'}));
}

function uprightLink({upper, across, freeRows}: Span): LinkGlyph[] {
	const column = Math.floor((upper.width - 1 + across) / 2);
	return glyphs(freeRows, (index) => ({column, row: upper.top + upper.height + index, glyph: '│'}));
}

/** A diagonal from the upper knot's corner, and then straight down. */
function steepLink({upper, freeColumns, freeRows}: Span): LinkGlyph[] {
	return glyphs(freeRows, (index) => ({
		column: upper.width + Math.min(index, freeColumns),
		row: upper.top + upper.height + index,
		glyph: index < freeColumns ? '╲' : '│',
	}));
}

/**
 * A diagonal that crosses the free rows. To cross the free columns too, it may go on as far as each knot's middle
 * row. Any columns that are still left get a level line, half of them at each end.
 *
 *     ███         ███_
 *        ╲            ╲__
 *         ███            ███
 */
function diagonalLink({upper, down, freeColumns, freeRows}: Span): LinkGlyph[] {
	const rows = Math.min(Math.max(freeRows, freeColumns), down - 1);
	const columns = Math.max(rows, freeColumns);
	const top = upper.top + upper.height - Math.floor((rows - freeRows) / 2);
	const left = upper.width - Math.floor((columns - freeColumns) / 2);
	const before = Math.floor((columns - rows) / 2);
	return glyphs(columns, (index) => {
		const column = left + index;
		if (index < before) return {column, row: top - 1, glyph: '_'};
		if (index >= before + rows) return {column, row: top + rows - 1, glyph: '_'};
		return {column, row: top + index - before, glyph: '╲'};
	});
}

/** A link that goes down and to the right. Its columns count from the upper knot's left edge. */
function rightwardLink(span: Span): LinkGlyph[] {
	const {upper, across, down, freeColumns, freeRows} = span;
	if (down < upper.height / 2 || (freeRows < 0 && freeColumns <= 0)) return levelLink(span);
	if (across < upper.width / 2) return uprightLink(span);
	if (across >= freeRows) return diagonalLink(span);
	return freeColumns < 0 ? uprightLink(span) : steepLink(span);
}

/** The glyphs that join two knots. In the middle of a move, or under a wrong rule, they can be any distance apart. */
export function linkBetween(a: Area, b: Area): LinkGlyph[] {
	const [upper, lower] = a.top <= b.top ? [a, b] : [b, a];
	const across = Math.abs(lower.left - upper.left);
	const down = lower.top - upper.top;
	if (Math.max(across, down) > longestLink) return [];
	const span = {upper, across, down, freeColumns: across - upper.width, freeRows: down - upper.height};
	return rightwardLink(span).map(({column, row, glyph}) => {
		if (lower.left >= upper.left) return {column: upper.left + column, row, glyph};
		return {column: upper.left + upper.width - 1 - column, row, glyph: glyph === '╲' ? '╱' : glyph};
	});
}
