import {distance} from 'fastest-levenshtein';

/** The word that a typo most likely meant, if any is within a few edits. */
export function closestWord(typed: string, words: readonly string[], maxEdits = 2): string | undefined {
	const editsTo = (word: string): number => distance(typed.toLowerCase().slice(0, 40), word);
	return words
		.filter((word) => editsTo(word) <= Math.min(maxEdits, word.length - 1))
		.sort((a, b) => editsTo(a) - editsTo(b))[0];
}
