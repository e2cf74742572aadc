/** Turns shapes into pixels, with Skia. This is the only file that needs the native library: see load.ts. */
import {createCanvas, GlobalFonts, Path2D, type SKRSContext2D} from '@napi-rs/canvas';
import {type Area, boundsOf, clamp, origin, type Point} from '../../common/geometry.js';
import type {Picture} from '../../common/grid.js';
import {annotationsOf} from '../annotations.js';
import {type Colour, hexOf} from '../palette.js';
import {shapesOnTop} from './board.js';
import {fontFamilies, fonts} from './font.js';
import {IndexedPicture} from './indexed-picture.js';
import {type Drawing, type Shape, textWidth} from './shapes.js';
import {floorBoxes, startShapes, trailBoxes} from './trail.js';
import {type DrawPicture, type PixelView, toPixels} from './view.js';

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

function newContext(width: number, height: number): SKRSContext2D {
	return Object.assign(createCanvas(width, height).getContext('2d'), {
		lineJoin: 'round',
		fontVariantLigatures: 'none',
	});
}

/** One canvas is used again for as long as it is large enough, which is faster and keeps memory level. */
let shared = newContext(1, 1);

/** Return to the event loop between frames: only then does Node free the native memory of those before. */
function drawOver(picture: IndexedPicture, shapes: Shape[], area: Area): void {
	if (area.width * area.height === 0) return;
	const {width, height} = shared.canvas;
	if (area.width > width || area.height > height)
		shared = newContext(Math.max(area.width, width), Math.max(area.height, height));
	// Clearing the whole canvas also frees Skia's record of the previous frame.
	shared.clearRect(0, 0, width, height);
	shared.translate(-area.left, -area.top);
	for (const shape of shapes) drawShape(shared, shape, picture.palette);
	shared.resetTransform();
	picture.overlay(shared.getImageData(0, 0, area.width, area.height).data, area);
}

export function toPicture({shapes, ...size}: Drawing, palette: Colour[]): Picture {
	const picture = new IndexedPicture(size, palette);
	drawOver(picture, shapes, {left: 0, top: 0, ...size});
	return picture;
}

/** A PNG in full colour. */
export function toPng({width, height, shapes}: Drawing, palette: Colour[]): Promise<Uint8Array> {
	const context = newContext(width, height);
	for (const shape of shapes) drawShape(context, shape, palette);
	return context.canvas.encode('png');
}

/** The part of a view that holds some cells, and whatever is drawn on them. */
function areaOfCells(cells: Point[], view: PixelView): Area {
	const {left, right, bottom, top} = boundsOf(cells.map((cell) => toPixels(view, cell)));
	const margin = view.cellSize * 0.75 + 8;
	const [x, endX] = [left - margin, right + margin].map((each) => clamp(Math.round(each), 0, view.width));
	const [y, endY] = [bottom - margin, top + margin].map((each) => clamp(Math.round(each), 0, view.height));
	return {left: x, top: y, width: endX - x, height: endY - y};
}

/**
 * The board alone, for a terminal. The canvas takes time for each pixel that it gives, and most of a board is plain
 * boxes. So those are written directly, and the canvas draws only the start and the area around the rope.
 */
export const drawPicture: DrawPicture = (scene, view, palette) => {
	const picture = new IndexedPicture(view, palette);
	for (const box of [...floorBoxes(scene, view), ...trailBoxes(scene, view)]) picture.fill(box);
	drawOver(picture, startShapes(scene, view), areaOfCells([origin], view));
	const cells = scene.rope.flatMap(({at, cell, before = cell}) => [at, cell, before]);
	// A caption may be anywhere.
	const isWhole = annotationsOf(scene).length > 0 || cells.length === 0;
	const area = isWhole ? {left: 0, top: 0, width: view.width, height: view.height} : areaOfCells(cells, view);
	drawOver(picture, shapesOnTop(scene, view), area);
	return picture;
};
