import {type Character, type Grid, resetStyle} from '../common/grid.js';

/** Rewriting this many unchanged columns is no longer than jumping over them. */
const shortestJump = 3;

export const moveTo = (column: number, row: number): string => `\x1b[${row + 1};${column + 1}H`;

const isBlockGlyph = (glyph: string): boolean => glyph >= '▀' && glyph <= '▟';

const hasChanged = (was: Character, now: Character): boolean =>
	was !== now && (was.glyph !== now.glyph || was.style !== now.style);

/** The spans of a row to write again. Each is its first column and the column after its last. */
function changedSpans(was: Character[], now: Character[], start: number, width: number): number[][] {
	const spans: number[][] = [];
	for (let column = 0; column < width; column++) {
		if (!hasChanged(was[start + column], now[start + column])) continue;
		// In xterm a block glyph spills into the columns beside it, which must be painted again when it goes.
		const spill = Number(isBlockGlyph(was[start + column].glyph));
		const [from, to] = [Math.max(0, column - spill), Math.min(width, column + 1 + spill)];
		const last = spans.at(-1);
		if (last && from - last[1] <= shortestJump) last[1] = Math.max(last[1], to);
		else spans.push([from, to]);
	}
	return spans;
}

/** The spans of a row that hold text, split wherever there are two spaces or more. */
function textSpans(row: Character[]): number[][] {
	const marks = row.map(({glyph, style}) => (glyph === ' ' && !style ? ' ' : 'x')).join('');
	return [...marks.matchAll(/x+(?: x+)*/g)].map(({index, 0: phrase}) => [index, index + phrase.length]);
}

/**
 * The output that turns one grid on a terminal into another of the same size. `unknownWidthRows` hold text, such
 * as an emoji in a file name, that the terminal may draw wider or narrower than we measured it.
 */
export function difference(before: Grid, after: Grid, unknownWidthRows?: ReadonlySet<number>): string {
	const {width, height, characters} = after;
	let output = '';
	let currentStyle = '';
	for (let row = 0; row < height; row++) {
		const start = row * width;
		const spans = changedSpans(before.characters, characters, start, width);
		// In such a row every span is written again from its own column, after erasing the rest of the line.
		const rewriteRow = spans.length > 0 && unknownWidthRows?.has(row);
		for (const [from, to] of rewriteRow
			? [[0, 0], ...textSpans(characters.slice(start, start + width))]
			: spans) {
			output += moveTo(from, row) + (rewriteRow ? `${resetStyle}\x1b[K` : '');
			if (rewriteRow) currentStyle = '';
			for (let column = from; column < to; column++) {
				const {glyph, style} = characters[start + column];
				if (style !== currentStyle) output += (currentStyle && resetStyle) + style;
				currentStyle = style;
				output += glyph;
			}
		}
	}
	return output + (currentStyle && resetStyle);
}
