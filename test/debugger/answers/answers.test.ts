import {describe, expect, test} from 'vitest';
import {checkFunction, prose, solve} from '../fake-program.js';

let clock = 0;
const counts = new Map();

/** What a style of output can print: the right answers, and other things about the input. */
function factsOf(input) {
	if (!counts.has(input)) {
		const distances = input.match(/\d+/g).map(Number);
		let end = [0, 0];
		const each = (rope) => {
			end = rope[0];
		};
		const [A, B, head] = [solve(input, 2), solve(input, 10), solve(input, 1, {each})];
		counts.set(input, {
			A,
			B,
			head,
			end,
			input,
			lines: distances.length,
			steps: distances.reduce((a, b) => a + b),
		});
	}
	return counts.get(input);
}

/** The verdict in a few words. The search for a cause is not under test, and a wrong count is quick to explain. */
async function verdictOn(style, options = {}) {
	try {
		const {failure, answers} = await checkFunction((input) => style(factsOf(input)), options);
		return failure
			? `${failure.fault.kind} ${failure.fault.knots}`
			: `right ${answers.map(({knots}) => knots)}`;
	} catch (error) {
		return error.message;
	}
}

const grouped = (mark) => (count) => String(count).replace(/\B(?=\d{3}$)/, mark);
const cells = (count) => `${count} cell${count === 1 ? '' : 's'}`;
const board = (seed) => Array.from({length: 5}, (_, row) => `..${(seed + row) % 9}.H${row}..`).join('\n');
const grid = (seed) =>
	Array.from({length: 130}, (_, row) => `${(seed + row) % 2} 0 0 1 0 0 0 0 0 0 1 1`).join('\n');
const running = (label, count) =>
	Array.from({length: Math.min(count, 40)}, (_, n) => `${label}${count - Math.min(count, 40) + n + 1}`).join(
		'\n',
	);

describe('both parts are judged, when right and when wrong', () => {
	const styles = {
		labelled: ({A, B}) => `Part 1: ${A}\nPart 2: ${B}`,
		bare: ({A, B}) => `${A}\n${B}`,
		'names that end in a digit': ({A, B}) => `result part1 ${A}\nresult Part 2 ${B}`,
		'after dashes': ({A, B}) => `Part 1 ---${A}\nPart 2 ---${B}`,
		tuple: ({A, B}) => `(${A}, ${B})`,
		'a comma between': ({A, B}) => `${A},${B}`,
		'a space between': ({A, B}) => `${A} ${B}`,
		json: ({A, B}) => JSON.stringify({partOne: A, partTwo: B}),
		sentences: ({A, B}) =>
			`With 2 knots the tail visits ${A} cells\nWith 10 knots the tail visits ${B} cells`,
		'words after': ({A, B}) => `${A} (part 1), ${B} (part 2)`,
		headings: ({A, B, steps}) =>
			`--- Part One ---\nran ${steps} steps\nvisited ${A}\n--- Part Two ---\nran ${steps} steps\nvisited ${B}`,
		timed: ({A, B}) =>
			`Day 9, 2022\nPart one\n${A}\n(${clock++}ms)\npart_2 = ${B} in 0.${clock}s\ntook ${clock++}`,
		'a time for each part': ({A, B}) => `Part 1 time: ${clock++}\n${A}\nPart 2 time: ${clock++}\n${B}`,
		echoing: ({A, B, input, lines}) => `${input}read ${lines} lines\nshort: ${A}\nlong: ${B}`,
		plurals: ({A, B}) => `Part 1: ${cells(A)}, Part 2: ${B}`,
		stars: ({A, B}) => `Silver star ${A}\nGold star ${B}`,
		counter: ({A, B, steps}) => `step 1\rstep ${steps}\r${A}\n${B}`,
		'tall grids': ({A, B}) => `${grid(A)}\n${A}\n${grid(B)}\n${B}\n${grid(0)}`,
		'examples first': ({A, B}) => `Part 1: 13\nPart 2: 1\nPart 1: ${A}\nPart 2: ${B}`,
		'examples between': ({A, B}) => `13\n${A}\n36\n${B}`,
		'a wrong label': ({A, B}) => `part1-sample: 13\npart1: ${A}\npart2-sample: 36\npart1: ${B}`,
		'other languages': ({A, B}) => `Teil 1: ${A}\n答案${B}`.replace('答案', 'Teil 2: 答案'),
		fractions: ({A, B}) => `${A}.0\n${B}.0`,
		'a fraction, and thousands by "."': ({A, B}) => `${A}.0\n${grouped('.')(B)}`,
		colours: ({A, B}) => `\x1b[32m${A}\x1b[0m\n\x1b[1;33m${B}\x1b[0m`,
		'different words': ({A, B}) => `Tail visited ${A} positions\nThe last knot saw ${B} unique places`,
		'on stderr': ({A, B}) => ({stderr: `2022/12/09 10:00:${10 + (clock++ % 50)} a=${A} b=${B}`}),
		'one on each stream': ({A, B}) => ({stdout: `Part 1: ${A}`, stderr: `[main.rs:77] part2 = ${B}`}),
		'a log of the rope': ({A, B, end}) => `rope ${end} 0,0\n${running('rope 1,0 0,', A)}\n${A}\n${B}`,
		...Object.fromEntries(
			[...', _’.\u202f'].map((mark) => [
				`thousands by "${mark}"`,
				({A, B}) => [A, B].map(grouped(mark)).join('\n'),
			]),
		),
	};

	test.each(Object.keys(styles))('%s', async (name) => {
		const style = styles[name];
		expect([
			await verdictOn(style),
			await verdictOn((facts) => style({...facts, A: facts.A + 2})),
			await verdictOn((facts) => style({...facts, B: facts.B + 2})),
		]).toEqual(['right 2,10', 'wrong 2', 'wrong 10']);
	});
});

describe('one part is found among other numbers', () => {
	const styles = {
		measures: (count, {steps, head, end}) =>
			`steps ${steps}\nhead cells ${head}\n${end.join(' ')}\nNumber of unique locations = ${count}`,
		'a list before the set': (count, {steps}) => `${steps + 1}\n${count}`,
		'a list of totals': (count, {input}) =>
			`${[...'RULD'].map((way) => input.split(way).length * 9)}\n${count}`,
		"Node's print of a set": (count) =>
			`Set(${count}) {${count < 7 ? ' ' : '\n'}${"'0,1', ".repeat(Math.min(count, 100))}}`,
		'a board': (count, {steps}) => `${board(steps)}\nNumber of steps: ${count}`,
		'a running count': (count) => running('visited: ', count),
		'twice over': (count) => `size ${count}\nAnswer: ${count}`,
		'an example first': (count) => `1\n36\n${count}`,
		'a constant after': (count) => `${count}\nDone in 2 passes, exit code 0`,
	};

	test.each(Object.keys(styles))('%s', async (name) => {
		const style = styles[name];
		expect([
			await verdictOn((facts) => style(facts.A, facts)),
			await verdictOn((facts) => style(facts.B, facts)),
			await verdictOn((facts) => style(facts.B + 2, facts)),
		]).toEqual(['right 2', 'right 10', 'wrong 10']);
	});
});

test.each([
	[
		'a label outranks a right number',
		({A, B}) => `size: ${A}\nsize: ${B}\nPart 1: ${A + 1}\nPart 2: ${B + 1}`,
		'wrong 2',
	],
	['so does the word answer', ({A}) => `Answer: ${A + 1}\nsize: ${A}`, 'wrong 2'],
	['and stdout outranks stderr', ({A}) => ({stdout: `${A + 1}`, stderr: `set.len() = ${A}`}), /^wrong/],
	['swapped answers', ({A, B}) => `Answer 1: ${B}\nAnswer 2: ${A}`, 'wrong 2'],
	['swapped under any numbering', ({A, B}) => `Oplossing 1: ${B}\nOplossing 2: ${A}`, 'wrong 2'],
	['swapped under headings', ({A, B}) => `Part 1\nvisited ${B}\nPart 2\nvisited ${A}`, 'wrong 2'],
	['the first answer twice', ({A}) => `first: ${A}\nsecond: ${A}`, 'wrong 10'],
	['the same, bare', ({A}) => `${A}\n${A}`, 'wrong 10'],
	['a second answer that is always 1', ({A}) => `${A}\n1`, 'wrong 10'],
	['or 0', ({A}) => `Part 1: ${A}\nPart 2: 0`, 'wrong 10'],
	['or missing', ({A}) => `Part 1: ${A}\nPart 2: None`, /not a number.*Part 2: None.*--knots 2/s],
	['a missing part 2 beside a wrong part 1', ({A}) => `Part 1: ${A + 1}\nPart 2: None`, 'wrong 2'],
	[
		'an answer that is sometimes missing',
		({A, B}) => `Part 1: ${A}\nPart 2: ${B > 99 ? 'None' : B}`,
		'silence 10',
	],
	[
		'motions and no count',
		({input}) => input.replace(/.+/g, '== $& =='),
		/no number that could be an answer/,
	],
	[
		'positions and no count',
		({input, end}) => input.replace(/.+/g, `at ${end}`),
		/no number that could be an answer/,
	],
	['or random', ({A}) => `Part 1: ${A}\nPart 2: ${1000 + (clock++ % 7)}`, 'wrong 10'],
	["or the example's", ({A}) => `Part 1: ${A}\nPart 2: 36`, 'wrong 10'],
	['the same, bare', ({A}) => `${A}\n36`, 'wrong 10'],
	["or the head's count", ({A, head}) => `Part 1: ${A}\nPart 2: ${head}`, 'wrong 10'],
	['the same, bare', ({A, head}) => `${A}\n${head}`, 'wrong 10'],
	[
		'a title for a part with no answer',
		({A}) => `AoC 2022 - Day 9 - Part 1\n${A}\nDay 9 - Part 2`,
		'right 2',
	],
	['a named measure', ({A, steps}) => `Part 1: ${steps} steps\n${A}`, 'right 2'],
	['a constant among the words', ({A}) => `Visited ${A} cells, from 1 start`, 'right 2'],
	['a tail that never moves', () => '1', /^wrong/],
	['part 2 with the rope of part 1', ({A}) => `Part 2: ${A}`, 'wrong 10'],
	['part 2 under the label of part 1', ({B}) => `part2-sample: 36\npart1: ${B}`, 'right 10'],
	[
		'the count of every knot',
		({input}) => `${Array.from({length: 10}, (_, knot) => solve(input, knot + 1))}`,
		'right 2,10',
	],
	['a right number and then another', ({A}) => `size: ${A}\ntotal: ${A + 1}`, /cannot tell.*total/],
	['a second number that may be a count', ({A, B}) => `foo ${A}\nbar ${B + 1}`, /cannot tell|wrong 10/],
	['no number', () => 'done', /no number that could be an answer.*done/s],
	["a test's summary", () => '1 test passed', /no number that could be an answer/],
])('%s', async (_name, style, verdict) => {
	expect(await verdictOn(style)).toMatch(verdict);
});

test('one wrong number is said to fit neither part', async () => {
	const verdict = await checkFunction((input) => Math.round(factsOf(input).A * 0.6));
	const {trial, fault} = verdict.failure;
	expect([solve(trial.text, 2), solve(trial.text, 10)]).not.toContain(fault.printed);
	expect(prose(verdict)).toMatch(
		/^Wrong on a test input\. .*The answers are \d+ for part 1 and \d+ for part 2/,
	);
});

test('of a wrong count for each knot, knot 1 is part 1 and knot 9 is part 2', async () => {
	const line = (input, knot) => `knot${knot} cells: ${Math.ceil(solve(input, knot + 1) * 1.3)}`;
	const verdict = await checkFunction((input) =>
		[9, 8, 7, 6, 5, 4, 3, 2, 1].map((knot) => line(input, knot)).join('\n'),
	);
	expect(prose(verdict)).toContain('Answers: "knot1 cells: N" and "knot9 cells: N".');
});

test('a coordinate is not preferred to a count that is stuck', async () => {
	const position = ({A, steps}) => `tail [${A + (steps % 5)}, 3]\n`.repeat((steps % 7) + 7);
	expect(prose(await checkFunction((input) => `${position(factsOf(input))}places 1`))).toContain(
		'Answer: "places N"',
	);
});

test('--match and --knots settle it, and are not advised again', async () => {
	const style = ({input}) => `a ${solve(input, 3)} b ${solve(input, 4)}`;
	expect(await verdictOn(style, {lengths: [3], match: /a (\d+)/})).toBe('right 3');
	expect(await verdictOn(style, {lengths: [3], match: /b (\d+)/})).toBe('wrong 3');
	expect(await verdictOn(style, {match: /c (\d+)/})).toMatch(/^--match "c \(\\d\+\)" finds no number/);
	expect(await verdictOn(({A}) => `size: ${A}\ntotal: ${A + 1}`, {lengths: [2]})).not.toContain('--knots');
});
