// Where the player's camera goes.
import {describe, expect, test} from 'vitest';
import {isInView} from '../../source/board/camera.js';
import {drawnBounds, focusCells, sceneOf} from '../../source/board/scene.js';
import {boundsOf} from '../../source/common/geometry.js';
import {reduce} from '../../source/player/model/reducer.js';
import {isAnimating, sceneOptionsOf} from '../../source/player/model/state.js';
import {boardStyleOf, shownCamera, viewSizeOf} from '../../source/player/model/view.js';
import {ascii, withPixels} from '../board/support.js';
import {press, stateFor, wait} from './support.js';

const screen = {width: 120, height: 36};
const generated = (options = {}) => stateFor({input: 'generated', screen, ...options});
const columnsPerCell = ({camera}) => Math.round(100 / camera.scale) / 100;
const sceneIn = (state) => sceneOf(sceneOptionsOf(state));
const shows = (state, bounds) => isInView(state.camera, viewSizeOf(state), bounds);

test.each([
	['small', screen, 10],
	['demo', screen, 4],
	['demo', {width: 80, height: 24}, 2],
	['demo', {width: 200, height: 60}, 8],
	['generated', screen, 2],
	['generated', {width: 200, height: 60}, 4],
])('%s on a screen of %o starts at %i columns to a cell', (input, size, columns) => {
	expect(columnsPerCell(stateFor({input, screen: size}))).toBe(columns);
});

test.each([50, 1000])('a rope of %i knots stays wholly in view', (knots) => {
	let state = generated({knots});
	for (let tenth = 0; tenth < 10; tenth++) {
		state = press(state, 'pagedown');
		expect(shows(state, boundsOf(sceneIn(state).rope.map(({cell}) => cell)))).toBe(true);
	}
});

test('i zooms in to large cells, and o out to braille', () => {
	const levels = (key) =>
		[1, 2, 3, 4].map((count) => press(generated(), new Array(count).fill(key).join(' ')));
	expect(levels('i').map(columnsPerCell)).toEqual([4, 6, 8, 12]);
	expect(levels('o').map(({camera}) => camera.scale)).toEqual([1, 2, 3, 4]);
});

describe('comparing', () => {
	const atDifference = () => press(generated({compare: 'previous-cell'}), 'n');

	test('the first difference fills the view, whether it is found or the player opens on it', () => {
		for (const state of [atDifference(), generated({compare: 'previous-cell', at: atDifference().step})]) {
			const {knot, otherCell, leaderBefore} = sceneIn(state).difference;
			expect(columnsPerCell(state)).toBeGreaterThanOrEqual(10);
			expect(shows(state, boundsOf([knot.cell, otherCell, leaderBefore]))).toBe(true);
		}
	});

	test.each([
		['characters', {}],
		['pixels', {appearance: withPixels}],
	])('in %s, the knots that matter stay in view when the boards get smaller', (_name, options) => {
		const boardOf = (state, height) =>
			reduce(state, {type: 'layout', name: 'board', area: {left: 0, top: 2, width: 39, height}});
		const before = boardOf(press(generated(options), 'x enter'), 11);
		const state = boardOf(before, 6);
		expect(shows(state, boundsOf(focusCells(sceneIn(state))))).toBe(true);
	});

	test('a later step shows the whole of both ropes', () => {
		const state = generated({compare: 'previous-cell', at: 3000});
		expect(shows(state, boundsOf([...state.journey.knotsAt(3000), ...state.compared.knotsAt(3000)]))).toBe(
			true,
		);
	});

	test('stepping back from the first difference keeps the zoom, and playing on does not', () => {
		expect(press(atDifference(), 'left').camera.scale).toBe(atDifference().camera.scale);
		expect(columnsPerCell(press(atDifference(), 'space'))).toBe(2);
	});
});

describe('the end', () => {
	const ended = (keys) => wait(press(generated({speed: 1e6}), keys), 1);

	test('the camera pulls back by degrees', () => {
		const scales = [0, 0.5, 2].map((seconds) => shownCamera(wait(ended('space'), seconds)).scale);
		expect(scales[0]).toBeLessThan(scales[1]);
		expect(scales[1]).toBeLessThan(scales[2]);
	});

	test.each(['space', 'end', 'i end', 'h space'])('"%s" ends still, on the whole map', (keys) => {
		const state = wait(ended(keys), 2);
		expect([state.cameraMode, isAnimating(state)]).toEqual(['fit', false]);
		expect(shows(state, drawnBounds(state))).toBe(true);
	});

	test.each(['left', 'space', 'shift+tab', 'pageup'])('%s then follows the rope again', (key) => {
		const state = press(wait(ended('end'), 2), key);
		expect([state.cameraMode, columnsPerCell(state)]).toEqual(['follow', 2]);
	});
});

describe('styles', () => {
	const stylesSeen = (state) => ['b', 'b b', 'b b b'].map((keys) => boardStyleOf(press(state, keys)));

	test('b cycles through the styles that the terminal has', () => {
		expect(stylesSeen(generated({appearance: withPixels}))).toEqual(['characters', 'plain', 'pixels']);
		expect(stylesSeen(generated())).toEqual(['plain', 'characters', 'plain']);
		expect(stylesSeen(generated({appearance: ascii}))).toEqual(['plain', 'plain', 'plain']);
	});

	test('the plain board has one character to a cell, however close the camera was', () => {
		expect(columnsPerCell(press(generated(), 'i i i b'))).toBe(1);
	});

	test('a zoom is animated in pixels, and immediate in characters', () => {
		const before = generated({appearance: withPixels});
		const zoomed = press(before, 'i');
		const {scale} = shownCamera(wait(zoomed, 0.1));
		expect(scale).toBeLessThan(before.camera.scale);
		expect(scale).toBeGreaterThan(zoomed.camera.scale);
		expect(isAnimating(wait(zoomed, 1))).toBe(false);
		expect(isAnimating(press(generated(), 'i'))).toBe(false);
	});
});
