import {closestWord} from '../common/closest-word.js';
import {cellsOf} from './columns.js';

const direction = /^(r|u|l|d|right|up|left|down|north|east|south|west)$/i;
const number = /^(\p{N}+|one|two|three|four|five|six|seven|eight|nine|ten)$/iu;
const unit = /^(step|cell|square|space|unit|time)s?$/i;
const numberedTitle =
	/^(advent|aoc|case|column|day|example|input|page|part|puzzle|sample|sheet|table|test)$/i;

const isNumber = (word = ''): boolean => number.test(word);

/** A direction, or one slip from it. Titles say "my own" and "last night", so the first letter must be right. */
const suggestsDirection = (word: string): boolean =>
	direction.test(word) ||
	closestWord(word, ['right', 'up', 'left', 'down'], 1)?.[0] === word[0].toLowerCase();

/** Names of columns, such as `n,dir`, or the numbers that pandas gives to columns that have none. */
const isHeader = (line: string, cells: string[]): boolean =>
	/^([,;\t]0|[,;\t]?0[,;\t]1)$/.test(line) ||
	(!/\d/.test(line) && cells.some((cell) => /^dir(ection)?$/i.test(cell)));

function couldBeMotion(words: string[], cells: string[]): boolean {
	const [first, second] = words;
	// The number in "Day 9" is no distance.
	const distances = words.map((word, index) => isNumber(word) && !numberedTitle.test(words[index - 1] ?? ''));
	return (
		// "R far too far", "Rihgt", "Rihgt 4 steps" and "go 4 to the left"
		direction.test(first) ||
		(words.some(suggestsDirection) && (words.length <= 2 || distances.includes(true))) ||
		// "Rechts 4", "Rechts 4 steps" and "4 steps"
		(!isNumber(first) && distances[1] && words.length === 2 && /\p{N}/u.test(second)) ||
		[0, 1].some((index) => distances[index] && unit.test(words[index + 1] ?? '')) ||
		// "X 4 again" and "X far"
		(first.length === 1 && !isNumber(first) && (isNumber(second) || words.length === 2)) ||
		// A row with one bad cell, such as "0,NaN,4"
		(!numberedTitle.test(first) &&
			cells.some((cell) => direction.test(cell) || /^\d{1,3}(\.0+)?$/.test(cell))) ||
		// "4 X", which has no word of its own
		words.every((word) => isNumber(word) || word.length === 1)
	);
}

/**
 * Whether an unreadable line above the first motion is a title or a header. Skipping a mistyped motion
 * would change the answer, so whatever could be one is no title.
 */
export function isTitle(line: string): boolean {
	const text = line.slice(0, 200).replace(/(?<=\d)\s+#.*/, '');
	const [words, cells] = [text.match(/\p{L}+(?:['’]\p{L}+)?|\p{N}+/gu), cellsOf(text)];
	return words ? isHeader(text, cells) || !couldBeMotion(words, cells) : /^\s*[-=*_]{3}/.test(text);
}
