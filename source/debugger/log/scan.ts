/**
 * Turns a log into numbers. A statement is what one call of `print` wrote: a line, and any lines that continue it.
 * Its wording is the text between its numbers.
 */
import {countUpTo} from '../../common/sorted.js';
import type {Work} from '../../common/work.js';
import {linesOf, notationOf, type ScannedLine, scanLine} from '../numbers.js';

/** `texts` has the text before each number and after the last. `width` is how many numbers there are. */
export type Wording = {texts: string[]; width: number};

export type ScannedLog = {
	/** Every number in the log, in order. */
	numbers: Float64Array;
	wordings: Wording[];
	/** For each statement of two numbers or more: the index of its first number, and the index of its wording. */
	starts: Int32Array;
	wordingIds: Int32Array;
	/** The line of the log that a number is on. */
	lineOf: (index: number) => number;
};

/** Enough numbers for a row of `trace --format table` with the longest rope. */
export const widestRow = 3000;
export const linesPerSlice = 4096;
/** After this many, a new wording keeps only its width, so that text with no pattern cannot fill the memory. */
const mostWordings = 20_000;
const longestText = 80;
/** The two numbers of `Part 1: 13` are not a cell. */
const answerLine = /^[^\n]*(part|answer|solution|star|task) ?#?\n/i;

/** The 1 of `x1: 4` is part of a name. */
const numberedAxis = /\b([xy])\d(?=\s*[\s:=]\s*-?\d)/gi;

class GrowingArray<Items extends Int32Array | Float64Array> {
	length = 0;
	#items: Items;

	constructor(readonly type: new (length: number) => Items) {
		this.#items = new type(1024);
	}

	push(value: number): void {
		if (this.length === this.#items.length) {
			const larger = new this.type(this.length * 2);
			larger.set(this.#items);
			this.#items = larger;
		}
		this.#items[this.length++] = value;
	}

	get items(): Items {
		return this.#items.subarray(0, this.length) as Items;
	}
}

/** Removes what varies between two runs of the same `print`: padding, directions and booleans. */
const normalise = (text: string): string =>
	text
		.replace(/\b(?:[RLUD]|right|left|up|down|true|false)\b/gi, '')
		.replace(/\s+/g, ' ')
		.replace(/ (?![a-z])|(?<![a-z]) /gi, '');

class Wordings {
	readonly list: Wording[] = [];
	readonly #ids = new Map<string, number>();
	readonly #normalised = new Map<string, string>();

	#normalise(text: string): string {
		const result = this.#normalised.get(text) ?? normalise(text);
		if (this.#normalised.size < mostWordings) this.#normalised.set(text, result);
		return result;
	}

	/** `template` is a statement with a line feed in place of each number. */
	idOf(template: string, width: number): number {
		const known = this.#ids.get(`${width}\n${template}`);
		if (known !== undefined) return known;
		const kept = this.#ids.size < mostWordings ? template : '';
		const texts = kept.split('\n').map((text) => this.#normalise(text));
		const key = [width, ...texts].join('\n');
		const id = this.#ids.get(key) ?? this.list.push({texts, width}) - 1;
		this.#ids.set(`${width}\n${kept}`, id).set(key, id);
		return id;
	}
}

function bracketsOpened(line: string): number {
	let depth = 0;
	for (let index = 0; index < line.length; index++) {
		const character = line[index];
		if (character === '(' || character === '[' || character === '{') depth++;
		else if (character === ')' || character === ']' || character === '}') depth--;
	}
	return depth;
}

/** Whether a line is the `y = 0` that completes an `x = 1` on the line before. */
function isSecondCoordinate(template: string, {numbers}: ScannedLine): boolean {
	if (numbers.length !== 1 || !/^[^\n]*(x|y|row|col)[^\n]*\n$/i.test(template)) return false;
	const [first, second] = [template.trim(), numbers[0].before.trim()];
	const withoutAxis = (text: string): string => text.replace(/x|y|row|col(umn)?/gi, '');
	return first !== second && withoutAxis(first) === withoutAxis(second);
}

/** Stops after `mostStatements`. */
export function* scanLog(log: string, mostStatements: number): Work<ScannedLog> {
	const notation = notationOf(log);
	const numbers = new GrowingArray(Float64Array);
	const starts = new GrowingArray(Int32Array);
	const wordingIds = new GrowingArray(Int32Array);
	const lineStarts = new GrowingArray(Int32Array);
	const lineNumbers = new GrowingArray(Int32Array);
	const wordings = new Wordings();
	let statement = {start: 0, template: '', trailingText: '', openBrackets: 0};

	const endStatement = (): void => {
		const {start, template, trailingText} = statement;
		const width = numbers.length - start;
		if (width > 2 || (width === 2 && !answerLine.test(template))) {
			starts.push(start);
			wordingIds.push(wordings.idOf(template + trailingText, width));
		}
		statement = {start: numbers.length, template: '', trailingText: '', openBrackets: 0};
	};

	for (const {text, line, done} of linesOf(log)) {
		const scanned = scanLine(text.replace(numberedAxis, '$1'), notation);
		const isInBrackets = statement.openBrackets > 0 && /^[\s\])}]/.test(text);
		if (!isInBrackets && !isSecondCoordinate(statement.template, scanned)) endStatement();
		if (starts.length >= mostStatements) break;
		if (scanned.numbers.length > 0) {
			lineStarts.push(numbers.length);
			lineNumbers.push(line);
		}
		for (const {value, before} of scanned.numbers) {
			if (numbers.length - statement.start <= widestRow)
				statement.template += `${(statement.trailingText + before).slice(-longestText)}\n`;
			statement.trailingText = '';
			numbers.push(value);
		}
		statement.trailingText = (statement.trailingText + scanned.after).slice(-longestText);
		statement.openBrackets += bracketsOpened(text);
		if (line % linesPerSlice === 0) yield done;
	}
	endStatement();

	const [firstOnLine, lines] = [lineStarts.items, lineNumbers.items];
	return {
		numbers: numbers.items,
		wordings: wordings.list,
		starts: starts.items,
		wordingIds: wordingIds.items,
		lineOf: (index) => lines[countUpTo(firstOnLine, firstOnLine.length, index) - 1],
	};
}
