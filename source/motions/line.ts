/** Reads one line as people type it: any number of motions, among blanks, quotes, separators and a comment. */
import {quote} from '../common/text.js';

type Fault = {column: number; cause: string};

/** Takes a motion, and returns a reason if it cannot. */
type Accept = (heading: number, distance: number) => string | undefined;

/** Passes on each motion in a line, and returns the first fault. */
export type LineReader = (text: string, accept: Accept) => Fault | undefined;

const padding = `\\s"'\`\u2018\u2019\u201c\u201d\u200b\x1a`;
const direction = '(right|up|left|down|[ruld])(?![a-z])';
const between = new RegExp(`[${padding},;]*`, 'y');
/** A spreadsheet may write 4 as 4.0, but 4.000 could be four thousand. */
const distance = '(?:(\\d+)(?:\\.00?(?!\\d))?)?';
const motion = new RegExp(`(${direction}${between.source})${distance}`, 'iy');

/** The start of a comment. A spreadsheet's errors also start so, and skipping one would lose a motion. */
export const commentMark = /#(?!N\/A|DIV\/0!|NAME\?|(?:NULL|NUM|REF|VALUE)!)/;

const wordAt = (text: string, index: number): string =>
	quote(/^[^\s,;"]+|^./s.exec(text.slice(index, index + 80))?.[0] ?? '');

function badDistance(text: string, index: number): string {
	const rest = text.slice(index, index + 80);
	if (/^[-\u2212\u2013]\s*\d/.test(rest)) {
		return 'a distance cannot be negative; use the opposite direction instead';
	}
	if (/^\s*(#|$)/.test(rest)) return 'the distance is missing; expected a motion such as "R 4"';
	return `expected a distance, a whole number such as 4, but found ${wordAt(text, index)}`;
}

export function readLine(text: string, accept: Accept): Fault | undefined {
	let index = 0;
	for (;;) {
		between.lastIndex = index;
		between.test(text);
		index = between.lastIndex;
		if (index === text.length || (text[index] === '#' && text.slice(index).search(commentMark) === 0))
			return undefined;

		motion.lastIndex = index;
		const match = motion.exec(text);
		if (!match) {
			return {
				column: index + 1,
				cause: `expected a direction (R, U, L or D) but found ${wordAt(text, index)}`,
			};
		}
		const [, lead, word, digits] = match;
		const column = index + lead.length + 1;
		index = motion.lastIndex;
		if (!digits) return {column, cause: badDistance(text, index)};

		const more = /^[.,'\u2019\s_e]\d[\d.,]*/.exec(text.slice(index, index + 20));
		if (more) {
			const found = quote(digits + more[0]);
			return {column, cause: `expected a whole number, with no fraction or separators, but found ${found}`};
		}
		const refusal = accept('ruld'.indexOf(word[0].toLowerCase()), Number(digits));
		if (refusal) return {column, cause: refusal};
	}
}
