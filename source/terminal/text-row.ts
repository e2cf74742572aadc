import {type AnsiCode, ansiCodesToString, reduceAnsiCodes, tokenize} from '@alcalzone/ansi-tokenize';
import stringWidth from 'string-width';
import {blank, type Character} from '../common/grid.js';

/**
 * Text in which every character stands alone and is one column wide: Latin letters, punctuation, arrows, lines,
 * blocks and ticks. That is all of the player's own text; only file names bring anything else.
 */
export const narrow =
	/^[\x1b -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc›✓✗\u2800-\u28ff]*$/;

/** The style that is in effect after some escape codes. There are few of these, and working one out is slow. */
const styles = new Map<string, string>();

function styleAfter(codes: string): string {
	const tokens = (): AnsiCode[] => tokenize(codes).filter((token) => token.type === 'ansi');
	const style = styles.get(codes) ?? ansiCodesToString(reduceAnsiCodes(tokens()));
	styles.set(codes, style);
	return style;
}

/** A line of Ink's output as `width` columns. The column after a wide character has an empty glyph. */
export function textRow(line: string, width: number): Character[] {
	const row: Character[] = new Array(width).fill(blank);
	let [column, style] = [0, ''];
	// The parts are text and escape codes in turn.
	for (const [index, part] of line.split(/((?:\x1b\[[\d;]*m)+)/).entries()) {
		if (index % 2 === 1) style = styleAfter(style + part);
		else if (narrow.test(part)) {
			for (const glyph of part) row[column++] = glyph === ' ' && !style ? blank : {glyph, style};
		} else {
			for (const {segment: glyph} of new Intl.Segmenter().segment(part)) {
				row[column++] = {glyph, style};
				for (let left = stringWidth(glyph); left > 1; left--) row[column++] = {glyph: '', style};
			}
		}
	}
	return row.slice(0, width);
}
