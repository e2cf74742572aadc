/** Programs on which it is easy to say something that did not happen. */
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

const valuesOn = ({ran}, code) => ran.filter(({text}) => text.includes(code)).map(({values}) => values);

describe.skipIf(!python)('in Python', () => {
	test('two letters that move the head the same way are both named', async () => {
		const edits = {'"D": (0, -1)': '"D": (0, 1)', '(lines, 10))': '(lines, 2))'};
		const {said} = await watch(pythonWith(edits), 'U1 D1', 2);
		expect(said).toContain('The motion is D 1. Your code moved the head the same way as for U 1.');
	});

	test('a dropped last line, which runs once motions are added after it, is not called a wrong count', async () => {
		const edits = {
			'in lines:': 'in lines[:-1]:',
			'print(solve(lines, 2))': 'one = solve(lines, 2)',
			'print(solve(lines, 10))': 'solve(lines, 10)\nprint(one)',
		};
		expect((await watch(pythonWith(edits), 'D2', 2)).said).toBe('');
	});

	test.each([
		['short', 'range(1, distance):', {step: 3, actual: [2, 0]}, []],
		['far', 'range(distance + 1):', {step: 3, actual: [4, 0]}, [expect.stringMatching(/^knots\[0\] =/)]],
	])('a head that goes too %s in the last motion has a wrong step', async (_, loop, wrong, lines) => {
		const edits = {'range(distance):': loop, '(lines, 10))': '(lines, 2))'};
		const {watched, marked} = await watch(pythonWith(edits), 'R3', 2);
		expect([watched.finding.firstWrong, marked]).toMatchObject([{knot: 0, ...wrong}, lines]);
	});

	test('a head that moves diagonally is not said to be wrong only later, or to jump', async () => {
		const edits = {'"D": (0, -1)': '"D": (-1, -1)', '(lines, 10))': '(lines, 2))'};
		const {said} = await watch(pythonWith(edits), 'U1 D2', 2);
		expect(said).toContain('The motion is D 2. Your code moved the head 2 left and 2 down. This');
	});

	test("a knot's turn is listed when the knots move from the tail to the head", async () => {
		const {watched} = await watch(pythonWith({'range(1, length)': 'range(length - 1, 0, -1)'}), 'D10', 10);
		expect(valuesOn(watched, 'for i in')).toContainEqual({i: 2});
	});

	test("no condition is marked for a knot whose turn cannot be told from the other knots'", async () => {
		const turns = Array.from({length: 9}, (_, leader) => {
			const [own, lead] = [`knots[${leader + 1}]`, `knots[${leader}]`];
			const [dx, dy] = [0, 1].map((axis) => `${lead}[${axis}] - ${own}[${axis}]`);
			return `if ${dx} > 1 or abs(${dy}) > 1:\n                ${own} = (${own}[0] + sign(${dx}), ${own}[1] + sign(${dy}))`;
		});
		const loop = 'for i in range(1, length):\n                knots[i] = follow(knots[i - 1], knots[i])';
		const edits = {[loop]: turns.join('\n            '), 'print(solve(lines, 2))': ''};
		const {watched, marked} = await watch(pythonWith(edits), 'L10', 10);
		expect([watched.finding.firstWrong.knot, marked]).toEqual([1, []]);
	});

	test('a step begins at the top of its loop when the tail follows before the head moves', async () => {
		const move = '            knots[0] = (knots[0][0] + dx, knots[0][1] + dy)\n';
		const edits = {
			[move]: '',
			'            seen.add': `${move}            seen.add`,
			'(lines, 10))': '(lines, 2))',
		};
		const {watched, marked} = await watch(pythonWith(edits), 'D2', 2);
		expect([watched.finding.firstWrong.step, marked]).toEqual([2, ['if abs(dx) < 2 and abs(dy) < 2:']]);
		expect(valuesOn(watched, 'dx, dy = head')).toEqual([{dx: 0, dy: -1}]);
	});

	test('a turn does not begin at a helper that stores the position of every knot', async () => {
		const edits = {
			...pythonSnaps,
			'def solve': 'def place(knots, i, cell):\n    knots[i] = cell\n\ndef solve',
			'knots[0] = (knots[0][0] + dx, knots[0][1] + dy)':
				'place(knots, 0, (knots[0][0] + dx, knots[0][1] + dy))',
			'knots[i] = follow(knots[i - 1], knots[i])':
				'cell = follow(knots[i - 1], knots[i])\n                place(knots, i, cell)',
		};
		const {watched} = await watch(pythonWith(edits), doubleGap, 10);
		expect(watched.ran[0]).toMatchObject({text: expect.stringContaining('for i in'), values: {i: 7}});
	});

	test('a second name for the head is neither a shared knot nor knot 1', async () => {
		const source = `class Knot:
    x = y = 0
head = Knot()
knots = [head] + [Knot() for _ in range(9)]
seen = set()
for line in open("input.txt"):
    for _ in range(int(line[2:])):
        head.x += {"R": 1, "L": -1}.get(line[0], 0)
        head.y += {"U": 1, "D": -1}.get(line[0], 0)
        for lead, knot in zip(knots, knots[1:]):
            dx, dy = lead.x - knot.x, lead.y - knot.y
            if abs(dx) > 1 or dy > 1:
                knot.x += (dx > 0) - (dx < 0)
                knot.y += (dy > 0) - (dy < 0)
        seen.add((knot.x, knot.y))
print(len(seen))`;
		const {watched} = await watch({'day9.py': source}, 'D10', 10);
		expect([watched.text, watched.finding.firstWrong.step]).toEqual([undefined, 2]);
	});

	test('a long rope is found although its tail never moves', async () => {
		const edits = {'if abs(dx) < 2 and abs(dy) < 2:': 'if abs(dx) < 2:'};
		const stuck = {...edits, 'range(1, length)': 'range(1, length - 1)'};
		const {watched} = await watch(pythonWith(stuck), 'U10', 10);
		expect(watched.finding.firstWrong).toMatchObject({step: 2, knot: 1});
	});

	test('watching does not fill in a cached property early', async () => {
		const box = `import functools
class Box:
    size = 0
    @functools.cached_property
    def double(self):
        return self.size * 2
box = Box()
box.size = 4
print(box.double)
`;
		const {outputs} = await watch(
			pythonWith({'def solve': `${box}def solve`, 'range(1, length)': 'range(1, 2)'}),
			'R12',
			10,
		);
		expect(outputs).toEqual(Array(3).fill(expect.stringMatching(/^8\n/)));
	});
});

describe('in JavaScript', () => {
	test("the mark is in the wrong knot's own turn when its loop has a label", async () => {
		const edits = {
			'for (let i = 1;': 'turns: for (let i = 1;',
			'if (Math.abs(dx) > 1) {': 'if (Math.abs(dx * dy) === 4) return;\n  if (Math.abs(dx) > 1) {',
		};
		const {watched, marked} = await watch(javaScriptWith(edits), doubleGap, 10);
		expect(valuesOn(watched, 'turns:').flatMap(Object.entries)).toEqual([['i', 7]]);
		expect(marked).toEqual(['if (Math.abs(dx * dy) === 4) return;']);
	});

	test('a condition with its body on the same line shows that it held', async () => {
		const edits = {
			'if (Math.abs(dx) > 1) {': 'if (dx < -1) return;\n  if (Math.abs(dx) > 1) {',
			'length: 10': 'length: 2',
		};
		const {ran} = (await watch(javaScriptWith(edits), 'L2', 2)).watched;
		expect(ran.filter(({isMarked}) => isMarked)).toMatchObject([{line: 6, outcome: true}]);
	});

	test("a line that calls a method is not given the values of that method's object", async () => {
		const edits = {
			...javaScriptSnaps,
			'if (Math.abs(dx) > 1) {': 'if (rule.isFar(dx)) {',
			'const seen': 'const rule = {knots, isFar(gap) { return Math.abs(gap) > 1; }};\nconst seen',
		};
		const {watched} = await watch(javaScriptWith(edits), doubleGap, 10);
		expect(valuesOn(watched, 'if (rule.isFar')).toEqual([{}, {}]);
	});

	test('a variable is not given the value of one that hid it in an inner block', async () => {
		const edits = {
			...javaScriptSnaps,
			'const dy = head.y - tail.y;': 'let dy = head.y - tail.y;\n  { const dy = 99; }\n  dy *= 1;',
		};
		const {watched} = await watch(javaScriptWith(edits), doubleGap, 10);
		expect(valuesOn(watched, 'dy *= 1')).toEqual([{dy: -2}]);
	});

	test.each([
		[
			'a function as a default argument',
			'function first(list, key = (item) => item) { return key(list[0]); }\nfirst([1]);',
		],
		[
			'a getter that counts its uses',
			'let uses = 0;\nconst ids = {get next() { return ++uses; }};\nconsole.log(ids.next);',
		],
	])('watching does not change what a program with %s prints', async (_, code) => {
		const {outputs} = await watch(
			javaScriptWith({...javaScriptSnaps, 'const seen': `${code}\nconst seen`}),
			doubleGap,
			10,
		);
		expect(outputs).toHaveLength(3);
		expect(outputs[2]).toBe(outputs[1]);
	});
});
