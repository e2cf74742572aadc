/** The user's own input, as `rope check` is given it: named before the command, or redirected to it. */
import {fstatSync, readSync} from 'node:fs';
import {attempt, textOf} from '../../common/files.js';
import {endingOf, inputText, type MotionsFile, plainMotions} from '../../motions/plain-text.js';
import {requiredInput} from './input.js';

/** The text of a file that is redirected with `<`. A pipe is not read: it may never end, or belong to a script's loop. */
function redirectedText(): string | undefined {
	const stats = fstatSync(0);
	if (!stats.isFile() || stats.size > 2 ** 20) return undefined;
	const bytes = Buffer.alloc(stats.size);
	return bytes.toString('utf8', 0, readSync(0, bytes, 0, bytes.length, 0));
}

export async function ownInput(file: string | undefined): Promise<MotionsFile | undefined> {
	if (file === undefined) return plainMotions(attempt(redirectedText));
	const {name, path, motions, finalNewline} = await requiredInput(file);
	if (motions.length === 0) return undefined;
	// A file in the puzzle's own form goes to the program as it is, and any other is put in that form.
	const list = motions.list();
	const text =
		plainMotions(path && textOf(path))?.text ?? inputText(list, endingOf(finalNewline ? '\n' : ''));
	return {name, motions: list, text};
}
