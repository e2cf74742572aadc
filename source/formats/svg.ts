import {hexOf, paint} from '../board/palette.js';
import type {Raster} from '../board/raster.js';
import {visible} from '../common/words.js';
import {labelledPixels, markLabel, pictureColours, ringsOf, topMarks} from './bitmap.js';

const xmlText = (text: string): string =>
	visible(text).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const colourOf = (value: number): string => hexOf(pictureColours[value]);

/** One path for each paint, with a rectangle for each run of it along a row. */
function paths({frame: {width, height}, paints}: Raster): string[] {
	const runs: string[][] = [];
	for (let row = 0; row < height; row++) {
		for (let column = 0, length = 1; column < width; column += length, length = 1) {
			const value = paints[row * width + column];
			while (column + length < width && paints[row * width + column + length] === value) length++;
			if (value === paint.floor) continue;
			runs[value] ??= [];
			runs[value].push(`M${column} ${row}h${length}v1h-${length}z`);
		}
	}
	return runs.flatMap((parts, value) => `<path fill="${colourOf(value)}" d="${parts.join('')}"/>`);
}

const dots = ({frame: {width, height}}: Raster): string[] => [
	`<pattern id="floor" width="1" height="1" patternUnits="userSpaceOnUse"><circle cx=".5" cy=".5" r=".05" fill="${colourOf(paint.dot)}"/></pattern>`,
	`<rect width="${width}" height="${height}" fill="url(#floor)"/>`,
];

function labels({marks}: Raster): string[] {
	const texts = topMarks(marks).flatMap((mark) => {
		const label = markLabel(mark);
		return label ? `<text x="${(mark.column + 0.5) * 10}" y="${mark.row * 10 + 7}">${label}</text>` : [];
	});
	// Renderers round font sizes below 1, so the labels have a scale of their own.
	const font = 'font-family="monospace" font-size="6" font-weight="bold" text-anchor="middle"';
	return [`<g transform="scale(0.1)" fill="${colourOf(paint.label)}" ${font}>`, ...texts, '</g>'];
}

function rings({marks}: Raster, pixels: number): string[] {
	const units = (length: number): number => Number((length / pixels).toFixed(3));
	return ringsOf(marks, pixels).map(
		({x, y, radius, value}) =>
			`<circle cx="${units(x)}" cy="${units(y)}" r="${units(radius)}" fill="none" stroke="${colourOf(value)}" stroke-width="${units(1.5)}"/>`,
	);
}

/** A picture whose unit is a block, shown at `pixels` to the unit. */
export function svgOf(raster: Raster, pixels: number, title: string): string {
	const {width, height} = raster.frame;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width * pixels}" height="${height * pixels}" viewBox="0 0 ${width} ${height}" role="img">`,
		`<title>${xmlText(title)}</title>`,
		`<rect width="${width}" height="${height}" fill="${colourOf(paint.floor)}"/>`,
		...(pixels >= labelledPixels ? dots(raster) : []),
		'<g shape-rendering="crispEdges">',
		...paths(raster),
		'</g>',
		...(pixels >= labelledPixels ? labels(raster) : rings(raster, pixels)),
		'</svg>\n',
	].join('\n');
}
