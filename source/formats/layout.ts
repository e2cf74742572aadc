/** The layout of a picture: a title, one board or two under their names, the step, and sentences about a comparison. */
import wrapAnsi from 'wrap-ansi';
import {paint} from '../board/palette.js';
import {boardShapes} from '../board/pixels/board.js';
import {
	areaAround,
	boxPath,
	type Drawing,
	fill,
	letterWidth,
	type Shape,
	stroke,
	type TextStyle,
	textShapes,
	textWidth,
} from '../board/pixels/shapes.js';
import type {PixelView} from '../board/pixels/view.js';
import {comparedScene, type Scene} from '../board/scene.js';
import {type Area, clamp, type Point, type Size} from '../common/geometry.js';
import {escapeControls, plural} from '../common/text.js';
import {type Comparison, isIdentical, legendOf, titleOf} from '../rope/comparison.js';
import {trailOwner} from '../rope/explain.js';
import {type Journey, visitedText} from '../rope/journey.js';
import {standard} from '../rope/rule.js';

/** The words around the boards. A picture has two boards if it has a comparison. */
export type Captions = {title?: string; comparison?: Comparison; sentences: string[]};

/** Lengths in pixels. `above` and `below` are the heights of all that is above and below the boards. */
export type Layout = {
	boards: number;
	textSize: number;
	margin: number;
	lineHeight: number;
	sentenceLines: number;
	above: number;
	below: number;
};

const titleScale = 1.4;
const smallestText = 8;

function wrapped(sentence: string, room: number, textSize: number): string[] {
	return wrapAnsi(escapeControls(sentence), Math.floor(room / textSize / letterWidth), {hard: true}).split(
		'\n',
	);
}

/** The text grows with the picture. Sentences are left out if they would take over a third of it. */
export function layoutFor({width, height}: Size, {title, comparison, sentences}: Captions): Layout {
	const fittingSize = Math.min(width / (comparison ? 55 : 42), height / 28);
	const textSize = Math.floor(clamp(fittingSize, smallestText, 40));
	const [margin, lineHeight] = [Math.round(textSize * 0.9), Math.round(textSize * 1.5)];
	const lines = sentences.flatMap((sentence) => wrapped(sentence, width - margin * 2, textSize)).length;
	const sentenceLines = lines * lineHeight <= height / 3 ? lines : 0;
	return {
		boards: comparison ? 2 : 1,
		textSize,
		margin,
		lineHeight,
		sentenceLines,
		above: margin + lineHeight + (title ? Math.round(lineHeight * titleScale) : 0),
		below: margin + lineHeight * (1 + sentenceLines),
	};
}

/** The room for each board in a picture of some size. */
export const boardSizeIn = ({width, height}: Size, {boards, margin, above, below}: Layout): Size => ({
	width: Math.max(1, Math.floor(width / boards) - margin * 2),
	height: Math.max(1, height - above - below),
});

/** The size of a picture whose boards have some size. */
export const sizeAround = ({width, height}: Size, {boards, margin, above, below}: Layout): Size => ({
	width: (width + margin * 2) * boards,
	height: height + above + below,
});

/** Text that is made smaller, and then cut short, to fit in some room. */
function fittedText(text: string, place: Point, room: number, style: TextStyle): Shape[] {
	const safe = escapeControls(text);
	const size = clamp(room / textWidth(safe, 1), Math.max(smallestText, style.size * 0.6), style.size);
	const letters = Math.floor(room / size / letterWidth + 0.01);
	if (textWidth(safe, size) <= room + 0.01) return textShapes(safe, place, {...style, size});
	if (letters < 6) return [];
	const [start] = wrapAnsi(safe, letters - 1, {hard: true, wordWrap: false}).split('\n');
	return textShapes(`${start}…`, place, {...style, size});
}

function knotsText(journey: Journey): string {
	const isTail = journey.trailKnot === journey.knots - 1;
	return plural(journey.knots, 'knot') + (isTail ? '' : `, trail of ${trailOwner(journey)}`);
}

/** A board's name and its count, on the line above it. */
function headingShapes(
	{journey, trailStep}: Scene,
	board: Area,
	{comparison}: Captions,
	layout: Layout,
): Shape[] {
	const {textSize: size, margin, lineHeight} = layout;
	const isWrong = journey.source !== standard && !(comparison && isIdentical(comparison));
	const alone = knotsText(journey) + (isWrong ? `, wrong rule ${journey.source.id}` : '');
	const name = comparison ? titleOf(journey, isIdentical(comparison)) : alone;
	const count = visitedText(journey, trailStep);
	const countRoom = Math.min(textWidth(count, size), board.width * 0.45);
	const y = board.top - (lineHeight + margin / 2) / 2;
	const nameStyle = {size, bold: true, paint: isWrong ? paint.wrong : paint.text};
	return [
		...fittedText(name, [board.left, y], board.width - countRoom - margin, nameStyle),
		...fittedText(count, [board.left + board.width, y], countRoom, {
			size,
			paint: paint.accent,
			align: 'right',
		}),
	];
}

/** The colours on the compared rope's board, ending at a point. They are left out if they would be too small to read. */
function legendShapes(
	comparison: Comparison,
	step: number,
	[right, y]: Point,
	room: number,
	layout: Layout,
): Shape[] {
	const entries = legendOf(comparison, step).map(({cells, text}) => ({cells, text: escapeControls(text)}));
	// An entry has two letters of room before its square, and two for the square.
	const widthOf = (text: string, size: number): number => textWidth(`    ${text}`, size);
	const unitWidth = entries.reduce((sum, {text}) => sum + widthOf(text, 1), 0);
	const size = Math.min(layout.textSize * 0.85, room / unitWidth);
	if (size < smallestText) return [];
	let x = right - unitWidth * size;
	return entries.flatMap(({cells, text}) => {
		const square = areaAround([x + size * 1.6, y], size * 0.85);
		x += widthOf(text, size);
		return [
			fill(boxPath(square, size / 6), paint[cells]),
			...textShapes(text, [x, y], {size, paint: paint.faint, align: 'right'}),
		];
	});
}

/** The step and the legend, and under them the sentences. The first sentence is a heading. */
function footerShapes({journey, step}: Scene, size: Size, captions: Captions, layout: Layout): Shape[] {
	const {comparison, sentences} = captions;
	const {textSize, margin, lineHeight, below, sentenceLines} = layout;
	const room = size.width - margin * 2;
	const y = size.height - below + (lineHeight + margin / 2) / 2;
	const where = `${comparison ? `${knotsText(journey)}, ` : ''}step ${step}/${journey.motions.steps}`;
	const legendRoom = room - textWidth(where, textSize);
	const lines = sentences.flatMap((sentence, index) =>
		wrapped(sentence, room, textSize).map((text) => ({text, bold: index === 0})),
	);
	return [
		...fittedText(where, [margin, y], room, {size: textSize, paint: paint.faint}),
		...(comparison ? legendShapes(comparison, step, [margin + room, y], legendRoom, layout) : []),
		...(lines.length <= sentenceLines ? lines : []).flatMap(({text, bold}, row) =>
			textShapes(text, [margin, y + lineHeight * (row + 1)], {size: textSize, paint: paint.text, bold}),
		),
	];
}

const backgroundOf = ({width, height}: Size): Shape =>
	fill(boxPath({left: 0, top: 0, width, height}), paint.floor);

/** A picture of the board and nothing else. */
export const bareDrawing = (scene: Scene, view: PixelView): Drawing => ({
	width: view.width,
	height: view.height,
	shapes: [backgroundOf(view), ...boardShapes(scene, view)],
});

/** `view` must have the size that `boardSizeIn` gives. */
export function captionedDrawing(
	scene: Scene,
	view: PixelView,
	size: Size,
	captions: Captions,
	layout: Layout,
): Drawing {
	const {textSize, margin, lineHeight, above} = layout;
	const shapes = [backgroundOf(size)];
	if (captions.title) {
		const style = {size: textSize * titleScale, paint: paint.text, bold: true};
		const y = (margin + lineHeight * titleScale) / 2 + margin / 4;
		shapes.push(...fittedText(captions.title, [margin, y], size.width - margin * 2, style));
	}
	const scenes = scene.compared ? [scene, comparedScene(scene, scene.compared)] : [scene];
	for (const [index, each] of scenes.entries()) {
		const area = {
			left: margin + index * (view.width + margin * 2),
			top: above,
			width: view.width,
			height: view.height,
		};
		const border = {
			left: area.left - 0.5,
			top: area.top - 0.5,
			width: area.width + 1,
			height: area.height + 1,
		};
		shapes.push(
			{kind: 'group', area, shapes: boardShapes(each, view)},
			stroke(boxPath(border), paint.window, 1),
			...headingShapes(each, area, captions, layout),
		);
	}
	shapes.push(...footerShapes(scene, size, captions, layout));
	return {width: size.width, height: size.height, shapes};
}
