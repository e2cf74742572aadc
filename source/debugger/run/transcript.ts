import {stripVTControlCharacters} from 'node:util';

type Line = {index: number; text: string};

const longestLine = 2000;
const longestWhole = 8 * 2 ** 20;
const maxShapes = 400;

const shorten = (line: string): string =>
	line.length > longestLine ? `${line.slice(0, 200)} ${line.slice(201 - longestLine)}` : line;

/** Keeps the first `count` and the last `count` of the lines that are added. */
class FirstAndLast {
	readonly #first: Line[] = [];
	readonly #last: Line[] = [];

	constructor(readonly count: number) {}

	add(line: Line): void {
		if (this.#first.length < this.count) this.#first.push(line);
		else if (this.#last.push(line) > this.count * 2) this.#last.splice(0, this.count);
	}

	get lines(): Line[] {
		return [...this.#first, ...this.#last.slice(-this.count)];
	}
}

/** A key that is the same for the lines that one print statement writes: their first words, if they have any. */
function shapeOf(text: string): string {
	const words = text.match(/[a-z]{2,}/gi);
	if (words) return words.slice(0, 6).join();
	if (/^\s*(0|[1-9]\d{0,5})\s*$/.test(text)) return '(one number)';
	return text.length < 20 ? '(short)' : '(long)';
}

/**
 * A program's output in bounded memory. It keeps the first and last lines, and the first and last of each
 * shape, so an answer survives any amount of debug output around it.
 */
export class Transcript {
	length = 0;
	#whole = '';
	readonly #all = new FirstAndLast(100);
	readonly #shapes = new Map<string, FirstAndLast>();
	#count = 0;
	#unfinished = '';

	/** Lines that match `keep` count as a shape of their own. */
	constructor(readonly keep: RegExp | undefined) {}

	readonly add = (chunk: string): void => {
		this.length += chunk.length;
		this.#whole = this.length > longestWhole ? '' : this.#whole + chunk;
		// A counter that rewrites its line with a carriage return makes a line each time.
		const lines = (this.#unfinished + chunk).split(/\r?\n|\r(?!$)/);
		this.#unfinished = shorten(lines.pop() ?? '');
		for (const text of lines) this.#addLine(shorten(text));
	};

	/** All of the output, or an empty string if it was too long. */
	get whole(): string {
		return this.#whole;
	}

	lines(): string[] {
		const kept = [...new Set([this.#all, ...this.#shapes.values()].flatMap(({lines}) => lines))];
		const texts = kept.sort((a, b) => a.index - b.index).map(({text}) => text);
		return [...texts, ...(this.#unfinished ? [stripVTControlCharacters(this.#unfinished)] : [])].map((text) =>
			text.trimEnd(),
		);
	}

	#addLine(raw: string): void {
		const text = raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw;
		const line = {index: this.#count++, text};
		this.#all.add(line);
		const shape = this.keep?.test(text) ? '(kept)' : shapeOf(text);
		if (!this.#shapes.has(shape) && (shape === '(kept)' || this.#shapes.size < maxShapes))
			this.#shapes.set(shape, new FirstAndLast(12));
		this.#shapes.get(shape)?.add(line);
	}
}
