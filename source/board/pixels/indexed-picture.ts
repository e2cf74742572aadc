/** A picture in at most 255 fixed colours, for terminals and GIFs. */
import type {Area, Size} from '../../common/geometry.js';
import type {Picture} from '../../common/grid.js';
import {type Colour, knotShades, mix, paint, type Rgb} from '../palette.js';
import type {Box} from './trail.js';

const mostColours = 255;

/** The palette's colours, floor first, and then the blends that smooth the edges of text and knots. */
function coloursWithBlends(palette: Colour[]): Rgb[] {
	const colours = palette.map(({rgb}) => rgb);
	const knots = [0, 0.25, 0.5, 0.75, 1].map((part) => paint.knot + Math.round(part * (knotShades - 1)));
	const others = [paint.text, paint.accent, paint.start, paint.differs, paint.extra];
	const edges = [
		...[...others, ...knots].map((front) => [colours[paint.floor], colours[front]]),
		...[paint.highlight, paint.differs, ...knots].map((back) => [colours[back], colours[paint.label]]),
	];
	const blends = edges.flatMap(([back, front]) =>
		[0.15, 0.3, 0.5, 0.7, 0.85].map((part) => mix(back, front, part)),
	);
	const distinct = new Map([...colours, ...blends].map((rgb) => [String(rgb), rgb]));
	return [...distinct.values()].slice(0, mostColours);
}

export function nearestColour(colours: readonly Rgb[], [red, green, blue]: Rgb): number {
	let [nearest, least] = [0, Number.POSITIVE_INFINITY];
	for (let index = 0; index < colours.length; index++) {
		const colour = colours[index];
		const distance = (colour[0] - red) ** 2 + (colour[1] - green) ** 2 + (colour[2] - blue) ** 2;
		if (distance < least) [nearest, least] = [index, distance];
	}
	return nearest;
}

/** `ofPaint` is the index of each paint's colour. `ofRgb` has that of any colour plus one, or 0 until it is needed. */
type ColourTable = {colours: Rgb[]; ofPaint: number[]; ofRgb: Uint8Array};

const tables = new WeakMap<Colour[], ColourTable>();

function addTable(palette: Colour[]): ColourTable {
	const colours = coloursWithBlends(palette);
	const table = {
		colours,
		ofPaint: palette.map(({rgb}) => nearestColour(colours, rgb)),
		ofRgb: new Uint8Array(2 ** 24),
	};
	tables.set(palette, table);
	return table;
}

export class IndexedPicture implements Picture {
	readonly width: number;
	readonly height: number;
	readonly indices: Uint8Array;
	readonly colours: Rgb[];
	readonly #table: ColourTable;

	constructor(
		{width, height}: Size,
		readonly palette: Colour[],
	) {
		this.width = width;
		this.height = height;
		this.indices = new Uint8Array(width * height);
		this.#table = tables.get(palette) ?? addTable(palette);
		this.colours = this.#table.colours;
	}

	fill({left, top, width, height, radius, paint: boxPaint}: Box): void {
		const {indices, width: stride} = this;
		const index = this.#table.ofPaint[boxPaint];
		for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
			// The curve of a corner is the one that `boxPath` gives.
			const depth = Math.min(y - top, top + height - y - 1) + 0.5;
			const inset = depth < radius ? Math.round((Math.sqrt(radius) - Math.sqrt(depth)) ** 2) : 0;
			const end = y * stride + Math.min(stride, left + width - inset);
			for (let at = y * stride + Math.max(0, left + inset); at < end; at++) indices[at] = index;
		}
	}

	/** Lays pixels over an area. What is there shows through as far as they are transparent. */
	overlay(rgba: Uint8ClampedArray, {left, top, width, height}: Area): void {
		const {indices, colours, width: stride} = this;
		const {ofRgb} = this.#table;
		for (let y = 0, from = 0; y < height; y++) {
			for (let at = (top + y) * stride + left, end = at + width; at < end; at++, from += 4) {
				if (rgba[from + 3] === 0) continue;
				const [red, green, blue] = mix(
					colours[indices[at]],
					[rgba[from], rgba[from + 1], rgba[from + 2]],
					rgba[from + 3] / 255,
				);
				const key = (red << 16) | (green << 8) | blue;
				ofRgb[key] ||= nearestColour(colours, [red, green, blue]) + 1;
				indices[at] = ofRgb[key] - 1;
			}
		}
	}
}
