import {stripVTControlCharacters} from 'node:util';

type Line = {index: number; text: string};

const longestLine = 2000;
const longestWhole = 8 * 2 ** 20;
const maxShapes = 400;

const shorten = (line: string): string =>
	line.length > longestLine ? `${line.slice(0, 200)} ${line.slice(201 - longestLine)}` : line;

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
	/** All of the output, or an empty string if it was too long. */
	whole = '';
	readonly #byShape = new Map<string, Line[]>([
		['(all)', []],
		['(kept)', []],
	]);
	#length = 0;
	#count = 0;
	#unfinished = '';

	/** Lines that match `keep` count as a shape of their own. */
	constructor(readonly keep: RegExp | undefined) {}

	readonly add = (chunk: string): void => {
		this.#length += chunk.length;
		this.whole = this.#length > longestWhole ? '' : this.whole + chunk;
		// A counter that rewrites its line with a carriage return makes a line each time.
		const lines = (this.#unfinished + chunk).split(/\r?\n|\r(?!$)/);
		this.#unfinished = shorten(lines.pop() ?? '');
		for (const raw of lines.map(shorten)) {
			const line = {index: this.#count++, text: raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw};
			this.#keepEnds('(all)', line, 100);
			this.#keepEnds(this.keep?.test(line.text) ? '(kept)' : shapeOf(line.text), line, 12);
		}
	};

	lines(): string[] {
		const kept = [...new Set([...this.#byShape.values()].flat())].sort((a, b) => a.index - b.index);
		const unfinished = this.#unfinished ? [stripVTControlCharacters(this.#unfinished)] : [];
		return [...kept.map(({text}) => text), ...unfinished].map((text) => text.trimEnd());
	}

	/** Adds a line to those of a shape, of which only the first `count` and the last `count` are kept. */
	#keepEnds(shape: string, line: Line, count: number): void {
		if (!this.#byShape.has(shape) && this.#byShape.size < maxShapes) this.#byShape.set(shape, []);
		const lines = this.#byShape.get(shape);
		if (lines && lines.push(line) > 2 * count) lines.splice(count, 1);
	}
}
