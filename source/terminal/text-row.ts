import stringWidth from 'string-width';
import {blank, type Character} from '../common/grid.js';
import {narrow} from './narrow.js';

/** What an SGR code sets or clears: the foreground, the background, the weight or inversion. */
function attributeOf(code: number): string {
	if (code === 1 || code === 2 || code === 22) return 'weight';
	if (code === 7 || code === 27) return 'inverse';
	return (code >= 40 && code < 50) || code >= 100 ? 'background' : 'foreground';
}

const closers = new Set([22, 27, 39, 49]);

const segmenter = new Intl.Segmenter();

/** A line of Ink's output as `width` columns. The column after a wide character has an empty glyph. */
export function textRow(line: string, width: number): Character[] {
	const row: Character[] = [];
	const open = new Map<string, string>();
	for (const [, sequence, code, text] of line.matchAll(/(\x1b\[(\d+)[\d;]*m)|([^\x1b]+)/g)) {
		if (sequence) {
			if (code === '0') open.clear();
			else if (closers.has(Number(code))) open.delete(attributeOf(Number(code)));
			else open.set(attributeOf(Number(code)), sequence);
			continue;
		}
		const style = [...open.values()].join('');
		for (const {segment} of segmenter.segment(text)) {
			row.push({glyph: segment, style});
			if (!narrow.test(segment) && stringWidth(segment) > 1) row.push({glyph: '', style});
		}
	}
	return Array.from({length: width}, (_, column) => row[column] ?? blank);
}
