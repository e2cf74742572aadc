/**
 * A log as numbers. A *statement* is what one call of `print` wrote: a line, with the lines that continue an
 * open bracket. Its *shape* is the text between its numbers, which is all that is ever known of the notation.
 */
import {countUpTo} from '../../common/sorted.js';
import type {Work} from '../../common/work.js';
import {linesOf, linesPerSlice} from './lines.js';
import {notationOf} from './numbers.js';

/** `parts` is the text before each number and after the last, without padding, directions or booleans. */
export type Shape = {parts: string[]; width: number};

export type Scan = {
	values: Float64Array;
	shapes: Shape[];
	/** For each statement of two numbers or more, the index of its first number and that of its shape. */
	starts: Int32Array;
	shapeIds: Int32Array;
	/** The line that a number is on. */
	lineOf: (index: number) => number;
};

/** Enough for a row of `trace --format table` with the longest rope. */
export const widestRow = 3000;
/** Past this many, a new shape keeps only its width, so that text with no pattern cannot fill the memory. */
const mostShapes = 20_000;
const longestPart = 80;
/** The two numbers of `Part 1: 13` are no pair. */
const answer = /^[^\n]*(part|answer|solution|star|task) ?#?\n/i;

/** A typed array that grows. */
class List<Items extends Int32Array | Float64Array> {
	length = 0;
	#items: Items;

	constructor(readonly make: new (length: number) => Items) {
		this.#items = new make(1024);
	}

	push(value: number): void {
		if (this.length === this.#items.length) {
			const larger = new this.make(this.length * 2);
			larger.set(this.#items);
			this.#items = larger;
		}
		this.#items[this.length++] = value;
	}

	get items(): Items {
		return this.#items.subarray(0, this.length) as Items;
	}
}

const tidy = (part: string): string =>
	part
		.replace(/\b(?:[RLUD]|right|left|up|down|true|false)\b/gi, '')
		.replace(/\s+/g, ' ')
		.replace(/ (?![a-z])|(?<![a-z]) /gi, '');

class Shapes {
	readonly list: Shape[] = [];
	readonly #ids = new Map<string, number>();
	readonly #tidied = new Map<string, string>();

	#tidy(part: string): string {
		const tidied = tidy(part);
		if (this.#tidied.size < mostShapes) this.#tidied.set(part, tidied);
		return tidied;
	}

	/** `text` is a statement with a line feed in place of each number. */
	idOf(text: string, width: number): number {
		const raw = `${width}\n${this.#ids.size < mostShapes ? text : ''}`;
		let id = this.#ids.get(`${width}\n${text}`) ?? this.#ids.get(raw);
		if (id !== undefined) return id;
		const parts = raw
			.split('\n')
			.slice(1)
			.map((part) => this.#tidied.get(part) ?? this.#tidy(part));
		const key = [width, ...parts].join('\n');
		id = this.#ids.get(key) ?? this.list.push({parts, width}) - 1;
		this.#ids.set(raw, id).set(key, id);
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

/** Stops after `most` statements. */
export function* scanNumbers(log: string, most: number): Work<Scan> {
	const notation = notationOf(log);
	const values = new List(Float64Array);
	const [starts, shapeIds, lineStarts, lines] = [0, 0, 0, 0].map(() => new List(Int32Array));
	const shapes = new Shapes();
	let [start, shape, rest, depth] = [0, '', '', 0];

	const take = (before: string, value: number): void => {
		if (values.length - start <= widestRow) shape += `${(rest + before).slice(-longestPart)}\n`;
		rest = '';
		values.push(value + 0);
	};
	const endStatement = (): void => {
		const width = values.length - start;
		if (width > 2 || (width === 2 && !answer.test(shape))) {
			starts.push(start);
			shapeIds.push(shapes.idOf(shape + rest, width));
		}
		[start, shape, rest, depth] = [values.length, '', '', 0];
	};

	for (const {text, line, done} of linesOf(log)) {
		if (depth <= 0 || !/^[\s\])}]/.test(text)) endStatement();
		if (starts.length >= most) break;
		const first = values.length;
		const after = notation(text, take);
		rest = (rest + after).slice(-longestPart);
		depth += bracketsOpened(text);
		if (values.length > first) {
			lineStarts.push(first);
			lines.push(line);
		}
		if (line % linesPerSlice === 0) yield done;
	}
	endStatement();

	const [firsts, numbers] = [lineStarts.items, lines.items];
	return {
		values: values.items,
		shapes: shapes.list,
		starts: starts.items,
		shapeIds: shapeIds.items,
		lineOf: (index) => numbers[countUpTo(firsts, firsts.length, index) - 1],
	};
}
