/** The user's own input, as `rope check` is given it: named before the command, or redirected to it. */
import {fstatSync, readSync} from 'node:fs';
import {isPlain, motionsIn} from '../../debugger/run/locations.js';
import {attempt, textOf} from '../../debugger/run/project.js';
import {caseText, endingOf, type Own} from '../../debugger/try/inputs.js';
import {requiredInput} from './input.js';

/** What `< input.txt` gives. A pipe is left alone: it may never end, or belong to a script's loop. */
function redirected(): string | undefined {
	const stats = fstatSync(0);
	if (!stats.isFile() || stats.size > 2 ** 20) return undefined;
	const bytes = Buffer.alloc(stats.size);
	return bytes.toString('utf8', 0, readSync(0, bytes, 0, bytes.length, 0));
}

export async function ownInput(file: string | undefined): Promise<Own | undefined> {
	if (file === undefined) {
		const text = attempt(redirected) ?? '';
		return isPlain(text) ? {file: 'stdin', motions: motionsIn(text), text} : undefined;
	}
	const {name, path, motions, finalNewline} = await requiredInput(file);
	if (motions.length === 0) return undefined;
	// A file in the puzzle's own form goes to the program as it is, and any other is put in that form.
	const [list, text = ''] = [motions.list(), path && textOf(path)];
	return {
		file: name,
		motions: list,
		text: isPlain(text) ? text : caseText(list, endingOf(finalNewline ? '\n' : '')),
	};
}
