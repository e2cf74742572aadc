/** The visited map as text: exact, or scaled to a terminal. */

import type {Appearance} from '../board/appearance.js';
import {fitBounds, scaleToFit} from '../board/camera.js';
import {drawCharacters} from '../board/characters/index.js';
import {glyphPaint, paint} from '../board/palette.js';
import {pixelDots, projectAround} from '../board/projection.js';
import {drawnBounds, mapScene, sceneOf} from '../board/scene.js';
import {tilesIn} from '../board/tiles.js';
import {pictureGrid} from '../board/viewport.js';
import {UserError} from '../common/errors.js';
import {type Bounds, type Size, sizeOf, union} from '../common/geometry.js';
import {type Grid, gridLines} from '../common/grid.js';
import {plural, withCommas} from '../common/text.js';
import {trailOwner} from '../rope/explain.js';
import type {Journey} from '../rope/journey.js';
import {visitedAt} from '../rope/journey.js';
import {standard} from '../rope/rule.js';

const maxSide = 100_000;
const maxCells = 25_000_000;

/** The head's bounding box over the whole input. Under a wrong rule, the trail can go outside it. */
function mapBounds(journey: Journey, step: number): Bounds {
	return union(journey.motions.bounds, journey.trailTo(step).boundsAt(step));
}

export function fitsAsText(bounds: Bounds): boolean {
	const {width, height} = sizeOf(bounds);
	return Math.max(width, height) <= maxSide && width * height <= maxCells;
}

/** Refuses a board that is too large to read as text. */
export function checkTextSize(bounds: Bounds): void {
	if (fitsAsText(bounds)) return;
	const {width, height} = sizeOf(bounds);
	throw new UserError(
		`the map is ${withCommas(width)} by ${withCommas(height)} cells, past the limit for text of ${withCommas(maxSide)} a side and ${withCommas(maxCells)} in all; use rope map with --fit, --format cells or --output map.png`,
	);
}

export function summaryLine(journey: Journey, step: number): string {
	const {knots, trailKnot, source: rule, motions} = journey;
	const whose = trailKnot === knots - 1 ? '' : `${trailOwner(journey)} of `;
	const under = rule === standard ? '' : `, wrong rule ${rule.id}`;
	const visited = plural(visitedAt(journey, step), 'cell');
	return `${visited} visited (${whose}${plural(knots, 'knot')}, step ${step} of ${motions.steps}${under})`;
}

/** One character a cell, in colour if an `appearance` with colour is given. */
export function* exactRows(
	journey: Journey,
	step: number,
	appearance?: Appearance,
	bounds = mapBounds(journey, step),
): Generator<string> {
	const tiles = tilesIn(mapScene(journey, step), bounds, 1, false);
	const special: Record<number, string> = {[paint.floor]: '.', [paint.start]: 's'};
	const glyphOf = (value: number): string => special[value] ?? '#';
	const codes = Uint8Array.from({length: 256}, (_, value) => glyphOf(value).charCodeAt(0));
	for (let row = 0; row < tiles.height; row++) {
		const values = tiles.paints.subarray(row * tiles.width, (row + 1) * tiles.width);
		if (appearance?.colour) {
			const characters = Array.from(values, (value) =>
				appearance.character(glyphOf(value), value === paint.floor ? paint.landmark : glyphPaint(value)),
			);
			yield* gridLines({width: tiles.width, height: 1, characters});
		} else yield Buffer.from(values.map((value) => codes[value])).toString('latin1');
	}
}

/** Rows for the summary, the lines about scaling and the next prompt. */
const rowsBelow = {exact: 3, scaled: 5};

const rowsForMap = (terminal: Size): number => Math.max(1, terminal.height - rowsBelow.scaled);

export const exactWidth = (journey: Journey, step: number): number => sizeOf(mapBounds(journey, step)).width;

export function fitsTerminal(journey: Journey, step: number, terminal: Size): boolean {
	const {width, height} = sizeOf(mapBounds(journey, step));
	return width <= terminal.width && height + rowsBelow.exact <= terminal.height;
}

/** The cells around those that have been visited, if they fit the terminal as text. */
export function visitedPart(journey: Journey, step: number, terminal: Size): Bounds | undefined {
	const {left, right, bottom, top} = journey.trailTo(step).boundsAt(step);
	const bounds = {left: left - 2, right: right + 2, bottom: bottom - 1, top: top + 1};
	const {width, height} = sizeOf(bounds);
	return width <= terminal.width && height <= rowsForMap(terminal) ? bounds : undefined;
}

/** The visited cells in characters, at the closest scale that fits. `cells` is how many lie along a dot's side. */
export function scaledCharacters(
	journey: Journey,
	step: number,
	terminal: Size,
	appearance: Appearance,
	fills: boolean,
): {grid: Grid; cells: number} {
	const bounds = journey.trailTo(step).boundsAt(step);
	const {dots} = appearance.resolution;
	const viewSize = {width: terminal.width, height: rowsForMap(terminal) * 2, dots, closest: 1, fills};
	const view = projectAround(bounds, scaleToFit(sizeOf(bounds), viewSize), dots);
	return {grid: drawCharacters(mapScene(journey, step), view, appearance), cells: view.cells};
}

/** The visited cells and the rope in real pixels, with a margin of one row or two columns. */
export function scaledPicture(journey: Journey, step: number, terminal: Size, appearance: Appearance): Grid {
	const scene = sceneOf({journey, step, evenShades: true});
	const bounds = drawnBounds(scene);
	const {character} = appearance.resolution;
	const room = {
		width: terminal.width - 4,
		height: (rowsForMap(terminal) - 2) * 2,
		dots: pixelDots(appearance.resolution),
		closest: 2,
	};
	const camera = fitBounds(bounds, room);
	const {width, height} = sizeOf(bounds);
	const size = {
		width: Math.ceil(width / camera.scale) + 4,
		height: Math.ceil((height / camera.scale) * (character.width / character.height)) + 2,
	};
	return pictureGrid(scene, camera, size, appearance);
}
