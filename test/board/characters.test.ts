import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {legendSamples} from '../../source/board/legend.js';
import {overviewGrid} from '../../source/board/overview.js';
import {paint} from '../../source/board/palette.js';
import {cellsAt, project, terminalViewSize} from '../../source/board/projection.js';
import {comparedScene, sceneOf} from '../../source/board/scene.js';
import {boundsAt, boundsOf, sizeOf} from '../../source/common/geometry.js';
import {runToEnd} from '../../source/common/work.js';
import {Motions} from '../../source/motions/motions.js';
import {findFirstDifference} from '../../source/rope/search.js';
import {Timeline} from '../../source/rope/timeline.js';
import {visitsOf} from '../../source/rope/visits.js';
import {rules, wrongRules} from '../../source/rope/wrong-rules.js';
import {anyMotions} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';
import {ascii, coloured, colourless, gridOf, sceneAfter, textOf} from './support.js';

const picture = (...view: Parameters<typeof gridOf>) => textOf(gridOf(...view));
const anyCloseScale = fc.integer({min: 1, max: 16}).map((rows) => 1 / (2 * rows));

const sixteenColours = new Appearance({colour: 1, ascii: false, graphics: 'braille'});
const headView = {width: 101, height: 51};

/** The column and row of each character that has the head's colour. */
function headPlaces(scene, centre, scale) {
	const {characters, width} = gridOf(scene, centre, scale, [headView.width, headView.height], coloured);
	const {style} = coloured.character(' ', paint.floor, paint.knot);
	return [...characters.keys()]
		.filter((index) => characters[index].style.includes(style))
		.map((index) => [index % width, Math.floor(index / width)]);
}

describe('the rope', () => {
	test('with one row to a cell, it is a line of labelled blocks', () => {
		expect(picture(sceneAfter('R 5, U 3', 4), [3, 1.5], 1 / 2, [14, 4], coloured)).toMatchInlineSnapshot(`
			"
			          H█
			          1█
			      3█2█
			s█████  ·"
		`);
	});

	test('with one row to a cell, knots move by whole cells', () => {
		const midMove = (progress) => sceneAfter('R 4', 3, {glide: {from: {step: 3}, progress, seconds: 0.05}});
		expect(picture(midMove(0.4), [2, 0], 1 / 2, [10, 1])).toBe('\ns░2 1 H ·');
		expect(picture(midMove(0.6), [2, 0], 1 / 2, [10, 1])).toBe('\ns░░░2 1 H');
	});

	test('close up, a knot fills its cell, and shows the way that it moved', () => {
		const scene = sceneAfter('R 2, U 2', 3, {showMoves: true});
		expect(picture(scene, [1, 1], 1 / 6, [18, 9], sixteenColours)).toMatchInlineSnapshot(`
			"
			            ╭────╮
			  ·     ·   │H█↑ │
			            ╰────╯
			      ╭────╮╭────╮
			  ·   │2█↗ ││1█↗ │
			      ╰────╯╰────╯
			██████
			██s███  ·     ·
			██████"
		`);
	});

	test('without colour, a knot is a box and a visited cell is shaded', () => {
		expect(picture(sceneAfter('R 5, U 1', 3), [2.5, 0.5], 1 / 4, [24, 4])).toMatchInlineSnapshot(`
			"
			                    ╭H─╮
			                    ╰──╯
			░s░░░░░░░░░░╭2─╮╭1─╮
			░░░░░░░░░░░░╰──╯╰──╯"
		`);
	});

	test('in the middle of a move, a knot is between cells and still whole', () => {
		const glide = {from: {step: 6}, progress: 0.55, seconds: 0.3};
		expect(picture(sceneAfter('R 5, U 2', 4, {glide}), [3.5, 1], 1 / 6, [36, 9])).toMatchInlineSnapshot(`
			"
			                        ╭────╮
			  ·     ·     ·     ·   │ H  │  ·
			                        ╰────╯

			  ·     ·     ·     ·  ╭────╮   ·
			               ╭────╮  │ 1  │
			░░░░░░░╭────╮  │ 2  │  ╰────╯
			░░░░░░░│ 3  │ ·╰────╯     ·     ·
			░░░░░░░╰────╯"
		`);
	});

	test('a knot that covers others names them, or in one row has a plus', () => {
		const pile = (scale, size) => picture(sceneAfter('R 2', 10), [1, 0], scale, size);
		expect(pile(1 / 6, [18, 3]) + pile(1 / 2, [6, 1])).toMatchInlineSnapshot(`
			"
			╭────╮╭────╮╭────╮
			│ 2  ││ 1  ││ H  │
			╰3-9─╯╰────╯╰────╯
			2+1 H"
		`);
	});

	test('the floor is chequered only close up, and ends where the board does', () => {
		const squares = [0, 1].map((shade) => coloured.character(' ', paint.floor, paint.square + shade));
		const chequered = (scale, board = undefined) =>
			gridOf(sceneAfter('R 1', 1, {board}), [1, 1], scale, [60, 30], coloured).characters.filter((each) =>
				squares.includes(each),
			).length;
		expect([1 / 2, 1 / 4, 1 / 6].map((scale) => chequered(scale) > 0)).toEqual([false, false, true]);
		// The start and the head take two of the nine cells.
		expect(chequered(1 / 6, {left: 0, right: 2, bottom: 0, top: 2})).toBe(7 * 6 * 3);
	});

	test("the plain board is the puzzle's own, on any terminal", () => {
		const scene = sceneAfter(exampleText('small'), 2);
		const expected = '\n..##..\n...##.\n.TH##.\n....#.\ns###..';
		expect(picture(scene, [2.5, 2], 1, [6, 5], ascii)).toBe(expected);
		expect(picture(scene, [2.5, 2], 1, [6, 5], coloured.forBoard('plain'))).toBe(expected);
	});

	test('in one row, a long rope has a number on every fifth knot', () => {
		expect(picture(sceneAfter('L 17', 18), [-8.5, 0], 1 / 2, [36, 1])).toBe(
			'\nH 1 2 3 4 5 6 7 8 9 10• • • • 15• T',
		);
	});

	test('in more rows, each knot has its number', () => {
		expect(picture(sceneAfter('L 13', 14), [-1.5, 0], 1 / 6, [24, 3])).toContain('│ 10 ││ 11 ││ 12 ││ T  │');
	});

	test('at every zoom and every moment of a move, the head is a whole square', () => {
		const anyProgress = fc.double({min: 0, max: 1, noNaN: true});
		fc.assert(
			fc.property(anyMotions(4), anyProgress, anyCloseScale, (list, progress, scale) => {
				const journey = new Timeline(Motions.of(list), 1);
				const step = journey.motions.steps;
				const scene = sceneOf({journey, step, glide: {from: {step: step - 1}, progress, seconds: 0.3}});
				const {width, height} = sizeOf(boundsOf(headPlaces(scene, scene.rope[0].cell, scale)));
				const side = Math.round(1 / scale);
				expect([width, height]).toEqual([side, side / 2]);
				expect(headPlaces(scene, scene.rope[0].cell, scale)).toHaveLength(width * height);
			}),
			{numRuns: 60},
		);
	});

	test('a click anywhere on a knot finds its cell', () => {
		const anyOffset = fc.double({min: -1, max: 1, noNaN: true});
		fc.assert(
			fc.property(anyOffset, anyOffset, anyCloseScale, (x, y, scale) => {
				const centre = [x - 3, y + 2];
				const view = project({centre, scale}, terminalViewSize(headView, coloured.resolution));
				const cells = headPlaces(sceneAfter('L 3, U 2', 1), centre, scale).map((at) => cellsAt(view, at));
				expect(cells.at(0)).toEqual(boundsAt([-3, 2]));
				expect(cells.at(-1)).toEqual(boundsAt([-3, 2]));
			}),
			{numRuns: 60},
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
		expect(picture(correct, [3, 1], 1 / 4, [40, 8])).toMatchInlineSnapshot(`
			"

			                      ╭H↑╮
			                      ╰──╯
			              ╭3↗╮╭2✓╮╭1↗╮
			              ╰──╯╰──╯╰──╯
			      ░s░░░░░░    ╭──╮ ← 1 was here    ·
			      ░░░░░░░░    ╰──╯
			"
		`);
		expect(picture(wrong, [3, 1], 1 / 4, [40, 8])).toMatchInlineSnapshot(`
			"

			                      ╭H↑╮
			                      ╰──╯
			 2 belongs here → ╭──╮╭1↗╮
			                  ╰──╯╰──╯
			      ░s░░░░░░╭3→╮╭2✗╮ ← 1 was here    ·
			      ░░░░░░░░╰──╯╰──╯
			"
		`);
		expect(picture(wrong, [3, 1], 1 / 2, [40, 4])).toMatchInlineSnapshot(`
			"

			                    H
			 2 belongs here → []1
			    ·       s░░░3 2✗ ← 1 was here   ·"
		`);
	});

	test("the leader's previous cell is marked only where the ropes begin to differ", () => {
		const later = picture(comparison('previous-cell', 'R 4, U 3').wrong, [3, 1], 1 / 4, [60, 12]);
		expect(later).toContain('2 belongs here');
		expect(later).not.toContain('was here');
	});

	test('a knot that has its turn is drawn over those that share its cell', () => {
		const topAt = (knot) => picture(sceneAfter('R 2, L 1', 2, {knot}), [1, 0], 1 / 2, [2, 1]);
		expect([undefined, 0, 1].map(topAt)).toEqual(['\nH+', '\nH+', '\nT+']);
	});

	test.each(wrongRules)('with $id, the first knot that differs is never covered', (rule) => {
		const motions = motionsOf(exampleText('generated'));
		const [journey, compared] = [new Timeline(motions, 10), new Timeline(motions, 10, rule)];
		const first = runToEnd(findFirstDifference(journey, compared));
		for (let step = first; step < first + 40; step++) {
			const options = {journey, compared, step, showMoves: true};
			for (const scene of [sceneOf(options), comparedScene(options, compared)]) {
				if (!scene.difference && step > first) continue;
				const {knot, correct} = scene.difference;
				expect(picture(scene, knot.cell, 1 / 6, [6, 3])).toContain(`${knot.knot} ${correct ? '✓' : '✗'}`);
			}
		}
	});

	test('the marked cell can be seen at every zoom', () => {
		const scene = sceneAfter('R 6', 2, {mark: [2, 0]});
		expect(
			[1 / 4, 1 / 2, 1].map((scale) => picture(scene, [3, 0], scale, [16, 3])).join(''),
		).toMatchInlineSnapshot(`
			"
			 ╭────╮
			░│░░░░│░░░░░░░╭T
			░│░░░░│░░░░░░░╰─

			s░░[░░]░░░T H


			    s▄◆▄▄oH
			"
		`);
	});
});

test('without colour, the number of visits is written on each cell', () => {
	const journey = new Timeline(motionsOf('R 4, L 3, R 2, L 1, U 1'), 1);
	const scene = sceneOf({journey, step: 11, visits: visitsOf(journey)});
	expect(picture(scene, [2, 0.5], 1, [5, 2], ascii)).toBe('\n..H..\ns2431');
});

test('zoomed out, the trail is half blocks or braille, and the rope can still be told from it', () => {
	const blocks = new Appearance({colour: 0, ascii: false});
	expect(picture(sceneAfter('R 20', 5), [10.5, 0], 2, [11, 1], blocks)).toBe('\ns▀▀▀▀▀▀▀ooH');
	expect(picture(sceneAfter('R 10, U 1, R 10', 1), [10.5, 0.5], 2, [11, 1])).toBe('\ns⠤⠤⠤⠤⠖⠒⠒⠒⠒H');
});

test('the overview has the whole trail, and shades the part that is in view', () => {
	const seen = {left: 120, right: 150, bottom: 60, top: 70};
	const grid = overviewGrid(sceneAfter('R 150, U 70', 2), seen, {width: 14, height: 5}, colourless);
	expect(textOf(grid)).toMatchInlineSnapshot(`
		"
		           ░░H
		           ░░⢸
		             ⢸
		s⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀⣀⣸
		"
	`);
});

test("the legend's samples are what the board draws", () => {
	expect(legendSamples(2, ascii)).toMatchObject({head: 'H', tail: 'T', start: 's', visited: '#'});
	expect(picture(sceneAfter('R 4', 2), [2, 0], 1 / 2, [10, 1])).toContain(
		legendSamples(2, colourless).visited,
	);
	const board = gridOf(sceneAfter('R 12', 10), [6, 0], 1 / 4, [60, 3], coloured);
	const samples = legendSamples(10, coloured);
	for (const [name, glyph] of Object.entries({head: 'H', tail: '9', start: 's'}))
		expect(samples[name]).toContain(
			`${board.characters.find((each) => each.glyph === glyph).style} ${glyph} `,
		);
});
