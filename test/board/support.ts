import fc from 'fast-check';
import {Appearance} from '../../source/board/appearance.js';
import {terminalViewSize} from '../../source/board/projection.js';
import {sceneOf} from '../../source/board/scene.js';
import {viewportGrid} from '../../source/board/viewport.js';
import {gridLines} from '../../source/common/grid.js';
import {Timeline} from '../../source/rope/timeline.js';
import {motionsOf} from '../support/run.js';

export const coloured = new Appearance({colour: 3, ascii: false, graphics: 'braille'});
export const colourless = new Appearance({colour: 0, ascii: false, graphics: 'braille'});
export const ascii = new Appearance({colour: 0, ascii: true});

/** A terminal with graphics, whose pictures hold the view that they were asked for. */
export const withPixels = new Appearance({
	colour: 3,
	ascii: false,
	graphics: 'kitty',
	character: {width: 9, height: 19},
	drawPicture: (_scene, view) => ({...view, rgba: new Uint8Array()}),
});

/** The scene after the last of some motions. */
export function sceneAfter(text, knots, options = {}) {
	const motions = motionsOf(text);
	return sceneOf({journey: new Timeline(motions, knots), step: motions.steps, ...options});
}

export function gridOf(scene, centre, scale, [width, height], appearance = colourless) {
	const viewSize = terminalViewSize({width, height}, appearance.resolution);
	return viewportGrid(scene, {centre, scale}, viewSize, appearance);
}

const hasBackground = ({style}) => /\[(4|10)\d/.test(style);

/** A grid as text that starts on a new line. A space on a colour is shown as `█`, and an inverted `▄` as `▀`. */
export function textOf(grid) {
	const characters = grid.characters.map((character) => {
		if (character.style.includes('[7m')) return {glyph: '▀', style: ''};
		return {glyph: character.glyph === ' ' && hasBackground(character) ? '█' : character.glyph, style: ''};
	});
	return gridLines({...grid, characters})
		.map((line) => `\n${line.trimEnd()}`)
		.join('');
}

export const anyCell = fc.tuple(fc.integer({min: -300, max: 300}), fc.integer({min: -300, max: 300}));
export const anyScale = fc.constantFrom(1 / 8, 1 / 6, 1 / 4, 1 / 2, 1, 2, 3, 8, 48);

export const anyViewSize = fc
	.tuple(
		fc.record({width: fc.integer({min: 24, max: 300}), height: fc.integer({min: 12, max: 90})}),
		fc.constantFrom(ascii, coloured, withPixels),
	)
	.map(([size, {resolution}]) => terminalViewSize(size, resolution));
