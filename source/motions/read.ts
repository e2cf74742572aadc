/**
 * Text to motions. Lines in the puzzle's own form are read character by character without allocating,
 * which is several times faster; every other line goes to the general reader in `line.ts`.
 */
import {quote, withCommas} from '../common/text.js';
import type {Work} from '../common/work.js';
import {columnsOf, rowNumber} from './columns.js';
import {InputError} from './input-error.js';
import {inputText} from './input-text.js';
import {directions, Motions, maxSteps} from './motions.js';
import {isTitle} from './title.js';

/** The motions, and a note for each line that was skipped. */
export type ParsedInput = {motions: Motions; notes: string[]};

const maxTitleLines = 10;
const notUtf8 = 'this character is not UTF-8, and may be a no-break space in Latin-1; save the file as UTF-8';
const linesPerSlice = 50_000;
const [lineFeed, carriageReturn, space, zero] = [10, 13, 32, 48];
const fence = /^(?:`{3,}|~{3,}) ?[\w-]*$/;
const lineEnd = /\r\r?\n|[\n\r\x85\u2028\u2029]|$/g;

const headingOfCode = new Int8Array(128).fill(-1);
for (const [heading, direction] of directions.entries()) headingOfCode[direction.charCodeAt(0)] = heading;

class Reader {
	readonly motions: Motions;
	/** The unreadable lines above the first motion. */
	readonly skipped: {line: number; text: string; error: InputError}[] = [];
	index = 0;
	sawMotion = false;
	#line = 1;
	#columns = columnsOf('');

	constructor(readonly text: string) {
		this.motions = new Motions(Math.min(text.length >> 1, maxSteps));
	}

	readSlice(): void {
		const last = this.#line + linesPerSlice;
		for (; this.index < this.text.length && this.#line < last; this.#line++) {
			const mayBePlain = this.sawMotion && !this.#columns.numbered && !this.#columns.distanceFirst;
			if (!mayBePlain || !this.#readPlainLine()) this.#readAnyLine();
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
		this.index = end + 1;
		return true;
	}

	#readAnyLine(): void {
		lineEnd.lastIndex = this.index;
		const text = this.text.slice(this.index, lineEnd.exec(this.text)?.index).replace(/^\ufeff/, '');
		this.index = lineEnd.lastIndex;
		if (fence.test(text.trim())) return;
		if (!this.sawMotion) this.#columns = columnsOf(text, this.skipped.at(-1)?.text);
		const failure = this.#columns.read(text, this.#accept);
		if (!failure) return;

		const {column, cause} = failure;
		const line = this.#line;
		// U+FFFD is what a byte that is not UTF-8 decodes to.
		const error = new InputError(text[column - 1] === '\ufffd' ? notUtf8 : cause, {line, column, text});
		if (this.sawMotion) throw error;
		if (this.skipped.length === maxTitleLines) throw this.skipped[0].error;
		this.skipped.push({line, text, error});
	}

	/** The lines above the motions can be judged only once there is a motion to compare them with. */
	#requireTitles(distance: number): void {
		const isNumberedRow = (text: string): boolean => this.#columns.numbered && rowNumber.test(text);
		const mistyped = this.skipped.find(({text}) => isNumberedRow(text) || !isTitle(text, distance));
		if (mistyped) throw mistyped.error;
	}

	readonly #accept = (heading: number, distance: number): string | undefined => {
		if (!this.sawMotion) this.#requireTitles(distance);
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
	const reader = new Reader(inputText(input));
	while (reader.index < reader.text.length) {
		reader.readSlice();
		yield reader.index / reader.text.length;
	}
	if (!reader.sawMotion) {
		const what = /\S/.test(reader.text) ? 'holds no motions' : 'is empty';
		throw reader.skipped[0]?.error ?? new InputError(`the input ${what}; expected lines such as "R 4"`);
	}
	const notes = reader.skipped.map(
		({line, text}) => `skipped line ${line}, taken for a title or header: ${quote(text)}`,
	);
	return {motions: reader.motions, notes};
}
