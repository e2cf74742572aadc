import {stripVTControlCharacters} from 'node:util';

const linesKept = 200;
const longestLine = 2000;

/** A program's output in bounded memory: its first and last lines, and the last that look like answers. */
export class Transcript {
	readonly #notable: RegExp;
	readonly #kept = {first: [] as Line[], notable: [] as Line[], last: [] as Line[]};
	#count = 0;
	#unfinished = '';

	constructor(notable: RegExp) {
		this.#notable = notable;
	}

	readonly add = (chunk: string): void => {
		const lines = (this.#unfinished + chunk).split('\n');
		this.#unfinished = lines.pop()?.slice(-longestLine) ?? '';
		for (const text of lines) this.#keep(text.slice(-longestLine));
	};

	lines(): string[] {
		const {first, notable, last} = this.#kept;
		const kept = [...new Set([...first, ...notable, ...last])].sort((a, b) => a.index - b.index);
		return [...kept.map(({text}) => text), ...(this.#unfinished ? [this.#unfinished] : [])].map((text) =>
			stripVTControlCharacters(text).trimEnd(),
		);
	}

	#keep(text: string): void {
		const {first, notable, last} = this.#kept;
		const line = {index: this.#count++, text};
		if (first.length < linesKept) first.push(line);
		for (const list of this.#notable.test(text) ? [notable, last] : [last]) {
			if (list.push(line) > linesKept * 2) list.splice(0, linesKept);
		}
	}
}

type Line = {index: number; text: string};
