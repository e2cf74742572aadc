/** What the words around a number say of it. */
import {partKnots} from '../../rope/rule.js';

const part = 'part(?:e|ie)?|teil|deel|del|task|star|puzzle|problem|question|level|pt|часть';
const answer = 'answer|ans|solution|result';
/** `Answer 1` is a name only where something follows it; otherwise 1 is the answer. */
const goesOn = '(?=\\s*(?:[:=)\\]]|is\\b|-+>))';

/** The ways to name one part, given its digit, its words and so on. */
const namesOf = (
	digit: number,
	word: string,
	letter: string,
	nth: string,
	medal: string,
	length: string,
	knots: string,
): string =>
	[
		`(?:${nth})[ _-]?(?:${part}|${answer}|half)`,
		`(?:${nth})(?=\\s*[:=])`,
		`${medal}(?: star)?`,
		`${length}(?:[ _-]?rope|(?=\\s*[:=]))`,
		`(?:${part})[\\s_#.-]*(?:0?${digit}|${word})`,
		`(?:${part})[\\s_-]+(?:${letter}|${'i'.repeat(digit)})`,
		`part${letter}|[pq]${digit}`,
		`(?:${answer})[\\s_#-]*(?:${digit}|${word}|${letter})${goesOn}`,
		`(?:day[ _]?)?0?9(?:[_-]?${letter}|[._-]${digit}${goesOn})`,
		`(?:${knots})[ -]knots?`,
	].join('|');

/** Its first group is set for part 1. */
export const partName = `(?<![a-z\\d])(?:(${namesOf(1, 'one', 'a', 'first|1st', 'silver', 'short', '2|two')})|${namesOf(2, 'two', 'b', 'second|2nd', 'gold', 'long', '10|ten')})(?![a-z\\d])`;

const partNames = new RegExp(partName, 'gi');
const answerWord = new RegExp(`(?<![a-z])(?:${answer})`, 'i');

/** The rope of the part that some text names: undefined for none, and null for both. */
export function ropeNamedIn(text: string): number | undefined | null {
	if (text.length < 2) return undefined;
	const ropes = new Set([...text.matchAll(partNames)].map((match) => partKnots[match[1] ? 0 : 1]));
	return ropes.size > 1 ? null : [...ropes][0];
}

export const saysAnswer = (words: string): boolean => answerWord.test(words);

export const saysCount = (words: string): boolean =>
	/visit|uniq|distinct|position|location|cell|spot|place|square|seen/i.test(words);

export const saysExample = (words: string): boolean =>
	/sample|example|test|demo|expect|pass|fail/i.test(words);

/** Whether the number is something else that programs print, such as a time or the size of a grid. */
export const saysAside = (words: string): boolean =>
	/(?<![a-z])(?:time(?!s)|took|elapsed|duration|runtime|head|memory|pid|seed)/i.test(words) ||
	(/(?<![a-z])(?:grid|board|width|height|steps?|moves?|lines?|rows?|col|min|max|any|all|at|[xy])(?![a-z])/i.test(
		words,
	) &&
		!/visit|uniq|distinct|answer/i.test(words));
