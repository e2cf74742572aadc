const direction = /^(r|u|l|d|right|up|left|down)$/i;
const numberedTitle =
	/^(advent|aoc|case|column|day|example|input|page|part|puzzle|sample|sheet|table|test)$/i;

/**
 * Whether an unreadable line above the first motion is a title or a header. Skipping a mistyped motion
 * would change the answer, so whatever could be one is no title.
 */
export function isTitle(line: string): boolean {
	const words = line.slice(0, 200).match(/\p{L}+|\p{N}+/gu) ?? [];
	const isNumber = (word: string | undefined): boolean => /^\p{N}/u.test(word ?? '');
	const [first, second] = words;

	if (first === undefined) return /^\s*[-=*_]{3}/.test(line);
	if (direction.test(first)) return false;
	// "Input: R 4" and "1. R 4" hold a motion.
	if (words.some((word, index) => direction.test(word) && isNumber(words[index + 1]))) return false;
	// "Day 9" is a title, but "Rigth 4" is not.
	if (!isNumber(first) && isNumber(second) && words.length === 2) return numberedTitle.test(first);
	// "X 4 again" and "X four".
	if (first.length === 1 && !isNumber(first) && (isNumber(second) || words.length === 2)) return false;
	// "4 R" and "4 right" have no word of their own.
	return words.some((word) => !isNumber(word) && word.length > 1 && !direction.test(word));
}
