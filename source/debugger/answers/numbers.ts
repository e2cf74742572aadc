/** The numbers in a program's output that could be a count, each with the words and the label that go with it. */
import {partKnots} from '../../rope/rule.js';
import {withoutTimes} from '../run/outcome.js';

export type PrintedNumber = {
	/** NaN where the program printed a word such as `None`. */
	value: number;
	line: string;
	/** Where it is on its line. */
	column: number;
	/** The line's place in the output. */
	row: number;
	/** The words before the numbers of its line, and how many those are. It is the same for every input. */
	wording: string;
	/** The length of rope of the part that it is labelled as. */
	label: number | undefined;
};

const namesOfPart = (names: string, ordinal: string): string =>
	String.raw`(?:part|task|star|puzzle|problem)[\s_#.-]*(?:${names})|(?:${ordinal}) (?:part|answer|result|solution)|(?:answer|result|solution)[ _#]*(?:${names})(?=\s*[:=])`;

/** Its first group is set for part 1. */
const partLabel = new RegExp(
	String.raw`(?<![a-z])(?:(${namesOfPart('0?1|one|a|i', 'first')}|p1)|${namesOfPart('0?2|two|b|ii', 'second')}|p2)(?![a-z\d])`,
	'gi',
);

const labelIn = (text: string): number | undefined =>
	[...text.matchAll(partLabel)].map((match) => partKnots[match[1] ? 0 : 1]).at(-1);

const puzzleTitle = /\bday[ _]*0?9\b|(?<=code|aoc)\W*2022|2022(?=\W*day)/gi;

/** Only the puzzle's characters, and more of them than a number with a point has. */
const boardRow = /^(?=.*[#HT]|.*\..*\.|\s*\.)(?!#+ \d)[\s.#HTs\d]+$/;

const count = (digits: string): RegExp =>
	new RegExp(
		String.raw`(?<![a-z\d]|\d\.)(?:(?<![^\s(:=])-)?(?:${digits})(?:\.0)?(?!\.?\d|[a-z])|\b(?:NaN|None|nil|null|undefined)\b`,
		'gi',
	);
const plainCount = count(String.raw`\d{1,9}`);
const groupedCount = count(String.raw`[1-9]\d{0,2}(?:[,._' \u2019\u00a0\u202f]\d{3})+|\d{1,9}`);

const numberFrom = (text: string): number =>
	/\d/.test(text) ? Number(text.replace(/\.0$|[^\d-]/g, '')) : Number.NaN;

const blanked = (text: string): string => ' '.repeat(text.length);

/** A line with more numbers than this is a list, or debug output. */
const mostOnLine = 3;

/** With `grouped`, `6,339` is one number. */
export function numbersIn(lines: readonly string[], grouped = false): PrintedNumber[] {
	const texts = lines.filter((line) => line.trim());
	const isBare = (line = ''): boolean => /^\W*\d[\d\W]*$/.test(withoutTimes(line));
	return texts.flatMap((line, row) => {
		const text = withoutTimes(line).replace(puzzleTitle, blanked).replace(partLabel, blanked);
		const matches = boardRow.test(line) ? [] : [...text.matchAll(grouped ? groupedCount : plainCount)];
		if (matches.length === 0 || matches.length > mostOnLine) return [];
		// A heading such as `Part 1:` labels one number on the line below it.
		const above = texts[row - 1] ?? '';
		const isUnderHeading =
			isBare(line) &&
			!isBare(texts[row + 1]) &&
			!/\d/.test(above.replace(partLabel, '').replace(puzzleTitle, ''));
		const before = (index: number): string => (isUnderHeading ? `${above} ` : '') + line.slice(0, index);
		const hasLabel = labelIn(before(matches[0].index)) !== undefined;
		// A count of 1 changes a plural, and single letters tell the parts apart or are directions.
		const words = text.slice(0, matches[0].index).match(/\p{L}{2,}/gu) ?? [];
		const wording = [...words.slice(-3), matches.length].join(' ').replace(/s\b/g, '');
		return matches.map(({0: digits, index: column}) => {
			const label = hasLabel ? labelIn(before(column)) : undefined;
			return {value: numberFrom(digits), line, column, row, wording, label};
		});
	});
}

/** The numbers that `--match` picks: one for each group, or else the last in the match. */
export function numbersMatching(lines: readonly string[], pattern: RegExp): PrintedNumber[] {
	return [...lines.join('\n').matchAll(new RegExp(pattern, 'gm'))].flatMap(([line, ...groups], row) =>
		(groups.length > 0 ? groups : [line]).flatMap((text = '') => {
			const digits = text.match(groupedCount)?.at(-1);
			if (!digits) return [];
			const column = line.lastIndexOf(digits);
			const label = labelIn(line.slice(0, column));
			return {value: numberFrom(digits), line, column, row, wording: '', label};
		}),
	);
}
