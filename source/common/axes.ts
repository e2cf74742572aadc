import {type Point, pointText} from './geometry.js';

/** The ways in which programs count coordinates. `0 - y` avoids the negative zero that `-y` gives. */
export const axesByName = {
	'y-up': {names: ['x', 'y'], convert: (cell: Point): Point => cell},
	'y-down': {names: ['x', 'y'], convert: ([x, y]: Point): Point => [x, 0 - y]},
	'row-col': {names: ['row', 'col'], convert: ([x, y]: Point): Point => [0 - y, x]},
};

export type Axes = (typeof axesByName)['y-up'];

export const cellText = (cell: Point, axes: Axes): string => pointText(axes.convert(cell));
