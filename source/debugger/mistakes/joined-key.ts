import type {Point} from '../../common/geometry.js';
import type {Behaviour} from './mistake.js';

/** Every pair of whole numbers that is written as these digits when joined. */
function readings(key: string): Point[] {
	const pairs: Point[] = [];
	for (let split = 1; split < key.length; split++) {
		const pair: Point = [Number(key.slice(0, split)), Number(key.slice(split))];
		if (pair.every((value) => Math.abs(value) < 2 ** 24) && pair.join('') === key) pairs.push(pair);
	}
	return pairs;
}

/**
 * Records a cell unless another with the same joined key is there already. That counts what a set of the
 * strings would, without holding a string for each cell. `axes` gives the coordinates as the program has them.
 */
export const joinedKey =
	(axes: (cell: Point) => Point): Behaviour['record'] =>
	({tail}, visited) => {
		const cell = axes(tail);
		if (visited.has(...cell)) return;
		if (!readings(cell.join('')).some((twin) => visited.has(...twin))) visited.add(...cell);
	};
