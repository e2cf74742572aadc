import {readFileSync} from 'node:fs';
import * as library from 'rope-bridge';
import {expect, test} from 'vitest';
import {root} from '../../scripts/pty.js';
import {exampleText} from '../support/run.js';

const {simulate, solve} = library;

test('the built library exports what is promised, and imports only from Node', () => {
	expect(Object.keys(library).sort()).toEqual(['InputError', 'parse', 'simulate', 'solve']);
	const code = readFileSync(`${root}dist/library/index.js`, 'utf8');
	expect(code.match(/(?<=from ")[^"]+/g)).toEqual(['node:buffer']);
	expect(code).not.toContain('node_modules');
});

test('solve takes text or bytes', () => {
	expect(solve(exampleText('larger'))).toEqual({part1: 88, part2: 36});
	expect(solve(Buffer.from(exampleText('small'), 'utf16le'))).toEqual({part1: 13, part2: 1});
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
