/**
 * Rows of a spreadsheet: `R,4`, `4,R`, or `0,R,4` with the row's number first, as pandas writes it, and each
 * perhaps with a remark in one more column, if a header names it. The first row decides the order of the columns, and every other
 * row must agree, so that nothing is guessed.
 */
import {commentStart, type LineReader, readLine} from './line.js';

export type Columns = {numbered: boolean; distanceFirst: boolean};

export const rowNumber = /^[ "]*(\d+)(?:\.00?)?[ "]*[,;\t]/;

/** It allows no leading zero, so that `1,000` is not read as two columns. */
const distanceCell = /^(0|[1-9]\d*)(\.00?)?$/;

/** Two cells, and then a third with the same separator. Group 1 is the first two. */
const rowWithRemark = /^([^,;\t]+([,;\t])[^,;\t]+)\2(\s*"(?:[^"]|"")*"\s*|(?:(?!\2).)*)\2*$/;

const longestRemarkRow = 2000;

const cellsOf = (row: string): string[] =>
	row
		.split(commentStart)[0]
		.split(/[,;\t]/)
		.map((cell) => cell.replaceAll('"', '').trim())
		.filter(Boolean);

/** How many motions a row holds, or 0 if it has an error. */
function countMotions(read: LineReader, row: string): number {
	let count = 0;
	const error = read(row, () => void count++);
	return error ? 0 : count;
}

const ignoringRemark =
	(read: LineReader): LineReader =>
	(row, accept) => {
		const [, cells = ''] = (row.length < longestRemarkRow && rowWithRemark.exec(row)) || [];
		return read(countMotions(read, cells) === 1 ? cells : row, accept);
	};

const readDistanceFirst: LineReader = (row, accept) => {
	const [distance, direction = '', ...others] = cellsOf(row);
	if (distance === undefined) return undefined;
	const column = row.indexOf(distance) + 1;
	if (!distanceCell.test(distance) || !/^\p{L}+$/u.test(direction) || others.length > 0)
		return {column, cause: 'expected a distance and then a direction, as in the first row'};
	const error = readLine(`${direction} ${distance}`, accept);
	return error && {...error, column: error.column === 1 ? row.indexOf(direction) + 1 : column};
};

/** The numbers must count up by one. That shows that they are not distances, and that no row is lost or moved. */
function withRowNumbers(first: number, readRest: LineReader): LineReader {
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

/** The order of the columns in an input that starts with this row under this header, and the reader for its rows. */
export function columnsOf(row: string, header = ''): Columns & {read: LineReader} {
	const [cell = '', digits] = rowNumber.exec(row) ?? [];
	const rest = row.slice(cell.length);
	const hasMotion = (text: string, read: LineReader): boolean => countMotions(ignoringRemark(read), text) > 0;
	// Nobody starts with a distance of 0, so `0,R` is a numbered row that lacks its distance.
	const numbered =
		digits === '0' || (digits === '1' && [readLine, readDistanceFirst].some((read) => hasMotion(rest, read)));
	const distanceFirst = hasMotion(numbered ? rest : row, readDistanceFirst);
	const namesRemark = /[^\s"]/.test(header.split(/[,;\t]/)[numbered ? 3 : 2] ?? '');
	const readMotion = distanceFirst ? readDistanceFirst : readLine;
	const read = namesRemark ? ignoringRemark(readMotion) : readMotion;
	return {numbered, distanceFirst, read: numbered ? withRowNumbers(Number(digits), read) : read};
}
