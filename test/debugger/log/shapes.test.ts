import {expect, test} from 'vitest';
import {axesByName} from '../../../source/common/axes.js';
import {traceFormats} from '../../../source/formats/trace.js';
import {Motions} from '../../../source/motions/motions.js';
import {Timeline} from '../../../source/rope/timeline.js';
import {rules} from '../../../source/rope/wrong-rules.js';
import {motionsIn} from '../../support/model.js';
import {
	board,
	firstDifference,
	larger,
	list,
	logOf,
	pair,
	read,
	rightRule,
	small,
	stepsOf,
	wrongAt,
} from './logs.js';

const moved = ({before, rope}, knot) => String(before[knot]) !== String(rope[knot]);
const endsMotion = ({nth, distance}) => nth === distance;
const cellsOf = (steps) => [
	...new Map([[0, 0], ...steps.map(({rope}) => rope.at(-1))].map((cell) => [String(cell), cell])).values(),
];
const sorted = (cells) => cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);

/** No known mistake does this, and on the larger example it first shows at step 15, in knot 1. */
const unknownRule = wrongAt([-2, 1], [-1, 0]);

const eachStep = (print) => (steps) => logOf(steps, print);

test.each([
	['the tail alone', 2, 'knot 1 at each step', eachStep(({rope}) => rope[1].join(' '))],
	[
		'the tail when it moves',
		2,
		'knot 1 on each move',
		eachStep((each) => moved(each, 1) && `to ${pair(each.rope[1])}`),
	],
	[
		'a tail before it follows',
		2,
		'at each step, before following',
		eachStep(({rope, before}) => `${pair(rope[0])} ${pair(before[1])}`),
	],
	[
		'a pair before and after',
		2,
		'the head and knot 1 at each step, in',
		eachStep(({rope, before}) => [list([rope[0], before[1]]), list(rope)]),
	],
	[
		'a pair with words that vary',
		2,
		'the head and knot 1 at each step',
		eachStep((each) => `${moved(each, 1) ? 'pulled' : 'slack'} ${list(each.rope)}`),
	],
	[
		'a pair with a number on some lines',
		2,
		'the head and knot 1 at each step',
		eachStep((each) => `${list(each.rope)}${moved(each, 1) ? ` new ${each.step}` : ''}`),
	],
	[
		'the head, and the tail when it moves',
		2,
		'the head and knot 1 at each step',
		eachStep((each) => [
			`head ${pair(each.rope[0])}`,
			...(moved(each, 1) ? [`tail to ${pair(each.rope[1])}`] : []),
		]),
	],
	[
		'each knot with its leader',
		10,
		'all 10 knots at each step',
		eachStep(({rope}) => rope.slice(1).map((cell, leader) => `${pair(rope[leader])} ${pair(cell)}`)),
	],
	[
		'an array over several lines',
		10,
		'all 10 knots at each step',
		eachStep(({rope}) => JSON.stringify(rope, null, 2)),
	],
	[
		'a history of each knot',
		2,
		'the head and knot 1 at each step',
		(steps) => `${[0, 1].map((knot) => list(steps.map(({rope}) => rope[knot]))).join('\n')}\n`,
	],
	[
		'lines that overwrite each other',
		2,
		'the head and knot 1 at each step',
		(steps) => `${steps.map(({rope}) => list(rope)).join('\r')}\n`,
	],
	[
		'boards drawn before following',
		10,
		'at each step, before following',
		eachStep(({rope, before}) => [...board([rope[0], ...before.slice(1)]), '']),
	],
	[
		'an example first',
		2,
		'the head and knot 1 at each step',
		(steps) => logOf([...stepsOf(small, 2), ...steps], ({rope}) => list(rope)),
	],
	['fitted boards', 10, 'boards of all 10 knots, at each step', eachStep(({rope}) => [...board(rope), ''])],
	[
		'spaced boards, upside down',
		10,
		'boards of all 10 knots',
		eachStep(({rope}) => [...board(rope, {gap: ' ', upsideDown: true}), '-----']),
	],
	[
		'numbered rows',
		2,
		'boards of the head and knot 1',
		eachStep(({rope}) => [...board(rope).map((row, index) => `${index} ${row}`), '']),
	],
	[
		'fixed boards with nothing between',
		10,
		'boards of all 10 knots',
		eachStep(({rope}) => board(rope, {box: [-12, 15, -6, 16]})),
	],
	[
		'cropped boards',
		2,
		'boards of the head and knot 1',
		eachStep(({rope}) => [...board(rope, {box: [-5, 9, -2, 9]}), '']),
	],
])('%s', (_name, knots, how, print) => {
	expect(read(print(stepsOf(larger, knots)))).toMatchObject({
		knots,
		how: expect.stringContaining(how),
		firstWrong: undefined,
		stopsAt: undefined,
	});
	const steps = stepsOf(larger, knots, unknownRule);
	expect(read(print(steps)).firstWrong).toMatchObject(firstDifference(steps, stepsOf(larger, knots)));
});

test.each([
	[([x, y]) => [x, y], '(x, y) with y up.'],
	[([x, y]) => [x + 11, 15 - y], '(x, y) with y down from (11, 15).'],
	[([x, y]) => [0 - y, x], '(row, column).'],
	[([x, y]) => [0 - x, y], '(x, y) with x left and y up.'],
])('it says what the axes and the start are: %#', (write, text) => {
	expect(read(logOf(stepsOf(larger, 10), ({rope}) => list(rope.map(write)))).how).toBe(
		`Read as all 10 knots at each step, in ${text}`,
	);
});

test('after each motion, the fault is found by the end of its motion', () => {
	const log = logOf(stepsOf(larger, 10, unknownRule), (each) => endsMotion(each) && list(each.rope));
	expect(read(log).firstWrong).toMatchObject({step: 21, lastSeen: 13, isExact: false, logLine: 3});
});

test('of two parts, the wrong one is taken, or the longer, or the one that is asked for', () => {
	const parts = (rule) =>
		logOf(
			[...stepsOf(larger, 2), ...stepsOf(larger, 10, rule)],
			({rope}) => `${pair(rope[0])} ${pair(rope.at(-1))}`,
		);
	const wrong = parts(wrongAt([2, 2], [0, 0]));
	expect(read(wrong)).toMatchObject({knots: 10, firstWrong: {knot: 9}});
	expect(read(wrong).firstWrong.logLine).toBeGreaterThan(96);
	expect(read(wrong, larger, 2)).toMatchObject({knots: 2, firstWrong: undefined});
	expect(read(parts(undefined))).toMatchObject({knots: 10, firstWrong: undefined});
});

test('a log is not called correct while a rope in it is unread', () => {
	const other = stepsOf(motionsIn('U 9, L 7, D 12, R 11, U 3'), 10);
	expect(read(logOf([...stepsOf(larger, 2), ...other], ({rope}) => list(rope)))).toBeUndefined();
});

test.each([
	['a set', (cells) => `Set(${cells.length}) {${cells.map((cell) => `'${cell}'`).join(', ')}}\n`],
	['a cell a line, from (50, 50)', (cells) => logOf(cells, ([x, y]) => `${x + 50} ${y + 50}`)],
	[
		'a map',
		(cells) =>
			logOf([...Array(25).keys()], (row) =>
				Array.from({length: 30}, (_, x) =>
					cells.some((cell) => String(cell) === `${x - 13},${17 - row}`) ? '#' : '.',
				).join(''),
			),
	],
])('the visited cells as %s', (_name, print) => {
	const right = read(print(sorted(cellsOf(stepsOf(larger, 2)))));
	expect(right).toMatchObject({knots: 2, firstWrong: undefined, visited: {firstMissing: undefined}});
	expect(right.journey.trailTo(96).countAt(96)).toBe(88);
	expect(right.journey.knotsAt(40)).toEqual([undefined, undefined]);
	expect(read(print(sorted(cellsOf(stepsOf(larger, 2, unknownRule))))).firstWrong).toMatchObject({
		step: 15,
		correct: [4, 8],
		actual: [4, 7],
	});
});

test('a set that lacks a cell is not blamed for a position', () => {
	const cells = sorted(cellsOf(stepsOf(larger, 10)).slice(1));
	expect(read(list(cells))).toMatchObject({
		knots: 10,
		firstWrong: undefined,
		visited: {firstMissing: {step: 0}},
	});
});

test.each([
	[
		'one step too many',
		({distance}) => ({distance: distance + 1}),
		{step: 6, correct: [5, 1], actual: [6, 0]},
		['step-long'],
	],
	[
		'left taken for right',
		({direction}) => ({direction: direction === 'L' ? 'R' : direction}),
		{step: 14, actual: [6, 8]},
		['wrong-direction'],
	],
	[
		'only the first digit',
		({distance}) => ({distance: Number(String(distance)[0])}),
		{step: 26},
		['first-digit'],
	],
])('a wrong head: %s', (_name, misread, where, ids) => {
	const steps = stepsOf(
		larger.map((motion) => ({...motion, ...misread(motion)})),
		10,
	);
	for (const print of [({rope}) => list(rope), ({rope}) => [...board(rope), '']]) {
		const {firstWrong, mistakes} = read(logOf(steps, print));
		expect(firstWrong).toMatchObject({knot: 0, ...where});
		expect(mistakes.map(({id}) => id)).toEqual(ids);
	}
});

test('knots that are all one object are wrong at once', () => {
	const log = logOf(stepsOf(larger, 10), ({rope}) => list(rope.map(() => rope[0])));
	expect(read(log).firstWrong).toMatchObject({step: 1, knot: 1, actual: [1, 0]});
});

test('a fault behind a knot that is covered on its board is not attributed for certain to the knot that shows it', () => {
	const steps = stepsOf(larger, 10, (gap) =>
		Math.abs(gap[0]) + Math.abs(gap[1]) > 1 ? gap.map(Math.sign) : [0, 0],
	);
	expect(read(logOf(steps, ({rope}) => [...board(rope), ''])).firstWrong).toMatchObject({
		step: 6,
		knot: 2,
		isExact: false,
	});
});

test('a correct rope that wraps round a small board is not blamed', () => {
	const wrapped = (rope) => rope.map((cell) => cell.map((value) => (value + 120) % 12));
	const log = logOf(stepsOf(larger, 2), ({rope}) => [...board(wrapped(rope), {box: [0, 11, 0, 11]}), '']);
	expect(read(log)).toMatchObject({how: expect.stringContaining('boards'), firstWrong: undefined});
});

test.each([
	['its move', ({rope, before}) => rope[1].map((value, axis) => value - before[1][axis])],
	['its gap', ({rope}) => rope[0].map((value, axis) => value - rope[1][axis])],
])('a head with a pair that is only %s is not blamed', (_name, other) => {
	for (const motions of [larger, motionsIn('R 3, U 2')]) {
		expect(
			read(
				logOf(stepsOf(motions, 2), (each) => `${pair(each.rope[0])} ${pair(other(each))}`),
				motions,
			),
		).toBeUndefined();
	}
});

test('two answers are no rope, however short the input', () => {
	expect(read('part 1: 0\npart 2: 0\n', motionsIn('R 1'), 2)).toBeUndefined();
});

test('a log that is cut in the middle of a number stops early', () => {
	const log = logOf(stepsOf(larger, 2).slice(0, 39), ({rope}) => rope.flat().reverse().join(' '));
	expect(log).toMatch(/ 12\n$/);
	expect(read(log.slice(0, -2))).toMatchObject({firstWrong: undefined, stopsAt: 38});
});

test.each([
	'',
	'Part 1: 88\nPart 2: 36\n',
	logOf(stepsOf(larger, 2), ({rope}) => pair(rope[0])),
	logOf(stepsOf(small, 10), ({rope}) => list(rope)),
])('a log that shows no follower of these motions is not read: %#', (log) => {
	expect(read(log)).toBeUndefined();
});

function traced(format, id, knots = 10, from = 0, size = undefined) {
	const motions = Motions.of(larger);
	const rule = rules.find((each) => each.id === id);
	const timeline = new Timeline(motions, knots, rule);
	const print = traceFormats[format]({motions, knots, rule, axes: axesByName['row-col'], size});
	const steps = [...Array(97).keys()].slice(from);
	const at = (step) => timeline.knotsAt(Math.max(0, step));
	return steps
		.map((step) =>
			print({
				step,
				motion: motions.indexAt(step),
				knots: at(step),
				before: at(step - 1),
				previous: step > from ? step - 1 : undefined,
			}),
		)
		.join('');
}

test.each(Object.keys(traceFormats))("trace's %s", (format) => {
	for (const knots of [2, 7, 10])
		expect(read(traced(format, 'standard', knots))).toMatchObject({
			knots,
			firstWrong: undefined,
			stopsAt: undefined,
		});
	expect(read(traced(format, 'previous-cell'))).toMatchObject({
		firstWrong: {step: 7, knot: 2, actual: [4, 0]},
		mistakes: [{id: 'previous-cell'}],
	});
});

test.each(['log', 'table', 'jsonl'])("trace's %s, of a long rope", (format) => {
	const knots = format === 'log' ? 12 : 30;
	expect(read(traced(format, 'standard', knots))).toMatchObject({knots, firstWrong: undefined});
	expect(read(traced(format, 'standard', 10, 40))?.firstWrong).toBeUndefined();
});

test.each(rules.slice(1))('$id is named', ({id}) => {
	expect(read(traced('jsonl', id)).mistakes.map((each) => each.id)).toContain(id);
});

const asked = ({rope}) => `rope ${rope.join(' ')}`;
/** Goes over its own path again and again, as a real input does. */
const winding = [...Array(12).keys()].flatMap(() =>
	motionsIn('R 14, U 12, L 14, D 12, R 3, U 2, L 3, D 2, R 1'),
);

test.each([
	[3, 0],
	[25, 1],
	[100, 0],
])('a log of every %i steps is read, and a fault in it is found', (period, phase) => {
	const some = (rule) => stepsOf(winding, 10, rule).filter(({step}) => step % period === phase);
	const wrong = some(wrongAt([2, 2], [1, 0]));
	for (const print of [asked, ({rope}) => list(rope)]) {
		expect(read(logOf(some(), print), winding)).toMatchObject({
			how: expect.stringContaining(`all 10 knots every ${period} steps`),
			firstWrong: undefined,
		});
		expect(read(logOf(wrong, print), winding).firstWrong).toMatchObject(firstDifference(wrong, some()));
	}
});

test('the line that rope asks for is not blamed when only the end of the log is kept', () => {
	expect(read(logOf(stepsOf(winding, 10).slice(-20), asked), winding)?.firstWrong).toBeUndefined();
});

test('a rope at uneven steps is aligned by its head', () => {
	const some = (rule) => stepsOf(larger, 10, rule).filter(({step}) => step % 7 < 2);
	const wrong = some(wrongAt([2, 2], [1, 0]));
	expect(read(logOf(some(), ({rope}) => list(rope)))).toMatchObject({
		how: expect.stringContaining('all 10 knots at some steps'),
		firstWrong: undefined,
	});
	expect(read(logOf(wrong, ({rope}) => list(rope))).firstWrong).toMatchObject(firstDifference(wrong, some()));
});

test('a fault is not brought forward to fit a known mistake', () => {
	// Updated from the tail, knot 1 is right, and each knot after it follows an old position.
	let rope = Array(10).fill([0, 0]);
	const log = logOf(stepsOf(larger, 1), ({rope: [head]}) => {
		const leaders = [head, ...rope.slice(1)];
		const follow = (cell, index) => {
			const move = rightRule(cell.map((value, axis) => leaders[index][axis] - value));
			return cell.map((value, axis) => value + move[axis]);
		};
		rope = [head, ...rope.slice(1).map(follow)];
		return rope.map((cell, knot) => `${knot}: ${pair(cell)}`);
	});
	expect(read(log).firstWrong).toMatchObject({step: 3, knot: 2});
});

test('knots that a wrong rule leaves under the start do not make its rope short', () => {
	const stuck = (gap) => (Math.abs(gap[0]) + Math.abs(gap[1]) > 3 ? [0, 0] : rightRule(gap));
	const log = logOf(stepsOf(larger, 10, stuck).filter(endsMotion), ({rope}) => [
		...board(rope, {box: [-11, 14, -5, 15]}),
		'',
	]);
	expect(read(log)).toMatchObject({loggedKnots: 10, firstWrong: {knot: 6}});
});

test('correct boards of one example are not blamed on the other', () => {
	const boards = (motions) =>
		logOf(stepsOf(motions, 10).filter(endsMotion), ({rope}) => [...board(rope), '']);
	expect(read(boards(small), larger)).toBeUndefined();
	expect(read(boards(larger), small)).toBeUndefined();
});

test.each([
	['U 7, L 8, D 6, L 7, R 2, U 8', 'R 7, D 8, U 5, R 8, D 1'],
	['U 2, D 5, D 8, U 6, L 5', 'D 9, R 6, D 1, R 1, R 8, U 9, L 7, R 8, L 1, D 7, R 2'],
])('no follower is blamed in a correct log of motions that are partly the same: %s', (logged, given) => {
	for (const print of [asked, ({rope}) => JSON.stringify(rope)])
		expect(read(logOf(stepsOf(motionsIn(logged), 10), print), motionsIn(given))?.firstWrong?.knot ?? 0).toBe(
			0,
		);
});

test("the corners of trace's window are not taken for knots", () => {
	const size = {width: 21, height: 21};
	expect(read(traced('boards', 'standard', 10, 0, size))).toMatchObject({
		how: expect.stringContaining('boards'),
		knots: 10,
		firstWrong: undefined,
	});
	expect(read(traced('boards', 'previous-cell', 10, 0, size)).firstWrong).toMatchObject({step: 7, knot: 2});
});

test('a log of moves that lacks its last is not taken for a rule that is a step late', () => {
	const log = logOf(stepsOf(larger, 2).slice(0, -1), (each) => moved(each, 1) && pair(each.rope[1]));
	expect(read(log)).toMatchObject({firstWrong: undefined, stopsAt: 95});
});

test('a head that is correct throughout is not blamed for another print of as many numbers', () => {
	const log = logOf(stepsOf(larger, 2), ({step, rope}) => [
		`head ${pair(rope[0])}`,
		...(step === 60 ? ['took 3 of 4'] : []),
	]);
	expect(read(log)?.firstWrong).toBeUndefined();
});

test('a corner of the box round a rope is not taken for its tail', () => {
	const corner = ([head, tail]) => head.map((value, axis) => Math.min(value, tail[axis]));
	expect(read(logOf(stepsOf(larger, 2), ({rope}) => list([rope[0], corner(rope)])))).toBeUndefined();
});
