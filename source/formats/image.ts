/** A picture of one step, as PNG or SVG. */
import {paletteFor, type Rgb, themes} from '../board/palette.js';
import {boardShapes} from '../board/pixels/board.js';
import {loadRenderer} from '../board/pixels/load.js';
import type {Drawing} from '../board/pixels/shapes.js';
import {type PixelView, type Region, regionOf, viewOfRegion} from '../board/pixels/view.js';
import {drawnBounds, focusCells, type Scene, type SceneOptions, sceneOf} from '../board/scene.js';
import {UserError} from '../common/errors.js';
import {boundsOf, type Point, type Size, sizeOf, union} from '../common/geometry.js';
import {withCommas} from '../common/text.js';
import type {Work} from '../common/work.js';
import type {Comparison} from '../rope/comparison.js';
import {knownKnots} from '../rope/journey.js';
import {standard} from '../rope/rule.js';
import {findFirstDifference} from '../rope/search.js';
import {
	boardCount,
	boardSizeIn,
	type Captions,
	captionedDrawing,
	layoutFor,
	onBackground,
	sentencesFor,
	sizeAround,
} from './layout.js';
import {summaryLine} from './map-text.js';
import {toSvg} from './svg.js';

export type ImageOptions = {
	format: 'png' | 'svg';
	scene: SceneOptions;
	/** What to show: the whole map, the rope at this step, or a rectangle of cells. */
	region: 'map' | 'rope' | Region;
	/** The picture's size, and the pixels in a cell. Either is chosen to suit the region if it is not given. */
	size?: Size;
	scale?: number;
	background?: Rgb;
	title?: string;
	/** The input's name, for the description in an SVG. */
	name?: string;
};

const maxSide = 8192;

/** Refuses a picture that is too large, and otherwise returns its size. */
function checkedSize({width, height}: Size): Size {
	if (Math.max(width, height) <= maxSide) return {width, height};
	throw new UserError(
		`the picture would be ${withCommas(width)} by ${withCommas(height)} pixels, past the limit of ${withCommas(maxSide)} a side; lower --scale or leave it out`,
	);
}

const scaled = ({width, height}: Size, cellSize: number): Size => ({
	width: Math.ceil(width * cellSize),
	height: Math.ceil(height * cellSize),
});

/** With more knots than this, only those around a difference are shown. */
const mostKnotsAtDifference = 12;
const leastCellsAroundRope = 5;

/** Some cells, with a margin for captions. */
export function regionAround(cells: Point[]): Region {
	const {centre, width, height} = regionOf(boundsOf(cells), 0.6);
	return {
		centre,
		width: Math.max(width, leastCellsAroundRope),
		height: Math.max(height, leastCellsAroundRope),
	};
}

/** Both ropes, and the cells that explain their step. */
function ropeRegion(scene: Scene): Region {
	const {journey, compared, step, difference} = scene;
	if (difference && journey.knots > mostKnotsAtDifference) return regionAround(focusCells(scene));
	const ropes = [journey, compared ?? journey].flatMap((each) => knownKnots(each.knotsAt(step)));
	return regionAround([...ropes, ...(scene.showMoves ? focusCells(scene) : [])]);
}

/** With a scale, it is exactly the board. Without, it has a margin. */
function mapRegion(scene: Scene, isExact: boolean): Region {
	const bounds = union(scene.journey.motions.bounds, drawnBounds(scene));
	const {width, height} = sizeOf(bounds);
	return regionOf(bounds, isExact ? 0 : Math.ceil(Math.max(width, height) / 40));
}

/** A cell is a whole number of pixels, or a pixel a whole number of cells, so that all cells look alike. */
function usualCellSize({width, height}: Region, boards: number): number {
	const fitting = (boards > 1 ? 980 : 1400) / Math.max(width, height);
	return fitting >= 1 ? Math.min(64, Math.floor(fitting)) : 1 / Math.ceil(1 / fitting);
}

const usualRopeSizes = {alone: {width: 960, height: 720}, compared: {width: 1280, height: 720}};
/** A picture is wide enough for its captions, however small the board. */
const leastCaptionedWidth = 720;

function imageDrawing(scene: Scene, captions: Captions, options: ImageOptions): Drawing {
	const {scale} = options;
	const boards = boardCount(captions);
	let {region, size} = options;
	const isBare = region === 'map' && boards === 1 && !captions.title && scene.journey.source === standard;
	if (region === 'rope' && !scale) size ??= scene.compared ? usualRopeSizes.compared : usualRopeSizes.alone;
	if (region === 'rope') region = ropeRegion(scene);
	if (region === 'map') region = mapRegion(scene, scale !== undefined);

	const cellSize = scale ?? (size ? undefined : usualCellSize(region, boards));
	const viewIn = (room: Size): PixelView => {
		const fitted = viewOfRegion(region, room);
		return {...fitted, cellSize: cellSize ?? fitted.cellSize, exact: scale !== undefined};
	};
	const boardSize = scaled(region, cellSize ?? 1);
	if (isBare) {
		size = checkedSize(size ?? boardSize);
		return onBackground(size, boardShapes(scene, viewIn(size)));
	}

	const width = Math.max(leastCaptionedWidth, boardSize.width * boards);
	const layout = layoutFor(size ?? {width, height: Math.max(width, boardSize.height)}, captions);
	size ??= sizeAround({width: Math.ceil(width / boards), height: boardSize.height}, layout);
	return captionedDrawing(scene, viewIn(boardSizeIn(checkedSize(size), layout)), size, layout);
}

/** Works out the ropes up to a step, and for two of them where they first differ. */
export function* prepareRopes({journey, compared}: SceneOptions, step: number): Work<Comparison | undefined> {
	yield* journey.prepare(step);
	if (!compared) return undefined;
	yield* compared.prepare(step);
	return {journey, compared, firstDifference: yield* findFirstDifference(journey, compared)};
}

/** Yields the fraction done, and returns the file's contents and the picture's size. */
export async function* makeImage(options: ImageOptions): AsyncGenerator<number, Size & {bytes: Uint8Array}> {
	const {format, scene: sceneOptions, region, size, scale, title, name} = options;
	const {journey, step} = sceneOptions;
	// These two can fail before the long work. A wrong rule may still add a little to the map's size.
	if (region === 'map' && scale && !size) checkedSize(scaled(sizeOf(journey.motions.bounds), scale));
	const renderer = format === 'png' ? await loadRenderer() : undefined;

	const comparison = yield* prepareRopes(sceneOptions, step);
	const sentences = sentencesFor(comparison, sceneOptions);
	// Arrows for the moves explain a difference between two ropes.
	const showMoves = sceneOptions.showMoves ?? sceneOf(sceneOptions).rope.some(({differs}) => differs);
	const drawing = imageDrawing(
		sceneOf({...sceneOptions, showMoves}),
		{title, comparison, sentences, showsStepBefore: comparison && region === 'rope' && step > 0},
		options,
	);
	const palette = paletteFor(options.background ?? themes.dark);
	const description = title ?? (name ? `${name}: ` : '') + summaryLine(journey, step);
	const bytes = renderer
		? await renderer.toPng(drawing, palette)
		: Buffer.from(toSvg(drawing, palette, description));
	return {width: drawing.width, height: drawing.height, bytes};
}
