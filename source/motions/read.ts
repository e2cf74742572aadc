/**
 * Text to motions. Lines in the puzzle's own form are read character by character without allocating,
 * which is several times faster; every other line goes to the forgiving reader in `line.ts`.
 */
import {quote, withCommas} from '../common/text.js';
import type {Work} from '../common/work.js';
import {columnsOf} from './columns.js';
import {decode} from './decode.js';
import {InputError} from './input-error.js';
import {maxSteps} from './limits.js';
import {type LineReader, readLine} from './line.js';
import {directions, Motions} from './motions.js';
import {isTitle} from './title.js';

/** The motions, and a note for each line that was skipped. */
export type ParsedInput = {motions: Motions; notes: string[]};

const maxTitleLines = 10;
const linesPerSlice = 50_000;
const [lineFeed, carriageReturn, space, zero] = [10, 13, 32, 48];
const fence = /^(?:`{3,}|~{3,}) ?[\w-]*$/;
const lineEnd = /\r\r?\n|[\n\r\x85\u2028\u2029]|$/g;

const headingOfCode = new Int8Array(128).fill(-1);
for (const [heading, direction] of directions.entries()) headingOfCode[direction.charCodeAt(0)] = heading;

class Reader {
	readonly motions: Motions;
	readonly titles: {note: string; error: InputError}[] = [];
	index = 0;
	sawMotion = false;
	#line = 1;
	/** Set for a spreadsheet whose rows do not start with the direction. */
	#readRow: LineReader | undefined;

	constructor(readonly text: string) {
		this.motions = new Motions(Math.min(text.length >> 1, maxSteps));
	}

	readSlice(): void {
		const last = this.#line + linesPerSlice;
		for (; this.index < this.text.length && this.#line < last; this.#line++) {
			if (this.#readRow || !this.#readPlainLine()) this.#readAnyLine();
		}
	}

	#readPlainLine(): boolean {
		const {text, index, motions} = this;
		const heading = headingOfCode[text.charCodeAt(index) & 127];
		if (heading < 0 || text.charCodeAt(index) > 127 || text.charCodeAt(index + 1) !== space) return false;
		let end = index + 2;
		let distance = 0;
		for (; end < text.length; end++) {
			const digit = text.charCodeAt(end) - zero;
			if (digit < 0 || digit > 9) break;
			distance = distance * 10 + digit;
		}
		if (end < text.length && text.charCodeAt(end) === carriageReturn) end++;
		if (end < text.length && text.charCodeAt(end) !== lineFeed) return false;
		if (distance === 0 || motions.steps + distance > maxSteps) return false;
		motions.add(heading, distance, this.#line);
		this.sawMotion = true;
		this.index = end + 1;
		return true;
	}

	#readAnyLine(): void {
		lineEnd.lastIndex = this.index;
		const text = this.text.slice(this.index, lineEnd.exec(this.text)?.index).replace(/^\ufeff/, '');
		this.index = lineEnd.lastIndex;
		if (fence.test(text.trim())) return;
		if (!this.sawMotion) this.#readRow = columnsOf(text);
		const fault = (this.#readRow ?? readLine)(text, this.#accept);
		if (!fault) return;

		const line = this.#line;
		const error = new InputError(fault.cause, {line, column: fault.column, text});
		if (this.sawMotion || !isTitle(text)) throw error;
		if (this.titles.length === maxTitleLines) throw this.titles[0].error;
		this.titles.push({note: `skipped line ${line}, taken for a title or header: ${quote(text)}`, error});
	}

	readonly #accept = (heading: number, distance: number): string | undefined => {
		this.sawMotion = true;
		if (this.motions.steps + distance > maxSteps) {
			return `this takes the input past the limit of ${withCommas(maxSteps)} steps`;
		}
		this.motions.add(heading, distance, this.#line);
		return undefined;
	};
}

/** Reads an input, or throws an `InputError`. */
export function* readMotions(input: string | Uint8Array): Work<ParsedInput> {
	const reader = new Reader(decode(input));
	while (reader.index < reader.text.length) {
		reader.readSlice();
		yield reader.index / reader.text.length;
	}
	if (!reader.sawMotion) {
		const what = /\S/.test(reader.text) ? 'holds no motions' : 'is empty';
		throw reader.titles[0]?.error ?? new InputError(`the input ${what}; expected lines such as "R 4"`);
	}
	return {motions: reader.motions, notes: reader.titles.map((title) => title.note)};
}
