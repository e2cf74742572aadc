import {describe, expect, test} from 'vitest';
import {
	doubleGap,
	javaScriptSnaps,
	javaScriptWith,
	python,
	pythonSnaps,
	pythonWith,
	watch,
} from './watched.js';

describe.skipIf(!python)('in Python', () => {
	test('a wrong position is marked on the line that stored it, and its caller follows', async () => {
		const {watched, where, marked} = await watch(pythonWith(pythonSnaps), doubleGap, 10);
		expect(marked).toEqual(['knots[i] = follow(knots[i - 1], knots[i])']);
		expect(where).toEqual(['day9.py:21', 'day9.py:27']);
		expect(watched.finding.firstWrong).toMatchObject({step: 10, knot: 7});
	});

	test("the journey has the lines of any knot's turn, and marks none in a correct one", async () => {
		const {journey} = (await watch(pythonWith(pythonSnaps), doubleGap, 10)).watched.finding;
		const linesAt = (step, knot) =>
			journey
				.linesAt(step, knot)
				.map(({line, isMarked}) => (isMarked ? `>${line}` : line))
				.join(' ');
		expect(linesAt(0, 0)).toBe('');
		expect(linesAt(1, 0)).toBe('15 16 17 18 19');
		expect(linesAt(2, 0)).toBe('18 19');
		expect(linesAt(1, 1)).toBe('20 21 4 5 6 7');
		expect(linesAt(2, 1)).toBe('20 21 4 5 6 8 9 1 2 21');
		expect(linesAt(8, 1)).toBe('20 21 4 5 6 8 10 1 2 21');
		expect(linesAt(10, 7)).toBe('20 21 4 5 6 8 9 1 2 >21');
		expect(journey.linesAt(6, 9)[0].values).toEqual({i: 9});
	});

	test.each([2, 10])(
		'a skipped move is marked on its condition, not on one that records, with %i knots',
		async (knots) => {
			const edits = {
				'abs(dx) < 2 and abs(dy) < 2:': 'dx < 2 and abs(dy) < 2:',
				'seen.add(knots[-1])': 'if knots[-1] not in seen:\n                seen.add(knots[-1])',
				'(lines, 10))': `(lines, ${knots}))`,
			};
			const {said, marked} = await watch(pythonWith(edits), 'L12', knots);
			expect(said).toContain('It should move 1 left. Your code left it there.');
			expect(marked).toEqual(['if dx < 2 and abs(dy) < 2:']);
		},
	);

	const readFirst = {
		'for line in lines:\n        distance = int(line[2:])': 'for line, distance in lines:',
		'lines = open("input.txt").read().splitlines()':
			'lines = []\nfor text in open("input.txt"):\n    count = int(text[2])  # bug\n    lines.append((text[0], count))',
	};
	const wholeMotion = {
		'knots[0] = (knots[0][0] + dx, knots[0][1] + dy)':
			'if _ == 0:\n                knots[0] = (knots[0][0] + dx * distance, knots[0][1] + dy * distance)  # bug',
	};
	const grid = {
		'seen = {(0, 0)}': 'seen = [[0] * 99 for _ in range(99)]',
		'seen.add(knots[-1])':
			'if knots[0][0] >= 0:  # bug\n                seen[knots[-1][0]][knots[-1][1]] = 1',
		'len(seen)': 'sum(map(sum, seen))',
	};
	test.each([
		[
			'a misread distance',
			{'int(line[2:])': 'int(line[2])  # bug'},
			'R12',
			'The motion is R 12. Your code moved the head 1 right.',
		],
		[
			'a distance that is misread in advance',
			readFirst,
			'U3 R12',
			'The motion is R 12. Your code moved the head 1 right.',
		],
		[
			'a distance read as 0',
			{'int(line[2:])': 'int(line[-1])  # bug'},
			'U10',
			'The motion is U 10. Your code left the head where it was.',
		],
		[
			'a head that stops early, which is no jump',
			{'range(distance):': 'range(1, distance):  # bug'},
			'U9 L9',
			'The motion is U 9. Your code moved the head 8 up.',
		],
		[
			'a head that goes too far, so that the knot behind it is nearer to the correct path',
			{'range(distance):': 'range(distance + 1):  # bug'},
			'R9 U9',
			'The motion is R 9. Your code moved the head 10 right.',
		],
		[
			'a head that makes a whole motion at once',
			wholeMotion,
			'R5 U12',
			'The motion is R 5. Your code moved the head 5 right at once.',
		],
		[
			'an answer with 1 added',
			{'len(seen)': 'len(seen) + 1  # bug'},
			'R1',
			'your count (size of seen) was 1, which is correct. But it printed 2.',
		],
		[
			'a set made of two zeros',
			{'{(0, 0)}': 'set((0, 0))  # bug'},
			'R1',
			'At step 1 the tail was on (0, 0), where it started. It had then visited 1 cell, but your count (size of seen) was 2.',
		],
		[
			'a record that is made once a motion',
			{'    seen.add(knots[-1])': 'seen.add(knots[-1])  # bug'},
			'R12',
			'At step 10 the tail reached a new cell, (1, 0). It had then visited 2 cells, but your count (size of seen) was 1.',
		],
		[
			'a condition that keeps cells off a grid',
			grid,
			'R1 L12',
			'your count (estimated from where it was when line 23 ran) was',
		],
		[
			'the wrong knot recorded',
			{'knots[-1])': 'knots[-2])  # bug'},
			'R9',
			'cells that knot 8 visits, not knot 9, the tail. This',
		],
		[
			'a short rope',
			{'(lines, 10))': '(lines, 9))  # bug'},
			'R9',
			'9 knots were seen, counting the head, and there should be 10.',
		],
		[
			'a long rope',
			{'(lines, 10))': '(lines, 11))  # bug'},
			'R10',
			'11 knots were seen, counting the head, and there should be 10.',
		],
	])('%s', async (_, edits, input, sentence) => {
		const {shown, bugs, said} = await watch(pythonWith(edits), input, 10);
		expect(said).toContain(sentence);
		expect(shown).toContain(bugs[0]);
	});

	test.each([
		['a saved copy', 'previous = (0, 0)', 'previous = knots[0]'],
		['a list of earlier cells', 'cells = [(0, 0)]', 'cells.append(knots[0])'],
	])('%s is not called the tail', async (_, setUp, save) => {
		const edits = {
			'seen = {(0, 0)}': `seen = {(0, 0)}\n    ${setUp}`,
			'knots[0] = (': `${save}\n            knots[0] = (`,
			'abs(dx) < 2 and': 'dx < 2 and',
			'print(solve(lines, 10))': '',
		};
		const {watched, said} = await watch(pythonWith(edits), 'R1 U1 L3', 2);
		expect(watched.finding.firstWrong).toMatchObject({step: 5, knot: 1, actual: [0, 0]});
		expect(said).toContain('The tail was 2 right of the head and 1 below it.');
	});

	test.each([[[10]], [[2, 10]]])(
		'knot 1 of 10 is not called the tail, if the answer may be for %j knots',
		async (lengths) => {
			const edits = {'abs(dx) < 2 and': 'dx < 2 and', 'print(solve(lines, 2))': ''};
			const {said} = await watch(pythonWith(edits), 'L12', lengths);
			expect(said).toContain('Knot 1 was 2 right of the head.');
		},
	);
});

describe('in JavaScript', () => {
	test('a wrong position is marked on the line that stored it, and its callers follow', async () => {
		const {where, bugs} = await watch(javaScriptWith(javaScriptSnaps), doubleGap, 10);
		expect(where).toEqual([bugs[0], 'day9.js:23', 'day9.js:28']);
	});

	test('a skipped move is marked on the last condition', async () => {
		const {marked} = await watch(javaScriptWith({'Math.abs(dy) > 1': 'dy > 1'}), 'U12', 10);
		expect(marked).toEqual(['} else if (dy > 1) {']);
	});

	test('knots that are one object', async () => {
		const edits = {'Array.from({length: 10}, () => ({x: 0, y: 0}));': 'Array(10).fill({x: 0, y: 0}); // bug'};
		const {shown, bugs, said} = await watch(javaScriptWith(edits), 'R1', 10);
		expect(said).toContain('knots[0], knots[1] and 8 more are one object');
		expect(shown).toEqual([bugs[0], 'day9.js:19']);
	});

	test('a wrong direction', async () => {
		const edits = {'knots[0].y++;': 'knots[0].y--; // bug'};
		const {where, bugs, said} = await watch(javaScriptWith(edits), 'U5 D7', 10);
		expect(said).toContain('The motion is D 7. Your code moved the head the same way as for U 5.');
		expect(where[0]).toBe(bugs[0]);
	});

	test("a cell that is counted twice is given in the program's own coordinates", async () => {
		const edits = {
			'new Set()': '[]',
			"seen.add(x + ',' + y);": "if (seen.at(-1) !== x + ',' + y) seen.push(x + ',' + y); // bug",
			'seen.size': 'seen.length',
		};
		const {shown, bugs, said} = await watch(javaScriptWith(edits), 'U11 D19', 10);
		expect(said).toContain(
			'At step 30 the tail was on (0, -1) again. It had then visited 3 cells, but your count (size of seen) was 4.',
		);
		expect(shown).toContain(bugs[0]);
	});

	const damage =
		"if (process.env.ROPE_WATCH) fs.writeFileSync(JSON.parse(process.env.ROPE_WATCH).folder + '/0.trace', '[\\n');";
	test.each([
		['the wrong rope does not explain the answer', {'seen.size': 'seen.size * 7'}],
		['watching changes the answer', {'seen.size': "seen.size + Number('ROPE_WATCH' in process.env)"}],
		['the trace is damaged', {'const seen': `${damage}\nconst seen`}],
	])('nothing is said if %s', async (_, edits) => {
		const {watched, outputs} = await watch(javaScriptWith({...javaScriptSnaps, ...edits}), doubleGap, 10);
		expect(outputs).toEqual(Array(3).fill(expect.stringMatching(/^\d+\n$/)));
		expect(watched).toBeUndefined();
	});
});
