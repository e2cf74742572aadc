import {ansiCodesToString, styledCharsFromTokens, tokenize} from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import {blank, type Character} from '../common/grid.js';
import {narrow} from './narrow.js';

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
