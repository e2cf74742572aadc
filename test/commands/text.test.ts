import {describe, expect, test} from 'vitest';
import {history, motionsIn, visited} from '../support/model.js';
import {example, exampleText, rope} from '../support/run.js';

const [small, larger, generated] = ['small', 'larger', 'generated'].map(example);
const out = (...args) => rope(args).stdout;

describe('solve', () => {
	test('both parts, one rope, JSON and every knot', () => {
		expect(out('solve', larger)).toBe('Part 1: 88\nPart 2: 36\n');
		expect(out('solve', larger, '--knots', '3')).toBe('80\n');
		expect(out('solve', larger, '--json')).toBe(
			'{"motions":8,"steps":96,"ropes":[{"knots":2,"visited":88},{"knots":10,"visited":36}]}\n',
		);
		expect(out('solve', larger, '--every-knot', '-k', '3')).toBe('1 knot: 96\n2 knots: 88\n3 knots: 80\n');
	});

	test.each([['solve'], ['trace'], ['map'], ['map', '--format', 'cells']])(
		'%s says when the rule is wrong',
		(...command) => {
			const {stdout, stderr} = rope([...command, larger, '--rule', 'previous-cell']);
			expect(stdout + stderr).toContain('wrong rule previous-cell');
			expect(stdout).not.toBe(out(...command, larger));
		},
	);
});

describe('map', () => {
	test('is what a redirected player prints', () => {
		expect(out('map', small, '-k', '2', '--at', '6')).toBe(
			'......\n......\n......\n....#.\ns###..\n\n5 cells visited (2 knots, step 6 of 24)\n',
		);
		expect(out(generated)).toBe(out('map', generated));
	});

	test('marks every visited cell', () => {
		expect(out('map', generated).split('\n\n')[0].match(/[#s]/g)).toHaveLength(3322);
	});

	test('--format cells lists them in order of first visit, on any axes', () => {
		const expected = visited(history(motionsIn(exampleText('generated')), 10));
		expect(out('map', generated, '--format', 'cells')).toBe(`${expected.join('\n')}\n`);
		expect(
			rope(['map', '--format', 'cells', '-k', '1', '--axes', 'row-col'], {input: 'R 1, U 1'}).stdout,
		).toBe('0,0\n0,1\n-1,1\n');
	});

	test('a board too large for text is refused, and --fit draws it', () => {
		const input = 'R 500000, U 500000';
		expect(rope(['map'], {input})).toMatchObject({
			status: 2,
			stdout: '',
			stderr: expect.stringContaining('500,001 by 500,001'),
		});
		const rows = rope(['map', '--fit', '--ascii'], {input, env: {COLUMNS: '20', LINES: '8'}}).stdout.split(
			'\n',
		);
		expect(rows.slice(0, 3)).toEqual(
			['     #', '     #', 's#####'].map((row) =>
				expect.stringMatching(row.replace(/ +|#+/g, (run) => `${run[0]}+`)),
			),
		);
	});
});

describe('trace', () => {
	test('boards for two knots', () => {
		expect(rope(['trace', '-k', '2'], {input: 'R 2\nU 1'}).stdout).toBe(
			'== Initial State ==\n\n...\nH..  (H covers T, s)\n\n== R 2 ==\n\n...\nTH.  (T covers s)\n\n...\nsTH\n\n== U 1 ==\n\n..H\nsT.\n',
		);
	});

	test('notes go from left to right', () => {
		expect(out('trace', small, '--from', '20', '--to', '20')).toBe(
			'== L 5 ==\n\n......\n...2..\n..H1..  (H covers 4; 1 covers 3)\n.5....\n6.....  (6 covers 7, 8, 9, s)\n',
		);
	});

	test('--every motion gives one whole board a motion', () => {
		const parts = out('trace', larger, '--every', 'motion').split('\n\n');
		expect(parts.filter((part) => part.startsWith('=='))).toHaveLength(9);
		expect(parts[3].split('\n')).toHaveLength(21);
		expect(parts[3].split('\n')[15]).toBe('...........54321H.........  (5 covers 6, 7, 8, 9, s)');
	});

	test('a large board becomes a labelled window', () => {
		expect(rope(['trace', '--size', '5x3', '--from', '99', '-k', '5'], {input: 'R 99'}).stdout).toBe(
			'== R 99 ==\n\nstep 99, top left (97, 1), bottom right (101, -1)\n.....\n21H..\n.....\n(out of view: 3, 4)\n',
		);
	});

	test('jsonl equals the model at every step', () => {
		const steps = out('trace', generated, '--format', 'jsonl')
			.trim()
			.split('\n')
			.map((line) => JSON.parse(line));
		expect(JSON.stringify(steps.map(({knots}) => knots))).toBe(
			JSON.stringify(history(motionsIn(exampleText('generated')), 10)),
		);
		expect([steps[0], steps.at(-1)]).toMatchObject([
			{step: 0, line: 0},
			{step: 11_468, line: 2000},
		]);
	});

	test('the table, thinned and with y downwards', () => {
		expect(
			out(
				'trace',
				small,
				'-k',
				'2',
				'--format',
				'table',
				'--axes',
				'y-down',
				'--every',
				'motion',
				'--from',
				'1',
				'--to',
				'10',
			),
		).toBe('step\tH.x\tH.y\tT.x\tT.y\tT.distance\n4\t4\t0\t3\t0\t1\n8\t4\t-4\t4\t-3\t1\n');
	});
});

describe('--example', () => {
	test.each([
		['small', 'solve'],
		['larger', 'solve'],
		['small', 'trace'],
		['larger', 'map'],
	])("%s gives %s the puzzle's example", (name, command) => {
		const {status, stdout} = rope([command, '--example', name]);
		expect([status, stdout]).toEqual([0, rope([command, example(name)]).stdout]);
	});

	test.each([
		[['--example', 'big'], '--example needs one of small or larger, not "big"'],
		[['--example', 'small', example('larger')], 'give a file or --example, not both'],
	])('is refused in %j', (flags, message) => {
		expect(rope(['solve', ...flags])).toEqual({status: 2, stdout: '', stderr: `rope: ${message}\n`});
	});

	test('is named in the commands that diagnose suggests', () => {
		expect(rope(['diagnose', '--example', 'larger', '--answer', '80']).stdout).toContain(
			'rope --example larger --knots 10 --paused --at 7 --compare previous-cell',
		);
	});
});
