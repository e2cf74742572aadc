import {spawnSync} from 'node:child_process';
import {cpSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {commands} from '../../source/commands/index.js';
import {example, folder, node, piped, rope, unixTest} from '../support/run.js';

const small = example('small');

test.each([
	['solve F --knots abc', '--knots needs a whole number from 1 to 1,000, not "abc"'],
	['solve F --knots=', '--knots needs a whole number from 1 to 1,000\n'],
	['solve F --knots', '--knots needs a whole number from 1 to 1,000\n'],
	['solve F --knots --json', '--knots needs a whole number'],
	['solve F -k 1001', 'not "1001"'],
	['solve F -k -3', 'not "-3"'],
	['solve F -k 1e2', 'not "1e2"'],
	['solve F -k 2 --knots 3', '--knots is given more than once'],
	['solve F --knot 2', 'unknown flag "--knot"; did you mean --knots?'],
	['solve F -z', 'unknown flag "-z"; see rope solve --help'],
	['solve F --paused', 'unknown flag "--paused"; it is a flag of rope\n'],
	['trace F --json', 'it is a flag of rope solve, rope diagnose and rope check'],
	['F -o x.png', 'to save a picture, use rope map FILE'],
	['F --output=x.gif', 'to save an animation, use rope record FILE'],
	['solve F --json=yes', '--json takes no value'],
	['solve F F', 'rope solve takes one file'],
	['solve F --rule constructor', 'needs one of standard, previous-cell, previous-in-line'],
	['slove F', '"slove" is an unknown command, and there is no such file; did you mean rope solve?'],
	['solve missing\x1b[2J.txt', 'cannot read missing\\x1b[2J.txt: no such file or directory'],
	['solve examples', 'cannot read examples: it is a directory'],
	['solve', 'no motions to read (stdin is empty)'],
	['F --speed 0', '--speed needs a number from 1 to 1,000,000'],
	['F --loop --exit', '--loop and --exit cannot be used together'],
	['map F --at 25', '--at 25 is past the end: the last step is 24'],
	['map F --fit --follow -o a.png', '--fit and --follow cannot be used together'],
	['F --compare stall --log x', '--compare and --log cannot be used together'],
	['map F --scale 2', '--scale needs --output'],
	['map F --axes y-down', '--axes needs --format cells'],
	['trace F --from 9 --to 3', '--from 9 is after --to 3'],
	['trace F --size 10', '--size needs a width and a height'],
	['trace F --format xml', 'one of boards, log, table or jsonl'],
	['F solve', 'the command comes first, as in rope solve FILE'],
	['diagnose F 13', 'did you mean --answer 13?'],
	['solve F --part 2', 'did you mean --knots 2 or --knots 10?'],
	['drive', 'needs a terminal'],
	['diagnose F', 'needs --answer'],
	['check', 'needs your command'],
	['check --match ( -- true', '--match needs a regular expression'],
	['check --as ../in.txt -- true', '--as needs a file name inside the working directory'],
	['record F', 'needs --output'],
])('rope %j is refused in one line', (line, message) => {
	const {status, stdout, stderr} = rope(line.split(' ').map((word) => (word === 'F' ? small : word)));
	expect(stderr).toContain(message);
	expect({status, stdout, stderr}).toEqual({
		status: 2,
		stdout: '',
		stderr: expect.stringMatching(/^rope: .*\n$/),
	});
});

test.each(commands)('--help on "$name" fits 80 columns and has examples', ({name, examples}) => {
	const {status, stdout} = rope([name, '--knots', 'x', '-h'].filter(Boolean));
	expect(status).toBe(0);
	expect(stdout).toContain(`Examples\n  ${examples[0]}\n`);
	expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test('--version', () => {
	expect(rope(['--version']).stdout).toBe(
		`${JSON.parse(readFileSync(`${root}package.json`, 'utf8')).version}\n`,
	);
});

test('flags may come first, and a file may have any name', () => {
	const cwd = folder({true: 'R 5', 2022: 'R 6', '-x': 'R 7'});
	const lines = ['-k2 solve 2022', 'solve -k 2 --ascii true', 'solve --knots=2 -- -x'];
	expect(lines.map((line) => rope(line.split(' '), {cwd}).stdout)).toEqual(['6\n', '5\n', '7\n']);
});

test('a bad line shows the file, the line and what was expected', () => {
	expect(rope(['solve', 'in.txt'], {cwd: folder({'in.txt': 'R 4\nX 4\n'})})).toEqual({
		status: 2,
		stdout: '',
		stderr:
			'rope: in.txt: line 2, column 1: expected a direction (R, U, L or D) but found "X"\n  2 | X 4\n    | ^\n',
	});
});

test('a skipped title is noted on stderr', () => {
	expect(rope(['solve', '-', '-k', '1'], {input: 'Day 9\nR 4'})).toEqual({
		status: 0,
		stdout: '5\n',
		stderr: 'rope: stdin: skipped line 1, taken for a title or header: "Day 9"\n',
	});
});

unixTest.each(["yes 'R 1' | rope solve", 'rope solve /dev/zero'])('%s has no end, and is refused', (line) => {
	expect(piped(line)).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('limit of 64 MiB'),
	});
});

unixTest('a closed pipe ends a trace that would take hours, silently', () => {
	const line = `set -o pipefail; echo 'R 10000000' | rope trace -k 1000 | head -n 1`;
	expect(piped(line)).toMatchObject({status: 0, stdout: '== Initial State ==\n', stderr: ''});
});

test('solve and map work without the file that holds Ink', () => {
	const copy = folder({'package.json': '{"type": "module"}'});
	cpSync(`${root}dist`, copy, {recursive: true});
	const holdsInk = (name) => name.endsWith('.js') && readFileSync(`${copy}/${name}`).includes('ink-root');
	rmSync(`${copy}/${readdirSync(copy).find(holdsInk)}`);
	const run = (...args) => spawnSync(node, ['cli.js', ...args], {cwd: copy, encoding: 'utf8'});
	expect(run('solve', small, '-k', '2').stdout).toBe('13\n');
	expect(run('map', small, '-o', 'a.svg').status).toBe(0);
});

test('the licences of what is bundled are shipped', () => {
	const notices = readFileSync(`${root}dist/third-party-notices.txt`, 'utf8');
	for (const name of ['ink', 'react', 'chalk', 'meow', 'yoga-layout', 'gifenc'])
		expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test('the front page shows how to get the answers and a picture', () => {
	expect(rope(['--help']).stdout).toMatch(/rope solve input.txt\n.*--output map.png/);
});
