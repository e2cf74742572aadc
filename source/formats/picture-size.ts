import {type Frame, frameAround, magnification, scaleToFit} from '../board/camera.js';
import {UserError} from '../common/errors.js';
import type {Bounds} from '../common/geometry.js';
import {grouped} from '../common/words.js';

export const maxPictureSide = 8192;
const defaultLens = {width: 1400, height: 1400, closest: 64};

/** The frame for a picture of a map, and its pixels to a block. Unless told, it picks a size to look good. */
export function pictureFrame(bounds: Bounds, pixelsPerCell?: number): {frame: Frame; pixels: number} {
	const scale = pixelsPerCell ? 1 / pixelsPerCell : scaleToFit(bounds, defaultLens);
	const [frame, pixels] = [frameAround(bounds, Math.max(1, scale)), magnification(scale)];
	const [width, height] = [frame.width * pixels, frame.height * pixels];
	if (Math.max(width, height) <= maxPictureSide) return {frame, pixels};
	throw new UserError(
		`the picture would be ${grouped(width)} by ${grouped(height)} pixels, past the limit of ${grouped(maxPictureSide)} a side; lower --scale or leave it out`,
	);
}
