/** Recognises a file of motions. */

import {attempt} from '../../common/files.js';
import {runToEnd} from '../../common/work.js';
import {type Motion, motionsText} from '../../motions/motions.js';
import {readMotions} from '../../motions/read.js';

/** Some motions, and the text that a program is given for them. */
export type MotionsFile = {motions: Motion[]; text: string};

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
