/** The visited map as text: exact, or scaled to a terminal. */

import type {Appearance} from '../board/appearance.js';
import {scaleToFit} from '../board/camera.js';
import {drawCharacters} from '../board/characters/index.js';
import {glyphPaint, paint} from '../board/palette.js';
import {projectAround} from '../board/projection.js';
import {drawnBounds, mapScene, sceneOf} from '../board/scene.js';
import {tilesOf} from '../board/tiles.js';
import {pixelGrid} from '../board/viewport.js';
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

/** The head's bounding box over the whole input. Only under a wrong rule can the trail add to it. */
function mapBounds(journey: Journey, step: number): Bounds {
	return union(journey.motions.bounds, journey.trailTo(step).boundsAt(step));
}

export function fitsAsText(bounds: Bounds): boolean {
	const {width, height} = sizeOf(bounds);
	return Math.max(width, height) <= maxSide && width * height <= maxCells;
}

/** Refuses a board that no one could read as text. */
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

/** One character a cell, in colour if there is a look that has it. */
export function* exactRows(journey: Journey, step: number, appearance?: Appearance): Generator<string> {
	const bounds = mapBounds(journey, step);
	const tiles = tilesOf(mapScene(journey, step), projectAround(bounds, 1));
	const glyphOf = (value: number): string =>
		value === paint.floor ? '.' : value === paint.start ? 's' : '#';
	const codes = Uint8Array.from({length: 256}, (_, value) => glyphOf(value).charCodeAt(0));
	for (let row = 0; row < tiles.height; row++) {
		const values = tiles.paints.subarray(row * tiles.width, (row + 1) * tiles.width);
		if (appearance?.colour) {
			const characters = Array.from(values, (value) =>
				appearance.character(glyphOf(value), glyphPaint(value) || paint.landmark),
			);
			yield* gridLines({width: tiles.width, height: 1, characters});
		} else yield Buffer.from(values.map((value) => codes[value])).toString('latin1');
	}
}

/** Rows for the summary, the lines about scaling and the next prompt. */
const rowsBelow = {exact: 3, scaled: 5};

export function fitsTerminal(journey: Journey, step: number, terminal: Size): boolean {
	const {width, height} = sizeOf(mapBounds(journey, step));
	return width <= terminal.width && height + rowsBelow.exact <= terminal.height;
}

/** The visited part, scaled to a terminal. In real pixels it has the rope too, and a margin for its ring. */
export function scaledMap(
	journey: Journey,
	step: number,
	terminal: Size,
	appearance: Appearance,
): {grid: Grid; cells: number} {
	const real = appearance.graphics === 'kitty' || appearance.graphics === 'sixel';
	const scene = real ? sceneOf({journey, step, evenShades: true}) : mapScene(journey, step);
	const bounds = real ? drawnBounds(scene) : journey.trailTo(step).boundsAt(step);
	const dots = real ? appearance.resolution.character : appearance.resolution.dots;
	const margin = real ? dots.width * 2 : 0;
	const rows = Math.max(1, terminal.height - rowsBelow.scaled);
	const room = {width: terminal.width * dots.width - margin * 2, height: rows * dots.height - margin * 2};
	const scale = real
		? scaleToFit(sizeOf(bounds), {...room, closest: dots.width - 1}) * dots.width
		: scaleToFit(sizeOf(bounds), {width: terminal.width, height: rows * 2, dots, closest: 1});
	const tight = projectAround(bounds, scale, dots);
	// A picture covers a whole number of characters.
	const whole = (length: number, each: number): number =>
		real ? Math.ceil((length + margin * 2) / each) * each : length;
	const view = {
		...tight,
		left: tight.left - margin,
		top: tight.top + margin,
		width: whole(tight.width, dots.width),
		height: whole(tight.height, dots.height),
	};
	return {
		grid: real
			? pixelGrid(scene, view, {width: view.width / dots.width, height: view.height / dots.height})
			: drawCharacters(scene, view, appearance),
		cells: view.cells,
	};
}
