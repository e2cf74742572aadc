/** The visited map as text: exact, or scaled to a terminal. */

import {frameAround, scaleToFit, terminalLens} from '../board/camera.js';
import {halfBlockGrid} from '../board/characters.js';
import type {Look} from '../board/look.js';
import {paint} from '../board/palette.js';
import {rasterise} from '../board/raster.js';
import {UserError} from '../common/errors.js';
import {type Bounds, type Size, sizeOf, union} from '../common/geometry.js';
import {gridLines} from '../common/grid.js';
import {grouped, plural} from '../common/words.js';
import {trailOwner} from '../rope/explain.js';
import type {Journey} from '../rope/journey.js';
import {visitedAt} from '../rope/journey.js';
import {standard} from '../rope/rule.js';

const maxSide = 100_000;
const maxCells = 25_000_000;

/** The head's bounding box over the whole input. Only under a wrong rule can the trail add to it. */
export function mapBounds(journey: Journey, step: number): Bounds {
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
		`the map is ${grouped(width)} by ${grouped(height)} cells, past the limit for text of ${grouped(maxSide)} a side and ${grouped(maxCells)} in all; use rope map with --fit, --format cells or --output map.png`,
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
export function* exactRows(journey: Journey, step: number, look?: Look): Generator<string> {
	const bounds = mapBounds(journey, step);
	const {frame, paints} = rasterise({journey, step, rope: [], evenShades: true}, frameAround(bounds, 1));
	const glyphOf = (value: number): string =>
		value === paint.floor ? '.' : value === paint.start ? 's' : '#';
	const codes = Uint8Array.from({length: 256}, (_, value) => glyphOf(value).charCodeAt(0));
	for (let row = 0; row < frame.height; row++) {
		const values = paints.subarray(row * frame.width, (row + 1) * frame.width);
		if (look?.colour) {
			// Half of the shades are too faint for a glyph.
			const inkOf = (value: number): number =>
				value >= paint.trail ? paint.trail + ((value - paint.trail) >> 1) : value || paint.landmark;
			const characters = Array.from(values, (value) => look.character(glyphOf(value), inkOf(value)));
			yield* gridLines({width: frame.width, height: 1, characters});
		} else yield Buffer.from(values.map((value) => codes[value])).toString('latin1');
	}
}

/** Rows for the summary, the lines about scaling and the next prompt. */
const rowsBelow = {exact: 3, scaled: 5};

/** The exact map if it fits a terminal. Otherwise the visited part, scaled, with the `scale` that was used. */
export function fittedRows(
	journey: Journey,
	step: number,
	terminal: Size,
	look: Look,
): {rows: string[]; scale?: number} {
	const {width, height} = sizeOf(mapBounds(journey, step));
	if (width <= terminal.width && height + rowsBelow.exact <= terminal.height) {
		return {rows: [...exactRows(journey, step, look)]};
	}
	const bounds = journey.trailTo(step).boundsAt(step);
	const room = terminalLens({width: terminal.width, height: Math.max(1, terminal.height - rowsBelow.scaled)});
	const scale = scaleToFit(bounds, {...room, closest: 1});
	const raster = rasterise({journey, step, rope: [], evenShades: true}, frameAround(bounds, scale));
	return {rows: gridLines(halfBlockGrid(raster, look, false)).map((row) => row.trimEnd()), scale};
}
