/** Splits a program's output into lines, and a line into numbers and the text between them. */
import {stripVTControlCharacters} from 'node:util';

export type OutputLine = {
	text: string;
	/** Counts from 1. */
	line: number;
	/** The fraction of the output that has been read. */
	done: number;
};

/** A program that draws in place returns to the start of the line, or clears the screen, instead of starting a new line. */
const redraw = /\r|\x1b\[[23]?[HJ]|\x1bc/;

/** The lines that a terminal would show one after another, without colours or trailing spaces. */
export function* linesOf(output: string): Generator<OutputLine> {
	for (let start = 0, line = 1; start < output.length; line++) {
		const newline = output.indexOf('\n', start);
		const end = newline < 0 ? output.length : newline;
		const text = output.slice(start, end).trimEnd();
		const done = end / output.length;
		if (!/[\r\x1b]/.test(text)) yield {text, line, done};
		else for (const piece of text.split(redraw)) yield {text: stripVTControlCharacters(piece), line, done};
		start = end + 1;
	}
}

/** `text` is the number as it is written, and `before` is the text between it and the previous number. */
export type ScannedNumber = {value: number; text: string; before: string};

/** `after` is the text after the last number, or the whole line if it has none. */
export type ScannedLine = {numbers: ScannedNumber[]; after: string};

/** A way of writing numbers: a global pattern, and the numbers that one match of it stands for. */
export type Notation = {pattern: RegExp; valuesOf: (match: RegExpExecArray) => number[]};

/** A minus sign straight after a digit is a separator, as in the key `3-4`. */
const sign = String.raw`(?:(?<!\d)-)?`;
/** NumPy writes a whole float as `3.` */
const fraction = String.raw`(?:\.\d+(?:e-?\d+)?|\.(?=[\s\]]))?`;

export const decimals: Notation = {
	pattern: new RegExp(String.raw`${sign}\d+${fraction}`, 'g'),
	valuesOf: (match) => [Number(match[0])],
};

/** Decimals in which any of the characters in `separators` may stand between thousands, as in `6,339`. */
export function groupedDecimals(separators: string): Notation {
	const grouped = String.raw`[1-9]\d{0,2}(?:[${separators}]\d{3}(?!\d))+`;
	return {
		pattern: new RegExp(String.raw`(${sign})(${grouped}|\d+)(${fraction})`, 'g'),
		valuesOf: ([, minus, whole, rest]) => [Number(minus + whole.replace(/\D/g, '') + rest)],
	};
}

const digits = String.raw`\d+(?:\.\d*)?`;
const imaginaryUnit = String.raw`(?:[ji]|im)\b`;

/** Python writes `4j` for 0+4j, and `3` for a knot that has only moved in x, so every number counts as two. */
const complexNumbers: Notation = {
	pattern: new RegExp(
		String.raw`\(?(-?${digits})(?: ?(\+-|[-+]) ?(${digits})${imaginaryUnit}|(${imaginaryUnit}))?\)?`,
		'g',
	),
	valuesOf([, first, operator, second, onlyImaginary]) {
		if (onlyImaginary) return [0, Number(first)];
		return [Number(first), second ? Number(operator.slice(-1) + second) : 0];
	},
};

const anyComplexNumber = new RegExp(String.raw`\d ?[-+] ?\d{1,9}(?:\.0?)?${imaginaryUnit}|\b0j\b`);

/** The notation in which some output writes its cells. */
export const notationOf = (output: string): Notation =>
	anyComplexNumber.test(output) ? complexNumbers : decimals;

/** `np.int64(3)` is the one number 3. */
const numpyScalar = /\bnp\.[a-z]{1,9}\d{1,3}\(([^()]{1,60})\)/g;

export function scanLine(text: string, {pattern, valuesOf}: Notation = decimals): ScannedLine {
	const line = text.includes('np.') ? text.replace(numpyScalar, '$1') : text;
	const numbers: ScannedNumber[] = [];
	let end = 0;
	pattern.lastIndex = 0;
	for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
		let before = line.slice(end, match.index);
		for (const value of valuesOf(match)) {
			// `+ 0` turns a negative zero into zero.
			numbers.push({value: value + 0, text: match[0], before});
			before = '+';
		}
		end = pattern.lastIndex;
	}
	return {numbers, after: line.slice(end)};
}

const timeOrSize =
	/\d[\d.,]*\s*(?:[nuµμm]?s|[a-z]*sec(?:ond)?s?|[kmg]i?b|%)(?![a-z])(?![ _](?:part|star))|\d+(?::\d\d){2}[.,]?\d*|\d{4}[/-]\d\d[/-]\d\d/gi;

export const withoutTimes = (text: string): string => text.replace(timeOrSize, ' ');
