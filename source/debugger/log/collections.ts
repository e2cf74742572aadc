/** Finds what may be a set of visited cells. */
import type {Drawing} from './drawings.js';
import type {Scan} from './scan.js';
import type {Collection} from './sets.js';
import {pairAt, type Series, seriesOf, type Table} from './tables.js';

const mostCollections = 16;
/** A real input's set has under 10,000. */
const mostCells = 1_000_000;

function collectionOf({values, lineOf}: Scan, {table, offset}: Series): Collection | undefined {
	const seen = new Set<string>();
	const isNew = (row: number): boolean =>
		seen.size < seen.add(String(pairAt(values, table, row + offset))).size;
	if (table.rows.length < 3 || table.rows.length > mostCells || !table.rows.every(isNew)) return undefined;
	const indices = Array.from(table.rows, (row) => row + offset);
	return {
		cells: indices.map((index) => pairAt(values, table, index)),
		line: (entry) => lineOf(indices[entry]),
		drawn: false,
	};
}

export function collectionsIn(
	scan: Scan,
	tables: readonly Table[],
	drawings: readonly Drawing[],
): Collection[] {
	const written = tables
		.filter(({width, apart, oneShape, list}) => width <= 4 && apart === 1 && (oneShape || list))
		.flatMap(seriesOf)
		.flatMap((series) => collectionOf(scan, series) ?? []);
	const maps = drawings
		.filter(
			({marks, glyphs}, index) =>
				glyphs.size <= 1 &&
				marks.length > (drawings[index + 1]?.marks.length ?? 0) - (drawings.length <= 4 ? Infinity : 0),
		)
		.filter(({marks}) => marks.length > 2)
		.map(({marks, line}) => ({cells: marks, line: (entry: number) => line + marks[entry][1], drawn: true}));
	return [...written, ...maps].sort((a, b) => b.cells.length - a.cells.length).slice(0, mostCollections);
}
