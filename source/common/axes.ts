/** The ways in which programs count coordinates. Everywhere else, x grows to the right and y upwards from (0, 0). */
import {minus, origin, type Point, pointText, same} from './geometry.js';

export type Axes = {
	/** What to call the first number and the second. */
	names: readonly string[];
	description: string;
	/** Turns a cell or a move with y up into these axes. */
	convert: (cell: Point) => Point;
	/** The reverse of `convert`. */
	convertBack: (written: Point) => Point;
};

// In both kinds, `+ 0` turns a negative zero into zero.
function xFirst(description: string, xSign: number, ySign: number): Axes {
	const convert = (cell: Point): Point => [cell[0] * xSign + 0, cell[1] * ySign + 0];
	return {names: ['x', 'y'], description, convert, convertBack: convert};
}

function yFirst(description: string, xSign: number, ySign: number): Axes {
	return {
		names: ['row', 'col'],
		description,
		convert: (cell) => [cell[1] * ySign + 0, cell[0] * xSign + 0],
		convertBack: (written) => [written[1] * xSign + 0, written[0] * ySign + 0],
	};
}

/** The choices of `--axes`. */
export const axesByName = {
	'y-up': xFirst('(x, y) with y up', 1, 1),
	'y-down': xFirst('(x, y) with y down', 1, -1),
	'row-col': yFirst('(row, column)', 1, -1),
};

/** All eight, commonest first. */
export const allAxes: readonly Axes[] = [
	...Object.values(axesByName),
	yFirst('(y, x) with y up', 1, 1),
	xFirst('(x, y) with x left and y up', -1, 1),
	xFirst('(x, y) with x left and y down', -1, -1),
	yFirst('(y, x) with x left and y up', -1, 1),
	yFirst('(y, x) with x left and y down', -1, -1),
];

export const cellText = (cell: Point, axes: Axes): string => pointText(axes.convert(cell));

/** How a program writes a cell: its axes, and what it writes for the cell where the rope starts. */
export type Coordinates = {axes: Axes; start: Point};

export const standardCoordinates: Coordinates = {axes: axesByName['y-up'], start: origin};

export function writeCell({axes, start}: Coordinates, cell: Point): Point {
	const [first, second] = axes.convert(cell);
	return [first + start[0], second + start[1]];
}

export const readCell = ({axes, start}: Coordinates, written: Point): Point =>
	axes.convertBack(minus(written, start));

/** The coordinates with these axes in which `cell` is written as `written`. */
export const coordinatesFor = (axes: Axes, cell: Point, written: Point): Coordinates => ({
	axes,
	start: minus(written, axes.convert(cell)),
});

export const coordinatesText = ({axes, start}: Coordinates): string =>
	same(start, origin) ? axes.description : `${axes.description} from ${pointText(start)}`;
