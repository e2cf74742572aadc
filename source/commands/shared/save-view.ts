/** Saves the pictures that the user asks for in the player. */

import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname} from 'node:path';
import type {Appearance} from '../../board/appearance.js';
import {paint} from '../../board/palette.js';
import {sceneOf} from '../../board/scene.js';
import {errorText, UserError} from '../../common/errors.js';
import {clamp, type Size} from '../../common/geometry.js';
import {recordGif} from '../../formats/animation.js';
import {planFrames} from '../../formats/frames.js';
import {makeImage, prepareRopes} from '../../formats/image.js';
import type {SaveFile, SaveRequest} from '../../player/model/save-request.js';
import {shownName} from './input.js';
import {note} from './output.js';
import {OutputFile} from './output-file.js';

/** A size with about the region's shape. A board has some least height, and the captions take more. */
function sizeFor({scene, region}: SaveRequest, width: number): Size {
	const boards = scene.compared ? 2 : 1;
	const boardHeight = (width / boards) * clamp(region.height / region.width, 0.35, 1.4);
	return {width, height: Math.round(boardHeight + width * (scene.compared ? 0.22 : 0.09))};
}

/** A step in which two ropes differ is saved as a slide about them. */
async function* exportImage(view: SaveRequest & {format: 'png' | 'svg'}): AsyncGenerator<number, Uint8Array> {
	const framing = sceneOf(view.scene).difference ? {region: 'rope' as const} : {size: sizeFor(view, 1400)};
	return (yield* makeImage({...view, ...framing})).bytes;
}

const longestGifSeconds = 30;

/** The player's speed is raised if the GIF would be too long. */
async function* exportGif(view: SaveRequest & {format: 'gif'}): AsyncGenerator<number, Uint8Array> {
	const {from, to} = view;
	const comparison = yield* prepareRopes(view.scene, to);
	const speed = Math.max(view.speed, (to - from) / longestGifSeconds);
	const recording = yield* planFrames({from, to, speed, fps: 20}, comparison);
	const pieces: Uint8Array[] = [];
	yield* recordGif({...view, comparison, recording, size: sizeFor(view, 840)}, (bytes) => pieces.push(bytes));
	return Buffer.concat(pieces);
}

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
