/** A drawing as SVG. The font is embedded, and text stays text. */
import {type Colour, hexOf} from '../board/palette.js';
import {fontFamilies, fonts} from '../board/pixels/font.js';
import {type Drawing, rounded, type Shape} from '../board/pixels/shapes.js';
import {escapeControls} from '../common/text.js';

const xmlText = (text: string): string =>
	escapeControls(text).replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

type Attributes = Record<string, string | number | undefined>;

function element(name: string, attributes: Attributes, content?: string): string {
	const pairs = Object.entries(attributes)
		.filter(([, value]) => value !== undefined)
		.map(([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`);
	return `<${name}${pairs.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

const lines = (elements: string[]): string => `\n${elements.join('\n')}\n`;

function shapeElement(shape: Shape, palette: Colour[]): string {
	if (shape.kind === 'group') {
		const {left: x, top: y, width, height} = shape.area;
		const inner = shape.shapes.map((each) => shapeElement(each, palette));
		return element('svg', {x, y, width, height}, lines(inner));
	}
	const colour = hexOf(palette[shape.paint].rgb);
	if (shape.kind === 'fill') {
		const rendering = shape.hardEdges ? 'crispEdges' : undefined;
		return element('path', {fill: colour, 'shape-rendering': rendering, d: shape.path});
	}
	if (shape.kind === 'stroke') {
		return element('path', {
			fill: 'none',
			stroke: colour,
			'stroke-width': shape.width,
			'stroke-linecap': shape.dashes ? undefined : 'round',
			'stroke-dasharray': shape.dashes?.join(' '),
			d: shape.path,
		});
	}
	const [x, y] = shape.start;
	const attributes = {x, y, 'font-size': shape.size, fill: colour, class: shape.bold ? 'bold' : undefined};
	return element('text', attributes, xmlText(shape.text));
}

const hasText = (shapes: Shape[], bold: boolean): boolean =>
	shapes.some((shape) =>
		shape.kind === 'group'
			? hasText(shape.shapes, bold)
			: shape.kind === 'text' && Boolean(shape.bold) === bold,
	);

/** A weight adds 30 KB, so it is embedded only if it is used. */
function fontRules(shapes: Shape[], bold: boolean): string {
	if (!hasText(shapes, bold)) return '';
	const {family, dataUrl} = bold ? fonts.bold : fonts.regular;
	const weight = `font-weight:${bold ? 700 : 400}`;
	const rule = `${bold ? '.bold' : 'text'}{font-family:${fontFamilies(bold)};${weight}}`;
	return `@font-face{font-family:'${family}';${weight};src:url(${dataUrl})}${rule}`;
}

export function toSvg({width, height, shapes}: Drawing, palette: Colour[], title: string): string {
	const style = `text{font-variant-ligatures:none;white-space:pre}${fontRules(shapes, false)}${fontRules(shapes, true)}`;
	const attributes = {
		xmlns: 'http://www.w3.org/2000/svg',
		width,
		height,
		viewBox: `0 0 ${width} ${height}`,
		role: 'img',
		'stroke-linejoin': 'round',
	};
	const content = [
		element('title', {}, xmlText(title)),
		...shapes.map((shape) => shapeElement(shape, palette)),
		element('style', {}, style),
	];
	return `${element('svg', attributes, lines(content))}\n`;
}
