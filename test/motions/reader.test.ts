import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {runToEnd} from '../../source/common/work.js';
import {InputError, parse} from '../../source/index.js';
import {motionsText} from '../../source/motions/motions.js';
import {readMotions} from '../../source/motions/read.js';
import {anyMotions} from '../support/model.js';

const clean = 'R 4\nU 14\nL 3\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

function errorOf(input) {
	try {
		parse(input);
	} catch (error) {
		if (error instanceof InputError) return error;
		throw error;
	}
	return undefined;
}

describe('gives the clean result for', () => {
	test.each([
		['a byte-order mark', Buffer.from(`\ufeff${clean}`)],
		['a byte-order mark in a string', `\ufeff${clean}`],
		['UTF-16 as PowerShell writes it', utf16(`\ufeff${clean.replaceAll('\n', '\r\n')}`)],
		['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
		['old Mac line ends', 'R 4\rU 14\rL 3\r'],
		['no final newline', clean.trim()],
		['blank and indented lines, tabs and no-break spaces', '\n  R\t4 \n\n\tU\xa014\nL  3\n\n'],
		['other spellings', 'r4\nUp 14\nR 0\nLEFT 03'],
		['several motions on a line', 'R 4, U 14; L 3'],
		['comments and a fence', '```text\n# mine\nR 4 # right\nU 14\nL 3\n```\n'],
		['two columns', 'R,4\n,\n"U";"14"\n"",""\nL, 3,\n'],
		['an empty column, and whole numbers with a point', 'R,,4.0\nU,,14.00\nL,,3.0\n'],
		['the distance first', 'steps;direction\n4;R\n;\n"14.0";"up"\n3\tL # last\n'],
		['an index, as pandas writes it', ',direction,steps\n0,R,4\n1,,\n2,U,14.0\n\n3,L,3\n'],
		['an index and unnamed columns', ',0,1\r\n0,R,4\r\n1,U,14\r\n2,L,3\r\n'],
		['an index and one column', ',0\n0,R 4\n1,U 14\n2,L 3\n'],
		['an index from 1, and the distance first', '"","n","dir"\n"1",4,"R"\n"2",14,"U"\n"3",3,"L"\n'],
		["a title with a 'd in it", `I'd say 2000 motions\n${clean}`],
		['a Latin-1 title', Buffer.from(`Día 9 de diciembre\n${clean}`, 'latin1')],
		['other separators', 'R:4\nU = 14\nL: 3\n'],
		['a Markdown table', '| way | steps |\n|---|---|\n| R | 4 |\n| U | 14 |\n| L | 3 |\n'],
		['a column of remarks', 'way,steps,note\nR,4,up next\nU,14,\nL,3,"last, at ""3""",\n'],
		['remarks after the distance first', 'n;way;note\n4;R;first, of 3\n14;U;\n3;L;2nd last\n'],
		['remarks in numbered rows', '\tway\tn\tnote\n0\tR\t4\tok\n1\tU\t14\t#N/A\n2\tL\t3\n'],
		['a title and a header', `Day 9\n=====\ndirection,steps\n${clean}`],
	])('%s', (_name, input) => {
		expect(motionsText(parse(input))).toBe(clean);
	});
});

test('remembers lines, whatever ends them', () => {
	expect(parse('# c\r\n\r\nR 1\rU 2, L 3\nD 4').map(({line}) => line)).toEqual([3, 4, 4, 5]);
});

test('notes each title that it skips', () => {
	expect(runToEnd(readMotions('My \x1b[31minput\nR 1')).notes).toEqual([
		'skipped line 1, taken for a title or header: "My \\x1b[31minput"',
	]);
});

const styles = {
	plain: 'U 2\n',
	words: 'Up 2\n',
	columns: 'U,2\n',
	distanceFirst: '2,U\n',
	numbered: '1,U,2\n',
};

test.each([
	...['X 4', 'X4', 'Ř 4', '? 4', 'Rigth 4', 'Righ 4', 'iR 4', 'East 4', 'X 4 # first'].map((line) => [
		line,
		'plain',
	]),
	...['R', '4', 'R four', 'R far too far', '4 R', 'R -4', '#N/A'].map((line) => [line, 'plain']),
	...['Input: R 4', '1. R 4', '- R 4', 'X 4, U 3', 'Rihgt 4, Upp 3', '7,R,4'].map((line) => [line, 'plain']),
	...['X,4', 'R,', 'X,4,a remark', '#N/A,#N/A', '#DIV/0!,R'].map((line) => [line, 'columns']),
	...['4,X', 'NaN,R', '4,Rihgt', '4,', '1,000,R'].map((line) => [line, 'distanceFirst']),
	...['0,NaN,4', '0,R', '0,#DIV/0!,4'].map((line) => [line, 'numbered']),
	['X 4000', 'long'],
])('%j above %s motions is an error, never a title', (line, style) => {
	expect(errorOf(`${line}\n${styles[style] ?? 'U 2000\n'}`)?.line).toBe(1);
});

test.each([
	'Day 9',
	'Jour 9',
	'Part two',
	'Knot count: 10',
	'My own input, 9 December 2022',
	'Day 9: up and down',
	'Unnamed: 0,way,steps',
	'Dawn 9 December',
	'Part 2',
	'Example 1',
	'Column1,Column2',
	'UK 2022 copy',
	'Speed up',
	'Bottom-up map, 2 knots',
	'The answer is right for part 1',
	'24 steps in total',
	'Results;13;1',
	'2022/12/09',
	'Advent 22 D9',
	'X1,X2',
	'a,b',
	'~~~~ * ~~~~',
])('%j is a title above motions of every style', (line) => {
	for (const motions of Object.values(styles)) {
		const notes = [];
		expect(parse(`${line}\n${motions}`, {onNote: (note) => notes.push(note)})).toEqual([
			{direction: 'U', distance: 2, line: 2},
		]);
		expect(notes).toEqual([expect.stringContaining(line)]);
	}
});

test('more than ten lines above the motions are an error at the first', () => {
	expect(parse(`${'Day 9\n'.repeat(10)}U 2`)).toHaveLength(1);
	expect(errorOf(`${'Day 9\n'.repeat(11)}U 2`).line).toBe(1);
});

test.each([
	['4,R\nU 2', 1, 'a distance and then a direction'],
	['4,R\n2,5,U', 1, 'a distance and then a direction'],
	['4,R\n#N/A,U', 1, 'a distance and then a direction'],
	['R,4\n#REF!,2', 1, 'found "#REF!"'],
	['4,R\n2,X', 3, 'expected a direction'],
	['0,R,4\n2,U,4', 1, 'expected row number 1'],
	['0,R,4\n1,U,x', 5, 'expected a distance'],
	['R,4\n2,U', 1, 'expected a direction'],
])('the second row of %j does not fit the first', (input, column, cause) => {
	expect(errorOf(input)).toMatchObject({line: 2, column, message: expect.stringContaining(cause)});
});

test.each([
	['U -3', 3, 'cannot be negative'],
	['U 2.5', 3, '"2.5"'],
	['U 1,000', 3, '"1,000"'],
	['U 1.000', 3, '"1.000"'],
	['U 2.05', 3, '"2.05"'],
	['U 1 000', 3, '"1 000"'],
	['U;"2,5"', 4, '"2,5"'],
	['U 1e3', 3, '"1e3"'],
	['U', 2, 'distance is missing'],
	['U ', 3, 'distance is missing'],
	['U 4 oops', 5, 'found "oops"'],
	['U,4,5', 3, '"4,5"'],
	['U 4, Rihgt 3', 6, 'found "Rihgt"'],
	['R,4,U 20x', 9, 'found "x"'],
	['U,4,a remark', 5, 'found "a"'],
	['U,4,X,3', 5, 'found "X"'],
	['#N/A', 1, 'found "#N/A"'],
	['U 4x', 4, 'found "x"'],
	['Part two', 1, 'expected a direction'],
	['U 10000000', 3, 'limit of 10,000,000 steps'],
	[`U ${'9'.repeat(400)}`, 3, 'limit of 10,000,000 steps'],
])('%j on line 2 is an error at column %i', (line, column, cause) => {
	const error = errorOf(`R 1\n${line}\nL 1\n`);
	expect(error).toMatchObject({line: 2, column});
	expect(error.message).toContain(cause);
});

test.each(['```', '`', 'R', 'R 1', 'x'])('a line of %j and a million blanks is read in one pass', (start) => {
	expect(errorOf(`R 1\n${start}${' '.repeat(1e6)}!`).line).toBe(2);
});

test('an error shows its line, clipped and with controls made visible', () => {
	expect(errorOf(`R 1\nR 2 \x1b[2J${'z'.repeat(100)}`).message).toBe(
		`line 2, column 5: expected a direction (R, U, L or D) but found "\\x1b[2J${'z'.repeat(53)}..."\n` +
			`  2 | R 2 \\x1b[2J${'z'.repeat(26)}...\n    |     ^`,
	);
});

test.each([
	['', 'is empty'],
	['# nothing\n', 'no motions'],
	['<!DOCTYPE html>\n<pre>\nR 4\n', 'web page'],
	['Puzzle inputs differ by user.', 'log-in'],
	['{\\rtf1\\ansi R 4}', 'RTF'],
	[Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'binary'],
	[utf16(clean), 'no byte-order mark does; save it as UTF-8'],
	[utf16(clean).swap16(), 'no byte-order mark'],
	[Buffer.from(clean.replaceAll(' ', '\xa0'), 'latin1'), 'line 1, column 2: this character is not UTF-8'],
	['id,way,steps\n0,R,4,U 2x', 'line 2, column 10'],
	['just some words\n', 'line 1, column 1'],
])('names the cause for %j', (input, cause) => {
	expect(errorOf(input).message).toContain(cause);
});

test('any input gives motions that read back the same, or an InputError that is safe to print', () => {
	const piece = fc.constantFrom(...'RULDrx0149 \t\n\n\r,;"#.-`\0\x1b\x9b\xa0\ufeff', 'R 4\n', 'up ', '```');
	const text = fc.array(piece, {maxLength: 12}).map((pieces) => pieces.join(''));
	fc.assert(
		fc.property(fc.oneof(text, text, fc.uint8Array(), fc.string({unit: 'binary'})), (input) => {
			const error = errorOf(input);
			if (error) return !/[\0-\t\v-\x1f\x7f-\x9f]/.test(error.message) && error.message.length < 1000;
			const printed = motionsText(parse(input));
			return printed === '' || motionsText(parse(printed)) === printed;
		}),
		{numRuns: 3000},
	);
});

test('the quick reader and the forgiving one agree', () => {
	fc.assert(
		fc.property(anyMotions(5000), (list) => {
			const expected = list.map((motion, index) => ({...motion, line: index + 1}));
			expect([parse(motionsText(list)), parse(motionsText(list).toLowerCase())]).toEqual([
				expected,
				expected,
			]);
		}),
	);
});
