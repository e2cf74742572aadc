/** The layout of a picture: a board or two, under their names, with a title above and a caption below. */
import {draw} from '../board/draw.js';
import {type Drawing, letter} from '../board/drawing.js';
import {paint} from '../board/palette.js';
import type {Projection} from '../board/projection.js';
import {comparedScene, type Scene} from '../board/scene.js';
import {clamp, type Size} from '../common/geometry.js';
import {plural, truncate} from '../common/text.js';
import {comparisonLines, legendLines, titleOf} from '../rope/comparison.js';
import {visitedText} from '../rope/journey.js';
import {standard} from '../rope/rule.js';

export type Layout = {
	title: string | undefined;
	panes: number;
	/** The size of the lettering, and the room around it. */
	size: number;
	margin: number;
	/** The heights of one line, and of all that is above and below the boards. */
	line: number;
	above: number;
	below: number;
};

/** The lettering is as large as lets the longest line fit, which in a comparison has 58 letters. */
export function layoutFor({width, height}: Size, panes: number, title: string | undefined): Layout {
	const size = clamp(Math.floor(Math.min(width / (panes > 1 ? 360 : 250), height / 200)), 1, 3);
	const [margin, line] = [size * 5, size * 12];
	// A very small picture has no room to say why the ropes part.
	const captions = panes > 1 && height >= line * 14 ? 4 : 1;
	return {
		title,
		panes,
		size,
		margin,
		line,
		above: margin + line * (title ? 2.5 : 1),
		below: margin + line * captions,
	};
}

/** The room for each board in a picture of some size. */
export const paneOf = ({width, height}: Size, {panes, margin, above, below}: Layout): Size => ({
	width: Math.floor(width / panes) - margin * 2,
	height: Math.max(1, height - above - below),
});

/** The size of a picture whose boards have some size. */
export const sizeAround = ({width, height}: Size, {panes, margin, above, below}: Layout): Size => ({
	width: (width + margin * 2) * panes,
	height: height + above + below,
});

export function poster(scene: Scene, view: Projection, {width, height}: Size, layout: Layout): Drawing {
	const {title, panes, size: usual, margin, line, above, below} = layout;
	const {journey, compared, step} = scene;
	const parts: Drawing['parts'] = [];
	const drawing: Drawing = {width, height, parts, shapes: [], labels: []};
	/** Writes from the left of some room, or up to its right, and smaller or shorter if it must. Returns the width. */
	const write = (
		words: string,
		left: number,
		top: number,
		room: number,
		value: number,
		{size = usual, right = false} = {},
	): number => {
		const fitting = clamp(Math.floor(room / letter.width / words.length), 1, size);
		const letters = Math.floor(room / letter.width / fitting);
		if (letters < Math.min(words.length, 6)) return 0;
		const text = truncate(words, letters);
		const length = [...text].length * letter.width * fitting;
		drawing.labels.push({
			text,
			centre: [left + (right ? room - length / 2 : length / 2), top + line / 2],
			size: fitting,
			paint: value,
		});
		return length;
	};

	if (title) write(title, margin, margin, width - margin * 2, paint.text, {size: usual + 1});
	const share = Math.floor(width / panes);
	for (const [pane, each] of (compared ? [scene, comparedScene(scene, compared)] : [scene]).entries()) {
		const [left, room] = [pane * share + margin, share - margin * 2];
		parts.push({corner: [left + ((room - view.width) >> 1), above], drawing: draw(each, view, true)});
		if (pane > 0)
			drawing.shapes.push({
				kind: 'box',
				corner: [share, above - line],
				width: 1,
				height: view.height + line,
				paint: paint.dot,
			});
		const wrong = each.journey.source !== standard;
		const name = compared
			? titleOf(each.journey)
			: `${plural(journey.knots, 'knot')}${wrong ? `, wrong rule ${journey.source.id}` : ''}`;
		const used = write(name, left, above - line - margin / 2, room, wrong ? paint.differs : paint.text);
		// Side by side, the counts go under the boards, where they have room.
		const [from, top] = compared
			? [left + (pane === 0 ? room * 0.57 : 0), height - below + margin / 2]
			: [left + used + margin, above - line - margin / 2];
		write(visitedText(each.journey, each.trailStep), from, top, left + room - from, paint.accent, {
			right: true,
		});
	}

	const top = height - below + margin / 2;
	write(
		`step ${step}/${journey.motions.steps}`,
		margin,
		top,
		compared ? (share - margin * 2) * 0.57 : width - margin * 2,
		paint.faint,
	);
	if (compared && below > line * 2) {
		const lines = scene.showMoves
			? comparisonLines(journey, compared, scene)
			: legendLines(compared, 'Pink', 'Grey');
		const room = width - margin * 2;
		const size = clamp(
			Math.floor(room / letter.width / Math.max(...lines.map(({length}) => length))),
			1,
			usual,
		);
		for (const [row, text] of lines.entries())
			write(text, margin, top + line * (row + 1), room, scene.showMoves ? paint.text : paint.faint, {size});
	}
	return drawing;
}
