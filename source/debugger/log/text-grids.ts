/** Finds the boards and maps in a log: blocks of equally long rows, in which most cells are one filler character. */
import type {Point} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {linesOf} from '../numbers.js';
import {linesPerSlice} from './scan.js';

/** Places are (column, row). */
export type TextGrid = {
	/** The line of the log that has the top row. */
	line: number;
	width: number;
	height: number;
	/** The places of H, T and each digit. */
	labels: Map<string, Point[]>;
	/** Every place that is not the filler, on a grid with no head. */
	marks: Point[];
};

/** Rows may be spaced out, framed, or printed as lists of strings. */
const padding = /[\s,'"[\]|│]/g;
const gridRow = /^[-._·*#+~oOxXsShHtT\d█■□░•]+$/;
const coverNote = /\s\([^()]*covers[^()]*\)$/;
const rowNumber = /^\s*(-?\d+)(?:\s*[:|│]|\s)/;
const hasHeadOrMark = /[H#X█■]|[._]\s?0|0\s?[._]/i;
const fillers = [...'._·-□░•*0'];
const sampleSize = 200;

function cellsOf(line: string): string | undefined {
	const cells = (line.endsWith(')') ? line.replace(coverNote, '') : line).replace(padding, '');
	return gridRow.test(cells) ? cells : undefined;
}

/** The commonest filler in the first rows that are not empty, and whether rows are numbered. */
function styleOf(log: string): {filler: string; isNumbered: boolean} | undefined {
	const rows: string[] = [];
	for (const {text} of linesOf(log)) {
		if (hasHeadOrMark.test(text) && cellsOf(text.replace(rowNumber, ''))) rows.push(text);
		if (rows.length === sampleSize) break;
	}
	const counts = fillers.map((filler) => rows.join('').split(filler).length - 1);
	if (Math.max(...counts) === 0) return undefined;
	const filler = fillers[counts.indexOf(Math.max(...counts))];
	return {filler, isNumbered: filler !== '0' && rows.every((text) => rowNumber.test(text))};
}

const hasHead = (cells: string): boolean => /H/i.test(cells);

function gridOf(rows: string[], line: number, filler: string): TextGrid {
	const labels = new Map<string, Point[]>();
	const marks: Point[] = [];
	const isMap = !rows.some(hasHead);
	for (const [y, cells] of rows.entries()) {
		for (let x = 0; x < cells.length; x++) {
			if (cells[x] === filler) continue;
			if (isMap) marks.push([x, y]);
			const label = cells[x].toUpperCase();
			if (!/[HT\d]/.test(label)) continue;
			if (!labels.has(label)) labels.set(label, []);
			labels.get(label)?.push([x, y]);
		}
	}
	return {line, width: rows[0].length, height: rows.length, labels, marks};
}

/** Boards with nothing between them have a head each, and a head is usually in the same row as on the board before. */
function boardHeight(rows: string[]): number {
	const heads = [...rows.keys()].filter((row) => hasHead(rows[row]));
	if (heads.length < 2) return rows.length;
	if (rows.length % heads.length === 0) return rows.length / heads.length;
	const spacings = heads.slice(1).map((row, index) => row - heads[index]);
	return spacings.sort((a, b) => a - b)[Math.floor(spacings.length / 2)];
}

function* gridsOf(rows: string[], line: number, filler: string): Generator<TextGrid> {
	if (!rows.some(hasHead) && (rows.length < 2 || !rows.some((cells) => cells.includes(filler)))) return;
	const height = boardHeight(rows);
	for (let top = 0; top < rows.length; top += height)
		yield gridOf(rows.slice(top, top + height), line + top, filler);
}

export function* findGrids(log: string): Work<TextGrid[]> {
	const style = styleOf(log);
	if (!style) return [];
	const {filler, isNumbered} = style;
	const isDividerOrRuler = (cells: string): boolean =>
		!cells.includes(filler) && !hasHead(cells) && /^([-_*+~])\1+$|^\+-+\+$|0123|^\d*0\d*$/.test(cells);
	const rowOf = (text: string): string | undefined => {
		if (isNumbered && !rowNumber.test(text)) return undefined;
		const cells = cellsOf(isNumbered ? text.replace(rowNumber, '') : text);
		return cells === undefined || isDividerOrRuler(cells) ? undefined : cells;
	};

	const grids: TextGrid[] = [];
	let rows: string[] = [];
	let firstLine = 0;
	for (const {text, line, done} of linesOf(`${log}\n\n`)) {
		const cells = rowOf(text);
		if (rows.length > 0 && cells?.length !== rows[0].length) {
			for (const grid of gridsOf(rows, firstLine, filler)) grids.push(grid);
			rows = [];
		}
		if (rows.length === 0) firstLine = line;
		if (cells !== undefined) rows.push(cells);
		if (line % linesPerSlice === 0) yield done;
	}
	return grids;
}
