/** Reads one line as people type it: any number of motions, among blanks, quotes, separators and a comment. */
import {quote} from '../common/text.js';

type LineError = {column: number; cause: string};

/** Takes a motion, or returns the reason why it cannot. */
type Accept = (heading: number, distance: number) => string | undefined;

/** Passes on each motion in a line, and returns the first error. */
export type LineReader = (text: string, accept: Accept) => LineError | undefined;

const blanksAndQuotes = `\\s"'\`\u2018\u2019\u201c\u201d\u200b\x1a`;
const betweenMotions = new RegExp(`[${blanksAndQuotes},;|]*`, 'y');
const direction = '(right|up|left|down|[ruld])(?![a-z])';
const beforeDistance = `[${blanksAndQuotes},;|:=]*`;
/** A spreadsheet may write 4 as 4.0, but 4.000 could be four thousand. */
const distance = '(?:(\\d+)(?:\\.00?(?!\\d))?)?';
const motion = new RegExp(`(${direction}${beforeDistance})${distance}`, 'iy');

const errorName = 'N/A|DIV/0!|NAME\\?|(?:NULL|NUM|REF|VALUE)!';

/** A cell that holds an error such as `#N/A`. It is not a comment: skipping it would lose a motion. */
export const spreadsheetError = new RegExp(`(?:^|[,;\\t])[ "]*#(?:${errorName})`);
export const commentStart = new RegExp(`#(?!${errorName})`);

const wordAt = (text: string, index: number): string =>
	quote(/^[^\s,;"]+|^./s.exec(text.slice(index, index + 80))?.[0] ?? '');

function whyNotADistance(text: string, index: number): string {
	const rest = text.slice(index, index + 80);
	if (/^[-\u2212\u2013]\s*\d/.test(rest)) {
		return 'a distance cannot be negative; use the opposite direction instead';
	}
	if (/^\s*(#|$)/.test(rest)) return 'the distance is missing; expected a motion such as "R 4"';
	return `expected a distance, a whole number such as 4, but found ${wordAt(text, index)}`;
}

export function readLine(text: string, accept: Accept): LineError | undefined {
	let index = 0;
	for (;;) {
		betweenMotions.lastIndex = index;
		betweenMotions.test(text);
		index = betweenMotions.lastIndex;
		if (index === text.length || (text[index] === '#' && text.slice(index).search(commentStart) === 0))
			return undefined;

		motion.lastIndex = index;
		const match = motion.exec(text);
		if (!match) {
			return {
				column: index + 1,
				cause: `expected a direction (R, U, L or D) but found ${wordAt(text, index)}`,
			};
		}
		const [, prefix, word, digits] = match;
		const column = index + prefix.length + 1;
		index = motion.lastIndex;
		if (!digits) return {column, cause: whyNotADistance(text, index)};

		const moreDigits = /^[.,'\u2019\s_e]\d[\d.,]*/.exec(text.slice(index, index + 20));
		if (moreDigits) {
			const found = quote(digits + moreDigits[0]);
			return {column, cause: `expected a whole number, with no fraction or separators, but found ${found}`};
		}
		const refusal = accept('ruld'.indexOf(word[0].toLowerCase()), Number(digits));
		if (refusal) return {column, cause: refusal};
	}
}
