import {expect, test} from 'vitest';
import {runToEnd} from '../../../source/common/work.js';
import {visitedAt} from '../../../source/rope/journey.js';
import {larger, list, logOf, pair, read, stepsOf, wrongAt} from './logs.js';

const steps = stepsOf(larger, 10, wrongAt([2, 2], [1, 0]));
const shifted = (rope) => list(rope.map(([x, y]) => [20 - y, x + 20]));
const cellsOfKnot = (knot, some = steps) =>
	new Set(['0,0', ...some.map(({rope}) => String(rope[knot]))]).size;

test('a journey gives the logged rope with y up from (0, 0), in any order', () => {
	const {journey, how} = read(logOf(steps, ({rope}) => shifted(rope)));
	expect(journey).toMatchObject({source: {id: 'your log', description: how}, wholeTrail: true});
	for (const {step, rope} of steps.toReversed()) expect(journey.knotsAt(step)).toEqual(rope);
	runToEnd(journey.prepare(96));
	expect(visitedAt(journey, 96)).toBe(cellsOfKnot(9));
	expect(visitedAt(journey, 50)).toBe(cellsOfKnot(9, steps.slice(0, 50)));
	expect(visitedAt(journey.with({trailKnot: 3}), 96)).toBe(cellsOfKnot(3));
});

test('it says nothing of the knots and steps that the log leaves out', () => {
	const ends = stepsOf(larger, 10).filter(({nth, distance}) => nth === distance);
	const {journey} = read(logOf(ends, ({rope}) => `${pair(rope[0])} ${pair(rope[9])}`));
	expect(journey.knotsAt(21)).toEqual([ends[2].rope[0], ...Array(8).fill(undefined), ends[2].rope[9]]);
	expect(journey.knotsAt(22)).toEqual(Array(10).fill(undefined));
	expect(journey.wholeTrail).toBe(false);
	expect(visitedAt(journey, 96)).toBe(cellsOfKnot(9, ends));
});

test('it has any number of knots, and a whole trail only for one that the log shows to the end', () => {
	const log = logOf(steps, ({rope}) => list(rope));
	const longer = read(log).journey.with({knots: 12, trailKnot: 11});
	expect(longer.knotsAt(96)).toEqual([...steps[95].rope, undefined, undefined]);
	expect([longer.wholeTrail, visitedAt(longer, 96)]).toEqual([false, 1]);
	expect(longer.with({knots: 2})).toMatchObject({knots: 2, trailKnot: 1, wholeTrail: true});
	expect(read(logOf(steps.slice(0, 60), ({rope}) => list(rope))).journey.wholeTrail).toBe(false);
});

test('a set of cells has a trail, and no knot at any step', () => {
	const cells = new Set([
		'0,0',
		...stepsOf(larger, 2, wrongAt([-2, 1], [-1, 0])).map(({rope}) => String(rope[1])),
	]);
	const {journey, firstWrong} = read(`${[...cells].sort().join('\n')}\n`);
	expect([firstWrong.step, visitedAt(journey, 96)]).toEqual([15, cells.size]);
	for (let step = 0; step <= 96; step++) expect(journey.knotsAt(step)).toEqual([undefined, undefined]);
});
