/** What the words around a printed number say about it. */
import {partKnots} from '../../rope/rule.js';

const part = 'part(?:e|ie)?|teil|deel|del|task|star|puzzle|problem|question|level|pt|часть';
const answer = 'answer|ans|solution|result';
/** `Answer 1` is a name only if something follows it. Otherwise 1 is the answer. */
const moreFollows = '(?=\\s*(?:[:=)\\]]|is\\b|-+>))';

const partOne = {
	digit: 1,
	word: 'one',
	letter: 'a',
	nth: 'first|1st',
	medal: 'silver',
	size: 'short',
	knots: '2|two',
};
const partTwo = {
	digit: 2,
	word: 'two',
	letter: 'b',
	nth: 'second|2nd',
	medal: 'gold',
	size: 'long',
	knots: '10|ten',
};

/** A pattern for all the ways to name one part. */
const namesOf = ({digit, word, letter, nth, medal, size, knots}: typeof partOne): string =>
	[
		`(?:${nth})[ _-]?(?:${part}|${answer}|half)`,
		`(?:${nth})(?=\\s*[:=])`,
		`${medal}(?: star)?`,
		`${size}(?:[ _-]?rope|(?=\\s*[:=]))`,
		`(?:${part})[\\s_#.-]*(?:0?${digit}|${word})`,
		`(?:${part})[\\s_-]+(?:${letter}|${'i'.repeat(digit)})`,
		`part${letter}|[pq]${digit}`,
		`(?:${answer})[\\s_#-]*(?:${digit}|${word}|${letter})${moreFollows}`,
		`(?:day[ _]?)?0?9(?:[_-]?${letter}|[._-]${digit}${moreFollows})`,
		`(?:${knots})[ -]knots?`,
	].join('|');

/** Matches the name of either part. Its first group is set for part 1. */
export const partNames = new RegExp(
	`(?<![a-z\\d])(?:(${namesOf(partOne)})|${namesOf(partTwo)})(?![a-z\\d])`,
	'gi',
);

/** The length of rope of the part that some text names: undefined if it names neither, and null if both. */
export function ropeNamedIn(text: string): number | undefined | null {
	if (text.length < 2) return undefined;
	const ropes = new Set([...text.matchAll(partNames)].map((match) => partKnots[match[1] ? 0 : 1]));
	return ropes.size > 1 ? null : [...ropes][0];
}

/** For a count such as `knot 9: 36 cells`, the length of the rope that ends at that knot. */
export function ropeEndingAtKnotIn(line: string): number | undefined {
	const knot = /(?:knot|tail)[ _#[]?(\d+)\D+\d/i.exec(line)?.[1];
	return knot && saysCount(line) ? Number(knot) + 1 : undefined;
}

const answerWord = new RegExp(`(?<![a-z])(?:${answer})`, 'i');

export const saysAnswer = (words: string): boolean => answerWord.test(words);

export const saysCount = (words: string): boolean =>
	/visit|uniq|distinct|position|location|cell|spot|place|square|seen/i.test(words);

export const saysExample = (words: string): boolean =>
	/sample|example|test|demo|expect|pass|fail/i.test(words);

/** Whether the number is something else that programs print, such as a time or the size of a grid. */
export function saysOtherQuantity(words: string): boolean {
	if (/(?<![a-z])(?:time(?!s)|took|elapsed|duration|runtime|head|memory|pid|seed)/i.test(words)) return true;
	const measure =
		/(?<![a-z])(?:grid|board|width|height|steps?|moves?|lines?|rows?|col|min|max|any|all|at|[xy])(?![a-z])/i;
	return measure.test(words) && !/visit|uniq|distinct|answer/i.test(words);
}
