/** Finds the boards in a log: blocks of equally long rows, most of whose cells are one filler. */
import type {Point} from '../../common/geometry.js';
import type {Work} from '../../common/work.js';
import {linesOf, linesPerSlice} from './lines.js';

/** Places are (column, row). `marks` are the cells that are neither empty nor a knot, kept only if there is no head. */
export type Drawing = {
	line: number;
	width: number;
	height: number;
	glyphs: Map<string, Point[]>;
	marks: Point[];
};

/** Rows may be spaced out, framed, or printed as lists of strings. */
const padding = /[\s,'"[\]|│]/g;
const row = /^[-._·*#+~oOxXsShHtT\d█■□░•]+$/;
const coverNote = /\s\([^()]*covers[^()]*\)$/;
const rowLabel = /^\s*(-?\d+)(?:\s*[:|│]|\s)/;
const knotGlyph = /[HT\d]/i;
const fillers = [...'._·-□░•*0'];
const sampleRows = 200;

function cellsOf(line: string): string | undefined {
	const cells = (line.endsWith(')') ? line.replace(coverNote, '') : line).replace(padding, '');
	return row.test(cells) ? cells : undefined;
}

/** The filler that is commonest in the first rows that have something else too, and whether rows are numbered. */
function styleOf(log: string): {filler: string; numbered: boolean} | undefined {
	const rows: string[] = [];
	for (const {text} of linesOf(log)) {
		if (
			/[H#X█■]|[._]\s?0|0\s?[._]/i.test(text) &&
			cellsOf(text.replace(rowLabel, '')) &&
			rows.push(text) === sampleRows
		)
			break;
	}
	const counts = fillers.map((filler) => rows.join('').split(filler).length - 1);
	const filler = fillers[counts.indexOf(Math.max(...counts))];
	if (Math.max(...counts) === 0) return undefined;
	return {filler, numbered: filler !== '0' && rows.every((text) => rowLabel.test(text))};
}

function drawingOf(rows: string[], line: number, filler: string): Drawing {
	const glyphs = new Map<string, Point[]>();
	const marks: Point[] = [];
	const headless = !rows.some((cells) => /H/i.test(cells));
	for (const [y, cells] of rows.entries()) {
		for (let x = 0; x < cells.length; x++) {
			if (cells[x] === filler) continue;
			if (headless) marks.push([x, y]);
			const glyph = cells[x].toUpperCase();
			if (knotGlyph.test(glyph) && !glyphs.get(glyph)?.push([x, y])) glyphs.set(glyph, [[x, y]]);
		}
	}
	return {line, width: rows[0].length, height: rows.length, glyphs, marks};
}

/** Boards with nothing between them are told apart by having a head each. */
function* drawingsOf(rows: string[], line: number, filler: string): Generator<Drawing> {
	const heads = rows.filter((cells) => /H/i.test(cells)).length;
	if (heads === 0 && (rows.length < 2 || !rows.some((cells) => cells.includes(filler)))) return;
	const height = heads > 1 && rows.length % heads === 0 ? rows.length / heads : rows.length;
	for (let top = 0; top < rows.length; top += height)
		yield drawingOf(rows.slice(top, top + height), line + top, filler);
}

export function* findDrawings(log: string): Work<Drawing[]> {
	const style = styleOf(log);
	if (!style) return [];
	const {filler, numbered} = style;
	const isRule = (cells: string): boolean =>
		!cells.includes(filler) && /^([-_*+~])\1+$|^\+-+\+$|0123|^\d*0\d*$/.test(cells);
	const drawings: Drawing[] = [];
	let [rows, first]: [string[], number] = [[], 0];
	for (const {text, line, done} of linesOf(`${log}\n\n`)) {
		const cells =
			numbered && !rowLabel.test(text) ? undefined : cellsOf(numbered ? text.replace(rowLabel, '') : text);
		const isRow = cells !== undefined && (/H/i.test(cells) || !isRule(cells));
		if (rows.length > 0 && (!isRow || cells.length !== rows[0].length)) {
			for (const drawing of drawingsOf(rows, first, filler)) drawings.push(drawing);
			rows = [];
		}
		if (isRow && rows.push(cells) === 1) first = line;
		if (line % linesPerSlice === 0) yield done;
	}
	return drawings;
}
