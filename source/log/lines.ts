import {stripVTControlCharacters} from 'node:util';

/** The lines of a log without their colours, each with the fraction of the log that has been read. */
export function* linesOf(text: string): Generator<{text: string; line: number; done: number}> {
	for (let start = 0, line = 1; start < text.length; line++) {
		const found = text.indexOf('\n', start);
		const end = found < 0 ? text.length : found;
		const raw = text.slice(start, end).trimEnd();
		yield {text: raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw, line, done: end / text.length};
		start = end + 1;
	}
}

/** How many lines make a slice of long work. */
export const linesPerSlice = 4096;

export function lineText(text: string, wanted: number): string | undefined {
	for (const each of linesOf(text)) if (each.line === wanted) return each.text;
	return undefined;
}
