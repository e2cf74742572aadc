import fc from 'fast-check';
import {expect, test} from 'vitest';
import {fitBounds, followKnot, frameCells, isInView} from '../../source/board/camera.js';
import {terminalViewSize} from '../../source/board/projection.js';
import {boundsAt, boundsOf} from '../../source/common/geometry.js';
import {anyCell, anyScale, anyViewSize, colourless, gridOf, sceneAfter, withPixels} from './support.js';

const viewOf = (width, height) => terminalViewSize({width, height}, colourless.resolution);

test('a following camera never loses the head, however far it jumps', () => {
	const anySeconds = fc.constantFrom(undefined, 0, 0.016);
	fc.assert(
		fc.property(
			anyCell,
			anyCell,
			anyScale,
			anyViewSize,
			anySeconds,
			(centre, head, scale, viewSize, seconds) => {
				const camera = followKnot({centre, scale}, head, boundsAt(head), viewSize, seconds);
				return isInView(camera, viewSize, boundsAt(head));
			},
		),
		{numRuns: 2000},
	);
});

test('the camera is still while the head is in the middle, and eases when it nears an edge', () => {
	const camera = {centre: [0, 0], scale: 0.5};
	const after = (head, seconds) => followKnot(camera, head, boundsAt(head), viewOf(80, 20), seconds);
	expect(after([9, -4], 0.016)).toBe(camera);
	expect(after([15, 0], 0.016).centre[0]).toBeCloseTo(0.43);
	expect(after([15, 0], 5).centre).toEqual([5, 0]);
});

test('the camera leans towards a rope that is too long for the view', () => {
	const rope = {left: 0, right: 0, bottom: 0, top: 30};
	expect(followKnot({centre: [0, 0], scale: 0.5}, [0, 0], rope, viewOf(80, 20)).centre).toEqual([0, 5]);
});

test('fitted bounds and framed cells are wholly in view', () => {
	const near = fc.tuple(fc.nat(12), fc.nat(12));
	fc.assert(
		fc.property(
			fc.oneof(fc.tuple(anyCell, anyCell), fc.tuple(near, near)),
			anyViewSize,
			(cells, viewSize) => {
				const bounds = boundsOf(cells);
				const cameras = [fitBounds(bounds, viewSize), frameCells(cells, viewSize)];
				return cameras.every((camera) => isInView(camera, viewSize, bounds));
			},
		),
		{numRuns: 3000},
	);
});

test.each([
	[120, 31, 12],
	[39, 11, 4],
	[39, 8, 4],
])('four rows of cells fill a view of %i by %i, at %i columns to a cell', (width, height, columns) => {
	const cells = [
		[0, 0],
		[1, 3],
	];
	expect(frameCells(cells, viewOf(width, height))).toEqual({centre: [0.5, 1.5], scale: 1 / columns});
});

test('pixels get the camera unrounded', () => {
	const grid = gridOf(sceneAfter('R 1', 2), [0.123, 4.56], 0.4, [50, 10], withPixels);
	expect(grid.picture).toMatchObject({width: 450, height: 190, centre: [0.123, 4.56], cellSize: 22.5});
});
