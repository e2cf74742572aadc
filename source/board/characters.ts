/** A raster as a terminal's characters. A character is twice as tall as it is wide, so blocks come in pairs. */
import type {Size} from '../common/geometry.js';
import {blank, type Character, emptyGrid, type Grid} from '../common/grid.js';
import {arrowOf} from './labels.js';
import type {Look} from './look.js';
import {paint} from './palette.js';
import {isLandmark, type Mark, type Raster} from './raster.js';

/** A paint's two columns: filled where the look allows, and otherwise a coloured glyph. */
function pair(look: Look, text: string, value: number): Character[] {
	return [...text.padEnd(2)].map((glyph) =>
		look.filled
			? look.character(glyph, glyph === ' ' ? paint.floor : paint.label, value)
			: look.character(glyph, value),
	);
}

function markPair(look: Look, mark: Mark, under: number): Character[] {
	if (mark.kind === 'start') return pair(look, 's', under);
	if (mark.kind === 'knot') {
		const label = mark.label ?? look.symbol('•', 'o');
		return pair(look, `${label}${mark.differs ? '*' : ''}`.slice(0, 2), under);
	}
	const arrow = arrowOf(mark.move, look.ascii);
	return under === paint.floor ? [look.character(arrow, paint.rope), blank] : pair(look, arrow, under);
}

/** One block to two columns of a row, with labels. */
export function labelledGrid({frame, paints, marks}: Raster, size: Size, look: Look): Grid {
	const grid = emptyGrid(size);
	const put = (column: number, row: number, characters: Character[]): void => {
		grid.characters[row * grid.width + column * 2] = characters[0];
		grid.characters[row * grid.width + column * 2 + 1] = characters[1];
	};
	// The space after a dot takes the dot's style, which saves changing style at every column.
	const floor = (glyph: string, value: number): Character[] => [
		look.character(glyph, value),
		look.character(' ', value),
	];
	const dot = floor(look.symbol('·', '.'), paint.dot);
	const landmark = floor(look.symbol('+', '.'), paint.landmark);
	const pairs: Character[][] = [];
	const pairOf = (value: number): Character[] =>
		pair(look, value === paint.stray ? look.symbol('×', 'x') : look.filled ? '' : '#', value);

	for (let row = 0; row < frame.height; row++) {
		const marked = isLandmark(frame.top - row);
		for (let column = 0; column < frame.width; column++) {
			const value = paints[row * frame.width + column];
			if (value === paint.floor) put(column, row, marked && isLandmark(frame.left + column) ? landmark : dot);
			else {
				pairs[value] ??= pairOf(value);
				put(column, row, pairs[value]);
			}
		}
	}
	for (const mark of marks)
		put(mark.column, mark.row, markPair(look, mark, paints[mark.row * frame.width + mark.column]));
	return grid;
}

function halves(look: Look, upper: number, lower: number): Character {
	const solid = (value: number): boolean => value !== paint.floor && (look.filled || value !== paint.window);
	const isKnot = (value: number): boolean => value >= paint.knot || value === paint.differs;
	if ((upper === paint.stray || lower === paint.stray) && !isKnot(upper) && !isKnot(lower)) {
		return look.character(look.symbol('×', 'x'), paint.stray);
	}
	if (!look.filled) {
		if (look.ascii) return solid(upper) || solid(lower) ? look.character('#', Math.max(upper, lower)) : blank;
		return look.character(' ▄▀█'[Number(solid(upper)) * 2 + Number(solid(lower))], paint.floor);
	}
	// A background fills its cell exactly, where a block glyph can leave seams.
	if (upper === lower) return look.character(' ', paint.floor, upper);
	return solid(lower) ? look.character('▄', lower, upper) : look.character('▀', upper);
}

function letterOf(mark: Mark): [glyph: string, value: number] {
	if (mark.kind !== 'knot') return ['s', paint.start];
	return mark.knot === 0 ? ['H', paint.knot] : mark.differs ? ['*', paint.differs] : ['o', paint.rope];
}

/** Two blocks to a character, one above the other. The start, the head and knots that differ keep their letters. */
export function halfBlockGrid({frame, paints, marks}: Raster, look: Look, landmarks: boolean): Grid {
	const {width} = frame;
	const grid = emptyGrid({width, height: Math.ceil(frame.height / 2)});
	const landmark = look.character(look.symbol('·', '.'), paint.landmark);
	for (let row = 0; row < frame.height; row += 2) {
		const marked = landmarks && (isLandmark(frame.top - row) || isLandmark(frame.top - row - 1));
		for (let column = 0; column < width; column++) {
			const upper = paints[row * width + column];
			const lower = row + 1 < frame.height ? paints[(row + 1) * width + column] : paint.floor;
			const index = (row / 2) * width + column;
			if (upper !== paint.floor || lower !== paint.floor) grid.characters[index] = halves(look, upper, lower);
			else if (marked && isLandmark(frame.left + column)) {
				grid.characters[index] = landmark;
			}
		}
	}
	for (const mark of marks) {
		if (mark.kind === 'move') continue;
		const [glyph, value] = letterOf(mark);
		// With colour the knots are told from the trail by their paint, and the letter would hide a block.
		if (look.filled && glyph === 'o') continue;
		grid.characters[(mark.row >> 1) * width + mark.column] = pair(look, glyph, value)[0];
	}
	return grid;
}
