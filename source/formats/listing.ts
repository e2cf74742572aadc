/** Lays out the lines of a program that ran, with their values, for a report and for the player. */
import {basename} from 'node:path';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {pointText} from '../common/geometry.js';
import {truncate} from '../common/text.js';
import type {RanLine, ShownValue} from '../rope/journey.js';

/** A row that goes on from the one above has no number. */
export type ListingRow = {isMarked: boolean; number: string; code: string; values: string};

/** More than this is minified code, or a pasted input. */
const longestLine = 200;

function valueText(value: ShownValue): string {
	if (typeof value !== 'object') return String(value);
	const parts = Array.isArray(value) ? value : Object.entries(value).map((entry) => entry.join(': '));
	return `(${parts.join(', ')})`;
}

function valuesText({values, outcome, wrongCell}: RanLine): string {
	const entries = Object.entries(values);
	const texts = entries.map(([name, value]) => `${name} = ${valueText(value)}`);
	if (!wrongCell) return [...(outcome === undefined ? [] : [outcome]), ...texts].join(', ');
	const {actual, correct} = wrongCell;
	const stored = entries.findIndex(([, value]) => String(Object.values(value)) === String(actual));
	const seen = texts[stored] ?? [...texts, `the knot is at ${pointText(actual)}`].join(', ');
	return `${seen}, should be ${pointText(correct)}`;
}

/** Each call is indented by two, and the indent that its lines share is removed. */
function indentedCode(lines: readonly RanLine[]): string[] {
	const texts = lines.map(({text}) => truncate(text.replaceAll('\t', '    ').trimEnd(), longestLine));
	const depths = [...new Set(lines.map(({depth}) => depth))].sort((a, b) => a - b);
	return lines.map(({depth}, index) => {
		const margin = Math.min(
			...texts.filter((_, each) => lines[each].depth === depth).map((text) => text.search(/[^ ]|$/)),
		);
		return ' '.repeat(2 * Math.min(depths.indexOf(depth), 4)) + texts[index].slice(margin);
	});
}

/** `escaped` makes the user's text safe to show. Lines of any file but the first are numbered with the file's name. */
export function listingRows(
	lines: readonly RanLine[],
	width: number,
	escaped: (text: string) => string,
): ListingRow[] {
	const numbers = lines.map(
		({file, line}) => (file === lines[0].file ? '' : `${escaped(truncate(basename(file), 14))}:`) + line,
	);
	const digits = Math.max(...numbers.map((number) => number.length));
	const room = width - digits - '>  │ '.length;
	const wrap = (text: string, columns: number): string[] => wrapAnsi(text, columns, {hard: true}).split('\n');
	const codes = indentedCode(lines).map(escaped);
	const values = lines.map((line) => escaped(valuesText(line)));
	// Values line up after the longest line that has some, unless that would leave them little room.
	const column = Math.min(
		Math.floor(room * 0.62),
		3 + Math.max(...codes.filter((_, index) => values[index]).map((code) => stringWidth(code))),
	);

	return lines.flatMap(({isMarked}, index) => {
		const margin = Math.min(codes[index].search(/[^ ]|$/), room - 24);
		const texts =
			stringWidth(codes[index]) > room ? wrap(codes[index], room - margin - 4) : [codes[index].trim()];
		const rows = texts.map((code, each) => ({
			code: ' '.repeat(each > 0 ? margin + 4 : margin) + code,
			values: '',
		}));
		const last = rows[rows.length - 1];
		const used = stringWidth(last.code);
		const start = Math.min(Math.max(column, used + 3), room - stringWidth(values[index]));
		if (values[index] && start >= used + 2)
			Object.assign(last, {code: last.code + ' '.repeat(start - used), values: values[index]});
		else if (values[index]) {
			const indent = Math.max(8, Math.min(column, room - stringWidth(values[index])));
			rows.push(
				...wrap(values[index], room - indent).map((text) => ({code: ' '.repeat(indent), values: text})),
			);
		}
		return rows.map((row, each) => ({
			...row,
			isMarked,
			number: (each === 0 ? numbers[index] : '').padStart(digits),
		}));
	});
}
