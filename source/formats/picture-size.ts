import {type Frame, frameAround, magnification, scaleToFit} from '../board/camera.js';
import {UserError} from '../common/errors.js';
import type {Bounds} from '../common/geometry.js';
import {grouped} from '../common/words.js';

const maxPictureSide = 8192;
const defaultLens = {width: 1400, height: 1400, closest: 64};

function withMargin({left, right, bottom, top}: Bounds): Bounds {
	const margin = Math.ceil(Math.max(right - left, top - bottom, 1) / 40);
	return {left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin};
}

/**
 * The frame for a picture of a board, and its pixels to a block. With `pixelsPerCell` it is exactly the
 * board; without, it gets a margin and a size that look good.
 */
export function pictureFrame(board: Bounds, pixelsPerCell?: number): {frame: Frame; pixels: number} {
	const bounds = pixelsPerCell ? board : withMargin(board);
	const scale = pixelsPerCell ? 1 / pixelsPerCell : scaleToFit(bounds, defaultLens);
	const [frame, pixels] = [frameAround(bounds, Math.max(1, scale)), magnification(scale)];
	const [width, height] = [frame.width * pixels, frame.height * pixels];
	if (Math.max(width, height) <= maxPictureSide) return {frame, pixels};
	throw new UserError(
		`the picture would be ${grouped(width)} by ${grouped(height)} pixels, past the limit of ${grouped(maxPictureSide)} a side; lower --scale or leave it out`,
	);
}
