import {readFileSync} from 'node:fs';
import * as library from 'rope-bridge';
import {expect, test} from 'vitest';
import {root} from '../scripts/pty.js';
import {exampleText} from './support/run.js';

const {parse, simulate, solve} = library;

test('the built library exports what is promised, and loads no other package', () => {
	expect(Object.keys(library).sort()).toEqual(['InputError', 'parse', 'simulate', 'solve']);
	const code = readFileSync(`${root}dist/library/index.js`, 'utf8');
	expect(code.match(/(?<=from ")[^"]+/g)).toSatisfy((names) =>
		(names ?? []).every((name) => name.startsWith('node:')),
	);
	expect(code).not.toMatch(/node_modules.(ink|react)\b/);
});

test('solve takes text or bytes', () => {
	expect(solve(exampleText('larger'))).toEqual({part1: 88, part2: 36});
	expect(solve(Buffer.from(`\ufeff${exampleText('small')}`, 'utf16le'))).toEqual({part1: 13, part2: 1});
});

test('a run steps, seeks and draws', () => {
	const run = simulate(exampleText('small'), {knots: 2});
	expect(run.at(6)).toEqual({
		step: 6,
		line: 2,
		knots: [
			[4, 2],
			[4, 1],
		],
		visited: 5,
	});
	expect([...run].map(({step}) => step)).toEqual([...Array(25).keys()]);
	expect(run.cells(3)).toEqual([
		[0, 0],
		[1, 0],
		[2, 0],
	]);
	expect(run.board(1).split('\n').at(-1)).toBe('TH....  (T covers s)');
	expect(run.map()).toBe('..##..\n...##.\n.####.\n....#.\ns###..');
	expect(simulate(exampleText('larger'), {rule: 'previous-cell'}).cells()).toHaveLength(80);
});

test('bad arguments are refused', () => {
	expect(() => solve('X 4')).toThrow(library.InputError);
	expect(() => solve(undefined)).toThrow(TypeError);
	for (const options of [{knots: 0}, {knots: 1.5}, {rule: 'nope'}])
		expect(() => simulate('R 1', options)).toThrow(RangeError);
	expect(() => simulate('R 1').at(2)).toThrow('step must be a whole number from 0 to 1, not 2');
});

test('with no step, a run is at its last', () => {
	const run = simulate('R 4\nU 4', {knots: 2});
	expect(run.at()).toEqual({
		step: 8,
		line: 2,
		knots: [
			[4, 4],
			[4, 3],
		],
		visited: 7,
	});
});

test('simulate takes what parse returns, and motions without lines', () => {
	const text = `# a comment\n\n${exampleText('larger')}`;
	expect([...simulate(parse(text))]).toEqual([...simulate(text)]);
	expect(
		simulate(
			[
				{direction: 'R', distance: 0},
				{direction: 'U', distance: 2},
			],
			{knots: 1},
		).at(),
	).toEqual({step: 2, line: 2, knots: [[0, 2]], visited: 3});
	expect(simulate(parse('R 0')).at().visited).toBe(1);
});

test.each([
	[{direction: 'X', distance: 1}, 'motions[0].direction must be R, U, L or D, not X'],
	[null, 'motions[0].direction'],
	[{direction: 'R', distance: '4'}, 'motions[0].distance must be a whole number'],
	[{direction: 'R', distance: 10_000_001}, 'from 0 to 10000000'],
	[{direction: 'R', distance: 1, line: 0.5}, 'motions[0].line'],
])('the motion %j is refused', (motion, message) => {
	expect(() => simulate([motion])).toThrow(message);
});

test('a function is a rule, from the gap to the move', () => {
	const right = (gap) => (gap.some((value) => Math.abs(value) > 1) ? gap.map(Math.sign) : [0, 0]);
	const noDiagonal = (gap) => gap.map((value) => (Math.abs(value) > 1 ? Math.sign(value) : 0));
	const text = exampleText('larger');
	expect([...simulate(text, {rule: right})]).toEqual([...simulate(text)]);
	expect(simulate(text, {rule: noDiagonal}).at().visited).toBe(14);
	// It is asked about knots that touch, too.
	expect(simulate('R 1', {knots: 2, rule: (gap) => gap}).at().knots[1]).toEqual([1, 0]);
});

test.each([undefined, [1], [0.5, 0], {x: 1, y: 0}])('a rule that returns %j is refused', (move) => {
	expect(() => simulate('R 2', {rule: () => move}).at()).toThrow(/two whole numbers.*for the gap \[1,0\]/);
});

test('a rule cannot throw a knot off the grid', () => {
	expect(() => simulate('R 40', {rule: ([x]) => [-x, 0]}).at()).toThrow('cells from its leader');
});

test.each([solve, parse, simulate])(
	'$name tells of a skipped title, and skips no mistyped motion',
	(call) => {
		const notes = [];
		call('My input\nR 4', {onNote: (note) => notes.push(note)});
		expect(notes).toEqual([expect.stringMatching(/line 1.*"My input"/)]);
		expect(() => call('Rihgt 4\nU 4')).toThrow(library.InputError);
	},
);
