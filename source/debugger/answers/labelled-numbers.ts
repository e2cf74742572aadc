/** The numbers in a program's output, each with keys that find it again in the output for another input. */
import {partKnots} from '../../rope/rule.js';
import {groupedDecimals, type Notation, type ScannedLine, scanLine, withoutTimes} from '../numbers.js';
import {partNames, ropeEndingAtKnotIn, ropeNamedIn} from './labels.js';

export type PrintedNumber = {
	/** NaN where the program printed a word such as `None`. */
	value: number;
	line: string;
	/** The words next to it. */
	words: string;
	/** A short form of those words, which is the same for every input. */
	label: string;
	/** The length of rope whose part is named on its line. */
	namedRope: number | undefined;
	/** The length of rope that a heading above it, or the number of a knot on its line, suggests. */
	hintedRope: number | undefined;
	/** How many numbers in the output have its label. */
	labelCount: number;
	/** Its place among all the numbers in the output. */
	order: number;
	/** Single characters between it and the next number on either side. They cannot be thousands separators. */
	delimiters: string;
};

export type PrintedNumbers = Map<string, PrintedNumber>;

export const thousandsSeparators = ",._' \u2019\u00a0\u2009\u202f";

const puzzleTitle = /\bday[ _]*0?9\b(?![._-][12ab]\b)|(?<=code|aoc)\W*2022|2022(?=\W*day)/gi;

/** A row of a picture: cells in the puzzle's characters, or a long run of single digits. */
const boardRow = /^(?=.*[.#] ?\w? ?[.#])(?!.*\d\d\s*$|#+ \d)[\s.#HTsXO\d|]+$|^\W*(?:\d\W{1,3}){11,}\d?$/;

/** An answer is within this many numbers of the end of its line, and of either end of those with its label. */
const placesKept = 12;

/** Numbers, and the words that a program prints when it has no value. */
function answerNotation(separators: string): Notation {
	const {pattern, valuesOf} = groupedDecimals(separators);
	return {
		pattern: new RegExp(String.raw`${pattern.source}|\b(?:NaN|None|nil|null|undefined)\b`, 'gi'),
		valuesOf: (match) => (/\d/.test(match[0]) ? valuesOf(match) : [Number.NaN]),
	};
}

const names = new RegExp(String.raw`${partNames.source}|[a-z]\d+`, 'gi');

/** Scans a line, and treats the digits in names such as `Part 1` and `knot9` as text. */
function scanOutsideNames(line: string, notation: Notation): ScannedLine {
	const numbers: ScannedLine['numbers'] = [];
	let textSoFar = '';
	let start = 0;
	for (const {index, 0: name} of [...line.matchAll(names), {index: line.length, 0: ''}]) {
		const piece = scanLine(line.slice(start, index), notation);
		for (const {value, text, before} of piece.numbers) {
			const isHyphen = text.startsWith('-') && /[\w-]$/.test(textSoFar + before);
			numbers.push({value: isHyphen ? -value : value, text, before: textSoFar + before});
			textSoFar = '';
		}
		textSoFar += piece.after + name;
		start = index + name.length;
	}
	return {numbers, after: textSoFar};
}

/** The last three words and the punctuation after them. Plurals are removed, since a count of 1 changes them. */
function shortLabel(text: string): string {
	const words = text.match(/\p{L}[\p{L}\d]*|\d+/gu) ?? [];
	const punctuation = /([:=([{,])\s*$/.exec(text)?.[1] ?? '';
	return words.slice(-3).join(' ').replace(/s\b/g, '') + punctuation;
}

const hasWords = (text: string): boolean => /\p{L}/u.test(text);

type NumberOnLine = Omit<PrintedNumber, 'labelCount' | 'order'>;

function numbersOnLine(line: string, notation: Notation): NumberOnLine[] {
	const scanned = scanOutsideNames(withoutTimes(line).replace(puzzleTitle, 'day'), notation);
	const {numbers} = scanned;
	if (numbers.length === 0) return [];
	// In `13 (part 1), 36 (part 2)` the names follow their numbers.
	const namesFollow =
		ropeNamedIn(numbers[0].before) === undefined && ropeNamedIn(scanned.after) !== undefined;
	const found: NumberOnLine[] = [];
	let namedRope: number | undefined;
	for (const [index, {value, text}] of numbers.entries()) {
		if (index > 1 && index < numbers.length - placesKept) continue;
		const isLast = index === numbers.length - 1;
		const before = numbers[index].before.slice(-120);
		const after = (isLast ? scanned.after : numbers[index + 1].before).slice(0, 120);
		const named = ropeNamedIn(namesFollow ? after : before);
		if (named !== undefined) namedRope = named ?? undefined;
		if (value % 1 || /^0\d{3}|^-?\d{10}/.test(text)) continue;

		// A number with no words before it is labelled by the text after it.
		const nextCharacter = isLast ? '' : (after.trim()[0] ?? '#');
		const labelAfter = `#${shortLabel(after.split(/[,;(]/)[0]) || nextCharacter}${index > 0 ? '+' : ''}`;
		const nearestWords = hasWords(before) ? before : after;
		const neighbours = [index > 0 ? before : '', isLast ? '' : after, /\.0+$/.test(text) ? '.' : ''];
		found.push({
			value,
			line,
			words: namesFollow ? before + after : nearestWords,
			label: shortLabel(before) + (hasWords(before) ? '' : labelAfter),
			namedRope,
			hintedRope: isLast && index < 2 ? ropeEndingAtKnotIn(line) : undefined,
			delimiters: neighbours.filter(({length}) => length === 1).join(''),
		});
	}
	return found;
}

/** Two lines that differ only in a 1 and a 2 before their numbers are the two parts, in any language. */
function nameByNumbering(group: PrintedNumber[]): void {
	const [first, second] = group.map(({line}) => /^(\D*)([12])\s*[:=)\].]\D+\d+\D*$/.exec(line));
	if (group.length !== 2 || first?.[2] !== '1' || second?.[2] !== '2' || first[1] !== second[1]) return;
	for (const [part, number] of group.entries()) number.namedRope ??= partKnots[part];
}

/**
 * Finds every whole number that is not a time or part of a name. Each has two keys: its label, with its place
 * among the numbers with that label, counted from the start and from the end.
 */
export function numbersIn(lines: readonly string[], separators = ''): PrintedNumbers {
	const notation = answerNotation(separators);
	const groups = new Map<string, PrintedNumber[]>();
	let heading = '';
	let headingRope: number | undefined;
	let order = 0;
	for (const line of lines.filter((text) => text && !boardRow.test(text))) {
		const onLine = numbersOnLine(line, notation);
		for (const number of onLine) {
			// A number that is alone on the line below `Part 1:` or `Answer:` takes those words.
			const isUnderHeading = heading && onLine.length === 1 && !hasWords(line);
			const fromHeading = isUnderHeading
				? {words: heading, namedRope: ropeNamedIn(heading) ?? undefined}
				: {};
			const key = `${headingRope ?? ''}|${number.label}`;
			const group = groups.get(key) ?? [];
			groups.set(key, group);
			const hintedRope = headingRope ?? number.hintedRope;
			group.push({...number, ...fromHeading, hintedRope, labelCount: 0, order: order++});
		}
		heading = onLine.length === 0 && /\p{L}{3}/u.test(line) ? line : '';
		const named = ropeNamedIn(heading);
		if (named !== undefined) headingRope = named ?? undefined;
	}

	const numbers: PrintedNumbers = new Map();
	for (const [key, group] of groups) {
		nameByNumbering(group);
		for (const [place, number] of group.entries()) {
			number.labelCount = group.length;
			if (group.length - place <= placesKept) numbers.set(`${key}|${place - group.length}`, number);
			if (place < placesKept) numbers.set(`${key}|${place}`, number);
		}
	}
	return numbers;
}

/** The numbers that `--match` picks from its last two matches: one for each group, or else the last in the match. */
export function numbersMatching(lines: readonly string[], pattern: RegExp): PrintedNumbers {
	const matches = [...lines.join('\n').matchAll(new RegExp(pattern, 'gm'))].slice(-2);
	const numbers: PrintedNumbers = new Map();
	for (const [index, match] of matches.entries()) {
		const [line, ...groups] = match;
		for (const [group, text = ''] of (groups.length > 0 ? groups : [line]).entries()) {
			const [last] = [...numbersIn([text], thousandsSeparators).values()].sort((a, b) => b.order - a.order);
			if (!last) continue;
			numbers.set(`${index - matches.length}|${group}`, {
				...last,
				line,
				words: 'answer',
				label: '',
				namedRope: ropeNamedIn(line.slice(0, line.lastIndexOf(text) + text.length)) ?? undefined,
				labelCount: 1,
				order: numbers.size,
			});
		}
	}
	return numbers;
}
