import {type Character, type Grid, resetStyle} from '../common/grid.js';

/** Rewriting this many unchanged columns is no longer than jumping over them. */
const shortestJump = 3;

export const moveTo = (column: number, row: number): string => `\x1b[${row + 1};${column + 1}H`;

const overhangs = (glyph: string): boolean => glyph >= '▀' && glyph <= '▟';

const differ = (was: Character, now: Character): boolean =>
	was !== now && (was.glyph !== now.glyph || was.style !== now.style);

/** The stretches of a row to write again, as pairs of a first column and the one after the last. */
function changedSpans(was: Character[], now: Character[], start: number, width: number): number[][] {
	const spans: number[][] = [];
	for (let column = 0; column < width; column++) {
		if (!differ(was[start + column], now[start + column])) continue;
		// In xterm a block glyph spills into the columns beside it, which must be painted again when it goes.
		const spill = Number(overhangs(was[start + column].glyph));
		const [from, to] = [Math.max(0, column - spill), Math.min(width, column + 1 + spill)];
		const last = spans.at(-1);
		if (last && from - last[1] <= shortestJump) last[1] = Math.max(last[1], to);
		else spans.push([from, to]);
	}
	return spans;
}

/** The stretches of a row between its wide gaps. */
function phrases(row: Character[]): number[][] {
	const marks = row.map(({glyph, style}) => (glyph === ' ' && !style ? ' ' : 'x')).join('');
	return [...marks.matchAll(/x+(?: x+)*/g)].map(({index, 0: phrase}) => [index, index + phrase.length]);
}

/** The output that turns one grid on a terminal into another of the same size. In `doubtfulRows`, the terminal may have its own idea of how wide the text is. */
export function difference(before: Grid, after: Grid, doubtfulRows: ReadonlySet<number> = new Set()): string {
	const {width, height, characters} = after;
	let output = '';
	let open = '';
	for (let row = 0; row < height; row++) {
		const start = row * width;
		const spans = changedSpans(before.characters, characters, start, width);
		// Where columns cannot be counted on, each phrase is put in its place afresh, and wipes all to its right.
		const afresh = spans.length > 0 && doubtfulRows.has(row);
		for (const [from, to] of afresh ? [[0, 0], ...phrases(characters.slice(start, start + width))] : spans) {
			output += moveTo(from, row) + (afresh ? `${resetStyle}\x1b[K` : '');
			if (afresh) open = '';
			for (let column = from; column < to; column++) {
				const {glyph, style} = characters[start + column];
				if (style !== open) output += (open && resetStyle) + style;
				open = style;
				output += glyph;
			}
		}
	}
	return output + (open && resetStyle);
}
