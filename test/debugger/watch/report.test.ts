import {describe, expect, test} from 'vitest';
import {folder, node, rope} from '../../support/run.js';
import {
	doubleGap,
	javaScriptSnaps,
	javaScriptWith,
	python,
	pythonSnaps,
	pythonWith,
	watch,
} from './watched.js';

describe('the whole report', () => {
	test.skipIf(!python)('in Python', async () => {
		expect((await watch(pythonWith(pythonSnaps), doubleGap, 10)).report).toMatchInlineSnapshot(`
			"    before       correct      yours
			    .........    .........    .........
			    .........    .......H.    .......H.
			    .......H.    .......1.    .......1.
			    .......1.    ...65432.    ..765432.
			    ..65432..    ..7......    ..8......
			    .7.......    .8.......    .9.......
			    .........    .........    .........

			Knot 7 was 2 left of knot 6 and 2 below it. It should move 1 right and 1 up.
			Your code moved it 1 right and 2 up. This is what ran:

			    day9.py
			    20 │ for i in range(1, length):                            i = 7
			    21 │     knots[i] = follow(knots[i - 1], knots[i])
			     4 │   def follow(head, tail):                             head = (2, 2), tail = (0, 0)
			     5 │       dx, dy = head[0] - tail[0], head[1] - tail[1]   dx = 2, dy = 2
			     6 │       if abs(dx) < 2 and abs(dy) < 2:                 false
			     8 │       if abs(dx) == 2:                                true
			     9 │           return (tail[0] + sign(dx), head[1])  # bug
			     1 │     def sign(n):                                      n = 2
			     2 │         return (n > 0) - (n < 0)
			  > 21 │     knots[i] = follow(knots[i - 1], knots[i])         knots[7] = (1, 2), should be (1, 1)"
		`);
	});

	test('in JavaScript, whose y is down', async () => {
		expect((await watch(javaScriptWith(javaScriptSnaps), doubleGap, 10)).report).toMatchInlineSnapshot(`
			"    before       correct      yours
			    .........    .........    .........
			    .........    .......H.    .......H.
			    .......H.    .......1.    .......1.
			    .......1.    ...65432.    ..765432.
			    ..65432..    ..7......    ..8......
			    .7.......    .8.......    .9.......
			    .........    .........    .........

			Knot 7 was 2 left of knot 6 and 2 below it. It should move 1 right and 1 up.
			Your code moved it 1 right and 2 up. This is what ran:

			    day9.js
			    23 │ for (let i = 1; i < knots.length; i++) follow(knots[i - 1], knots[i]);   i = 7
			     3 │   function follow(head, tail) {                  head = (x: 2, y: -2), tail = (x: 0, y: 0)
			     4 │     const dx = head.x - tail.x;                        dx = 2
			     5 │     const dy = head.y - tail.y;                        dy = -2
			     6 │     if (Math.abs(dx) > 1) {                            true
			     7 │       tail.x += Math.sign(dx);                         tail = (x: 1, y: 0)
			  >  8 │       tail.y = head.y; // bug                      tail = (x: 1, y: -2), should be (1, -1)"
		`);
	});
});

describe('the listing', () => {
	const filler = Array.from({length: 40}, (_, index) => `const spare${index} = dx + ${index};`).join('\n');
	test.each([
		['before', {'if (Math.abs(dx)': `${filler}\nif (Math.abs(dx)`}],
		['after', {'// bug': `// bug\n${filler}`}],
	])('has at most 25 lines, and keeps the marked one, with 40 more %s it', async (_, edits) => {
		const {shown, marked} = await watch(javaScriptWith({...javaScriptSnaps, ...edits}), doubleGap, 10);
		expect(shown).toHaveLength(25);
		expect(marked).toEqual(['tail.y = head.y; // bug']);
	});

	test('has a function that is called twice only once', async () => {
		const edits = {
			...javaScriptSnaps,
			'head.x - tail.x': 'gap(head.x, tail.x)',
			'head.y - tail.y': 'gap(head.y, tail.y)',
			'const knots': 'function gap(to, from) {\n  return to - from;\n}\nconst knots',
		};
		const {ran} = (await watch(javaScriptWith(edits), doubleGap, 10)).watched;
		expect(ran.filter(({text}) => text.includes('return to - from'))).toHaveLength(1);
		expect(ran.map(({values}) => values)).toEqual(expect.arrayContaining([{dx: 2}, {dy: -2}]));
	});

	test('shows control characters in JavaScript source, strings and names of fields as text', async () => {
		const edits = {
			...javaScriptSnaps,
			'const dx': 'const clear = "\x1b[2J\x9b\x07", named = {"\\x1b[H": 1};\n  const dx',
		};
		const {report} = await watch(javaScriptWith(edits), doubleGap, 10);
		expect(report).toContain('const clear = "\\x1b[2J\\u009b\\x07"');
		expect(report).toContain('clear = "\\u001b[2J\\u009b\\u0007"');
		expect(report).toContain('\\x1b[H: 1');
		expect(report.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
	});

	test.skipIf(!python)('shows control characters in Python source and strings as text', async () => {
		const edits = {...pythonSnaps, 'dx, dy = head': 'clear = "\x1b[2J"\n    dx, dy = head'};
		const {said, report} = await watch(pythonWith(edits), doubleGap, 10);
		expect(said).toContain(`clear = "\\x1b[2J" clear = '\\x1b[2J'`);
		expect(report.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
	});
});

test('check --json has the lines that ran with their values, and the marked line with its callers', () => {
	const edits = {'Math.abs(dy) > 1': 'dy > 1', 'length: 10': 'length: 2', "'input.txt'": '0'};
	const cwd = folder(javaScriptWith(edits));
	const {ran, where} = JSON.parse(rope(['check', '--json', node, 'day9.js'], {cwd}).stdout);
	expect(where).toEqual([9, 23, 28].map((line) => ({file: 'day9.js', line})));
	expect(ran.map((line) => JSON.stringify(line))).toMatchInlineSnapshot(`
		[
		  "{"file":"day9.js","line":18,"values":{"step":1}}",
		  "{"file":"day9.js","line":19,"values":{}}",
		  "{"file":"day9.js","line":20,"values":{}}",
		  "{"file":"day9.js","line":21,"values":{"knots[0]":{"x":0,"y":-2}}}",
		  "{"file":"day9.js","line":22,"values":{}}",
		  "{"file":"day9.js","line":23,"values":{"i":1}}",
		  "{"file":"day9.js","line":3,"values":{"head":{"x":0,"y":-2},"tail":{"x":0,"y":0}}}",
		  "{"file":"day9.js","line":4,"values":{"dx":0}}",
		  "{"file":"day9.js","line":5,"values":{"dy":-2}}",
		  "{"file":"day9.js","line":6,"values":{}}",
		  "{"file":"day9.js","line":9,"values":{}}",
		  "{"file":"day9.js","line":24,"values":{"x":0,"y":0}}",
		  "{"file":"day9.js","line":25,"values":{}}",
		  "{"file":"day9.js","line":28,"values":{}}",
		]
	`);
});
