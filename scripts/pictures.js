// Makes the README's two pictures from examples/.
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {cli, Pty, root} from './pty.js';

const record =
	'record examples/demo.txt --output docs/rope.gif --size 480x480 --duration 14 --fps 25 --force';
execFileSync(process.execPath, [cli, ...record.split(' ')], {cwd: root, stdio: 'inherit'});

const [columns, rows, width, height] = [100, 30, 9, 18];
const player = new Pty([process.execPath, cli, 'examples/demo.txt', '--paused', '--at', '985'], {
	columns,
	rows,
});
await player.until('paused');

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;
const box = (x, y, tall, fill) => `<path d="M${x} ${y}h${width}v${tall}h-${width}z" fill="${fill}"/>`;
const [boxes, texts] = [[], []];
for (let row = 0; row < rows; row++) {
	const spans = new Map();
	for (let column = 0; column < columns; column++) {
		const cell = player.terminal.buffer.active.getLine(row).getCell(column);
		const [x, y, glyph] = [column * width, row * height, cell.getChars().trim()];
		const ink = cell.isFgRGB() ? hex(cell.getFgColor()) : cell.isDim() ? '#868b9c' : '#dde2f0';
		if (cell.isBgRGB()) boxes.push(box(x, y, height, hex(cell.getBgColor())));
		if (glyph === '▀' || glyph === '▄')
			boxes.push(box(x, glyph === '▀' ? y : y + height / 2, height / 2, ink));
		else if (glyph) {
			const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
			spans.set(style, [
				...(spans.get(style) ?? []),
				`<text x="${x}">${glyph.replace(/[<&]/, (sign) => `&#${sign.charCodeAt(0)};`)}</text>`,
			]);
		}
	}
	for (const [style, glyphs] of spans)
		texts.push(`<g transform="translate(0 ${row * height + 14})" ${style}>${glyphs.join('')}</g>`);
}
await player.stop();

const [outerWidth, outerHeight] = [columns * width + 24, rows * height + 24];
writeFileSync(
	`${root}docs/player.svg`,
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 ${outerWidth} ${outerHeight}" width="${outerWidth}" height="${outerHeight}">
<title>The player</title>
<rect x="-12" y="-12" width="${outerWidth}" height="${outerHeight}" rx="10" fill="#10121b"/>
<g shape-rendering="crispEdges">${boxes.join('')}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
${texts.join('\n')}
</g>
</svg>
`,
);
