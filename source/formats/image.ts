/** A picture of one step: the whole board, in a poster if there is anything to say about it. */
import {scaleToFit} from '../board/camera.js';
import {draw} from '../board/draw.js';
import type {Drawing} from '../board/drawing.js';
import {type Projection, projectAround} from '../board/projection.js';
import {drawnBounds, type SceneOptions, sceneOf} from '../board/scene.js';
import {UserError} from '../common/errors.js';
import {type Bounds, type Size, sizeOf, union} from '../common/geometry.js';
import {withCommas} from '../common/text.js';
import {standard} from '../rope/rule.js';
import {firstDifferentKnot} from '../rope/search.js';
import {layoutFor, poster, sizeAround} from './layout.js';

const maxSide = 8192;
const usualSide = 1400;
/** A poster is wide enough for its words, however small the board. */
const leastPosterWidth = 720;

function checked<Picture extends Size>(picture: Picture): Picture {
	const {width, height} = picture;
	if (Math.max(width, height) <= maxSide) return picture;
	throw new UserError(
		`the picture would be ${withCommas(width)} by ${withCommas(height)} pixels, past the limit of ${withCommas(maxSide)} a side; lower --scale or leave it out`,
	);
}

function withMargin({left, right, bottom, top}: Bounds): Bounds {
	const margin = Math.ceil(Math.max(right - left, top - bottom, 1) / 40);
	return {left: left - margin, right: right + margin, bottom: bottom - margin, top: top + margin};
}

/** With `pixelsPerCell` it is exactly the board; without, it gets a margin and a size that look good. */
export function stillView(board: Bounds, panes: number, pixelsPerCell?: number): Projection {
	if (pixelsPerCell) return checked(projectAround(board, 1 / pixelsPerCell));
	const bounds = withMargin(board);
	const side = panes > 1 ? usualSide * 0.7 : usualSide;
	return projectAround(bounds, scaleToFit(sizeOf(bounds), {width: side, height: side, closest: 64}));
}

export function still(sceneOptions: SceneOptions, {scale, title}: {scale?: number; title?: string}): Drawing {
	const {journey, compared, step} = sceneOptions;
	const panes = compared ? 2 : 1;
	const view = stillView(union(journey.motions.bounds, drawnBounds(sceneOptions)), panes, scale);
	const showMoves = compared && firstDifferentKnot(journey.knotsAt(step), compared.knotsAt(step)) >= 0;
	const scene = sceneOf({...sceneOptions, evenShades: true, showMoves});
	if (!compared && !title && journey.source === standard) return draw(scene, view, true);

	const width = Math.max(leastPosterWidth, view.width * panes);
	const layout = layoutFor({width, height: width}, panes, title);
	return poster(
		scene,
		view,
		checked(sizeAround({width: Math.ceil(width / panes), height: view.height}, layout)),
		layout,
	);
}
