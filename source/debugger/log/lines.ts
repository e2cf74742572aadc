import {stripVTControlCharacters} from 'node:util';

/** `done` is the fraction of the log that has been read. */
type Line = {text: string; line: number; done: number};

/** How many lines make a slice of long work. */
export const linesPerSlice = 4096;

/** A program that draws in place returns to the start of the line, or clears the screen, in place of a new line. */
const redraw = /\r|\x1b\[[23]?[HJ]|\x1bc/;

/** The lines of a log as a terminal would show them one after another, without their colours. */
export function* linesOf(log: string): Generator<Line> {
	for (let start = 0, line = 1; start < log.length; line++) {
		const found = log.indexOf('\n', start);
		const end = found < 0 ? log.length : found;
		const [text, done] = [log.slice(start, end).trimEnd(), end / log.length];
		if (!/[\r\x1b]/.test(text)) yield {text, line, done};
		else for (const piece of text.split(redraw)) yield {text: stripVTControlCharacters(piece), line, done};
		start = end + 1;
	}
}

export function lineText(log: string, wanted: number): string {
	for (const {text, line} of linesOf(log)) if (line === wanted && text !== '') return text;
	return '';
}
