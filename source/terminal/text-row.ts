import {ansiCodesToString, styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import {blank, type Character} from '../common/grid.js';

/**
 * Text in which every character stands alone and is one column wide: Latin letters, punctuation, arrows, lines,
 * blocks and ticks. That is all of the player's own text; only file names bring anything else.
 */
export const narrow =
	/^[\x1b -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc✓✗\u2800-\u28ff]*$/;

/** A line of Ink's output as `width` columns. The column after a wide character has an empty glyph. */
export function textRow(line: string, width: number): Character[] {
	const row: Character[] = new Array(width).fill(blank);
	let column = 0;
	for (const {value: glyph, styles} of styledCharsFromTokens(tokenize(line))) {
		const style = ansiCodesToString(styles);
		row[column++] = {glyph, style};
		for (let left = narrow.test(glyph) ? 1 : stringWidth(glyph); left > 1; left--)
			row[column++] = {glyph: '', style};
	}
	return row.slice(0, width);
}
