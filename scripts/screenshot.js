// An emulator's screen as a PNG, with the images that were sent to it by kitty's protocol. It needs DejaVu Sans Mono.
import {createCanvas, loadImage} from '@napi-rs/canvas';

const [width, height, margin] = [12, 24, 16];
const [background, foreground, faint] = ['#10121b', '#dde2f0', '#868b9c'];

/** What a terminal answers when it is asked about itself, without graphics and with kitty's. */
export const plainReplies = '\x1b]11;rgb:10/12/1b\x07';
export const kittyReplies = `${plainReplies}\x1b_Gi=31;OK\x1b\\\x1b[6;${height};${width}t`;

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;

function drawCharacter(context, cell, x, y) {
	const colours = [
		cell.isFgRGB() ? hex(cell.getFgColor()) : cell.isDim() ? faint : foreground,
		cell.isBgRGB() ? hex(cell.getBgColor()) : background,
	];
	const [front, back] = cell.isInverse() ? colours.reverse() : colours;
	context.fillStyle = back;
	context.fillRect(x, y, width, height);
	context.fillStyle = front;
	context.font = `${cell.isBold() ? 'bold ' : ''}20px 'DejaVu Sans Mono'`;
	context.fillText(cell.getChars(), x, y + 19);
}

/** The last image with each id. The emulator does not draw them. */
async function drawImages(context, output) {
	const images = output.matchAll(/\x1b\[(\d+);(\d+)H\x1b_Ga=T[^;]*i=(\d+)(.*?m=0;[^\x1b]*)/g);
	const latest = new Map([...images].map((image) => [image[3], image]));
	for (const [, row, column, , chunks] of latest.values()) {
		const data = [...chunks.matchAll(/;([^\x1b]*)/g)].map(([, part]) => part).join('');
		context.drawImage(await loadImage(Buffer.from(data, 'base64')), (column - 1) * width, (row - 1) * height);
	}
}

export async function screenshot({terminal, output}) {
	const canvas = createCanvas(terminal.cols * width + margin * 2, terminal.rows * height + margin * 2);
	const context = canvas.getContext('2d');
	context.fillStyle = background;
	context.roundRect(0, 0, canvas.width, canvas.height, margin);
	context.fill();
	context.translate(margin, margin);
	for (let row = 0; row < terminal.rows; row++) {
		const line = terminal.buffer.active.getLine(row);
		for (let column = 0; column < terminal.cols; column++)
			drawCharacter(context, line.getCell(column), column * width, row * height);
	}
	await drawImages(context, output);
	return canvas.encode('png');
}
