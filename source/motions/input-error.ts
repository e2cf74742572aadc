import {UserError} from '../common/errors.js';
import {escapeControls} from '../common/text.js';

/** Where in an input something is wrong, counting from 1, with the text of that line. */
type Place = {line: number; column: number; text: string};

/** The offending line, cut to the part around the column, with a caret under it. */
function excerpt({line, column, text}: Place): string {
	const start = Math.max(0, column - 31);
	const show = (from: number, to: number): string =>
		escapeControls(text.slice(from, to).replaceAll('\t', ' '));
	const before = `${start > 0 ? '...' : ''}${show(start, column - 1)}`;
	const after = `${show(column - 1, column + 29)}${text.length > column + 29 ? '...' : ''}`;
	return `  ${line} | ${before}${after}\n  ${' '.repeat(String(line).length)} | ${' '.repeat(before.length)}^`;
}

/** An input that cannot be read as motions. The message names the cause and shows the place. */
export class InputError extends UserError {
	override readonly name = 'InputError';
	/** The line at fault, from 1; undefined when the fault is in the input as a whole. */
	readonly line: number | undefined;
	/** The column at fault, from 1. */
	readonly column: number | undefined;

	constructor(cause: string, place?: Place) {
		super(place ? `line ${place.line}, column ${place.column}: ${cause}\n${excerpt(place)}` : cause);
		this.line = place?.line;
		this.column = place?.column;
	}
}
