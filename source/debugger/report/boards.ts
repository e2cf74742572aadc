/** Small boards side by side, for reports. */
import {type Bounds, boundsAt, type Point, type Size, sizeOf, union} from '../../common/geometry.js';
import {boardCharacters} from '../../formats/board-text.js';
import {type Knots, knownKnots} from '../../rope/journey.js';
import {sideBySide} from './report.js';

/** Three boards fit in 80 columns, and leave most of a 24-row screen for the rest of the report. */
const largest: Size = {width: 19, height: 7};

function fits(bounds: Bounds): boolean {
	const {width, height} = sizeOf(bounds);
	return width <= largest.width && height <= largest.height;
}

/** Bounds that take in each of the cells in turn, and then a margin, as far as there is room. */
function boundsFor(cells: readonly Point[]): Bounds {
	let bounds = boundsAt(cells[0]);
	const growTo = (larger: Bounds): void => {
		if (fits(larger)) bounds = larger;
	};
	for (const cell of cells) growTo(union(bounds, boundsAt(cell)));
	growTo({...bounds, left: bounds.left - 1, right: bounds.right + 1});
	growTo({...bounds, bottom: bounds.bottom - 1, top: bounds.top + 1});
	return bounds;
}

/** Ropes under their titles, on boards of the same cells. If not all knots fit, the `important` cells come first. */
export function smallBoards(important: readonly Point[], ropes: Record<string, Knots>): string[] {
	const distance = ([x, y]: Point): number => Math.hypot(x - important[0][0], y - important[0][1]);
	const nearestFirst = knownKnots(Object.values(ropes).flat()).sort((a, b) => distance(a) - distance(b));
	const bounds = boundsFor([...important, ...nearestFirst]);
	const outOfView: Point = [bounds.left - 1, 0];
	const boards = Object.entries(ropes).map(([title, knots]) => [
		title,
		...boardCharacters(
			knots.map((cell) => cell ?? outOfView),
			bounds,
		),
	]);
	return sideBySide(...boards);
}
