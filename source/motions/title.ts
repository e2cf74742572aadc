/**
 * Tells a title from a mistyped motion, for a line above the first motion that cannot be read. Skipping a
 * motion would change the answer, so a line is a title only if it is more than one slip away from being a motion
 * like the file's own.
 */
import {closestWord} from '../common/closest-word.js';
import {type Columns, cellsOf, rowNumber} from './columns.js';
import {spreadsheetError} from './line.js';

/** How the file writes its first motion. */
export type MotionStyle = Columns & {distance: number};

const directionWords = ['right', 'up', 'left', 'down', 'r', 'u', 'l', 'd'];

/** An apostrophe does not end a word, and nor does an accented letter that could not be decoded. */
const wordPattern = /[\p{L}\p{N}]+(?:['’\ufffd]\p{L}+)*/gu;

const sortedLetters = (word: string): string => [...word].sort().join('');

function wordsOf(line: string): string[] {
	const words = line.match(wordPattern) ?? [];
	// A motion needs no space, as in `R4`.
	return words.length === 1 ? (/^(\D*)(.*)/.exec(words[0])?.slice(1) ?? []) : words;
}

/** 0 for a direction, 1 for a slip, and 2 for anything else. */
function slipsInDirection(word: string, inSentence: boolean): number {
	if (directionWords.includes(word)) return 0;
	if (/^\p{L}?$/u.test(word)) return 1;
	if (directionWords.some((direction) => sortedLetters(direction) === sortedLetters(word))) return 1;
	// Changing a letter can make a real word, as in "Dawn 9 December".
	return !inSentence && closestWord(word, directionWords, 1) ? 1 : 2;
}

/** A year is not like a distance, unless the file's own are as long. Skipping a distance of 0 loses nothing. */
function slipsInDistance(word: string, style: MotionStyle): number {
	const digits = Math.max(3, String(style.distance).length);
	return /^\d+$/.test(word) && word.length <= digits && word !== '0' ? 0 : 1;
}

export function isTitle(line: string, style: MotionStyle): boolean {
	// Either of these is a row of the spreadsheet, whatever else is in it.
	if (spreadsheetError.test(line) || (style.numbered && rowNumber.test(line))) return false;

	const text = line.slice(0, 200).toLowerCase();
	// Only a spreadsheet can have the distance first.
	const words = style.distanceFirst ? cellsOf(text) : wordsOf(text.replace(/(?<=\d)\s+#.*/, ''));
	const slipsIn = ([first = '', second = '']: string[]): number => {
		const [direction, distance] = style.distanceFirst ? [second, first] : [first, second];
		return slipsInDirection(direction, words.length > 2) + slipsInDistance(distance, style);
	};
	const startsWithMotion = slipsIn(words) <= 1;
	// Words in front of a motion are one slip, and so is the wrong order.
	const containsMotion = words.some((_, index) => slipsIn(words.slice(index)) === 0);
	const isReversedMotion = words.length === 2 && slipsIn(words.toReversed()) === 0;
	return !(startsWithMotion || containsMotion || isReversedMotion);
}
