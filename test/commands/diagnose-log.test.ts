import {execFileSync} from 'node:child_process';
import {truncateSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {logText} from '../../source/debugger/report/log.js';
import {lineToAdd} from '../../source/debugger/report/print-line.js';
import {larger, list, logOf, pair, read, stepsOf, wrongAt} from '../debugger/log/logs.js';
import {example, folder, node, rope} from '../support/run.js';

const wrong = execFileSync(node, [`${root}examples/logging-solution.js`, example('larger')], {
	encoding: 'utf8',
});
const everyKnot = (knots, rule = undefined) => logOf(stepsOf(larger, knots, rule), (each) => list(each.rope));
const right = everyKnot(10);

const diagnose = (log, ...flags) =>
	rope(['diagnose', 'examples/larger.txt', '--log', '-', ...flags], {input: log});
const report = (log, knots = undefined) => logText(read(log, larger, knots)).replace(/\s+/g, ' ');

test('the report for the example that prints its rope', () => {
	const {status, stdout} = diagnose(wrong);
	expect(status).toBe(1);
	expect(stdout).toMatchInlineSnapshot(`
		"Read as all 10 knots at each step, in (x, y) with y down.

		Your rope first goes wrong at step 9, on input line 2 (U 8).

		    before      correct     yours
		    ........    ........    ........
		    ........    ......H.    ......H.
		    ......H.    ......1.    ......1.
		    ......1.    ...5432.    ...5432.
		    ..5432..    ..6.....    ........
		    .6......    .7......    .76.....
		    ........    ........    ........

		Knot 6 was 2 left of knot 5 and 2 below it. It should move 1 right and 1 up.
		Your code moved it 1 right, on line 11 of the log:
		    (5,-4) (5,-3) (5,-2) (4,-2) (3,-2) (2,-2) (1,0) (0,0) (0,0) (0,0) seen 1

		In the whole log, your knots move wrongly at 1 gap:
		    gap to the leader    correct move        your move    times
		    2 right and 2 up     1 right and 1 up    1 right      2 of 2

		Watch it:  rope examples/larger.txt --log FILE
		"
	`);
});

test('JSON has y up from (0, 0), from a log in UTF-16 too', () => {
	const cwd = folder({'my.log': Buffer.from(`\ufeff${wrong.replaceAll('\n', '\r\n')}`, 'utf16le')});
	const {stdout} = rope(['diagnose', example('larger'), '--log', 'my.log', '--json'], {cwd});
	expect(JSON.parse(stdout)).toEqual({
		correct: false,
		matches: [],
		log: {knots: 10, firstWrong: {step: 9, line: 2, knot: 6, right: [1, 1], wrong: [1, 0], logLine: 11}},
	});
});

test('the status is 0 only if the log and any answer are both right', () => {
	expect(diagnose(right, '--json')).toMatchObject({
		status: 0,
		stdout: '{"correct":true,"matches":[],"log":{"knots":10,"firstWrong":null}}\n',
	});
	expect(diagnose(right, '--answer', '35')).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/must come from the\scounting.*35 is not/s),
	});
	expect(diagnose(wrong, '--answer', '36')).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/at step 9.*36 is/s),
	});
});

test('a log that cannot be read gets the line to print, and that line is read', () => {
	expect(diagnose('Part 2: 35\n')).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(lineToAdd.join('\n')),
	});
	const lines = [];
	const print = new Function(
		'console',
		'knots',
		lineToAdd.find((line) => line.includes('console.log')),
	);
	for (const {rope: knots} of stepsOf(larger, 2, () => [0, 0]))
		print({log: (...words) => lines.push(words.join(' '))}, knots);
	expect(read(`${lines.join('\n')}\n`).firstWrong).toMatchObject({step: 2, knot: 1});
});

test('a log that cannot be had is refused', () => {
	const cwd = folder({'huge.log': ''});
	truncateSync(join(cwd, 'huge.log'), 256 * 2 ** 20 + 1);
	for (const [args, message] of [
		[['--log', '-'], 'cannot both come from stdin'],
		[['--log', 'none.log'], 'cannot read none.log: no such file'],
		[['--log', 'huge.log'], 'huge.log: the log is larger than the limit of 256 MiB'],
	]) {
		expect(rope(['diagnose', ...args], {cwd, input: 'R 4\n'})).toMatchObject({
			status: 2,
			stderr: expect.stringContaining(message),
		});
	}
});

test("a log's text stays text", () => {
	const steps = stepsOf(larger, 2, wrongAt([1, 2], [0, 1]));
	expect(report(logOf(steps, ({rope: knots}) => `\x07\u202e\x9b\b${list(knots)}`))).toContain(
		'\\x07\\u202e\\u009b\\x08[(5, 2), (4, 1)]',
	);
});

test.each([
	['a known mistake', everyKnot(10, () => [0, 0]), /The whole log fits the known mistake frozen/],
	[
		'a wrong head',
		logOf(
			stepsOf(
				[{direction: 'L', distance: 1}, ...larger.slice(0, 1).map((each) => ({...each, distance: 2}))],
				2,
			),
			(each) => `rope ${each.rope.join(' ')}`,
		),
		/The head was at.*another input/,
	],
	['a knot too many', everyKnot(11), /is correct\. The last knot in the log is knot 10.*has 11 knots/],
	['a knot too few', everyKnot(9), /is correct\. The last knot in the log is knot 8.*has 9 knots/],
	[
		'an early stop',
		right.split('\n').slice(0, 76).join('\n'),
		/is correct\. But it stops at step 76 of 96, on input line 7/,
	],
	[
		'a fault out of sight',
		logOf(
			stepsOf(larger, 10, wrongAt([-2, 1], [-1, 0])),
			({rope: knots}) => `${pair(knots[0])} ${pair(knots[9])}`,
		),
		/is wrong by step.*may have begun.*Print every knot/,
	],
])('the report tells of %s', (_name, log, words) => {
	expect(report(log)).toMatch(words);
});

test('a wrong tail that is alone in its log is reported with the flag for the other part', () => {
	const tail = (rule) => logOf(stepsOf(larger, 2, rule), (each) => pair(each.rope[1]));
	const wrongTail = read(tail(wrongAt([-2, 1], [-1, 0])), larger);
	const hint = 'If your rope has 10 knots, add --knots 10.';
	expect(logText(wrongTail).replace(/\s+/g, ' ')).toMatch(hint);
	expect(logText(wrongTail, '-', '-', 2)).not.toContain('If your');
	expect(report(tail())).not.toMatch(hint);
	expect(report(wrong)).not.toMatch(hint);
});
