import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {layoutOf} from '../../source/board/characters/cell-layout.js';
import {linkBetween} from '../../source/board/characters/links.js';
import {legendSamples} from '../../source/board/legend.js';
import {overviewGrid, overviewOf} from '../../source/board/overview.js';
import {paint} from '../../source/board/palette.js';
import {cellsAt, project, terminalViewSize} from '../../source/board/projection.js';
import {comparedScene, sceneOf} from '../../source/board/scene.js';
import {boundsAt} from '../../source/common/geometry.js';
import {Motions} from '../../source/motions/motions.js';
import {Timeline} from '../../source/rope/timeline.js';
import {visitsOf} from '../../source/rope/visits.js';
import {rules} from '../../source/rope/wrong-rules.js';
import {anyMotions} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';
import {anyCell, ascii, coloured, colourless, gridOf, sceneAfter, textOf} from './support.js';

const picture = (...view: Parameters<typeof gridOf>) => textOf(gridOf(...view));
const anyCloseScale = fc.integer({min: 1, max: 16}).map((rows) => 1 / (2 * rows));

describe('the rope', () => {
	test('with one row to a cell, it is a line of labelled blocks', () => {
		expect(picture(sceneAfter('R 5, U 3', 4), [3, 1.5], 1 / 2, [14, 4], coloured)).toMatchInlineSnapshot(`
			"
			· · · · · H█·
			· · · · · 1█·
			· · · 3█2█· ·
			s█████· · · ·"
		`);
	});

	test('with one row to a cell, knots move by whole cells', () => {
		const midMove = (progress) => sceneAfter('R 4', 3, {glide: {from: {step: 3}, progress, seconds: 0.05}});
		expect(picture(midMove(0.4), [2, 0], 1 / 2, [10, 1])).toBe('\ns 2 1 H ·');
		expect(picture(midMove(0.6), [2, 0], 1 / 2, [10, 1])).toBe('\ns # 2 1 H');
	});

	test('with two rows to a cell, lines join the knots', () => {
		expect(picture(sceneAfter('R 5, U 2', 4), [2.5, 1], 1 / 4, [24, 6], coloured)).toMatchInlineSnapshot(`
			"

			 ·   ·   ·   ·   ·  █H█
			                     │
			 ·   ·   ·  █3█─█2█─█1█

			█s█ ███ ███  ·   ·   ·"
		`);
		expect(
			picture(sceneAfter('R 3, U 1, L 1, U 1', 3), [1.5, 1], 1 / 4, [16, 6], coloured),
		).toMatchInlineSnapshot(`
			"

			 ·   ·  █H█  ·
			         │
			 ·   ·  █1█  ·
			       ╱
			█s█ █2█  ·   ·"
		`);
	});

	test('close up, knots are round, and show the way that they moved', () => {
		expect(
			picture(sceneAfter('R 2, U 2', 3, {showMoves: true}), [1, 1], 1 / 8, [24, 12], coloured),
		).toMatchInlineSnapshot(`
			"

			                 ▄███▄
			   ·       ·     █H█↑█
			                 ▀███▀
			                   │
			         ▄███▄   ▄███▄
			   ·     █2█↗█───█1█↗█
			         ▀███▀   ▀███▀

			 █████
			 ██s██     ·       ·
			 █████"
		`);
	});

	test('in the middle of a move, it is still whole', () => {
		const glide = {from: {step: 6}, progress: 0.55, seconds: 0.3};
		expect(
			picture(sceneAfter('R 5, U 2', 4, {glide}), [3, 1], 1 / 6, [36, 9], coloured),
		).toMatchInlineSnapshot(`
			"

			    ·     ·     ·     ·   ██H██   ·
			                            │
			                            │
			    ·     ·     ·     ·     │     ·
			                      ___██1██
			              ___██2██
			█ █████ ███3██  ·     ·     ·     ·
			"
		`);
	});

	test('without colour, knots are in brackets', () => {
		expect(picture(sceneAfter('R 5, U 1', 3), [2.5, 0.5], 1 / 4, [24, 4])).toMatchInlineSnapshot(`
			"

			 ·   ·   ·   ·   ·  (H)
			                   ╱
			 s   #   #  (2)─(1)  ·"
		`);
	});

	test("the plain board is the puzzle's own, on any terminal", () => {
		const scene = sceneAfter(exampleText('small'), 2);
		const expected = `
. . # # . .
. . . # # .
. T H # # .
. . . . # .
s # # # . .`;
		expect(picture(scene, [2.5, 2], 1 / 2, [12, 5], ascii)).toBe(expected);
		expect(picture(scene, [2.5, 2], 1 / 2, [12, 5], coloured.forBoard('plain'))).toBe(expected);
	});

	test('a long rope has a number on every fifth knot', () => {
		expect(picture(sceneAfter('L 17', 18), [-8.5, 0], 1 / 2, [36, 1], ascii)).toBe(
			'\nH 1 2 3 4 5 6 7 8 9 10o o o o 15o T',
		);
	});

	test('where knots do not touch, each has its number', () => {
		expect(picture(sceneAfter('L 13', 14), [-1.5, 0], 1 / 6, [24, 3])).toContain('( 10)─( 11)─( 12)─( T )');
	});

	test("at every moment of a move, the head's label is in the middle of its colour", () => {
		const anyProgress = fc.double({min: 0, max: 1, noNaN: true});
		fc.assert(
			fc.property(anyMotions(4), anyProgress, anyCloseScale, (list, progress, scale) => {
				const journey = new Timeline(Motions.of(list), 4);
				const step = journey.motions.steps;
				fc.pre(step > 0 && scale < 1 / 2);
				const scene = sceneOf({journey, step, glide: {from: {step: step - 1}, progress, seconds: 0.3}});
				const {characters, width} = gridOf(scene, scene.rope[0].cell, scale, [100, 50], coloured);
				const fill = coloured.character(' ', paint.floor, paint.knot);
				const filled = [...characters.keys()].filter((index) => characters[index] === fill);
				const label = characters.indexOf(coloured.character('H', paint.label, paint.knot));
				const mean = (values) => values.reduce((a, b) => a + b) / values.length;
				expect(mean(filled.map((index) => index % width))).toBe(label % width);
				expect(mean(filled.map((index) => Math.floor(index / width)))).toBe(Math.floor(label / width));
			}),
			{numRuns: 60},
		);
	});

	test('a link is an unbroken line that touches both knots, wherever they are', () => {
		const anyOffset = fc.integer({min: -32, max: 32}).map((sixteenths) => sixteenths / 16);
		const touches = ({column, row}, {left, top, width, height}) =>
			column >= left - 1 && column <= left + width && row >= top - 1 && row <= top + height;
		fc.assert(
			fc.property(anyOffset, anyOffset, anyCloseScale, fc.boolean(), (x, y, scale, filled) => {
				fc.pre(scale < 1 / 2);
				const viewSize = terminalViewSize({width: 200, height: 100}, coloured.resolution);
				const layout = layoutOf(project({centre: [0, 0], scale}, viewSize), filled);
				const [a, b] = [layout.areaOf([0, 0]), layout.areaOf([x, y])];
				const link = linkBetween(a, b);
				const apart = Math.abs(a.left - b.left) > a.width || Math.abs(a.top - b.top) > a.height;
				if (!apart) return;
				expect([a, b].map((knot) => link.some((glyph) => touches(glyph, knot)))).toEqual([true, true]);
				for (const [index, {column, row}] of link.slice(1).entries())
					expect(touches(link[index], {left: column, top: row, width: 1, height: 1})).toBe(true);
			}),
			{numRuns: 1000},
		);
	});

	test('a click on a knot finds its cell', () => {
		fc.assert(
			fc.property(anyCell, anyCell, anyCloseScale, (centre, cell, scale) => {
				const view = project({centre, scale}, terminalViewSize({width: 81, height: 19}, coloured.resolution));
				expect(cellsAt(view, layoutOf(view, true).centreOf(cell))).toEqual(boundsAt(cell));
			}),
		);
	});
});

describe('marks', () => {
	function comparison(rule, text = 'R 4, U 2') {
		const motions = motionsOf(text);
		const wrong = rules.find(({id}) => id === rule);
		const [journey, compared] = [new Timeline(motions, 4), new Timeline(motions, 4, wrong)];
		const options = {journey, compared, step: motions.steps, showMoves: true};
		return {correct: sceneOf(options), wrong: comparedScene(options, compared)};
	}

	test("a first difference shows the correct cell and the leader's previous cell", () => {
		const {correct, wrong} = comparison('previous-cell');
		expect(picture(correct, [3, 1], 1 / 4, [40, 7], coloured)).toMatchInlineSnapshot(`
			"
			   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·

			   ·   ·   ·   ·   ·  █H█  ·   ·   ·   ·
			                       │
			   ·   ·   ·  █3█─█2✓─█1█  ·   ·   ·   ·

			   ·  █s█ ███  ·  [·] ← 1 was here ·   +"
		`);
		expect(picture(wrong, [3, 1], 1 / 4, [40, 7], coloured)).toMatchInlineSnapshot(`
			"
			   ·   ·   ·   ·   ·   ·   ·   ·   ·   ·

			   ·   ·   ·   ·   ·  █H█  ·   ·   ·   ·
			                       │
			 2 belongs here → [·] █1█  ·   ·   ·   ·
			                     ╱
			   ·  █s█ ███ █3█─█2✗ ← 1 was here ·   +"
		`);
		expect(picture(wrong, [3, 1], 1 / 2, [40, 4], ascii)).toMatchInlineSnapshot(`
			"
			. . . . . . . . . . . . . . . . . . . .
			. . . . . . . . . . H . . . . . . . . .
			 2 belongs here > []1 . . . . . . . . .
			. . . . . . s # 3 2! < 1 was here . . ."
		`);
	});

	test("the leader's previous cell is marked only where the ropes begin to differ", () => {
		const later = picture(comparison('previous-cell', 'R 4, U 3').wrong, [3, 1], 1 / 4, [60, 12]);
		expect(later).toContain('2 belongs here');
		expect(later).not.toContain('was here');
	});

	test('a knot that has its turn alone shows its gap', () => {
		expect(picture(sceneAfter('R 2, U 2', 2, {knot: 1}), [5, 1], 1 / 4, [44, 6])).toMatchInlineSnapshot(`
			"

			 ·   ·  (H)  ·   ·   ·   ·   ·   ·   ·   ·
			         │
			 ·   ·  (T)  ·   ·   ·   ·   ·   ·   ·   ·

			 s  [#] ← gap: 1 right and 2 up  +   ·   ·"
		`);
	});

	test('the marked cell can be seen at every zoom', () => {
		const scene = sceneAfter('R 6', 2, {mark: [2, 0]});
		expect(
			[1 / 4, 1 / 2, 1].map((scale) => picture(scene, [3, 0], scale, [16, 3])).join(''),
		).toMatchInlineSnapshot(`
			"
			   ·   ·   ·   ·
			 ╭───╮
			 │ # │ #   #  (T
			· · · · · · · ·
			s #[#]# # T H ·
			· · · · · · · ·

			    s▄◆▄▄oH
			"
		`);
	});
});

test('without colour, the number of visits is written on each cell', () => {
	const journey = new Timeline(motionsOf('R 4, L 3, R 2, L 1, U 1'), 1);
	const scene = sceneOf({journey, step: 11, visits: visitsOf(journey)});
	expect(picture(scene, [2, 0.5], 1 / 2, [10, 2], ascii)).toBe('\n. . H . .\ns 2 4 3 1');
});

test('zoomed out, the trail is half blocks or braille, and the rope can still be told from it', () => {
	const blocks = new Appearance({colour: 0, ascii: false});
	expect(picture(sceneAfter('R 20', 5), [10.5, 0], 2, [11, 1], blocks)).toBe('\ns▀▀▀▀▀▀▀ooH');
	expect(picture(sceneAfter('R 10, U 1, R 10', 1), [10.5, 0.5], 2, [11, 1])).toBe('\ns⠤⠤⠤⠤⠖⠒⠒⠒⠒H');
});

test('the overview appears once part of the trail is out of view, and shades the part that is in view', () => {
	const size = {width: 96, height: 22};
	const view = project({centre: [150, 70], scale: 1 / 2}, terminalViewSize(size, colourless.resolution));
	const overviewAfter = (scene) => overviewOf(scene, size, view, colourless.resolution);
	const scene = sceneAfter('R 150, U 70', 2);
	expect(textOf(overviewGrid(scene, overviewAfter(scene), colourless))).toMatchInlineSnapshot(`
		"
		╭──────────────╮
		│              │
		│              │
		│         ░░H░ │
		│           ⡇  │
		│s⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀⡇  │
		│              │
		│              │
		╰──────────────╯"
	`);
	const atStart = project({centre: [0, 0], scale: 1 / 2}, terminalViewSize(size, colourless.resolution));
	expect(overviewOf(sceneAfter('R 5', 2), size, atStart, colourless.resolution)).toBeUndefined();
});

const samplesAt = (scale, appearance, knots = 10) =>
	legendSamples(
		knots,
		appearance,
		project({centre: [0, 0], scale}, terminalViewSize({width: 80, height: 24}, appearance.resolution)),
	);

test.each([
	['ASCII', 1, ascii, {visited: '#', knots: 'o'}],
	['half blocks', 1, colourless, {visited: '█', knots: 'o'}],
	['braille', 2, colourless, {visited: '⣿'}],
])(
	'zoomed out in %s without colour, the legend has only what can be told apart',
	(_name, scale, appearance, rest) => {
		expect(samplesAt(scale, appearance)).toEqual({head: 'H', start: 's', ...rest});
	},
);

test('zoomed out in colour, the plain board has extra cells as # and no missed cells, and braille has both', () => {
	const plain = samplesAt(2, coloured.forBoard('plain'));
	expect([plain.extra, plain.missed]).toEqual([expect.stringContaining('#'), undefined]);
	expect(samplesAt(2, coloured).missed).toContain('⣿');
});

test("the legend's samples are what the board draws", () => {
	expect(samplesAt(1 / 2, ascii, 2)).toMatchObject({
		head: 'H',
		tail: 'T',
		start: 's',
		visited: '#',
	});
	const board = gridOf(sceneAfter('R 12', 10), [6, 0], 1 / 4, [60, 3], coloured);
	const samples = samplesAt(1 / 4, coloured);
	for (const [name, glyph] of Object.entries({head: 'H', tail: '9', start: 's'}))
		expect(samples[name]).toContain(
			`${board.characters.find((each) => each.glyph === glyph).style} ${glyph} `,
		);
});
