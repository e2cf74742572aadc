/**
 * Spreadsheets whose rows do not start with the direction: `4,R`, or `0,R,4` with the row's number first, as
 * pandas writes it. The first row settles the columns, and every other must agree, so that nothing is guessed.
 */
import {commentMark, type LineReader, readLine} from './line.js';

const rowNumber = /^[ "]*(\d+)(?:\.00?)?[ "]*[,;\t]/;

/** A leading zero would be that of `1,000`. */
const distanceCell = /^(0|[1-9]\d*)(\.00?)?$/;

export const cellsOf = (row: string): string[] =>
	row
		.split(commentMark)[0]
		.split(/[,;\t]/)
		.map((cell) => cell.replaceAll('"', '').trim())
		.filter(Boolean);

const readDistanceFirst: LineReader = (row, accept) => {
	const [distance, direction = '', ...others] = cellsOf(row);
	if (distance === undefined) return undefined;
	const column = row.indexOf(distance) + 1;
	if (!distanceCell.test(distance) || !/^\p{L}+$/u.test(direction) || others.length > 0)
		return {column, cause: 'expected a distance and then a direction, as in the first row'};
	const fault = readLine(`${direction} ${distance}`, accept);
	return fault && {...fault, column: fault.column === 1 ? row.indexOf(direction) + 1 : column};
};

/** Rows must count up by one: that is what shows the column to be no distance, and no row to be lost or moved. */
function numbered(first: number, readRest: LineReader): LineReader {
	let next = first;
	return (row, accept) => {
		if (cellsOf(row).length === 0) return undefined;
		const [cell = '', digits] = rowNumber.exec(row) ?? [];
		if (digits !== String(next))
			return {column: 1, cause: `expected row number ${next}, as the rows above are numbered`};
		next++;
		return readRest(' '.repeat(cell.length) + row.slice(cell.length), accept);
	};
}

/** The reader for a spreadsheet that starts with this row, if it is one of those. */
export function columnsOf(row: string): LineReader | undefined {
	const holdsMotion = (read: LineReader, text: string): boolean =>
		cellsOf(text).length > 0 && !read(text, () => undefined);
	const [cell = '', digits] = rowNumber.exec(row) ?? [];
	const rest = row.slice(cell.length);
	const readRest = holdsMotion(readDistanceFirst, rest) ? readDistanceFirst : readLine;
	// Nobody starts with a distance of 0, so `0,R` is a numbered row that lacks one.
	if (digits === '0' || (digits === '1' && holdsMotion(readRest, rest)))
		return numbered(Number(digits), readRest);
	return holdsMotion(readDistanceFirst, row) ? readDistanceFirst : undefined;
}
