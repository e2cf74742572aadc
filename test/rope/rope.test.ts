import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {runToEnd} from '../../source/common/work.js';
import {Motions, motionsText} from '../../source/motions/motions.js';
import {examples, realisticMotions} from '../../source/motions/samples.js';
import {CellSet} from '../../source/rope/cell-set.js';
import {countVisited} from '../../source/rope/count.js';
import {visitedAt} from '../../source/rope/journey.js';
import {Timeline} from '../../source/rope/timeline.js';
import {Walker} from '../../source/rope/walker.js';
import {rules} from '../../source/rope/wrong-rules.js';
import {anyMotions, countFor, history, visited} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';

const anyKnots = fc.integer({min: 1, max: 14});
const count = (motions, lengths, rule?) => runToEnd(countVisited(motions, lengths, rule));

describe('known results', () => {
	test.each([
		['small', 24, [21, 13, 7, 1]],
		['larger', 96, [96, 88, 80, 36]],
	])('the %s example', (name, steps, counts) => {
		const motions = motionsOf(exampleText(name));
		expect([motions.steps, count(motions, [1, 2, 3, 10])]).toEqual([steps, counts]);
	});

	test('the generated input gives what the model does', () => {
		const text = exampleText('generated');
		expect(count(motionsOf(text), [2, 10, 100])).toEqual([2, 10, 100].map((knots) => countFor(text, knots)));
	});

	test('the files in examples/ are the ones that the code knows', () => {
		const known = [...examples.map(({motions}) => motions), realisticMotions(9)].map(motionsText);
		expect(['small', 'larger', 'generated'].map(exampleText)).toEqual(known);
	});

	test('paths at the limit, whose bounding box would not fit in memory', () => {
		expect(count(motionsOf('U 10000000'), [1000])).toEqual([10_000_000 - 998]);
		expect(count(motionsOf('R 5000000\nU 5000000'), [1, 2])).toEqual([10_000_001, 9_999_999]);
	});
});

describe('properties', () => {
	test('the fast count equals the model, for every length at once', () => {
		const lengths = [1, 2, 3, 7, 10, 25];
		fc.assert(
			fc.property(fc.oneof(anyMotions(3), anyMotions(70)), (list) => {
				expect(count(Motions.of(list), lengths)).toEqual(
					lengths.map((knots) => visited(history(list, knots)).length),
				);
			}),
		);
	});

	test('seeking in any order equals stepping', () => {
		fc.assert(
			fc.property(anyMotions(150), anyKnots, fc.array(fc.nat(), {minLength: 6}), (list, knots, seeks) => {
				const [timeline, ropes] = [new Timeline(Motions.of(list), knots), history(list, knots)];
				for (const step of seeks.map((seek) => seek % ropes.length)) {
					if (step % 3 === 0) timeline.forget();
					expect(timeline.knotsAt(step)).toEqual(ropes[step]);
					const cells = Array.from({length: visitedAt(timeline, step)}, (_, index) =>
						String(timeline.trailTo(step).cell(index)),
					);
					expect(cells).toEqual(visited(ropes.slice(0, step + 1)));
				}
			}),
			{numRuns: 40},
		);
	});

	test('neighbours always touch', () => {
		fc.assert(
			fc.property(anyMotions(), anyKnots, (list, knots) => {
				const timeline = new Timeline(Motions.of(list), knots);
				for (let step = 0; step <= timeline.motions.steps; step++) {
					const rope = timeline.knotsAt(step);
					if (
						rope.slice(1).some(([x, y], leader) => Math.hypot(x - rope[leader][0], y - rope[leader][1]) >= 2)
					)
						return false;
				}
				return true;
			}),
		);
	});

	test('rotating the input rotates the rope and keeps the count', () => {
		const turned = {R: 'U', U: 'L', L: 'D', D: 'R'};
		fc.assert(
			fc.property(anyMotions(), anyKnots, (list, knots) => {
				const before = new Timeline(Motions.of(list), knots);
				const after = new Timeline(
					Motions.of(list.map((each) => ({...each, direction: turned[each.direction]}))),
					knots,
				);
				const end = before.motions.steps;
				expect(after.knotsAt(end)).toEqual(before.knotsAt(end).map(([x, y]) => [0 - y, x]));
				expect(visitedAt(after, end)).toBe(visitedAt(before, end));
			}),
		);
	});

	test('sliding a taut rope equals stepping it, under every rule', () => {
		fc.assert(
			fc.property(anyMotions(60), anyKnots, fc.constantFrom(...rules), (list, knots, rule) => {
				const motions = Motions.of(list);
				const [sliding, stepping] = [new Walker(motions, knots, rule), new Walker(motions, knots, rule)];
				const tails = [stepping.rope.knots()];
				while (stepping.step < motions.steps) {
					stepping.walkTo(stepping.step + 1);
					tails.push(stepping.rope.knots());
				}
				sliding.walkTo(motions.steps);
				expect(sliding.rope.knots()).toEqual(stepping.rope.knots());
				expect(count(motions, [knots], rule)).toEqual([visited(tails).length]);
			}),
		);
	});

	test('a cell set equals a set of strings, far from the start too', () => {
		const coordinate = fc.oneof(
			fc.integer({min: -40, max: 40}),
			fc.constantFrom(-1e7, 1e7, 2 ** 20, -(2 ** 20)),
		);
		fc.assert(
			fc.property(fc.array(fc.tuple(coordinate, coordinate), {maxLength: 300, size: 'max'}), (cells) => {
				const [set, strings] = [new CellSet(), new Set()];
				for (const [x, y] of cells) {
					const known = strings.has(`${x},${y}`);
					if (set.has(x, y) !== known || set.add(x, y) === known) return false;
					strings.add(`${x},${y}`);
				}
				return set.size === strings.size;
			}),
		);
	});
});
