/** Annotations when zoomed in: an outline on a cell, and a caption that points at it and hides none of the rope. */
import type {Area, Point} from '../../common/geometry.js';
import type {Annotation} from '../annotations.js';
import {paint} from '../palette.js';
import type {Painter} from './painter.js';

/** A box along the edge of an area, or a pair of brackets if the area is one row high. */
export function drawBox(painter: Painter, {left, top, width, height}: Area, colour: number): void {
	const right = left + width - 1;
	if (height === 1) {
		painter.put(left, top, '[', colour);
		painter.put(right, top, ']', colour);
		return;
	}
	const level = '─'.repeat(width - 2);
	painter.write([left, top], `╭${level}╮`, colour);
	painter.write([left, top + height - 1], `╰${level}╯`, colour);
	for (let row = top + 1; row < top + height - 1; row++) {
		painter.put(left, row, '│', colour);
		painter.put(right, row, '│', colour);
	}
}

/** Outlines a cell from the outside, so that whatever is on it can still be seen. */
export function drawCursor(painter: Painter, {left, top, width, height}: Area): void {
	const around = height === 1 ? {top, height} : {top: top - 1, height: height + 2};
	drawBox(painter, {left: left - 1, width: width + 2, ...around}, paint.text);
}

type CaptionPlace = {arrow: string; arrowAt: Point; textAt: Point};

/** The ways to put a text by an area with an arrow that points at the area, best first. */
function placesAround({left, top, width, height}: Area, length: number): CaptionPlace[] {
	const column = left + Math.floor((width - 1) / 2);
	const row = top + Math.floor((height - 1) / 2);
	const right = left + width;
	const ends = [
		{arrow: '↑', arrowRow: top + height, nextRow: top + height + 1},
		{arrow: '↓', arrowRow: top - 1, nextRow: top - 2},
	];
	const shifts = Array.from({length}, (_, shift) => shift);
	shifts.sort((a, b) => Math.abs(a - length / 2) - Math.abs(b - length / 2));
	return [
		{arrow: ' ←', arrowAt: [right, row], textAt: [right + 2, row]},
		{arrow: '→ ', arrowAt: [left - 2, row], textAt: [left - 2 - length, row]},
		...ends.flatMap(({arrow, arrowRow}): CaptionPlace[] => [
			{arrow, arrowAt: [column, arrowRow], textAt: [column + 1, arrowRow]},
			{arrow, arrowAt: [column, arrowRow], textAt: [column - length, arrowRow]},
		]),
		...ends.flatMap(({arrow, arrowRow, nextRow}) =>
			shifts.map(
				(shift): CaptionPlace => ({arrow, arrowAt: [column, arrowRow], textAt: [column - shift, nextRow]}),
			),
		),
	];
}

export function drawCaption(painter: Painter, area: Area, {caption, paint: colour}: Annotation): void {
	const text = ` ${caption} `;
	const place = placesAround(area, text.length).find(
		({arrow, arrowAt, textAt}) =>
			painter.isFree(arrowAt, arrow.length) && painter.isFree(textAt, text.length),
	);
	if (!place) return;
	const write = ([left, top]: Point, glyphs: string): void => {
		painter.write([left, top], glyphs, colour, paint.floor);
		painter.reserve({left, top, width: glyphs.length, height: 1});
	};
	write(place.arrowAt, place.arrow);
	write(place.textAt, text);
}
