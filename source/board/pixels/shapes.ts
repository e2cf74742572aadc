/**
 * A picture is a list of shapes, each drawn over those before it. Lengths are in pixels, and a `paint` is an
 * index into the palette. The canvas turns the list into pixels, and formats/svg.ts writes it as SVG.
 */
import stringWidth from 'string-width';
import type {Area, Point, Size} from '../../common/geometry.js';

/** `path` is in SVG's path syntax, which the canvas reads too. One path can hold thousands of cells. */
type FillShape = {kind: 'fill'; path: string; paint: number; hardEdges?: boolean};

/** A solid line has round ends. A dashed one has square ends, and alternates between the lengths in `dashes`. */
type StrokeShape = {kind: 'stroke'; path: string; paint: number; width: number; dashes?: number[]};

/** `start` is the left end of the text's baseline. */
type TextShape = {kind: 'text'; text: string; start: Point; size: number; paint: number; bold?: boolean};

/** Shapes that are placed from the corner of an area, and cut off at its edges. */
type GroupShape = {kind: 'group'; area: Area; shapes: Shape[]};

export type Shape = FillShape | StrokeShape | TextShape | GroupShape;

export type Drawing = Size & {shapes: Shape[]};

export const rounded = (length: number): number => Math.round(length * 100) / 100;

export const pathPoint = ([x, y]: Point): string => `${rounded(x)} ${rounded(y)}`;

export const linePath = (...points: Point[]): string => `M${points.map(pathPoint).join('L')}`;

export function circlePath([x, y]: Point, radius: number): string {
	const r = rounded(radius);
	return `M${pathPoint([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function boxPath({left, top, width, height}: Area, cornerRadius = 0): string {
	const r = rounded(cornerRadius);
	const [across, down] = [rounded(width - 2 * r), rounded(height - 2 * r)];
	const start = `M${pathPoint([left + r, top])}`;
	if (r === 0) return `${start}h${across}v${down}h${-across}z`;
	return `${start}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`;
}

export const areaAround = ([x, y]: Point, width: number, height = width): Area => ({
	left: x - width / 2,
	top: y - height / 2,
	width,
	height,
});

export const fill = (path: string, paint: number): FillShape => ({kind: 'fill', path, paint});

export const stroke = (path: string, paint: number, width: number, dashes?: number[]): StrokeShape => ({
	kind: 'stroke',
	path,
	paint,
	width,
	dashes,
});

/** The font is monospaced, so text is measured without the canvas. These are fractions of the font's size. */
export const letterWidth = 0.6;
const capitalHeight = 0.73;

export const textWidth = (text: string, size: number): number => stringWidth(text) * letterWidth * size;

export type TextStyle = Pick<TextShape, 'size' | 'paint' | 'bold'> & {align?: 'left' | 'centre' | 'right'};

/** The font has no tick and no cross, so they are drawn as lines. */
export function signShape(sign: string, [x, y]: Point, radius: number, paint: number): Shape {
	const at = (dx: number, dy: number): Point => [x + dx * radius, y + dy * radius];
	const tick = linePath(at(-1, 0.1), at(-0.3, 0.85), at(1, -0.8));
	const cross = linePath(at(-0.85, -0.85), at(0.85, 0.85)) + linePath(at(-0.85, 0.85), at(0.85, -0.85));
	return stroke(sign === '✓' ? tick : cross, paint, radius / 2);
}

/** One line of text, which may open with a tick or a cross. `y` is the middle of its capital letters. */
export function textShapes(text: string, [x, y]: Point, {align = 'left', ...style}: TextStyle): Shape[] {
	const {size, paint} = style;
	const left = x - textWidth(text, size) * {left: 0, centre: 0.5, right: 1}[align];
	const baseline = y + (size * capitalHeight) / 2;
	if (!/^[✓✗] /.test(text)) return [{kind: 'text', text, start: [left, baseline], ...style}];
	const letter = size * letterWidth;
	return [
		signShape(text[0], [left + letter * 0.6, y], letter / 2, paint),
		{kind: 'text', text: text.slice(2), start: [left + 2 * letter, baseline], ...style},
	];
}
