/** Turns shapes into pixels, with Skia. This is the only file that needs the native library: see load.ts. */
import {createCanvas, GlobalFonts, Path2D, type SKRSContext2D} from '@napi-rs/canvas';
import type {Picture} from '../../common/grid.js';
import {type Colour, hexOf} from '../palette.js';
import {boardShapes} from './board.js';
import {fontFamilies, fonts} from './font.js';
import {Quantiser} from './quantiser.js';
import {type Drawing, type Shape, textWidth} from './shapes.js';
import type {DrawPicture} from './view.js';

for (const {family, dataUrl} of Object.values(fonts)) {
	GlobalFonts.register(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'), family);
}

function drawShape(context: SKRSContext2D, shape: Shape, palette: Colour[]): void {
	if (shape.kind === 'group') {
		const {left, top, width, height} = shape.area;
		context.save();
		context.translate(left, top);
		context.clip(new Path2D(`M0 0h${width}v${height}H0z`));
		for (const inner of shape.shapes) drawShape(context, inner, palette);
		context.restore();
		return;
	}
	const colour = hexOf(palette[shape.paint].rgb);
	if (shape.kind === 'fill') {
		context.fillStyle = colour;
		context.fill(new Path2D(shape.path));
	} else if (shape.kind === 'stroke') {
		context.strokeStyle = colour;
		context.lineWidth = shape.width;
		context.lineCap = shape.dashes ? 'butt' : 'round';
		context.setLineDash(shape.dashes ?? []);
		context.stroke(new Path2D(shape.path));
	} else {
		context.fillStyle = colour;
		context.font = `${shape.size.toFixed(2)}px ${fontFamilies(shape.bold)}`;
		// A system font may be wider than the layout allows for, and is then squeezed.
		context.fillText(shape.text, ...shape.start, textWidth(shape.text, shape.size) + 1);
	}
}

/** One canvas is used again while the size stays the same, which is faster and keeps memory level. */
let lastContext: SKRSContext2D | undefined;

function draw({width, height, shapes}: Drawing, palette: Colour[]): SKRSContext2D {
	if (lastContext?.canvas.width !== width || lastContext.canvas.height !== height) {
		lastContext = createCanvas(width, height).getContext('2d');
		lastContext.lineJoin = 'round';
		lastContext.fontVariantLigatures = 'none';
	}
	// Clearing the whole canvas also frees Skia's record of the previous frame.
	lastContext.clearRect(0, 0, width, height);
	for (const shape of shapes) drawShape(lastContext, shape, palette);
	return lastContext;
}

const quantisers = new WeakMap<Colour[], Quantiser>();

/** Return to the event loop between frames: only then does Node free the native memory of those before. */
export function toPicture(drawing: Drawing, palette: Colour[]): Picture {
	const {width, height} = drawing;
	const quantiser = quantisers.get(palette) ?? new Quantiser(palette);
	quantisers.set(palette, quantiser);
	const rgba = draw(drawing, palette).canvas.data();
	return {width, height, indices: quantiser.indicesOf(rgba), colours: quantiser.colours};
}

/** A PNG in full colour. */
export function toPng(drawing: Drawing, palette: Colour[]): Promise<Uint8Array> {
	const {canvas} = draw(drawing, palette);
	// The encoder runs on another thread, so nothing else may draw on this canvas.
	lastContext = undefined;
	return canvas.encode('png');
}

/** The board alone, for a terminal. */
export const drawPicture: DrawPicture = (scene, view, palette) =>
	toPicture({width: view.width, height: view.height, shapes: boardShapes(scene, view)}, palette);
