/** How a program writes a cell: which way its axes point, and where its rope starts. */
import {minus, origin, type Point, pointText, same} from '../../common/geometry.js';

export type Axes = {
	name: string;
	/** A move with y up as the program would write it, and back. `+ 0` turns a negative zero into zero. */
	write: (move: Point) => Point;
	read: (move: Point) => Point;
};

const straight = (name: string, sx: number, sy: number): Axes => {
	const flip = (move: Point): Point => [move[0] * sx + 0, move[1] * sy + 0];
	return {name, write: flip, read: flip};
};

const swapped = (name: string, sx: number, sy: number): Axes => ({
	name,
	write: (move) => [move[1] * sy + 0, move[0] * sx + 0],
	read: (move) => [move[1] * sx + 0, move[0] * sy + 0],
});

/** All eight, commonest first. */
export const allAxes: readonly Axes[] = [
	straight('(x, y) with y up', 1, 1),
	straight('(x, y) with y down', 1, -1),
	swapped('(row, column)', 1, -1),
	swapped('(y, x) with y up', 1, 1),
	straight('(x, y) with x left and y up', -1, 1),
	straight('(x, y) with x left and y down', -1, -1),
	swapped('(y, x) with x left and y up', -1, 1),
	swapped('(y, x) with x left and y down', -1, -1),
];

export type Frame = {axes: Axes; start: Point};

export const plainFrame: Frame = {axes: allAxes[0], start: origin};

export function written({axes, start}: Frame, cell: Point): Point {
	const [x, y] = axes.write(cell);
	return [x + start[0], y + start[1]];
}

export const cellIn = ({axes, start}: Frame, logged: Point): Point => axes.read(minus(logged, start));

/** The frame with these axes in which a cell is written as it was logged. */
export const frameFor = (axes: Axes, cell: Point, logged: Point): Frame => ({
	axes,
	start: minus(logged, axes.write(cell)),
});

export const frameText = ({axes, start}: Frame): string =>
	same(start, origin) ? axes.name : `${axes.name} from ${pointText(start)}`;
