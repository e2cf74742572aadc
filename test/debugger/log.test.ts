import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {allAxes, writeCell} from '../../source/common/axes.js';
import {runToEnd} from '../../source/common/work.js';
import {readLog} from '../../source/debugger/log/index.js';
import {logText} from '../../source/debugger/report/log.js';
import {printLineAdvice} from '../../source/debugger/report/print-line.js';
import {motionsText} from '../../source/motions/motions.js';
import {anyMotions} from '../support/model.js';
import {example, exampleText, motionsOf, rope} from '../support/run.js';
import {except} from './fake-program.js';
import {logOf} from './logs.js';

const [small, larger] = ['small', 'larger'].map(exampleText);
const read = (log, input = larger, knots = undefined) => runToEnd(readLog(log, motionsOf(input), knots));
const report = (...args) => logText(read(...args)).replace(/\s+/g, ' ');

/** First goes wrong at step 9 of the larger example, at knot 6. */
const bug = except(
	(x, y) => x === 2 && y === 2,
	() => [1, 0],
);
const atStep9 = {step: 9, knot: 6, correct: [1, 1], actual: [1, 0]};

describe('a marked line in any punctuation', () => {
	const complex = ([x, y]) => (x === 0 ? `${y}j` : `(${x}${y < 0 ? '' : '+'}${y}j)`);
	test.each([
		['tuples', (knots) => `[${knots.map(([x, y]) => `(${x}, ${y})`).join(', ')}]`],
		['structs', (knots) => knots.map(([x, y]) => `Vec2 { x: ${x}, y: ${y} }`).join()],
		['JSON', (knots) => JSON.stringify(knots.map(([x, y]) => ({x, y})))],
		[
			'NumPy numbers',
			(knots) =>
				knots
					.flat()
					.map((value) => `np.int64(${value})`)
					.join(),
		],
		['floats', (knots) => knots.map(([x, y]) => `[${x}.0 ${y}.]`).join(' ')],
		['complex numbers', (knots) => knots.map(complex).join(', ')],
		['colours and Windows line ends', (knots) => `\x1b[31m${knots.join(' ')}\x1b[0m\r`],
	])('%s', (_name, write) => {
		expect(read(`Rope Bridge\nropes 2\n${logOf({write})}Part 2: 36\n`).firstWrong).toBeUndefined();
		expect(read(logOf({write, bug})).firstWrong).toMatchObject(atStep9);
	});
});

test('a correct log is never blamed, whatever its axes and start, with or without step 0, wherever it stops', () => {
	const start = fc.oneof(fc.constant([0, 0]), fc.tuple(fc.integer({min: -3, max: 500}), fc.nat(3)));
	const options = fc.record({
		axes: fc.constantFrom(...allAxes),
		start,
		hasStart: fc.boolean(),
		lines: fc.nat(99),
	});
	fc.assert(
		fc.property(anyMotions(12), fc.constantFrom(2, 10), options, (motions, knots, options) => {
			const input = motionsText([{direction: 'U', distance: 2}, ...motions]);
			const write = (rope) => rope.map((cell) => writeCell(options, cell)).join(' ');
			const first = options.hasStart ? `rope ${write(Array(knots).fill([0, 0]))}\n` : '';
			const lines = (first + logOf({input, knots, write})).split(/(?<=\n)/);
			return read(lines.slice(0, options.lines + 1).join(''), input).firstWrong === undefined;
		}),
		{seed: 1, numRuns: 300},
	);
});

test('a wrong log gives the same step in any axes and from any start', () => {
	for (const axes of allAxes) {
		const write = (knots) => knots.map((cell) => writeCell({axes, start: [500, 11]}, cell)).join(' ');
		expect(read(logOf({write, bug})).firstWrong).toMatchObject(atStep9);
	}
});

test('a tail that is one step late is wrong', () => {
	let before = [0, 0];
	const write = ([head, tail]) => {
		const line = `${head} ${before}`;
		before = tail;
		return line;
	};
	expect(read(logOf({knots: 2, write})).firstWrong).toMatchObject({step: 2, knot: 1});
});

test('knots that are one object are wrong at step 1, which is not taken for step 0', () => {
	expect(read(logOf({write: ([head]) => Array(10).fill(head).join(' ')})).firstWrong).toMatchObject({
		step: 1,
		knot: 1,
	});
});

test('part 1 may come before part 2, and an example before both', () => {
	const before = logOf({input: small, knots: 2}) + logOf({knots: 2}) + logOf({input: small});
	expect(read(before + logOf())).toMatchObject({firstWrong: undefined, rope: {knots: 10}});
	expect(read(before + logOf({bug}))).toMatchObject({
		firstWrong: atStep9,
		logLine: {number: 24 + 96 + 24 + 9},
	});
	expect(read(before + logOf({bug}), larger, 2).firstWrong).toBeUndefined();
	expect(read(logOf() + logOf({bug})).firstWrong).toMatchObject(atStep9);
});

test('the JSON Lines of trace are read, from any step', () => {
	const trace = (...flags) => rope(['trace', example('larger'), '--format', 'jsonl', ...flags]).stdout;
	expect(read(trace('--from', '20', '--axes', 'row-col')).firstWrong).toBeUndefined();
	expect(report(trace('--every', 'motion', '--rule', 'previous-cell'))).toContain('is wrong by step 13');
});

test.each([
	['an example', logOf({input: small}), /follows the small example of the puzzle, and not this input/],
	[
		'lines left over',
		`${logOf()}rope ${Array(20).fill(1)}\n`,
		/after the input's last step, 96, from line 97.*another input/,
	],
	['half a knot', 'rope 1,0 0\n', /line 1 of the log does not have two numbers for each knot/],
	['a rope over several lines', 'rope [[1 0]\n [0 0]]\n', /Print the whole rope on one line/],
	['a rope that grows', 'rope 1,0\nrope 2,0 1,0\nrope 3,0 2,0 1,0\n', /line 3 .* third length/],
])('a log with %s is not judged', (_name, log, message) => {
	expect(() => read(log)).toThrow(message);
});

test.each([
	['a known mistake', logOf({bug: {move: () => [0, 0]}}), /The whole log fits a known mistake: frozen/],
	[
		'a wrong head',
		logOf({input: 'R 5\nU 7\nL 9'}),
		/another input, or your program misreads.*step 13.*The head was at/,
	],
	['a knot too many', logOf({knots: 11}), /is correct\. But its rope has 11 knots/],
	[
		'a knot too many and an early stop',
		logOf({knots: 11}).slice(0, -20),
		/11 knots.*Also, it stops at step 95/,
	],
	['an early stop in mid-line', logOf().slice(0, -20), /is correct\. But it stops at step 95 of 96/],
	[
		'text that stays text',
		logOf({bug, write: (knots) => `\x07\u202e ${knots.join(' ')}`}),
		/rope \\x07\\u202e 5,4/,
	],
])('the report tells of %s', (_name, log, words) => {
	expect(report(log)).toMatch(words);
});

test('the suggested line for JavaScript is read', () => {
	const print = new Function('console', 'knots', printLineAdvice('day9.js')[1]);
	const write = (knots) => {
		let line = '';
		print({log: (_word, text) => (line = text)}, knots);
		return line;
	};
	expect(read(logOf({write, bug})).firstWrong).toMatchObject(atStep9);
});

test.each('py js rs go c cpp java rb pl php lua'.split(' '))(
	'the suggested line for .%s prints the mark',
	(extension) => {
		expect(printLineAdvice(`day9.${extension}`)[1]).toMatch(/["']rope\b/);
	},
);
