// An emulator's screen as SVG. Block glyphs are drawn as boxes, as the best terminals draw them.
const [width, height, margin] = [9, 18, 12];
const [background, foreground, faint] = ['#10121b', '#dde2f0', '#868b9c'];

/** What such a terminal answers when it is asked about itself. */
export const kittyReplies = `\x1b]11;rgb:10/12/1b\x07\x1b_Gi=31;OK\x1b\\\x1b[6;${height};${width}t`;

/** Each block glyph as boxes of left, top, width and height, in eighths of a character. */
const boxes = {
	...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((glyph, index) => [glyph, [[0, 7 - index, 8, index + 1]]])),
	...Object.fromEntries([...'▎▌▊'].map((glyph, index) => [glyph, [[0, 0, index * 2 + 2, 8]]])),
	'▀': [[0, 0, 8, 4]],
	'▐': [[4, 0, 4, 8]],
	'▗': [[4, 4, 4, 4]],
	'▖': [[0, 4, 4, 4]],
	'▘': [[0, 0, 4, 4]],
	'▝': [[4, 0, 4, 4]],
	'▚': [
		[0, 0, 4, 4],
		[4, 4, 4, 4],
	],
	'━': [[0, 3.3, 8, 1.4]],
	'─': [[0, 3.55, 8, 0.45]],
	'┃': [[2.6, 0, 2.8, 8]],
	'│': [[3.6, 0, 0.8, 8]],
};

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

/** The last image sent by kitty's protocol, which the emulator does not draw. */
function imageIn(output) {
	const [, row, column, columns, rows, chunks] =
		[...output.matchAll(/\x1b\[(\d+);(\d+)H\x1b_Ga=T[^;]*c=(\d+),r=(\d+)(.*?m=0;[^\x1b]*)/g)].at(-1) ?? [];
	if (!chunks) return '';
	const data = [...chunks.matchAll(/;([^\x1b]*)/g)].map(([, part]) => part).join('');
	return `<image x="${(column - 1) * width}" y="${(row - 1) * height}" width="${columns * width}" height="${rows * height}" href="data:image/png;base64,${data}"/>`;
}

export function screenshot({terminal, output}, title) {
	const [grounds, inks, texts] = [new Map(), new Map(), new Map()];
	const add = (map, key, item) => map.set(key, (map.get(key) ?? '') + item);
	for (let row = 0; row < terminal.rows; row++) {
		for (let column = 0; column < terminal.cols; column++) {
			const cell = terminal.buffer.active.getLine(row).getCell(column);
			const [x, y, glyph] = [column * width, row * height, cell.getChars().trim()];
			const colours = [
				cell.isFgRGB() ? hex(cell.getFgColor()) : cell.isDim() ? faint : foreground,
				cell.isBgRGB() ? hex(cell.getBgColor()) : background,
			];
			const [ink, ground] = cell.isInverse() ? colours.reverse() : colours;
			const box = ([left, top, across, down]) =>
				`M${x + (left * width) / 8} ${y + (top * height) / 8}h${(across * width) / 8}v${(down * height) / 8}h-${(across * width) / 8}z`;
			if (ground !== background) add(grounds, ground, box([0, 0, 8, 8]));
			if (boxes[glyph]) add(inks, ink, boxes[glyph].map(box).join(''));
			else if (glyph)
				add(
					texts,
					`fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`,
					`<text x="${x}" y="${y + 14}">&#${glyph.codePointAt(0)};</text>`,
				);
		}
	}
	const [outerWidth, outerHeight] = [terminal.cols * width + margin * 2, terminal.rows * height + margin * 2];
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-${margin} -${margin} ${outerWidth} ${outerHeight}" width="${outerWidth}" height="${outerHeight}">
<title>${title}</title>
<rect x="-${margin}" y="-${margin}" width="${outerWidth}" height="${outerHeight}" rx="10" fill="${background}"/>
<g shape-rendering="crispEdges">${[...grounds, ...inks].map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`).join('')}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">${[...texts].map(([style, glyphs]) => `<g ${style}>${glyphs}</g>`).join('')}</g>
${imageIn(output)}
</svg>
`;
}
