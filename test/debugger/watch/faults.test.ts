import {describe, expect, test} from 'vitest';
import {sourceExcerpt} from '../../../source/debugger/report/source.js';
import {
	doubleGap,
	edited,
	inJavaScript,
	inPython,
	javaScriptSnaps,
	python,
	pythonSnaps,
	watch,
} from './watched.js';

const javaScriptWith = (edits) => ({'day9.js': edited(inJavaScript, edits)});
const pythonWith = (edits) => ({'day9.py': edited(inPython, edits)});

describe.skipIf(!python)('in Python', () => {
	test('a wrong position is followed back to the line that returned it, and its condition', async () => {
		const {watched, where, report} = await watch(pythonWith(pythonSnaps), doubleGap, 10);
		expect(where.slice(0, 2)).toEqual(['day9.py:9', 'day9.py:8']);
		expect(watched.finding.firstWrong).toMatchObject({step: 10, knot: 7, logLine: null});
		expect(report).toContain('Your code moved it 1 right and 2 up, here:');
		expect(report).toContain('>  9 │     return (tail[0] + sign(dx), head[1])  # bug');
	});

	test('the journey gives the line that moved each knot, or that decided not to', async () => {
		const {journey} = (await watch(pythonWith(pythonSnaps), doubleGap, 10)).watched.finding;
		const lineAt = (step, knot) => journey.sourceLineAt(step, knot)?.line;
		expect([lineAt(0, 0), lineAt(1, 0), lineAt(1, 1), lineAt(2, 1), lineAt(8, 1)]).toEqual([
			undefined,
			19,
			6,
			9,
			10,
		]);
		expect(lineAt(6, 9)).toBe(6);
	});

	test.each([
		[
			'a skipped move',
			{'abs(dx) < 2 and abs(dy) < 2:': 'dx < 2 and abs(dy) < 2:  # bug'},
			'L12',
			'Your code did not move it, here:',
		],
		['a misread distance', {'int(line[2:])': 'int(line[2])  # bug'}, 'R12', 'as if it had read R 1, here:'],
		[
			'a distance read as 0',
			{'int(line[2:])': 'int(line[-1])  # bug'},
			'U10',
			'as if it had read U 0, here:',
		],
		[
			'a short loop',
			{'range(distance):': 'range(1, distance):  # bug'},
			'U9 L9',
			'as if it had read U 8, here:',
		],
		[
			'an answer with 1 added',
			{'len(seen)': 'len(seen) + 1  # bug'},
			'R1',
			'visited 1 cell, and your code had counted 2',
		],
		[
			'a set made of two zeros',
			{'{(0, 0)}': 'set((0, 0))  # bug'},
			'R1',
			'the tail was on (0, 0), where it started',
		],
		['the wrong knot recorded', {'knots[-1])': 'knots[-2])  # bug'}, 'R9', 'counts the cells of knot 8'],
		[
			'a short rope',
			{'(lines, 10))': '(lines, 9))  # bug'},
			'R9',
			'Your rope has 9 knots, counting the head. It should have 10',
		],
		[
			'a record that is made once a motion',
			{'    seen.add(knots[-1])': 'seen.add(knots[-1])  # bug'},
			'R12',
			'At step 10 the tail reached a new cell, (1, 0).',
		],
		[
			'a head that makes a whole motion at once',
			{
				'range(distance):\n            knots[0] = (knots[0][0] + dx, knots[0][1] + dy)':
					'range(distance):\n            if _ == 0:\n                knots[0] = (knots[0][0] + dx * distance, knots[0][1] + dy * distance)  # bug',
			},
			'R5 U12',
			'Your code moves it a whole motion at once, here:',
		],
	])('%s', async (_, edits, input, sentence) => {
		const {where, marked, report} = await watch(pythonWith(edits), input, 10);
		expect(report).toContain(sentence);
		expect(where[0]).toBe(marked[0]);
	});

	test('a condition that keeps cells off a grid', async () => {
		const edits = {
			'seen = {(0, 0)}': 'seen = [[0] * 99 for _ in range(99)]',
			'seen.add(knots[-1])':
				'if knots[0][0] >= 0:  # bug\n                seen[knots[-1][0]][knots[-1][1]] = 1',
			'len(seen)': 'sum(map(sum, seen))',
		};
		const {where, marked} = await watch(pythonWith(edits), 'R1 L12', 10);
		expect(where).toContain(marked[0]);
	});
});

describe('in JavaScript', () => {
	test('a wrong position is blamed on the write to the wrong coordinate', async () => {
		const {where, marked} = await watch(javaScriptWith(javaScriptSnaps), doubleGap, 10);
		expect(where.slice(0, 2)).toEqual([marked[0], 'day9.js:6']);
	});

	test('knots that are one object', async () => {
		const edits = {'Array.from({length: 10}, () => ({x: 0, y: 0}));': 'Array(10).fill({x: 0, y: 0}); // bug'};
		const {where, marked, report} = await watch(javaScriptWith(edits), 'R1', 10);
		expect(report).toContain('10 of your knots are one object');
		expect(where[0]).toBe(marked[0]);
	});

	test('a wrong direction', async () => {
		const {where, marked, report} = await watch(
			javaScriptWith({'knots[0].y++;': 'knots[0].y--; // bug'}),
			'U5 D7',
			10,
		);
		expect(report).toContain('as if it had read U 7');
		expect(where[0]).toBe(marked[0]);
	});

	test("a cell that is counted twice is given in the program's own coordinates", async () => {
		const edits = {
			'new Set()': '[]',
			"seen.add(x + ',' + y);": "if (seen.at(-1) !== x + ',' + y) seen.push(x + ',' + y); // bug",
			'seen.size': 'seen.length',
		};
		const {where, marked, report} = await watch(javaScriptWith(edits), 'U11 D19', 10);
		expect(report).toContain('At step 30 the tail was on (0, -1) again.');
		expect(where[0]).toBe(marked[0]);
	});

	test('no line is given if the wrong rope does not explain the answer', async () => {
		const edits = {...javaScriptSnaps, 'seen.size': 'seen.size * 7'};
		expect((await watch(javaScriptWith(edits), doubleGap, 10)).watched).toBeUndefined();
	});

	test('no line is given if watching changes the answer', async () => {
		const edits = {...javaScriptSnaps, 'seen.size': "seen.size + Number('ROPE_WATCH' in process.env)"};
		expect((await watch(javaScriptWith(edits), doubleGap, 10)).watched).toBeUndefined();
	});

	test('no line is given if the trace is damaged', async () => {
		const damage =
			"if (process.env.ROPE_WATCH) fs.writeFileSync(process.env.PYTHONPATH + '/0.trace', '[\\n');";
		const edits = {...javaScriptSnaps, 'const seen': `${damage}\nconst seen`};
		expect((await watch(javaScriptWith(edits), doubleGap, 10)).watched).toBeUndefined();
	});
});

test('source is shown as text, with the marked line wrapped and its neighbours cut', () => {
	const lines = [
		`if (${'a && '.repeat(20)}b)`,
		`\tx = ${'one + '.repeat(15)}two; // \x1b[2J`,
		'next();',
		'far();',
		'other();',
	];
	expect(sourceExcerpt([2, 5].map((line) => ({file: 'day9.js', line, lines})))).toEqual([
		'    day9.js',
		`    1 │ if (${'a && '.repeat(12)}a &...`,
		`  > 2 │     x = ${'one + '.repeat(10).trim()}`,
		`  >   │ ${'one + '.repeat(5)}two; // \\x1b[2J`,
		'    3 │ next();',
		'    5 │ other();',
	]);
});
