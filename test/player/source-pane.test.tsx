import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {exampleText, keys, motionsOf} from '../support/run.js';
import {ropeUnder, show} from './support.js';

const numbered = Array.from({length: 40}, (_, index) => `code ${index + 1}`);

/** A program with the previous-cell mistake, in which line 10 moves the head, 11 knot 1, and so on. */
function watched({lines = numbered, ...options} = {}) {
	const rope = ropeUnder('previous-cell', motionsOf(exampleText('small')));
	const compared = {
		...rope,
		source: {id: 'your program', description: ''},
		knotsAt: (step) => rope.knotsAt(step),
		trailTo: (step) => rope.trailTo(step),
		sourceLineAt: (step, knot) => (step < 20 ? {file: 'src/day9.py', line: 10 + knot, lines} : undefined),
	};
	return show({compared, at: 6, ...options});
}

/** The rows inside the pane's border. */
function paneOf(screen) {
	const lines = screen.split('\n');
	const rows = lines.slice(
		lines.findIndex((line) => line.includes('day9.py')) + 1,
		lines.findLastIndex((line) => /^[╰+]/.test(line)),
	);
	return rows.map((row) => row.slice(2, -1).trimEnd());
}

test('at 80 by 24 it marks the line that moved the wrong knot, under both ropes and the caption', async () => {
	const screen = await watched().still();
	expect(screen).toMatch(
		/H.*│.*H[\s\S]*First difference: knot 2[\s\S]*day9.py: line 12 moved knot 2[\s\S]*q quit$/,
	);
	expect(paneOf(screen)).toEqual([
		'  10  code 10',
		'  11  code 11',
		'› 12  code 12',
		'  13  code 13',
		'  14  code 14',
	]);
	expect(screen.slice(1).split('\n')).toHaveLength(24);
});

test('it follows Tab and the arrow keys', async () => {
	const {type, shows} = watched({knot: 2});
	await shows(/line 12 moved knot 2[\s\S]*step 6\/24 {2}knot 2 /);
	type('\t'.repeat(5));
	await shows(/line 17 left knot 7 where it was[\s\S]*› 17 {2}code 17/);
	type(keys.left.repeat(4));
	await shows(/line 11 moved knot 1[\s\S]*› 11 [\s\S]*step 2\//);
	type(keys.left.repeat(2));
	await shows('has not moved a knot yet');
	type(keys.end);
	await shows('No line of your program is known');
});

const awkward = numbered.toSpliced(
	9,
	4,
	'\t\tprint("\x1b[2J\u202e")',
	`\t\t\t# ${'縄'.repeat(60)}`,
	`\t\t${'long '.repeat(20)}end`,
	'\t\t$& _',
);

test('source stays text: controls are spelled out, and no line breaks the border', async () => {
	const screen = await watched({lines: awkward}).still();
	const pane = paneOf(screen);
	expect(pane[0]).toBe('  10          print("\\x1b[2J\\u202e")');
	expect(pane[1]).toMatch(/^ {2}11 {14}# 縄+…$/);
	expect(pane.slice(2).join(' ')).toMatch(/^› 12 .*long end +13 +\$& _$/);
	const widths = screen
		.split('\n')
		.filter((line) => line.startsWith('│'))
		.map((line) => stringWidth(line));
	expect(widths).toEqual([80, 80, 80, 80, 80]);
});

test('the indent that all of the lines share is removed, and ASCII stays ASCII', async () => {
	const lines = numbered.map((line, index) => `${index === 11 ? '\t' : ''}        ${line} é`);
	const screen = await watched({lines, appearance: new Appearance({colour: 0, ascii: true})}).still();
	expect(paneOf(screen).slice(1, 3)).toEqual(['  11  code 11 \\u00e9', '> 12      code 12 \\u00e9']);
});
