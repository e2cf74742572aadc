import {spawn, spawnSync} from 'node:child_process';
import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {cleanEnv, cli, root} from '../../scripts/pty.js';
import {checkProgram} from '../../source/check/check.js';
import {finish} from '../../source/common/work.js';
import {catalogue} from '../../source/mistakes/catalogue.js';
import {answerOf} from '../../source/mistakes/imitate.js';
import {verdictText} from '../../source/reports/verdict.js';
import {countFor, motionsIn} from '../support/model.js';
import {example, folder, motionsOf, node, rope} from '../support/run.js';

const right = readFileSync(`${root}examples/right-solution.js`, 'utf8');

/** Checks a function from an input to what a program prints, which is quick enough to try many. */
const checkPrinter = (print, {lengths = [2, 10], match = undefined} = {}) =>
	checkProgram({
		run: async (input) => ({stdout: print(input).split('\n'), stderr: []}),
		lengths,
		match,
		report() {},
	});

const answer = (input, knots, mistake = {}) => finish(answerOf(motionsOf(input), knots, mistake));

describe('reading the output', () => {
	let clock = 0;
	const styles = {
		labelled: (one, two) => `Part 1: ${one}\nPart 2: ${two}`,
		bare: (one, two) => `${one}\n${two}`,
		tuple: (one, two) => `(${one}, ${two})`,
		joined: (one, two) => `${one},${two}`,
		json: (one, two) => JSON.stringify({part1: one, part2: two}),
		sentences: (one, two) =>
			`With 2 knots the tail visits ${one} cells\nWith 10 knots the tail visits ${two} cells`,
		timed: (one, two) =>
			`Day 9, 2022\nPart one\n${one}\n(${clock++}ms)\npart_2 = ${two.toLocaleString('en')} in 0.${clock}s\ntook ${clock++}`,
		debugging: (one, two, input) =>
			`${input}read ${motionsIn(input).length} lines\nshort: ${one}\nlong: ${two}`,
	};

	test.each(Object.keys(styles))('%s, when right and when wrong', async (style) => {
		const printer = (mistake) => (input) =>
			styles[style](answer(input, 2), answer(input, 10, mistake), input);
		const passed = await checkPrinter(printer({}));
		expect([passed.finding, passed.answers.map(({knots}) => knots)]).toEqual([undefined, [2, 10]]);
		for (const id of ['previous-cell', 'one-extra', 'part-1-gaps']) {
			const {finding, matches} = await checkPrinter(printer(catalogue.find((entry) => entry.id === id)));
			expect([finding?.knots, matches.map((entry) => entry.id)]).toEqual([10, [id]]);
		}
	});

	test.each([2, 10])('one part only (%i knots), among other numbers', async (knots) => {
		const {answers, finding} = await checkPrinter(
			(input) =>
				`steps ${motionsOf(input).steps}\nhead cells ${answer(input, 1)}\nNumber of unique locations = ${answer(input, knots)}`,
		);
		expect([answers.map((each) => each.knots), finding]).toEqual([[knots], undefined]);
	});

	test.each([
		['Part 1: ONE\nPart 2: None', 'silence'],
		['Part 1: ONE\nPart 2: 0', 'wrong'],
		['ONE\n0', 'wrong'],
	])('%j is a failure of part 2', async (form, kind) => {
		expect((await checkPrinter((input) => form.replace('ONE', answer(input, 2)))).finding).toMatchObject({
			kind,
			knots: 10,
		});
	});

	test('a pass of one part says that the other was not checked', async () => {
		expect(verdictText(await checkPrinter((input) => `${answer(input, 2)}`))).toMatch(
			/Not checked: part 2[\s\S]*Passed.*part 1 \(2 knots\) only/,
		);
	});

	test("part 1's count given for part 2 is recognised", async () => {
		expect(
			verdictText(await checkPrinter((input) => `Part 1: ${answer(input, 2)}\nPart 2: ${answer(input, 2)}`)),
		).toContain('the right count for part 1');
	});

	test('--match and --knots settle it', async () => {
		const {finding} = await checkPrinter((input) => `a ${answer(input, 3)} b ${answer(input, 4)}`, {
			lengths: [3],
			match: /b (\d+)/,
		});
		expect(finding).toMatchObject({kind: 'wrong', knots: 3});
	});

	test.each(catalogue)('$id is found, shrunk and named', async (mistake) => {
		const {finding, matches} = await checkPrinter((input) =>
			[2, 10].map((knots) => answer(input, knots, mistake)).join('\n'),
		);
		expect(matches).toContain(mistake);
		expect(finding.input.motions.length).toBeLessThanOrEqual(6);
	});
});

describe('running a program', () => {
	function check(source, flags = [], words = []) {
		const [cwd, scratch] = [folder({'day9.mjs': source, 'input.txt': 'R 1\n'}), folder()];
		const result = rope(['check', ...flags, '--', node, 'day9.mjs', ...words], {cwd, env: {TMPDIR: scratch}});
		expect([readdirSync(scratch), readFileSync(`${cwd}/input.txt`, 'utf8')]).toEqual([[], 'R 1\n']);
		return result;
	}
	const fixedName = right.replace('process.argv[2] ?? 0', "'input.txt'");

	test.each([
		['on stdin', right, [example('generated')], []],
		['as a path', right.replace(' ?? 0', ''), [], ['{}']],
		['under a fixed name', fixedName, ['--as', 'input.txt'], []],
	])('a right one passes with its input %s', (_name, source, flags, words) => {
		expect(check(source, flags, words)).toMatchObject({
			status: 0,
			stdout: expect.stringMatching(/Took 13 in "Part 1: 13"[\s\S]*Passed/),
		});
	});

	test('one that ignores the input is told so', () => {
		expect(check(fixedName)).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringMatching(/ignores the input[\s\S]*--as/),
		});
	});

	test('the wrong example is caught and named', () => {
		const {status, stdout} = rope(['check', '--json', '--', node, 'examples/wrong-solution.js']);
		expect([status, JSON.parse(stdout)]).toEqual([
			1,
			{
				passed: false,
				knots: 10,
				example: {input: 'R 5\nD 6\n', right: 1, wrong: 2},
				matches: [{id: 'snap-y'}],
			},
		]);
	});

	test.each([
		['a grid that wraps', ['rope.at(-1).x}', 'rope.at(-1).x & 63}']],
		[
			'a wall',
			['rope[0].y += moves[direction][1]', 'rope[0].y = Math.max(-90, rope[0].y + moves[direction][1])'],
		],
	])('a bug outside the catalogue is shrunk: %s', (_name, [from, to]) => {
		const {knots, example, matches} = JSON.parse(check(right.replace(from, to), ['--json']).stdout);
		expect(example.input.split('\n').length).toBeLessThanOrEqual(5);
		expect([example.right, matches]).toEqual([countFor(example.input, knots), []]);
		expect(example.wrong).not.toBe(example.right);
	});

	test('a crash is shown with its stderr, as text', () => {
		const {status, stdout} = check(
			`${right}if (lines.some((line) => line[0] === 'D')) throw new Error('no \\x07way down');`,
		);
		expect(status).toBe(1);
		expect(stdout).toMatch(
			/Crash: the program exited with status 1[\s\S]*\n {4}D 1\n[\s\S]*Error: no \\x07way down/,
		);
	});

	test('one that fails on everything is told so, and where it ran', () => {
		const {stdout} = check(`${fixedName}readFileSync('other.txt');`, ['--as', 'input.txt']);
		expect(stdout.replaceAll('\n', ' ')).toMatch(
			/on every input that was tried.*other\.txt.*scratch directory/,
		);
	});

	test('a hang is a finding', () => {
		const {status, stdout} = rope([
			'check',
			'--timeout',
			'0.05',
			'--json',
			'--',
			'sh',
			'-c',
			'yes; sleep 99',
		]);
		expect([status, JSON.parse(stdout)]).toMatchObject([
			1,
			{passed: false, failure: 'hang', example: {wrong: null}},
		]);
	});

	test('answers are found among megabytes of debugging', () => {
		const noise = "console.log('knot 3 moves to 4,5\\n'.repeat(60000));";
		const {status, stdout} = check(right.replaceAll('console.log', `${noise}console.log`), ['--json']);
		expect([status, JSON.parse(stdout).checked]).toEqual([0, [2, 10]]);
	});

	test('a command that cannot start is status 2', () => {
		expect(rope(['check', '--', 'no-such-program'])).toMatchObject({
			status: 2,
			stderr: 'rope: cannot start "no-such-program": no such file or directory\n',
		});
	});

	test('after Ctrl+C its children and the scratch directory are gone', async () => {
		const [cwd, scratch] = [folder(), folder()];
		const command = ['sh', '-c', 'sleep 600 & echo $! > new; mv new pid; wait'];
		const child = spawn(node, [cli, 'check', '--timeout', '600', '--', ...command], {
			cwd,
			env: {...cleanEnv, TMPDIR: scratch},
		});
		await expect.poll(() => readdirSync(cwd)).toEqual(['pid']);
		child.kill('SIGINT');
		await expect.poll(() => child.exitCode).toBe(130);
		expect(readdirSync(scratch)).toEqual([]);
		await expect.poll(() => stateOf(readFileSync(`${cwd}/pid`, 'utf8').trim())).toMatch(/^(Z.*)?$/);
	});
});

/** Empty if a process has gone, and Z if it has ended and is not yet reaped. */
const stateOf = (pid) => spawnSync('ps', ['-o', 'stat=', '-p', pid], {encoding: 'utf8'}).stdout.trim();
