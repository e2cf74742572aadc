// What the docs promise, with the first release that promised it. A row goes only with a break in CHANGELOG.md.
import {readFileSync} from 'node:fs';
import {InputError, parse, simulate, solve} from 'rope-bridge';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {exampleText, folder, rope} from '../support/run.js';
import commands from './commands.json' with {type: 'json'};

const [first, second] = ['8aa68be', '4c1bd17'];
const plain = 'R 4\nU 14\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
	[first, 'what rope drive saves', plain],
	[first, 'no final newline', plain.trim()],
	[first, 'Windows line ends', 'R 4\r\nU 14\r\n'],
	[first, 'old Mac line ends', 'R 4\rU 14\r'],
	[first, 'blanks', '\n  R\t4 \n\nU\xa014\n'],
	[first, 'other spellings', 'r4\nR 0\nUp 14'],
	[first, 'one line', 'R 4, U 14'],
	[first, 'comments and a fence', '```\n# mine\nR 4 # first\nU 14\n```'],
	[first, 'two columns', 'R,4.0\n,\n"U";"14"'],
	[first, 'a byte-order mark', Buffer.from(`\ufeff${plain}`)],
	[first, 'UTF-16', utf16(`\ufeff${plain}`)],
	[first, 'big-endian UTF-16', utf16(`\ufeff${plain}`).swap16()],
	[first, 'a title and a header', `Day 9\ndirection,steps\n${plain}`],
	[second, 'the distance first', 'n,dir\n4,R\n14,U'],
	[second, 'numbered rows', ',0,1\n0,R,4\n1,U,14'],
	[second, 'rows numbered from 1', '"","n","dir"\n"1",4,"R"\n"2",14,"U"'],
	[second, 'unnamed columns', '0,1\nR,4\nU,14'],
	[second, 'one unnamed column', ',0\n0,R 4\n1,U 14'],
])('%s read %s', (_release, _name, input) => {
	expect(parse(input).map(({direction, distance}) => direction + distance)).toEqual(['R4', 'U14']);
});

const small = exampleText('small');
const run = (options = {}) => simulate(small, {knots: 2, ...options});

function thrownBy(call) {
	try {
		return call();
	} catch (error) {
		return [error instanceof InputError ? InputError : error.constructor, error.line, error.column];
	}
}

function notesOn(input) {
	const notes = [];
	solve(input, {onNote: (note) => notes.push(note)});
	return notes.length;
}

// biome-ignore format: a table
test.each([
	[first, 'solve', () => solve(small), {part1: 13, part2: 1}],
	[first, 'parse', () => parse('\nR 4'), [{direction: 'R', distance: 4, line: 2}]],
	[first, 'steps', () => run().steps, 24],
	[first, 'the default knots', () => simulate(small).at(0).knots.length, 10],
	[first, 'at', () => run().at(6), {step: 6, line: 2, knots: [[4, 2], [4, 1]], visited: 5}],
	[first, 'iteration', () => [...run()].length, 25],
	[first, 'cells', () => run().cells(3), [[0, 0], [1, 0], [2, 0]]],
	[first, 'board', () => run().board(6), '......\n......\n....H.\n....T.\ns.....'],
	[first, 'map', () => run().map(), '..##..\n...##.\n.####.\n....#.\ns###..'],
	[first, 'a wrong rule', () => run({rule: 'no-diagonal'}).at(24).visited, 10],
	[first, 'a bad input', () => thrownBy(() => solve('R 1\nU x')), [InputError, 2, 3]],
	[first, 'a bad step', () => thrownBy(() => run().at(25))[0], RangeError],
	[first, 'a bad rule', () => thrownBy(() => run({rule: 'none'}))[0], RangeError],
	[second, 'at the last step', () => run().at().step, 24],
	[second, 'parsed motions', () => simulate(parse(small)).steps, 24],
	[second, 'a function as the rule', () => run({rule: (gap) => gap}).at().visited, 21],
	[second, 'a bad move', () => thrownBy(() => run({rule: () => 1}).at())[0], TypeError],
	[second, 'onNote', () => notesOn(`Day 9\n${small}`), 1],
])('the library of %s: %s', (_release, _name, call, expected) => {
	expect(call()).toEqual(expected);
});

test.each(commands)('$since: rope $command', ({command, status, stdout}) => {
	expect(rope(command.split(' '))).toMatchObject({status, stdout});
});

const example = {input: expect.any(String), right: expect.any(Number), wrong: expect.any(Number)};
const larger = 'examples/larger.txt';

// biome-ignore format: a table
test.each([
	[first, `diagnose ${larger} --answer 36 --json`, 0, {correct: true, knots: 10, matches: []}],
	[first, `diagnose ${larger} --answer 80 --knots 10 --json`, 1, {correct: false, matches: [{id: 'previous-cell', knots: 10, example}]}],
	[first, `diagnose ${larger} --answer 88 --knots 10 --reveal --json`, 1, {
		answers: [{input: 'this input', knots: 2}, {input: 'the larger example', knots: 2}],
		ropes: [{knots: 10, visited: 36}],
	}],
	[first, 'check --json -- node examples/right-solution.js {}', 0, {passed: true, checked: [2, 10], matches: []}],
	[second, `check ${larger} --knots 10 --timeout 60 --json node examples/wrong-solution.js {}`, 1, {
		passed: false, knots: 10, example, matches: [{id: 'snap-y'}], own: {file: larger, correct: true},
		clues: expect.any(Array), notes: expect.any(Array),
	}],
])('%s: rope %s', (_release, command, status, fields) => {
	// A folder of its own, so that check does not see the files that other tests write.
	const names = ['larger.txt', 'right-solution.js', 'wrong-solution.js'];
	const files = names.map((name) => [`examples/${name}`, readFileSync(`${root}examples/${name}`)]);
	const cwd = folder({...Object.fromEntries(files), 'package.json': '{"type": "module"}'});
	const result = rope(command.split(' '), {cwd});
	expect([result.status, JSON.parse(result.stdout)]).toMatchObject([status, fields]);
});

test(`${second}: rope diagnose --log --json`, () => {
	const input = rope(['trace', larger, '--format', 'jsonl', '--rule', 'previous-cell']).stdout;
	const {status, stdout} = rope(['diagnose', larger, '--log', '-', '--json'], {input});
	const firstWrong = {step: 7, line: 2, knot: 2, right: [4, 1], wrong: [4, 0], logLine: 8};
	expect([status, JSON.parse(stdout)]).toMatchObject([
		1,
		{correct: false, log: {knots: 10, firstWrong, mistakes: ['previous-cell']}},
	]);
});
