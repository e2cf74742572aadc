import fc from 'fast-check';
import {expect, test} from 'vitest';
import {paint} from '../../source/board/palette.js';
import {comparedScene, mapScene, sceneOf} from '../../source/board/scene.js';
import {tilesIn} from '../../source/board/tiles.js';
import {Motions} from '../../source/motions/motions.js';
import {Timeline} from '../../source/rope/timeline.js';
import {rules} from '../../source/rope/wrong-rules.js';
import {anyMotions, history} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';
import {anyCell, sceneAfter} from './support.js';

const around = ([x, y], reach) => ({left: x - reach, right: x + reach, bottom: y - reach, top: y + reach});

test('a tile is painted exactly when the tail has visited one of its cells, at any scale', () => {
	fc.assert(
		fc.property(
			anyMotions(120),
			fc.constantFrom(1, 2, 3, 48),
			anyCell,
			fc.nat(),
			(list, cells, centre, seek) => {
				const ropes = history(list, 3);
				const step = seek % ropes.length;
				const scene = mapScene(new Timeline(Motions.of(list), 3), step);
				const {width, height, first, paints} = tilesIn(scene, around(centre, 150), cells, false);
				const expected = new Uint8Array(width * height);
				for (const [, , [x, y]] of ropes.slice(0, step + 1)) {
					const [column, row] = [Math.floor(x / cells) - first[0], first[1] - Math.floor(y / cells)];
					if (column >= 0 && column < width && row >= 0 && row < height) expected[row * width + column] = 1;
				}
				return paints.every((value, index) => Number(value !== paint.floor) === expected[index]);
			},
		),
	);
});

test("only the compared rope's side shows the cells that it alone has visited, and those that it has missed", () => {
	const motions = motionsOf(exampleText('larger'));
	const wrong = rules.find(({id}) => id === 'previous-cell');
	const options = {journey: new Timeline(motions, 10), compared: new Timeline(motions, 10, wrong), step: 96};
	function counts(scene) {
		const {paints} = tilesIn(scene, around([0, 0], 30), 1, false);
		return [paint.extra, paint.missed].map((value) => paints.filter((each) => each === value).length);
	}
	const [extra, missed] = counts(comparedScene(options, options.compared));
	expect(counts(sceneOf(options))).toEqual([0, 0]);
	expect(extra - missed).toBe(80 - 36);
	expect(missed).toBeGreaterThan(0);
});

test('a rope of a thousand knots runs through its shades, and only the head has the first', () => {
	const shades = sceneAfter('R 100', 1000).rope.map(({shade}) => shade);
	expect(new Set(shades.slice(0, 101)).size).toBe(14);
	expect(shades.lastIndexOf(0)).toBe(0);
});
