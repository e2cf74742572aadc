/** A drawing as SVG. */
import {type Drawing, type Label, letter, type Shape} from '../board/drawing.js';
import {hexOf, paint, type Rgb} from '../board/palette.js';
import type {Tiles} from '../board/tiles.js';
import {escapeControls} from '../common/text.js';

const xmlText = (text: string): string =>
	escapeControls(text).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const short = (value: number): number => Number(value.toFixed(2));

/** One path for each paint, in units of a block. Tiles with no gap between them merge along a row. */
function tileLines({width, height, paints, corner, pixels, side}: Tiles, colours: string[]): string[] {
	const runs: string[][] = [];
	const size = short(side / pixels);
	for (let row = 0; row < height; row++) {
		for (let column = 0, length = 1; column < width; column += length, length = 1) {
			const value = paints[row * width + column];
			while (size === 1 && column + length < width && paints[row * width + column + length] === value)
				length++;
			if (value === paint.floor) continue;
			runs[value] ??= [];
			runs[value].push(`M${column} ${row}h${length * size}v${size}h-${length * size}z`);
		}
	}
	return [
		`<g transform="translate(${corner.join(' ')}) scale(${pixels})" shape-rendering="crispEdges">`,
		...runs.flatMap((parts, value) => `<path fill="${colours[value]}" d="${parts.join('')}"/>`),
		'</g>',
	];
}

const floorLines = (
	{width, height}: Drawing,
	{corner: [x, y], pixels, side}: Tiles,
	colours: string[],
): string[] => [
	`<pattern id="floor" x="${x}" y="${y}" width="${pixels}" height="${pixels}" patternUnits="userSpaceOnUse"><circle cx="${side / 2}" cy="${side / 2}" r="${pixels / 25}" fill="${colours[paint.dot]}"/></pattern>`,
	`<rect width="${width}" height="${height}" fill="url(#floor)"/>`,
];

function shapeLine(shape: Shape, colours: string[]): string {
	const colour = colours[shape.paint];
	if (shape.kind === 'box')
		return `<rect x="${shape.corner[0]}" y="${shape.corner[1]}" width="${shape.width}" height="${shape.height}" fill="${colour}"/>`;
	const ink =
		shape.kind === 'disc'
			? `fill="${colour}"`
			: `fill="none" stroke="${colour}" stroke-width="${short(shape.thickness)}"`;
	if (shape.kind === 'line')
		return `<polyline points="${shape.points.flat().map(short).join(' ')}" stroke-linecap="round" stroke-linejoin="round" ${ink}/>`;
	return `<circle cx="${shape.centre[0]}" cy="${shape.centre[1]}" r="${short(shape.radius)}" ${ink}/>`;
}

/** A monospaced letter is 0.6 of its height wide, as those of the other pictures are. */
const labelLine = ({text, centre: [x, y], size = 1, paint: value}: Label, colours: string[]): string =>
	`<text x="${short(x)}" y="${short(y + 3.5 * size)}" font-size="${letter.height * size}" fill="${colours[value]}">${xmlText(text)}</text>`;

function linesOf(drawing: Drawing, colours: string[]): string[] {
	const {tiles, dotted, parts = [], shapes, labels} = drawing;
	return [
		...(tiles && dotted && tiles.side < tiles.pixels ? floorLines(drawing, tiles, colours) : []),
		...(tiles ? tileLines(tiles, colours) : []),
		...parts.flatMap(({corner: [x, y], drawing: part}) => [
			`<svg x="${x}" y="${y}" width="${part.width}" height="${part.height}">`,
			...linesOf(part, colours),
			'</svg>',
		]),
		...shapes.map((shape) => shapeLine(shape, colours)),
		...labels.map((label) => labelLine(label, colours)),
	];
}

export function svgOf(drawing: Drawing, palette: readonly Rgb[], title: string): string {
	const {width, height} = drawing;
	const colours = palette.map(hexOf);
	const font =
		'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-weight="bold" text-anchor="middle"';
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ${font}>`,
		`<title>${xmlText(title)}</title>`,
		`<rect width="${width}" height="${height}" fill="${colours[paint.floor]}"/>`,
		...linesOf(drawing, colours),
		'</svg>\n',
	].join('\n');
}
