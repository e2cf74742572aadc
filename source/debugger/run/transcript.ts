import {stripVTControlCharacters} from 'node:util';

type Line = {index: number; text: string};

const longestLine = 2000;
const longestWhole = 8 * 2 ** 20;
const maxShapes = 400;

const endsOf = (line: string): string =>
	line.length > longestLine ? `${line.slice(0, 200)} ${line.slice(201 - longestLine)}` : line;

/** The first and last few of some lines. */
class Ends {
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

/** Lines that one statement prints are alike in their words. Those without any are a number, a few, or a board. */
function shapeOf(text: string): string {
	const words = text.match(/[a-z]{2,}/gi);
	if (words) return words.slice(0, 6).join();
	return /^\s*(0|[1-9]\d{0,5})\s*$/.test(text) ? '1' : text.length < 20 ? '2' : '';
}

/**
 * A program's output in bounded memory. It keeps the first and last lines, and the first and last of each
 * shape, so an answer survives any amount of debugging around it.
 */
export class Transcript {
	length = 0;
	#whole = '';
	readonly #all = new Ends(100);
	readonly #shapes = new Map<string, Ends>();
	#count = 0;
	#unfinished = '';

	constructor(readonly notable: RegExp | undefined) {}

	readonly add = (chunk: string): void => {
		this.length += chunk.length;
		this.#whole = this.length > longestWhole ? '' : this.#whole + chunk;
		// A counter that rewrites its line with a carriage return makes a line each time.
		const lines = (this.#unfinished + chunk).split(/\r?\n|\r(?!$)/);
		this.#unfinished = endsOf(lines.pop() ?? '');
		for (const text of lines) this.#keep(endsOf(text));
	};

	/** Everything, or nothing if that was too much. */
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

	#keep(raw: string): void {
		const text = raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw;
		const line = {index: this.#count++, text};
		this.#all.add(line);
		const shape = this.notable?.test(text) ? '!' : shapeOf(text);
		if (!this.#shapes.has(shape) && (shape === '!' || this.#shapes.size < maxShapes))
			this.#shapes.set(shape, new Ends(12));
		this.#shapes.get(shape)?.add(line);
	}
}
