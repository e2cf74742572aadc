// Shapes of log that real programs print, and faults that real programs have.
import {expect, test} from 'vitest';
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
	stepsOf,
	wrongAt,
} from './logs.js';

const moved = ({before, rope}, knot) => String(before[knot]) !== String(rope[knot]);
const eachFollower = ({rope}, print) => rope.flatMap((_, knot) => (knot > 0 && print(knot)) || []);
const endsMotion = ({nth, distance}) => nth === distance;
const headAndTail = ({rope}) => `${pair(rope[0])} ${pair(rope.at(-1))}`;
const fixedBoard = (rope) => [...board(rope, {box: [-16, 16, -16, 16]}), ''];

/** No known mistake does this. On the larger example it first shows at step 15, in knot 1. */
const unknownRule = wrongAt([-2, 1], [-1, 0]);
/** Nor this, which goes wrong at the tail's first move and never recovers. */
const runsAway = (gap) => (String(rightRule(gap)) === '0,0' ? [0, 0] : [0, -1]);

const shapes = {
	'a message in place of a knot that stays': [
		10,
		(each) => [
			`Head ${pair(each.rope[0])}`,
			...eachFollower(each, (knot) => (moved(each, knot) ? `Knot ${pair(each.rope[knot])}` : 'Touching')),
		],
	],
	'names with digits': [2, ({rope}) => rope.map(([x, y], knot) => `x${knot + 1}: ${x} y${knot + 1} ${y}`)],
	'a head and a tail, only when the tail moves': [2, (each) => moved(each, 1) && headAndTail(each)],
	'x and y on lines of their own': [2, ({rope}) => rope.flatMap(([x, y]) => [`x = ${x}`, `y = ${y}`])],
	'a knot a line, tail first': [10, ({rope}) => [...rope.map(pair).reverse(), '---']],
	'the followers, a line each': [10, ({rope}) => rope.slice(1).map(pair)],
	'the rope before and after each knot moves': [
		10,
		(each) =>
			eachFollower(each, (knot) =>
				[knot, knot + 1].map(
					(done, after) =>
						`${after ? 'after' : `knot ${knot} before`} ${list([...each.rope.slice(0, done), ...each.before.slice(done)])}`,
				),
			),
	],
	'the head before and after the tail follows, a line each': [
		2,
		(each) => [
			`head ${pair(each.rope[0])}`,
			...(moved(each, 1) ? [`head ${pair(each.rope[0])}`] : []),
			`tail ${pair(each.rope[1])}`,
		],
	],
	'the head once a motion, and the tail at each step': [
		2,
		(each) => [`t ${pair(each.rope[1])}`, ...(endsMotion(each) ? [`h ${pair(each.rope[0])}`] : [])],
	],
	'a transposed board': [10, ({rope}) => fixedBoard(rope.map(([x, y]) => [0 - y, 0 - x]))],
	'a board before and after the tail follows': [
		2,
		({rope, before}) => [...fixedBoard([rope[0], before[1]]), ...fixedBoard(rope)],
	],
};

test.each(Object.entries(shapes))('%s', (_name, [knots, print]) => {
	const correct = stepsOf(larger, knots);
	expect(read(logOf(correct, print))).toMatchObject({knots, firstWrong: undefined, stopsAt: undefined});
	const wrong = stepsOf(larger, knots, unknownRule);
	expect(read(logOf(wrong, print)).firstWrong).toMatchObject(firstDifference(wrong, correct));
});

test.each([
	['on one line', headAndTail],
	['on two lines', ({rope}) => rope.map(pair)],
	['on boards', ({rope}) => fixedBoard(rope)],
])('with a correct head, a tail that is wrong from its first move is read: %s', (_name, print) => {
	expect(read(logOf(stepsOf(larger, 2, runsAway), print)).firstWrong).toMatchObject({
		step: 2,
		knot: 1,
		actual: [0, -1],
	});
});

test('a tail that always takes the last cell of the head is blamed, but a head that says where it was is not', () => {
	const steps = stepsOf(larger, 1);
	expect(
		read(logOf(steps, ({rope, before}) => `${pair(rope[0])} ${pair(before[0])}`)).firstWrong,
	).toMatchObject({step: 6, knot: 1});
	expect(
		read(logOf(steps, ({rope, before}) => `to ${pair(rope[0])} from ${pair(before[0])}`)),
	).toBeUndefined();
});

test('a head that is printed again for each knot is not taken for the knots', () => {
	expect(read(logOf(stepsOf(larger, 10), ({rope}) => rope.map(() => pair(rope[0]))))).toBeUndefined();
});

test('once a motion, a tail that is wrong from the first is not paired with the next head', () => {
	const ends = stepsOf(larger, 1).filter(endsMotion);
	const log = logOf(ends, ({rope: [[x, y]]}) => [pair([x, y]), pair([x + 1, y])]);
	expect(read(log).firstWrong).toMatchObject({step: 5, knot: 1, correct: [4, 0], actual: [6, 0]});
});

test('once a motion, a tail may be printed before it catches up with the head', () => {
	const ends = stepsOf(larger, 2).filter(endsMotion);
	const log = ends
		.map(({rope}, index) => `${pair(rope[0])} ${pair(ends[index - 1]?.rope[1] ?? [0, 0])}\n`)
		.join('');
	expect(read(log)).toMatchObject({knots: 2, firstWrong: undefined, isBeforeFollowing: true});
});

test('a tail alone that goes wrong almost at once is aligned by its number of rows', () => {
	const motions = [...motionsIn('R 2, U 2'), ...larger];
	const steps = stepsOf(motions, 2, wrongAt([1, 2], [0, 1]));
	expect(
		read(
			logOf(steps, ({rope}) => pair(rope[1])),
			motions,
		).firstWrong,
	).toMatchObject({step: 4, knot: 1, actual: [1, 1]});
});

test('a tail that is printed before each of its moves', () => {
	const log = logOf(stepsOf(larger, 2), (each) => moved(each, 1) && pair(each.before[1]));
	expect(read(log)).toMatchObject({knots: 2, firstWrong: undefined});
});

test('a tail that is printed on reaching a new cell gives the exact step', () => {
	const motions = motionsIn('R 5, L 4, U 3, D 3, R 6, U 5, L 7, D 2');
	const steps = stepsOf(motions, 2, unknownRule);
	const cells = [...new Set(steps.map(({rope}) => pair(rope[1])))];
	expect(read(`${cells.join('\n')}\n`, motions)).toMatchObject({
		how: expect.stringContaining('on reaching a new cell'),
		firstWrong: firstDifference(steps, stepsOf(motions, 2)),
	});
});

test('a knot and its leader under the same labels, in part 1 and then in part 2', () => {
	const print = (each) =>
		eachFollower(each, (knot) => `head ${pair(each.rope[knot - 1])} tail ${pair(each.rope[knot])}`);
	const log = logOf([...stepsOf(larger, 2), ...stepsOf(larger, 10)], print);
	expect(read(log)).toMatchObject({knots: 10, firstWrong: undefined});
});

test('a rope once a motion and its tail twice a step are not one longer rope', () => {
	const motions = motionsIn('D 8, R 8, R 1');
	const log = logOf(stepsOf(motions, 10), ({nth, before, rope}) => [
		...(nth === 1 ? [list(before)] : []),
		`tail ${pair(before[9])}`,
		`tail ${pair(rope[9])}`,
	]);
	expect(read(log, motions)).toMatchObject({knots: 10, firstWrong: undefined});
});

test('a correct log with lines missing is not blamed', () => {
	const steps = stepsOf(larger, 10);
	const withGap = steps.filter(({step}) => step < 40 || step > 43);
	expect(read(logOf(withGap, ({rope}) => list(rope)))).toMatchObject({knots: 10, firstWrong: undefined});
	const lines = steps.flatMap(({rope}) => rope.map(pair));
	expect(read(`${lines.toSpliced(205, 1).join('\n')}\n`)?.firstWrong).toBeUndefined();
});

test('boards that end in the middle of one, with nothing between them', () => {
	const steps = stepsOf(larger, 10, unknownRule).slice(0, 30);
	const rows = steps.flatMap(({rope}) => board(rope, {box: [-16, 16, -16, 16]}));
	expect(read(`${rows.slice(0, -5).join('\n')}\n`).firstWrong).toMatchObject({step: 15, knot: 1});
});

test('a set that shares few cells with the correct one gives the cells that the tail never visits', () => {
	// The tail copies the head's old x or y, with no test for touching.
	const tail = [0, 0];
	const cells = new Set(
		stepsOf(larger, 1).map(({direction, before: [head]}) => {
			const axis = 'RL'.includes(direction) ? 0 : 1;
			tail[axis] = head[axis];
			return pair(tail);
		}),
	);
	const {firstWrong, visited} = read(`{${[...cells].sort().join(', ')}}\n`);
	expect(firstWrong).toMatchObject({step: 7, correct: [5, 1], actual: [4, 1]});
	expect(visited.extra).toContainEqual([4, 2]);
	expect(visited.extra).not.toContainEqual([4, 0]);
});

test('a line for each knot that moves, with no head', () => {
	const print = (each) =>
		eachFollower(each, (knot) => (moved(each, knot) ? `${knot} ${pair(each.rope[knot])}` : 'Touching'));
	const [correct, wrong] = [stepsOf(larger, 10), stepsOf(larger, 10, wrongAt([-2, 1], [-1, -1]))];
	expect(read(logOf(correct, print))).toMatchObject({knots: 10, firstWrong: undefined});
	expect(read(logOf(wrong, print)).firstWrong).toMatchObject(firstDifference(wrong, correct));
});

const gap = ({rope, before}) => rope[0].map((value, axis) => value - before[1][axis]);

test.each([
	[
		'three prints that happen to make two rows for each step',
		'D 6, L 6',
		2,
		(each) => [
			`${pair(each.rope[0])} ${pair(gap(each))}`,
			...(moved(each, 1) ? [] : [headAndTail(each)]),
			list([each.rope[0], [0, 0], [0, 0]]),
		],
	],
	[
		'bare numbers, in which the y of a knot and the x of a gap are no pair',
		'U 9, D 1, R 2',
		10,
		(each) => [
			`at ${pair(each.rope[0])}`,
			list(each.rope),
			[each.nth, each.distance, each.rope[0], each.rope[9], gap(each)].flat().join(' '),
		],
	],
	[
		'a few rows that a known mistake happens to give',
		'L 4, U 2, D 2, D 3, L 1, D 1, U 6, D 1, D 2, L 1',
		2,
		(each) => !moved(each, 1) && headAndTail(each),
	],
])('a correct program is not blamed for %s', (_name, input, knots, print) => {
	const motions = motionsIn(input);
	expect(read(logOf(stepsOf(motions, knots), print), motions)?.firstWrong).toBeUndefined();
});
