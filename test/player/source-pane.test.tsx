import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {Appearance} from '../../source/board/appearance.js';
import {exampleText, keys, motionsOf} from '../support/run.js';
import {ropeUnder, show} from './support.js';

const ran = (line, text, more = {}) => ({
	file: 'src/day9.py',
	line,
	text,
	depth: 1,
	values: {},
	isMarked: false,
	...more,
});

/** What runs in a turn of a program with the previous-cell mistake. It is first wrong for knot 2, at step 6. */
function turnOf(step, knot) {
	const wrong = {isMarked: true, values: {'rope[2]': [3, 0]}, wrongCell: {actual: [3, 0], correct: [3, 1]}};
	return [
		ran(21, '    for i in range(1, 10):', {values: {i: knot}}),
		ran(5, 'def follow(tail, head):', {depth: 2, values: {step}}),
		ran(8, '    if far(tail, head):', {depth: 2, outcome: true}),
		ran(22, '        rope[i] = old', step === 6 && knot === 2 ? wrong : {}),
	];
}

function watched({lines = undefined, ...options} = {}) {
	const rope = ropeUnder('previous-cell', motionsOf(exampleText('small')));
	const compared = {
		...rope,
		source: {id: 'your program', description: ''},
		knotsAt: (step) => rope.knotsAt(step),
		trailTo: (step) => rope.trailTo(step),
		linesAt: (step, knot) => lines ?? (step < 20 ? turnOf(step, knot) : []),
	};
	return show({compared, at: 6, ...options});
}

/** The rows inside the border of the source pane, which is the last in each of its lines. */
function paneOf(screen) {
	const lines = screen.split('\n');
	const top = lines.findIndex((line) => line.includes('day9.py'));
	const left = lines[top].indexOf('day9.py') - 1;
	return lines
		.slice(top + 1, -4)
		.map((line) => line.slice(left, -1).trimEnd())
		.filter(Boolean);
}

function expectWholeBorder(screen, {width, height}) {
	const lines = screen.trimEnd().split('\n');
	expect(lines).toHaveLength(height);
	const broken = lines.slice(0, -2).filter((line) => stringWidth(line) !== width || !/[│╮╯]$/.test(line));
	expect(broken).toEqual([]);
}

const layouts = [
	{width: 80, height: 24, titles: ['small.txt', 'day9.py:']},
	{width: 120, height: 36, titles: ['Motions', 'small.txt', 'day9.py:']},
	{width: 160, height: 24, titles: ['Motions', 'small.txt', 'day9.py:']},
];

test.each(layouts)(
	"at $width by $height it takes the step pane's place, and shows the wrong knot's turn",
	async ({titles, ...size}) => {
		const screen = await watched({screen: size}).still();
		expect([...screen.matchAll(/╭─ (\S+)/g)].map(([, title]) => title)).toEqual(titles);
		expect(screen).toContain('day9.py: step 6, knot 2');
		expect(screen).toContain('First difference: knot 2');
		expect(screen.split('\n')[0].includes('day9.py')).toBe(size.width >= 160);
		expect(paneOf(screen)).toEqual([
			'  21 │ for i in range(1, 10):      i = 2',
			'   5 │   def follow(tail, head):   step = 6',
			'   8 │       if far(tail, head):   true',
			'> 22 │     rope[i] = old           rope[2] = (3, 0), should be (3, 1)',
		]);
		expectWholeBorder(screen, size);
	},
);

test('it follows Tab and the arrow keys, forwards and backwards', async () => {
	const {type, shows, frame} = watched({knot: 2});
	await shows(/day9.py: step 6, knot 2[\s\S]*> 22 /);
	type('\t'.repeat(5));
	await shows(/day9.py: step 6, knot 7[\s\S]*i = 7[\s\S]*step = 6/);
	expect(frame()).not.toContain('> 22');
	type('\x1b[Z');
	await shows(/day9.py: step 6, knot 6[\s\S]*i = 6/);
	// For a whole step in which nothing is wrong, it is the last knot that moved.
	type(keys.left.repeat(4));
	await shows(/day9.py: step 2, knot 1[\s\S]*i = 1[\s\S]*step = 2[\s\S]*step 2\//);
	type(keys.right);
	await shows(/day9.py: step 3, knot 2[\s\S]*step = 3/);
	type(keys.left.repeat(3));
	await shows('It has not moved a knot yet.');
	type(keys.end);
	await shows('No line is known to have run for step 24');
});

test.each([
	[2, 1, 9],
	[15, 7, 15],
	[25, 17, 25],
])('of 25 lines with line %i marked, those from %i to %i are shown', async (marked, first, last) => {
	const lines = Array.from({length: 25}, (_, index) =>
		ran(index + 1, 'pass', {isMarked: index + 1 === marked}),
	);
	const screen = await watched({lines}).still();
	const numbers = paneOf(screen).map((row) => Number(/\d+/.exec(row)));
	expect([numbers[0], numbers.at(-1), numbers.length]).toEqual([first, last, 9]);
	expect(screen).toContain('9 of 25 rows');
});

test("the user's source, values and file names stay text", async () => {
	const lines = [
		ran(1, 'print("\x1b[2J\u202e")', {file: '\x1b[31mday9.py', values: {'\x07': '\x1b]0;title\x07\n'}}),
		ran(2, '$& {0} <Text>', {file: 'lib/\x1b[1m.py', values: {pair: ['\r', 1]}}),
	];
	const screen = await watched({lines}).still();
	expect(screen).not.toMatch(/[\0-\t\v-\x1f\u202e]/);
	expect(screen).toContain('\\x1b[31mday9.py: step 6');
	expect(screen).toMatch(/1 │ print\("\\x1b\[2J\\u202e"\) +\\x07 = \\x1b\]0;title\\x07\\(n|x0a)/);
	expect(screen).toMatch(/\\x1b\[1m.py:2 │ \$& \{0\} <Text> +pair = \(\\(r|x0d), 1\)/);
});

const awkward = {
	'wide characters': [ran(1, `# ${'縄'.repeat(60)} end`, {values: {縄: '🪢'.repeat(30)}})],
	'combining accents': [ran(1, `${'e\u0301'.repeat(90)} end`, {values: {x: 1}})],
	'long words and values': [ran(1, `${'x'.repeat(150)} end`, {values: {list: Array(40).fill(100)}})],
	'a deep indent': [ran(1, 'if a:'), ran(2, `${'\t'.repeat(30)}${'long '.repeat(8)}end`, {values: {x: 1}})],
	'a wide file name': [
		ran(1, 'a', {file: `${'縄'.repeat(90)}.py`}),
		ran(123_456, 'end', {file: '縄'.repeat(30)}),
	],
};

test.each(Object.entries(awkward))(
	'with %s, the code is whole and so is the border',
	async (_name, lines) => {
		for (const {width, height} of layouts) {
			const screen = await watched({lines, screen: {width, height}}).still();
			expect(screen).toMatch(/ end /);
			expectWholeBorder(screen, {width, height});
		}
	},
);

test('with --ascii all of it is ASCII', async () => {
	const lines = [ran(7, '\t\tcafé = "縄"', {isMarked: true, values: {café: '縄'}}), ran(8, 'x'.repeat(300))];
	const screen = await watched({lines, appearance: new Appearance({colour: 0, ascii: true})}).still();
	expect(screen).toMatch(/^[ -~\n]+$/);
	expect(paneOf(screen)[0]).toBe('> 7 |         caf\\u00e9 = "\\u7e04"   caf\\u00e9 = \\u7e04');
	expect(new Set(screen.split('\n', 22).map(({length}) => length))).toEqual(new Set([80]));
});
