// Draws an emulator's screen, with the images that were sent to it by kitty's protocol. It needs DejaVu Sans Mono.
import {createCanvas, loadImage} from '@napi-rs/canvas';
import gifenc from 'gifenc';

const {applyPalette, GIFEncoder, quantize} = gifenc;

/** The size of a character, in pixels. */
const [large, small] = [
	{width: 12, height: 24},
	{width: 8, height: 16},
];
const [background, foreground, faint] = ['#10121b', '#dde2f0', '#868b9c'];

/** What a terminal answers when it is asked about itself, without graphics and with kitty's. */
export const plainReplies = '\x1b]11;rgb:10/12/1b\x07';
export const kittyReplies = `${plainReplies}\x1b_Gi=31;OK\x1b\\\x1b[6;${large.height};${large.width}t`;

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

function characterOf(cell) {
	const colours = [
		cell.isFgRGB() ? hex(cell.getFgColor()) : cell.isDim() ? faint : foreground,
		cell.isBgRGB() ? hex(cell.getBgColor()) : background,
	];
	const [front, back] = cell.isInverse() ? colours.reverse() : colours;
	return {text: cell.getChars(), bold: cell.isBold(), front, back};
}

/** A copy of the screen, as rows of characters. */
export const screenOf = ({rows, cols, buffer}) =>
	Array.from({length: rows}, (_, row) =>
		Array.from({length: cols}, (_, column) => characterOf(buffer.active.getLine(row).getCell(column))),
	);

/** Each one's index has a bit for every quarter that it fills. */
const blocks = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** The bit of each braille dot, row by row. */
const brailleBits = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** The font has no braille, and its blocks leave seams, so those are drawn as rectangles. */
function drawCharacter(context, {text, bold, front, back}, x, y, {width, height}) {
	context.fillStyle = back;
	context.fillRect(x, y, width, height);
	if (!text.trim()) return;
	context.fillStyle = front;
	const fillParts = (bits, order, share) => {
		const [across, down] = [width / 2, (height * 2) / order.length];
		for (const [part, bit] of order.entries())
			if (bits & bit)
				context.fillRect(x + (part % 2) * across, y + (part >> 1) * down, across * share, down * share);
	};
	if (blocks.includes(text)) return fillParts(blocks.indexOf(text), [1, 2, 4, 8], 1);
	if (/[\u2800-\u28ff]/.test(text)) return fillParts(text.codePointAt(0), brailleBits, 0.75);
	context.font = `${bold ? 'bold ' : ''}${width / 0.6}px 'DejaVu Sans Mono'`;
	context.fillText(text, x, y + Math.round(height * 0.79));
}

/** Returns a canvas whose origin is the first character, inside a margin. */
function drawScreen(screen, size) {
	const {width, height} = size;
	const canvas = createCanvas((screen[0].length + 2) * width, screen.length * height + width * 2);
	const context = canvas.getContext('2d');
	context.fillStyle = background;
	context.fillRect(0, 0, canvas.width, canvas.height);
	context.translate(width, width);
	for (const [row, characters] of screen.entries())
		for (const [column, character] of characters.entries())
			drawCharacter(context, character, column * width, row * height, size);
	return canvas;
}

/** The last image with each id. The emulator does not draw them. */
async function drawImages(context, output, {width, height}) {
	const images = output.matchAll(/\x1b\[(\d+);(\d+)H\x1b_Ga=T[^;]*i=(\d+)(.*?m=0;[^\x1b]*)/g);
	const latest = new Map([...images].map((image) => [image[3], image]));
	for (const [, row, column, , chunks] of latest.values()) {
		const data = [...chunks.matchAll(/;([^\x1b]*)/g)].map(([, part]) => part).join('');
		context.drawImage(await loadImage(Buffer.from(data, 'base64')), (column - 1) * width, (row - 1) * height);
	}
}

/** A PNG of a `Pty`. */
export async function screenshot({terminal, output}) {
	const canvas = drawScreen(screenOf(terminal), large);
	await drawImages(canvas.getContext('2d'), output, large);
	return canvas.encode('png');
}

/** A GIF of some `{screen, milliseconds}`. A pixel that has not changed is transparent, which keeps it small. */
export function animation(frames) {
	const pixelsOf = ({screen}) => {
		const canvas = drawScreen(screen, small);
		return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
	};
	const samples = frames.filter((frame, index) => index % 20 === 0 || frame === frames.at(-1));
	const sampled = Buffer.concat(samples.map((frame) => Buffer.from(pixelsOf(frame).data)));
	const colours = quantize(sampled, 127);
	const transparentIndex = colours.length;
	const encoder = GIFEncoder();
	let before;
	for (const frame of frames) {
		const {data, width, height} = pixelsOf(frame);
		const indices = applyPalette(data, colours);
		const changes = indices.map((index, at) => (index === before?.[at] ? transparentIndex : index));
		encoder.writeFrame(changes, width, height, {
			palette: before ? undefined : [...colours, [0, 0, 0]],
			delay: frame.milliseconds,
			transparent: before !== undefined,
			transparentIndex,
			// Leaves the frame in place under the next.
			dispose: 1,
		});
		before = indices;
	}
	encoder.finish();
	return encoder.bytes();
}
