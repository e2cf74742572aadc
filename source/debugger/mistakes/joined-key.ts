import type {Point} from '../../common/geometry.js';
import type {CellSet} from '../../rope/cell-set.js';
import type {Behaviour} from './mistake.js';

/** No cell is this far from the start. */
const tooFar = 2 ** 24;

/** Whether a set has any cell whose coordinates, joined, give the same digits as these. */
function hasSameKey(visited: CellSet, [x, y]: Point): boolean {
	// A minus sign before y, or a leading zero, shows where x ends.
	if (y < 0 || x === 0) return false;
	const digits = Math.abs(x) * 10 ** String(y).length + y;
	for (let split = 10; split <= digits; split *= 10) {
		const [left, right] = [Math.floor(digits / split), digits % split];
		const isCell = (split === 10 || right >= split / 10) && left < tooFar && right < tooFar;
		if (isCell && visited.has(Math.sign(x) * left, right)) return true;
	}
	return false;
}

/**
 * Records a cell unless another with the same joined key is there already. That counts what a set of the
 * strings would, without holding a string for each cell. `axes` gives the coordinates as the program has them.
 */
export const joinedKey =
	(axes: (cell: Point) => Point): Behaviour['record'] =>
	({tail}, visited) => {
		const cell = axes(tail);
		if (!visited.has(...cell) && !hasSameKey(visited, cell)) visited.add(...cell);
	};
