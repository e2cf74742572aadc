/** The layout of a picture: a title, one to three boards under their names, the step, and sentences about a comparison. */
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
import {comparedScene, type Scene, sceneOf} from '../board/scene.js';
import {type Area, clamp, type Point, type Size} from '../common/geometry.js';
import {escapeControls, plural} from '../common/text.js';
import {
	type Comparison,
	comparisonSentences,
	isIdentical,
	type LegendEntry,
	legendOf,
	titleOf,
} from '../rope/comparison.js';
import {trailOwner} from '../rope/explain.js';
import {answeredPart, type Instant, type Journey, visitedAt, visitedText} from '../rope/journey.js';
import {standard} from '../rope/rule.js';

/** The words around the boards. A comparison has two boards, or three if it `showsStepBefore`. */
export type Captions = {
	title?: string;
	comparison?: Comparison;
	showsStepBefore?: boolean;
	sentences: string[];
};

/** Lengths are in pixels. `above` and `below` are the heights of all that is above and below the boards. */
export type Layout = Captions & {
	textSize: number;
	margin: number;
	lineHeight: number;
	above: number;
	below: number;
};

type Line = {text: string; bold: boolean};

const titleScale = 1.4;
const smallestText = 8;
/** With the line that gives the step, that makes three. */
const mostSentenceLines = 2;

export const boardCount = ({comparison, showsStepBefore}: Captions): number =>
	comparison ? (showsStepBefore ? 3 : 2) : 1;

/** How two ropes compare at an instant. The first sentence is a heading. */
export const sentencesFor = (comparison: Comparison | undefined, instant: Instant): string[] =>
	comparison ? comparisonSentences(comparison, instant) : [];

/** The sentences as lines that fit in some room. Those that would take it past `mostLines` are left out. */
function sentenceLines(sentences: string[], letters: number, mostLines: number): Line[] {
	const lines: Line[] = [];
	for (const sentence of sentences) {
		const texts = wrapAnsi(escapeControls(sentence), Math.floor(letters), {hard: true}).split('\n');
		if (lines.length + texts.length > mostLines) break;
		const bold = lines.length === 0;
		lines.push(...texts.map((text) => ({text, bold})));
	}
	return lines;
}

/** The text grows with the picture. */
export function layoutFor({width, height}: Size, captions: Captions): Layout {
	const fittingSize = Math.min(width / (captions.comparison ? 66 : 42), height / 28);
	const textSize = Math.floor(clamp(fittingSize, smallestText, 40));
	const [margin, lineHeight] = [Math.round(textSize * 0.9), Math.round(textSize * 1.5)];
	const letters = (width - margin * 2) / textSize / letterWidth;
	const lines = sentenceLines(
		captions.sentences,
		letters,
		Math.min(mostSentenceLines, (height * 0.35) / lineHeight),
	);
	const above = margin + lineHeight + (captions.title ? Math.round(lineHeight * titleScale) : 0);
	const below = margin + lineHeight * (1 + lines.length);
	return {...captions, textSize, margin, lineHeight, above, below};
}

/** The room for each board in a picture of some size. */
export const boardSizeIn = ({width, height}: Size, {margin, above, below, ...captions}: Layout): Size => ({
	width: Math.max(1, Math.floor(width / boardCount(captions)) - margin * 2),
	height: Math.max(1, height - above - below),
});

/** The size of a picture whose boards have some size. */
export const sizeAround = ({width, height}: Size, {margin, above, below, ...captions}: Layout): Size => ({
	width: (width + margin * 2) * boardCount(captions),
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

/** The final count is named as the puzzle names it, if it is the answer to one of the parts. */
function countText(journey: Journey, step: number): string {
	const part = answeredPart(journey);
	const isAnswer = part !== undefined && step === journey.motions.steps;
	return isAnswer ? `Part ${part}: ${visitedAt(journey, step)}` : visitedText(journey, step);
}

/** A board's name and its count, on the line above it. */
function headingShapes({journey, compared, step, trailStep}: Scene, board: Area, layout: Layout): Shape[] {
	const {comparison, textSize: size, margin, lineHeight} = layout;
	const identical = comparison !== undefined && isIdentical(comparison);
	const isWrong = journey.source !== standard && !identical;
	const alone = knotsText(journey) + (isWrong ? `, wrong rule ${journey.source.id}` : '');
	const name = compared ? titleOf(journey, identical) : comparison ? `before, step ${step}` : alone;
	const count = countText(journey, trailStep);
	// A count is never cut short, which would show another number.
	const countRoom = textWidth(count, size) <= board.width / 2 ? textWidth(count, size) : 0;
	const y = board.top - (lineHeight + margin / 2) / 2;
	const nameStyle = {size, bold: true, paint: isWrong ? paint.wrong : paint.text};
	const countStyle = {size, paint: paint.accent, align: 'right'} as const;
	return [
		...fittedText(name, [board.left, y], board.width - countRoom - margin, nameStyle),
		...fittedText(count, [board.left + board.width, y], countRoom, countStyle),
	];
}

/** A legend that ends at a point. It is left out if it would be too small to read. */
function legendShapes(legend: LegendEntry[], [right, y]: Point, room: number, largest: number): Shape[] {
	// Each entry opens with room for its square.
	const texts = legend.map(({text}) => `    ${escapeControls(text)}`);
	const size = Math.min(largest, room / textWidth(texts.join(''), 1));
	if (size < smallestText) return [];
	return legend.flatMap(({cells}, index) => {
		const left = right - textWidth(texts.slice(index).join(''), size);
		const square = fill(boxPath(areaAround([left + size * 1.6, y], size * 0.85), size / 6), paint[cells]);
		return [square, ...textShapes(texts[index], [left, y], {size, paint: paint.faint})];
	});
}

/** The step and the legend, and under them the sentences if they have room. */
function footerShapes({journey, step}: Scene, {width, height}: Size, layout: Layout): Shape[] {
	const {comparison, textSize: size, margin, lineHeight, below} = layout;
	const room = width - margin * 2;
	const y = height - below + (lineHeight + margin / 2) / 2;
	const where = `${comparison ? `${knotsText(journey)}, ` : ''}step ${step}/${journey.motions.steps}`;
	const legend = comparison ? legendOf(comparison, step) : [];
	const lines = sentenceLines(layout.sentences, room / size / letterWidth, (below - margin) / lineHeight - 1);
	return [
		...fittedText(where, [margin, y], room, {size, paint: paint.faint}),
		...legendShapes(legend, [margin + room, y], room - textWidth(where, size), size * 0.85),
		...lines.flatMap(({text, bold}, row) =>
			textShapes(text, [margin, y + lineHeight * (row + 1)], {size, paint: paint.text, bold}),
		),
	];
}

/** Shapes on the floor's colour. */
export function onBackground({width, height}: Size, shapes: Shape[]): Drawing {
	return {width, height, shapes: [fill(boxPath({left: 0, top: 0, width, height}), paint.floor), ...shapes]};
}

/** `view` must have the size that `boardSizeIn` gives. */
export function captionedDrawing(scene: Scene, view: PixelView, size: Size, layout: Layout): Drawing {
	const {title, textSize, margin, lineHeight, above: top} = layout;
	const {width, height} = view;
	const scenes = scene.compared ? [scene, comparedScene(scene, scene.compared)] : [scene];
	if (layout.showsStepBefore) scenes.unshift(sceneOf({journey: scene.journey, step: scene.step - 1}));
	const shapes = scenes.flatMap((each, index): Shape[] => {
		const area = {left: margin + index * (width + margin * 2), top, width, height};
		const border = boxPath({left: area.left - 0.5, top: top - 0.5, width: width + 1, height: height + 1});
		const board: Shape = {kind: 'group', area, shapes: boardShapes(each, view)};
		return [board, stroke(border, paint.tint, 1), ...headingShapes(each, area, layout)];
	});
	if (title) {
		const y = (margin * 1.5 + lineHeight * titleScale) / 2;
		const style = {size: textSize * titleScale, paint: paint.text, bold: true};
		shapes.push(...fittedText(title, [margin, y], size.width - margin * 2, style));
	}
	return onBackground(size, [...shapes, ...footerShapes(scene, size, layout)]);
}
