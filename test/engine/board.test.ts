import fc from 'fast-check';
import {expect, test} from 'vitest';
import {fitted, frameOf, sees, terminalLens, track} from '../../source/board/camera.js';
import {Look} from '../../source/board/look.js';
import {paint} from '../../source/board/palette.js';
import {rasterise} from '../../source/board/raster.js';
import {sceneAt} from '../../source/board/scene.js';
import {viewportGrid} from '../../source/board/viewport.js';
import {boundsAt, union} from '../../source/common/geometry.js';
import {gridLines} from '../../source/common/grid.js';
import {wrongRules} from '../../source/mistakes/catalogue.js';
import {Motions} from '../../source/motions/motions.js';
import {Timeline} from '../../source/rope/timeline.js';
import {anyMotions, history} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';

const anyCell = fc.tuple(fc.integer({min: -300, max: 300}), fc.integer({min: -300, max: 300}));
const anyLens = fc
	.record({width: fc.integer({min: 10, max: 300}), height: fc.integer({min: 2, max: 90})})
	.map(terminalLens);
const anyScale = fc.constantFrom(0.5, 1, 2, 3, 8, 48);

test('a block is painted exactly when the tail has visited one of its cells, at any scale', () => {
	fc.assert(
		fc.property(anyMotions(120), anyScale, anyCell, fc.nat(), (list, scale, centre, seek) => {
			const ropes = history(list, 3);
			const step = seek % ropes.length;
			const frame = frameOf({centre, scale}, {width: 300, height: 200});
			const expected = new Uint8Array(frame.width * frame.height);
			for (const [, , [x, y]] of ropes.slice(0, step + 1)) {
				const [column, row] = [
					Math.floor(x / frame.scale) - frame.left,
					frame.top - Math.floor(y / frame.scale),
				];
				if (column >= 0 && column < frame.width && row >= 0 && row < frame.height)
					expected[row * frame.width + column] = 1;
			}
			const {paints} = rasterise({journey: new Timeline(Motions.of(list), 3), step, rope: []}, frame);
			return paints.every((value, index) => Number(value !== paint.floor) === expected[index]);
		}),
	);
});

test('a following camera never loses the head, however far it jumps', () => {
	fc.assert(
		fc.property(
			anyCell,
			anyCell,
			anyScale,
			anyLens,
			fc.constantFrom(undefined, 0, 0.016),
			(centre, head, scale, lens, seconds) =>
				sees(track({centre, scale}, head, lens, seconds), lens, boundsAt(head)),
		),
		{numRuns: 2000},
	);
});

test('the camera rests while the head is in the middle, and glides when it nears an edge', () => {
	const [camera, lens] = [{centre: [0, 0], scale: 0.5}, terminalLens({width: 80, height: 20})];
	expect(track(camera, [9, -4], lens, 0.016)).toBe(camera);
	const [x] = track(camera, [15, 0], lens, 0.016).centre;
	expect(x).toBeGreaterThan(0);
	expect(x).toBeLessThan(1);
	expect(track(camera, [15, 0], lens, 5).centre).toEqual([5, 0]);
});

test('a fitted camera sees all of its bounds', () => {
	fc.assert(
		fc.property(anyCell, anyCell, anyLens, (a, b, lens) => {
			const bounds = union(boundsAt(a), boundsAt(b));
			return sees(fitted(bounds, lens), lens, bounds);
		}),
		{numRuns: 2000},
	);
});

function picture(text, knots, camera, size, ascii) {
	const journey = new Timeline(motionsOf(text), knots);
	const grid = viewportGrid(
		sceneAt(journey, journey.motions.steps),
		camera,
		size,
		new Look({colour: 0, ascii}),
		false,
	);
	return gridLines(grid).map((line) => line.trimEnd());
}

test('the plain board', () => {
	expect(
		picture(exampleText('small'), 2, {centre: [2.5, 2], scale: 0.5}, {width: 12, height: 5}, true),
	).toEqual(['. . # # . .', '. . . # # .', '. T H # # .', '. . . . # .', 's # # # . .']);
});

test('a long rope is marked like a ruler', () => {
	expect(picture('L 17', 18, {centre: [-8.5, 0], scale: 0.5}, {width: 36, height: 1}, true)).toEqual([
		'H 1 2 3 4 5 6 7 8 9 10o o o o 15o T',
	]);
});

test.each([0, 3])('zoomed out at colour level %i, what differs has a glyph of its own', (colour) => {
	const motions = motionsOf(exampleText('larger'));
	const scene = sceneAt(new Timeline(motions, 10), 55, new Timeline(motions, 10, wrongRules[0]));
	const text = gridLines(
		viewportGrid(
			scene,
			{centre: [0, 0], scale: 1},
			{width: 40, height: 20},
			new Look({colour, ascii: false}),
			false,
		),
	).join();
	expect([text.includes('×'), text.includes('*')]).toEqual([true, true]);
});

test('zoomed out with no colour, the rope is still told from the trail', () => {
	expect(picture('R 20', 5, {centre: [10.5, 0], scale: 2}, {width: 11, height: 1}, false)).toEqual([
		's▀▀▀▀▀▀▀ooH',
	]);
});
