import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {bitmapOf} from '../../source/board/bitmap.js';
import {fitted, sees, track} from '../../source/board/camera.js';
import {draw} from '../../source/board/draw.js';
import {glyphOf, plainLetters} from '../../source/board/font.js';
import {overviewGrid, overviewOf} from '../../source/board/overview.js';
import {paint, paletteFor} from '../../source/board/palette.js';
import {cellsAt, project, terminalViewSize} from '../../source/board/projection.js';
import {middleOf} from '../../source/board/rope-layer.js';
import {comparedScene, mapScene, sceneOf} from '../../source/board/scene.js';
import {tilesOf} from '../../source/board/tiles.js';
import {viewportGrid} from '../../source/board/viewport.js';
import {boundsAt, contains, union} from '../../source/common/geometry.js';
import {gridLines} from '../../source/common/grid.js';
import {Motions} from '../../source/motions/motions.js';
import {Timeline} from '../../source/rope/timeline.js';
import {Visits} from '../../source/rope/visits.js';
import {plainAppearance, ropeUnder} from '../player/support.js';
import {anyMotions, history} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';

const anyCell = fc.tuple(fc.integer({min: -300, max: 300}), fc.integer({min: -300, max: 300}));
const anyMedium = fc.constantFrom(
	...['blocks', 'braille', 'kitty'].map(
		(graphics) =>
			new Appearance({colour: 3, ascii: false, graphics, character: {width: 9, height: 19}}).resolution,
	),
);
const anyLens = fc
	.tuple(
		fc.record({width: fc.integer({min: 24, max: 300}), height: fc.integer({min: 12, max: 90})}),
		anyMedium,
	)
	.map(([size, resolution]) => terminalViewSize(size, resolution));
const anyScale = fc.constantFrom(1 / 8, 1 / 6, 0.5, 1, 2, 3, 8, 48);

test('a block is painted exactly when the tail has visited one of its cells, at any scale', () => {
	fc.assert(
		fc.property(anyMotions(120), anyScale, anyCell, fc.nat(), (list, scale, centre, seek) => {
			const ropes = history(list, 3);
			const step = seek % ropes.length;
			const view = project({centre, scale}, {width: 300, height: 200, closest: 8});
			const {width, height, first, paints} = tilesOf(mapScene(new Timeline(Motions.of(list), 3), step), view);
			const expected = new Uint8Array(width * height);
			for (const [, , [x, y]] of ropes.slice(0, step + 1)) {
				const [column, row] = [Math.floor(x / view.cells) - first[0], first[1] - Math.floor(y / view.cells)];
				if (column >= 0 && column < width && row >= 0 && row < height) expected[row * width + column] = 1;
			}
			return paints.every((value, index) => Number(value !== paint.floor) === expected[index]);
		}),
	);
});

test('the character that shows a cell is turned back into that cell, in every medium', () => {
	fc.assert(
		fc.property(anyCell, anyCell, anyScale, anyLens, (centre, cell, scale, viewSize) => {
			const view = project({centre, scale}, viewSize);
			const [x, y] = middleOf(view, cell);
			return contains(
				cellsAt(view, [Math.floor(x / view.dots.width), Math.floor(y / view.dots.height)]),
				boundsAt(cell),
			);
		}),
		{numRuns: 2000},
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
			(centre, head, scale, viewSize, seconds) =>
				sees(track({centre, scale}, head, boundsAt(head), viewSize, seconds), viewSize, boundsAt(head)),
		),
		{numRuns: 2000},
	);
});

test('the camera rests while the head is in the middle, and eases when it nears an edge', () => {
	const [camera, viewSize] = [
		{centre: [0, 0], scale: 0.5},
		terminalViewSize({width: 80, height: 20}, plainAppearance.resolution),
	];
	const after = (head, seconds) => track(camera, head, boundsAt(head), viewSize, seconds);
	expect(after([9, -4], 0.016)).toBe(camera);
	expect(after([15, 0], 0.016).centre[0]).toBeCloseTo(0.43);
	expect(after([15, 0], 5).centre).toEqual([5, 0]);
});

test('a fitted camera sees all of its bounds', () => {
	const near = fc.tuple(fc.nat(12), fc.nat(12));
	fc.assert(
		fc.property(fc.oneof(fc.tuple(anyCell, anyCell), fc.tuple(near, near)), anyLens, ([a, b], viewSize) => {
			const bounds = union(boundsAt(a), boundsAt(b));
			return sees(fitted(bounds, viewSize), viewSize, bounds);
		}),
		{numRuns: 3000},
	);
});

const atEnd = (text, knots) =>
	sceneOf({journey: new Timeline(motionsOf(text), knots), step: motionsOf(text).steps});

function picture(scene, camera, size, appearance = new Appearance({colour: 0, ascii: true})) {
	return gridLines(
		viewportGrid(scene, project(camera, terminalViewSize(size, appearance.resolution)), size, appearance),
	).map((line) => line.trimEnd());
}

test('the plain board', () => {
	expect(
		picture(atEnd(exampleText('small'), 2), {centre: [2.5, 2], scale: 0.5}, {width: 12, height: 5}),
	).toEqual(['. . # # . .', '. . . # # .', '. T H # # .', '. . . . # .', 's # # # . .']);
});

test('a long rope is marked like a ruler', () => {
	expect(picture(atEnd('L 17', 18), {centre: [-8.5, 0], scale: 0.5}, {width: 36, height: 1})).toEqual([
		'H 1 2 3 4 5 6 7 8 9 10o o o o 15o T',
	]);
});

test('zoomed out, the trail is half blocks or braille, and the rope is still told from it', () => {
	const [scene, size] = [atEnd('R 20', 5), {width: 11, height: 1}];
	expect(
		picture(scene, {centre: [10.5, 0], scale: 2}, size, new Appearance({colour: 0, ascii: false})),
	).toEqual(['s▀▀▀▀▀▀▀ooH']);
	expect(
		picture(atEnd('R 10, U 1, R 10', 1), {centre: [10.5, 0.5], scale: 2}, size, plainAppearance),
	).toEqual(['s⠤⠤⠤⠤⠖⠒⠒⠒⠒H']);
});

test("only the compared rope's side is marked: what it alone has visited, and what it has missed", () => {
	const motions = motionsOf(exampleText('larger'));
	const sceneOptions = {
		journey: ropeUnder('standard', motions),
		compared: ropeUnder('previous-cell', motions),
		step: 96,
	};
	const view = project({centre: [0, 0], scale: 1}, {width: 60, height: 60, closest: 1});
	const counts = (scene) =>
		[paint.stray, paint.missed].map(
			(value) => tilesOf(scene, view).paints.filter((each) => each === value).length,
		);
	const [stray, missed] = counts(comparedScene(sceneOptions, sceneOptions.compared));
	expect([counts(sceneOf(sceneOptions)), stray - missed, missed > 0]).toEqual([[0, 0], 80 - 36, true]);
});

test('a rope of a thousand runs through its shades, and only the head has the first', () => {
	const view = project({centre: [50, 0], scale: 1}, {width: 120, height: 1, closest: 1});
	const shades = [...draw(atEnd('R 100', 1000), view).tiles.paints].filter((value) => value >= paint.knot);
	expect([new Set(shades).size, shades.filter((value) => value === paint.knot).length]).toEqual([14, 1]);
});

test('a pulled link is strong and straight, and a slack one is thin and sags', () => {
	const view = project({centre: [0, 0], scale: 1 / 40}, {width: 400, height: 400, closest: 40});
	const [taut, slack] = ['R 3', 'R 3, L 2'].map((text) =>
		draw(atEnd(text, 2), view).shapes.find(({kind}) => kind === 'line'),
	);
	const heights = ({points}) => new Set(points.map(([, y]) => y)).size;
	expect([heights(taut), heights(slack) > 1, taut.thickness > slack.thickness * 2]).toEqual([1, true, true]);
	expect(bitmapOf(draw(atEnd('R 3', 2), view)).paints).toContain(taut.paint);
});

test('the overview comes only once part of the trail is out of view, and its window stays within it', () => {
	const [size, journey] = [{width: 120, height: 30}, new Timeline(motionsOf(exampleText('generated')), 10)];
	const at = (step, centre) =>
		overviewOf(
			{journey, step},
			size,
			project({centre, scale: 0.5}, terminalViewSize(size, plainAppearance.resolution)),
			plainAppearance.resolution,
		);
	expect(at(20, [0, 0])).toBeUndefined();
	fc.assert(
		fc.property(anyCell, (centre) => {
			const overview = at(9000, centre);
			const grid = overviewGrid(sceneOf({journey, step: 9000}), overview, plainAppearance);
			expect(gridLines(grid).join('\n')).toMatch(/^╭─{20}╮\n(│.{20}│\n){10}╰─{20}╯$/);
		}),
		{numRuns: 40},
	);
});

test("visits are the model's arrivals, asked about in any order", () => {
	fc.assert(
		fc.property(
			anyMotions(4),
			fc.integer({min: 1, max: 3}),
			fc.array(fc.nat(), {minLength: 8}),
			(list, knots, seeks) => {
				const tails = history(list, knots).map((rope) => rope.at(-1));
				const visits = new Visits(new Timeline(Motions.of(list), knots));
				for (const step of seeks.map((seek) => seek % tails.length)) {
					const cell = String(tails[step]);
					const arrivals = [...tails.keys()].filter(
						(each) => String(tails[each]) === cell && String(tails[each - 1]) !== cell,
					);
					const index = visits.indexOf(tails[step]);
					expect([
						visits.mostAmong(index, index, step),
						visits.nextVisit(index, step, 1),
						visits.nextVisit(index, step, -1),
					]).toEqual([
						arrivals.filter((each) => each <= step).length,
						arrivals.find((each) => each > step),
						arrivals.findLast((each) => each < step),
					]);
				}
				expect(visits.indexOf([999, 0])).toBeUndefined();
			},
		),
	);
});

test('every paint has a colour, and every letter a shape of its own', () => {
	expect(paletteFor([0, 0, 0])).toHaveLength(paint.slack + 16);
	const letters = [
		...plainLetters(
			String.fromCharCode(...Array.from({length: 95}, (_, code) => code + 32)).replace('`', ''),
		),
	];
	expect(new Set(letters.map((letter) => String(glyphOf(letter)))).size).toBe(94);
	expect(Math.max(...glyphOf(',').map(([, y]) => y))).toBeGreaterThan(glyphOf('.')[0][1] + 1);
	expect(plainLetters('Café “縄” – 2×3')).toBe('Cafe "?" - 2x3');
});
