/**
 * Tells a title from a mistyped motion, for a line above the first motion that cannot be read. Skipping a motion
 * would change the answer, so a line that could be one is an error.
 */
import {spreadsheetError} from './line.js';

const direction = '(?:right|up|left|down|[ruld])';

/** These words may stand before a number in a title, as in `Day 9`. */
const titleWords =
	/^(day|part|example|sample|test|input|puzzle|advent|aoc|year|knots|column|sheet|table|jour|tag|d[ií\ufffd]a|dag|giorno)$/i;

/** A motion with words in front of it, a direction with no distance, or a direction in a column of its own. */
const hasPartOfMotion = new RegExp(
	String.raw`(?<![\p{L}'’-])${direction}[\s,;:="]+\d|^\W*${direction}(?!['’]|\ufffd?\p{L})|[,;\t]"?${direction}"?$`,
	'iu',
);

/** `distance` is the first motion's. A number that is much longer, such as a year, is not taken for a distance. */
export function isTitle(line: string, distance: number): boolean {
	if (spreadsheetError.test(line)) return false;
	const text = line.slice(0, 200).split('#')[0].trim();
	// More motions or a remark may follow the first number.
	const items =
		text.split(/(?<=[^\p{L}\d]\d+)[,;\t]\W*\p{L}/u)[0].match(/[\p{L}\ufffd]+|\d+(?:\.0+)?/gu) ?? [];
	const numbers = items.filter((item) => /\d/.test(item));
	const words = items.filter((item) => !numbers.includes(item));
	const value = numbers.length === 1 ? Number(numbers[0]) : 0;
	const isSmall = value > 0 && String(value).length <= Math.max(3, String(distance).length);
	const isWordAndNumber = isSmall && words.length <= 1 && !titleWords.test(words[0] ?? '');
	return !isWordAndNumber && !hasPartOfMotion.test(text);
}
