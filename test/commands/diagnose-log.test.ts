import {execFileSync} from 'node:child_process';
import {truncateSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {printLineAdvice} from '../../source/debugger/report/print-line.js';
import {logOf} from '../debugger/logs.js';
import {example, folder, node, rope} from '../support/run.js';

const wrong = execFileSync(node, [`${root}examples/logging-solution.js`, example('larger')], {
	encoding: 'utf8',
});
const right = logOf();

const diagnose = (log, ...flags) =>
	rope(['diagnose', 'examples/larger.txt', '--log', '-', ...flags], {input: log});

test('the report for the example that prints its rope', () => {
	const {status, stdout} = diagnose(wrong);
	expect(status).toBe(1);
	expect(stdout).toMatchInlineSnapshot(`
		"Read as 10 knots on each line, in (x, y) with y down.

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
		Your code moved it 1 right.
		Line 11 of the log shows it:
		    rope 5,-4 5,-3 5,-2 4,-2 3,-2 2,-2 1,0 0,0 0,0 0,0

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

test('any other log gets the line to print', () => {
	expect(diagnose(right.replaceAll('rope ', ''))).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining(printLineAdvice().join('\n')),
	});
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
