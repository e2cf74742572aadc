/** Motions in the puzzle's own form, as other people's programs read them: recognising that form, and writing it. */
import {attempt} from '../common/files.js';
import {runToEnd} from '../common/work.js';
import {type Motion, motionsText, motionText} from './motions.js';
import {readMotions} from './read.js';

/** Some motions, the text that a program is given for them, and the name of their file if that is known. */
export type MotionsFile = {motions: Motion[]; text: string; name?: string};

/** The motions of a text that `rope solve` can read. */
export const motionsIn = (text: string): Motion[] | undefined =>
	attempt(() => runToEnd(readMotions(text)).motions.list());

/** The same for a text that is in the puzzle's own form, apart from its line endings and blank lines. */
export function plainMotions(text: string | undefined): MotionsFile | undefined {
	// Every text in a project is asked about, and nearly all fail this quick test.
	if (!text || text.length >= 2 ** 20 || !/^\s*[RULD] /.test(text)) return undefined;
	const motions = motionsIn(text);
	const words = (each: string): string => each.trim().replace(/\s+/g, ' ');
	return motions && words(motionsText(motions)) === words(text) ? {motions, text} : undefined;
}

/** The text between the lines of an input, and after its last line. Many programs can read only one kind. */
export type Ending = {between: string; last: string};

export const endingOf = (text = '\n'): Ending => ({
	between: text.includes('\r\n') ? '\r\n' : '\n',
	last: /[\r\n]*$/.exec(text.slice(-8))?.[0] ?? '',
});

/** The other endings to try: the final newline added or removed, the other system's line ends, and a blank line. */
export function otherEndings({between, last}: Ending): Ending[] {
	const other = between === '\n' ? '\r\n' : '\n';
	return [
		{between, last: last ? '' : between},
		{between: other, last: other},
		{between: other, last: ''},
		{between, last: between + between},
	];
}

export const inputText = (motions: Motion[], {between, last}: Ending): string =>
	motions.map(motionText).join(between) + last;
