import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {anyMotions} from '../../support/model.js';
import {anyWalk, anyWriter, firstDifference, list, logOf, pair, read, stepsOf, wrongAt} from './logs.js';

/** `MORE_RUNS=100` makes a long run, with 5,000 cases of a correct program that must not be blamed. */
const moreRuns = Number(process.env.MORE_RUNS ?? 1);
const runs = (numRuns) => ({numRuns: numRuns * moreRuns});
vi.setConfig({testTimeout: 60_000 * moreRuns});

/** Each is a length of rope, the knots that it shows, and what it prints for a step given a way to write a cell. */
const layouts = {
	'every knot': [10, undefined, (cell, {rope}) => rope.map(cell).join(' ')],
	'every knot, tail first': [10, undefined, (cell, {rope}) => `[${rope.map(cell).reverse().join(', ')}]`],
	'the followers': [
		10,
		[1, 2, 3, 4, 5, 6, 7, 8, 9],
		(cell, {rope}) => `rest: [${rope.slice(1).map(cell).join(', ')}]`,
	],
	'a knot a line': [
		10,
		undefined,
		(cell, {rope}) => rope.map((each, knot) => `knot ${knot} at ${cell(each)}`),
	],
	'a pair': [2, undefined, (cell, {rope, step}) => `step ${step}: H ${cell(rope[0])} T ${cell(rope[1])}`],
	'a pair, tail first': [2, undefined, (cell, {rope}) => `tail=${cell(rope[1])}, head=${cell(rope[0])}`],
	'a pair on two lines': [
		2,
		undefined,
		(cell, {rope}) => [`Head: ${cell(rope[0])}`, `Tail: ${cell(rope[1])}`],
	],
	'the head and knot 9': [
		10,
		[0, 9],
		(cell, {rope, direction}) => `${direction} head ${cell(rope[0])} tail ${cell(rope[9])}`,
	],
};

const withNoise = (noisy, each, lines) =>
	noisy && each.nth === 1 ? [`== ${each.direction} ${each.distance} ==`, lines].flat() : lines;

const anyStyle = fc.record({motions: anyWalk, cell: anyWriter, noisy: fc.boolean()});

test.each(Object.entries(layouts))(
	'a correct log of %s is read, and is correct',
	(_name, [knots, shown, print]) => {
		fc.assert(
			fc.property(anyStyle, fc.boolean(), ({motions, cell, noisy}, byMotion) => {
				// Without the head, a few motions are too little to go by.
				const steps = stepsOf(motions, knots).filter(
					({nth, distance}) => !byMotion || shown?.[0] === 1 || nth === distance,
				);
				const finding = read(
					`${logOf(steps, (each) => withNoise(noisy, each, print(cell, each)))}Answer: 7\n`,
					motions,
				);
				expect(finding).toMatchObject({
					knots,
					shown: shown ?? [...Array(knots).keys()],
					firstWrong: undefined,
					stopsAt: undefined,
				});
				const {step, rope} = steps.at(-1);
				expect(finding.journey.knotsAt(step).at(-1)).toEqual(rope.at(-1));
			}),
			runs(5),
		);
	},
);

const anyFault = fc.constantFrom(
	wrongAt([2, 1], [1, 0]),
	wrongAt([1, 2], [1, 2]),
	wrongAt([-2, 1], [-1, -1]),
	wrongAt([2, 2], [0, 1]),
	wrongAt([-2, 2], [0, 0]),
	wrongAt([-1, 1], [-1, 0]),
);

test.each(Object.entries(layouts).filter(([, [, shown]]) => !shown))(
	'a planted fault in a log of %s is found at its step',
	(_name, [knots, , print]) => {
		fc.assert(
			fc.property(anyStyle, anyFault, ({motions, cell, noisy}, rule) => {
				const steps = stepsOf(motions, knots, rule);
				const expected = firstDifference(steps, stepsOf(motions, knots));
				fc.pre(expected !== undefined);
				const finding = read(
					logOf(steps, (each) => withNoise(noisy, each, print(cell, each))),
					motions,
				);
				expect(finding.firstWrong).toMatchObject(expected);
			}),
			runs(5),
		);
	},
);

const gapOf = ({before, rope}) => rope[0].map((value, axis) => value - before[1][axis]);
const moveOf = ({before, rope}, knot) => rope[knot].map((value, axis) => value - before[knot][axis]);
const moved = (each, knot) => String(moveOf(each, knot)) !== '0,0';

/** What a correct program might print, whether or not it can be read. */
const anyPrint = fc.constantFrom(
	({rope}) => pair(rope[0]),
	({rope}) => pair(rope.at(-1)),
	({before}) => pair(before.at(-1)),
	({rope}) => list(rope),
	({rope, before}) => list([rope[0], ...before.slice(1)]),
	({rope}) => `${pair(rope[0])} ${pair(rope.at(-1))} ${list(rope)}`,
	(each) => pair(gapOf(each)),
	(each) => `${pair(each.rope[0])} ${pair(gapOf(each))}`,
	(each) => `${pair(each.rope[0])} ${pair(moveOf(each, 1))}`,
	(each) => `${pair(each.rope[0])} ${list(each.rope.map((_, knot) => moveOf(each, knot)))}`,
	(each) => [each.nth, each.distance, each.rope[0], each.rope.at(-1), gapOf(each)].flat().join(' '),
	(each) => moved(each, 1) && `${pair(each.before[1])} -> ${pair(each.rope[1])}`,
	(each) => !moved(each, 1) && `${pair(each.rope[0])} ${pair(each.rope[1])}`,
	(each) =>
		each.rope.flatMap((cell, knot) =>
			knot > 0 && moved(each, knot) ? `${pair(each.rope[knot - 1])} ${pair(cell)}` : [],
		),
	(each) => each.rope.flatMap((cell, knot) => (moved(each, knot) ? `${knot} ${pair(cell)}` : [])),
	(each) => each.step % 3 === 0 && `${pair(each.rope[0])} ${pair(each.rope.at(-1))}`,
	(each) => each.step % 7 === 0 && list(each.rope),
	(each) => each.nth === 1 && list(each.before),
	(each) => each.nth === 1 && pair(moveOf(each, 0)),
	(each) => each.nth === each.distance && `${pair(each.rope[0])} ${pair(each.rope.at(-1))}`,
	({step, nth}) => `${step} ${nth}`,
);

test('a correct program is never blamed, whatever it prints and wherever its log is cut', () => {
	const prints = fc.array(fc.tuple(anyPrint, fc.constantFrom('', '', 'at ', 'tail ')), {
		minLength: 1,
		maxLength: 3,
	});
	const kept = fc.constantFrom(1, 1, 1, 0.7, 0.3);
	fc.assert(
		fc.property(anyMotions(9, 10), fc.constantFrom(2, 10), prints, kept, (motions, knots, chosen, share) => {
			const log = logOf(stepsOf(motions, knots), (each) =>
				chosen.flatMap(([print, label]) => [print(each) || []].flat().map((line) => label + line)),
			);
			expect(read(log.slice(0, log.length * share), motions)?.firstWrong, log).toBeUndefined();
		}),
		runs(50),
	);
});

test('a correct log of other motions is not blamed', () => {
	fc.assert(
		fc.property(anyWalk, anyWalk, anyPrint, (motions, others, print) => {
			fc.pre(motions[0].direction !== others[0].direction || motions[0].distance !== others[0].distance);
			expect(read(logOf(stepsOf(others, 10), print), motions)?.firstWrong).toBeUndefined();
		}),
		runs(15),
	);
});

test('the line that rope asks for is always read, whatever the rule and however short the input', () => {
	const anyMove = fc.tuple(fc.integer({min: -2, max: 2}), fc.integer({min: -2, max: 2}));
	const anyRule = fc.oneof(
		anyFault,
		fc.constant(() => [0, 0]),
		fc.constant((gap) => gap),
		fc.func(anyMove),
	);
	fc.assert(
		fc.property(anyMotions(6, 6), fc.constantFrom(2, 3, 10, 11), anyRule, (motions, knots, rule) => {
			const [steps, right] = [stepsOf(motions, knots, rule), stepsOf(motions, knots)];
			const finding = read(
				logOf(steps, ({rope}) => `rope ${rope.join(' ')}`),
				motions,
			);
			expect(finding.knots).toBe(knots);
			// A rope that is a step late throughout is also what a print before following gives.
			if (finding.isBeforeFollowing)
				expect(steps.map(({rope}) => rope.slice(1))).toEqual(right.map(({before}) => before.slice(1)));
			else expect(finding.firstWrong ?? {}).toMatchObject(firstDifference(steps, right) ?? {});
		}),
		runs(100),
	);
});

test('any text at all is read or refused, and what is read can be played', () => {
	const noise = fc.constantFrom(
		...'0123456789-.,:()[]{} \n\r\tHT#sj',
		'1e999',
		'99999999999999999999',
		'\x1b[',
		'\0',
		'rope ',
		'0.5',
		'\n..H1.\n',
	);
	const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.string({unit: noise})), {maxLength: 6});
	const starts = fc.oneof(
		anyPrint,
		fc.constant(({rope}) => `rope ${rope.join(' ')}`),
	);
	fc.assert(
		fc.property(anyMotions(6, 6), starts, edits, (motions, print, changes) => {
			const steps = stepsOf(motions, 10);
			const log = changes.reduce(
				(text, [at, cut, put]) =>
					text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
				logOf(steps, print),
			);
			const {journey, firstWrong} = read(log, motions) ?? {};
			expect(firstWrong?.step ?? 0).toBeLessThanOrEqual(steps.length);
			for (const {step} of journey ? steps : []) {
				expect(
					journey
						.knotsAt(step)
						.flatMap((cell) => cell ?? [])
						.every(Number.isSafeInteger),
				).toBe(true);
				expect(journey.trailTo(step).countAt(step)).toBeGreaterThan(0);
			}
		}),
		runs(25),
	);
});
