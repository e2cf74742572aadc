/** Saves the pictures that the user asks for in the player. */

import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname} from 'node:path';
import type {Appearance} from '../../board/appearance.js';
import {paint} from '../../board/palette.js';
import {errorText, UserError} from '../../common/errors.js';
import {exportGif, exportImage} from '../../formats/export.js';
import type {SaveFile, SaveRequest} from '../../player/model/save-request.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {OutputFile} from './output-file.js';

/** The same name must be free for a GIF too, because the player suggests it. */
function unusedName({scene}: SaveRequest): string {
	const stem = `rope-step-${scene.step}`;
	let name = stem;
	for (let copy = 2; existsSync(`${name}.png`) || existsSync(`${name}.gif`); copy++) name = `${stem}-${copy}`;
	return `${name}.png`;
}

/** Yields the fraction done, and returns the file's name. It never replaces a file. */
async function* saveView(request: SaveRequest): AsyncGenerator<number, string> {
	const name = request.name ?? unusedName(request);
	// No shell has seen this name, so nothing has expanded a leading ~.
	const path = name.replace(/^~(?=\/)/, () => homedir());
	// `OutputFile` checks these too, but only after the wait for a GIF.
	if (existsSync(path)) throw new UserError(`${shownName(name)} already exists; choose another name`);
	if (!existsSync(dirname(path))) throw new UserError(`there is no folder ${shownName(dirname(name))}`);

	const bytes = yield* request.format === 'gif' ? exportGif(request) : exportImage(request);
	// This is the last point at which the user can cancel.
	yield 1;
	const file = new OutputFile(path);
	file.write(bytes);
	file.commit();
	return name;
}

/** Saves on the terminal's own background. What was saved is listed on leaving, and so are the failures. */
export function viewSaver(appearance: () => Appearance): SaveFile {
	const outcomes: string[] = [];
	process.on('exit', () => {
		for (const outcome of outcomes) note(outcome);
	});
	return async function* (request) {
		try {
			const name = yield* saveView({...request, background: appearance().palette[paint.floor].rgb});
			outcomes.push(`saved ${shownName(name)}`);
			return name;
		} catch (error) {
			outcomes.push(`not saved: ${errorText(error)}`);
			throw error;
		}
	};
}
