import {contains, type Size} from '../common/geometry.js';
import {type Grid, paste} from '../common/grid.js';
import {boundsOf, type Camera, frameOf, magnification, terminalLens} from './camera.js';
import {halfBlockGrid, labelledGrid} from './characters.js';
import type {Look} from './look.js';
import {overviewGrid, overviewSize} from './overview.js';
import {blockOf, rasterise} from './raster.js';
import type {Scene} from './scene.js';

/** What the player's viewport shows: a scene through a camera, with an overview if `overview` and it helps. */
export function viewportGrid(scene: Scene, camera: Camera, size: Size, look: Look, overview: boolean): Grid {
	const frame = frameOf(camera, terminalLens(size));
	const raster = rasterise(scene, frame);
	const pixels = magnification(camera.scale);
	const grid = pixels > 1 ? labelledGrid(raster, size, look) : halfBlockGrid(raster, look, true);

	const inset = overview && !contains(boundsOf(frame), scene.journey.motions.bounds) && overviewSize(size);
	if (inset) {
		const left = size.width - inset.width - 3;
		const [column, row] = blockOf(frame, ...scene.rope[0].at);
		const hidesHead =
			(column + 1) * pixels > left &&
			column < frame.width &&
			row >= 0 &&
			(row * pixels) / 2 < inset.height + 2;
		paste(grid, overviewGrid(scene, boundsOf(frame), inset, look), hidesHead ? 1 : left, 0);
	}
	return grid;
}
