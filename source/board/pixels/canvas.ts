/** Turns shapes into pixels, with Skia. This is the only file that needs the native library: see load.ts. */
import {createCanvas, GlobalFonts, Path2D, type SKRSContext2D} from '@napi-rs/canvas';
import type {Area} from '../../common/geometry.js';
import type {Picture} from '../../common/grid.js';
import {type Colour, hexOf, paint} from '../palette.js';
import type {Scene} from '../scene.js';
import {boardShapes} from './board.js';
import {changedArea} from './changes.js';
import {fontFamilies, fonts} from './font.js';
import {Quantiser} from './quantiser.js';
import {type Drawing, type Shape, textWidth} from './shapes.js';
import {forEachTile} from './trail.js';
import {type DrawPicture, hasLargeCells, type PixelView} from './view.js';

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

function quantiserFor(palette: Colour[]): Quantiser {
	const quantiser = quantisers.get(palette) ?? new Quantiser(palette);
	quantisers.set(palette, quantiser);
	return quantiser;
}

/** Return to the event loop between frames: only then does Node free the native memory of those before. */
function drawArea(drawing: Drawing, palette: Colour[], picture: Picture, area: Area): void {
	if (area.width * area.height === 0) return;
	const {data} = draw(drawing, palette).getImageData(area.left, area.top, area.width, area.height);
	quantiserFor(palette).write(data, picture, area);
}

export function toPicture(drawing: Drawing, palette: Colour[]): Picture {
	const {width, height} = drawing;
	const picture = {
		width,
		height,
		indices: new Uint8Array(width * height),
		colours: quantiserFor(palette).colours,
	};
	drawArea(drawing, palette, picture, {left: 0, top: 0, width, height});
	return picture;
}

/** A PNG in full colour. */
export function toPng(drawing: Drawing, palette: Colour[]): Promise<Uint8Array> {
	const {canvas} = draw(drawing, palette);
	// The encoder runs on another thread, so nothing else may draw on this canvas.
	lastContext = undefined;
	return canvas.encode('png');
}

/** A copy of a picture, with the trail wherever that has only the floor. */
function withTrail(picture: Picture, scene: Scene, view: PixelView, palette: Colour[]): Picture {
	const indices = picture.indices.slice();
	const {ofPaint, colours} = quantiserFor(palette);
	// The faint edge of a ring is nearly the floor, and would cut a gap in the trail.
	const isFaint = colours.map((rgb) =>
		rgb.every((value, channel) => Math.abs(value - colours[0][channel]) < 64),
	);
	forEachTile(scene, view, ({left, top, width, height}, tilePaint) => {
		const [right, bottom] = [Math.min(view.width, left + width), Math.min(view.height, top + height)];
		for (let y = Math.max(0, top); y < bottom; y++) {
			for (let at = y * view.width + Math.max(0, left); at < y * view.width + right; at++)
				if (isFaint[indices[at]] || indices[at] === ofPaint[paint.landmark]) indices[at] = ofPaint[tilePaint];
		}
	});
	return {...picture, indices};
}

/** A picture that the canvas has drawn, and the shapes in it. */
type Layer = {shapes: Shape[]; picture: Picture};

/** Updates the last frame's picture in place, where its shapes have changed. A new size or palette needs a new picture. */
function updatedPicture(drawing: Drawing, palette: Colour[], last: Layer | undefined): Picture {
	const {width, height, colours} = last?.picture ?? {};
	if (
		!last ||
		width !== drawing.width ||
		height !== drawing.height ||
		colours !== quantiserFor(palette).colours
	)
		return toPicture(drawing, palette);
	const area = changedArea(last.shapes, drawing.shapes, drawing, (path) => new Path2D(path).getBounds());
	drawArea(drawing, palette, last.picture, area);
	return last.picture;
}

const layers = new WeakMap<Picture, Layer>();

/** The board alone, for a terminal. `before` is the last frame's picture, which may be overwritten. */
export const drawPicture: DrawPicture = (scene, view, palette, before) => {
	// From far away the trail is thousands of plain boxes, which are much faster to write than to draw.
	const isCloseUp = hasLargeCells(view);
	const shapes = boardShapes(scene, view, isCloseUp);
	const drawing = {width: view.width, height: view.height, shapes};
	const picture = updatedPicture(drawing, palette, before && layers.get(before));
	const result = isCloseUp ? picture : withTrail(picture, scene, view, palette);
	layers.set(result, {shapes, picture});
	return result;
};
