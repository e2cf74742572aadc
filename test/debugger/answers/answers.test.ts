import {describe, expect, test} from 'vitest';
import {checkFunction, prose, solve} from '../fake-program.js';

let clock = 0;
const counts = new Map();

/** What a style of output can print: the right answers, and other things about the input. */
function factsOf(input) {
	if (!counts.has(input)) {
		const distances = input.match(/\d+/g).map(Number);
		const steps = distances.reduce((a, b) => a + b);
		counts.set(input, {A: solve(input, 2), B: solve(input, 10), input, lines: distances.length, steps});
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

const unclear = /^cannot tell/;

describe('both parts are judged, when right and when wrong', () => {
	const styles = {
		labelled: ({A, B}) => `Part 1: ${A}\nPart 2: ${B}`,
		'part 2 first': ({A, B}) => `Part 2: ${B}\nPart 1: ${A}`,
		'names that end in a digit': ({A, B}) => `result part1 ${A}\nresult Part 2 ${B}`,
		'after dashes': ({A, B}) => `Part 1 ---${A}\nPart 2 ---${B}`,
		json: ({A, B}) => JSON.stringify({partOne: A, partTwo: B}),
		timed: ({A, B}) =>
			`Day 9, 2022\nPart one\n${A}\nin ${clock++}ms\npart_2 = ${B} in 0.${clock}s\ntook ${clock++}`,
		plurals: ({A, B}) => `Part 1: ${cells(A)}, Part 2: ${B}`,
		'examples first': ({A, B}) => `Part 1: 13\nPart 2: 1\nPart 1: ${A}\nPart 2: ${B}`,
		'among debug output': ({A, B, steps}) =>
			`${running('step ', steps)}\nPart 1: ${A}\n${board(A)}\nPart 2: ${B}\n${steps}`,
		'one on each stream': ({A, B}) => ({stdout: `Part 1: ${A}`, stderr: `part2 = ${B}`}),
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

describe('two numbers that end the output in the same way are the two parts', () => {
	const styles = {
		bare: ({A, B}) => `${A}\n${B}`,
		tuple: ({A, B}) => `(${A}, ${B})`,
		'a comma between': ({A, B}) => `${A},${B}`,
		sentences: ({A, B}) =>
			`With 2 knots the tail visits ${A} cells\nWith 10 knots the tail visits ${B} cells`,
		'words after': ({A, B}) => `${A} (part 1), ${B} (part 2)`,
		'another language': ({A, B}) => `Oplossing 1: ${A}\nOplossing 2: ${B}`,
		'a copied label': ({A, B}) => `part1: ${A}\npart1: ${B}`,
		counter: ({A, B, steps}) => `step 1\rstep ${steps}\r${A}\n${B}`,
		'tall grids': ({A, B}) => `${grid(A)}\n${A}\n${grid(B)}\n${B}\n${grid(0)}`,
		'examples between': ({A, B}) => `13\n${A}\n36\n${B}`,
		fractions: ({A, B}) => `${A}.0\n${B}.0`,
		colours: ({A, B}) => `\x1b[32m${A}\x1b[0m\n\x1b[1;33m${B}\x1b[0m`,
		'on stderr': ({A, B}) => ({stderr: `2022/12/09 10:00:${10 + (clock++ % 50)} a=${A} b=${B}`}),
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
			await verdictOn((facts) => style({...facts, A: facts.A + Number(facts.A > 50)})),
			await verdictOn((facts) => style({...facts, B: facts.B + 2})),
		]).toEqual(['right 2,10', 'wrong 2', 'wrong 10']);
	});
});

describe('one part is found among other output', () => {
	const styles = {
		'a board before': (count, {steps}) => `${board(steps)}\nNumber of steps: ${count}`,
		'a board after': (count, {steps}) => `${count}\n${board(steps)}\n7654321H`,
		'a running count': (count) => running('visited: ', count),
		'debug numbers': (count, {steps}) => `${running('', steps)}\n${count}`,
		'an example first': (count) => `36\n${count}`,
		'a set in a new order each time': (count) =>
			`{${Array.from({length: 5}, () => `(${clock++ % 9}, 1)`)}}\n${count}`,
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
		'a label comes before a correct number',
		({A, B}) => `Part 1: ${A + 1}\nPart 2: ${B + 1}\n${A}\n${B}`,
		'wrong 2',
	],
	['and stdout before stderr', ({A}) => ({stdout: `${A + 1}`, stderr: `set.len() = ${A}`}), /^wrong/],
	['swapped answers', ({A, B}) => `Part 1: ${B}\nPart 2: ${A}`, 'wrong 2'],
	['two correct numbers in different words', ({A, B}) => `Silver ${A}\nGold ${B}`, 'right 2,10'],
	['a part 2 that is always 0', ({A}) => `Part 1: ${A}\nPart 2: 0`, 'wrong 10'],
	['or random', ({A}) => `Part 1: ${A}\nPart 2: ${1000 + (clock++ % 7)}`, 'wrong 10'],
	["or the example's", ({A}) => `Part 1: ${A}\nPart 2: 36`, 'wrong 10'],
	['or sometimes missing', ({A, B}) => `Part 1: ${A}\nPart 2: ${B > 99 ? 'None' : B}`, 'silence 10'],
	['a missing part 2 beside a wrong part 1', ({A}) => `Part 1: ${A + 1}\nPart 2: None`, 'wrong 2'],
	['a constant among the words', ({A}) => `Visited ${A} cells, from 1 start`, 'right 2'],
	['a stray None', ({A}) => `${A}\nNone`, 'right 2'],
	['a tail that never moves', () => '1', /^wrong/],
	['part 2 with the rope of part 1', ({A}) => `Part 2: ${A}`, 'wrong 10'],
	['part 2 under the label of part 1', ({B}) => `part1: ${B}`, 'right 10'],
	['no number', () => 'done', /no number that could be an answer.*done(?!.*--match)/s],
	[
		'one part on some inputs and the other on the rest',
		({A, B, lines}) => (lines % 2 ? A : B),
		/which part.*--knots/,
	],
])('%s', async (_name, style, verdict) => {
	expect(await verdictOn(style)).toMatch(verdict);
});

/** The patterns that an error suggests, in its order. */
const suggested = (message) =>
	[...message.matchAll(/--match '(.*)'/g)].map(([, pattern]) => new RegExp(pattern, 'm'));

test.each([
	['a label and then 0', ({A}) => `Part 1: ${A}\n0`, ['wrong 10', 'right 2', /^wrong/]],
	['a number and then 0', ({A}) => `${A}\n0`, ['wrong 10', 'right 2', /^wrong/]],
	['a stuck number first', ({B}) => `1\n${B}`, ['wrong 2', /^wrong/, 'right 10']],
	['the steps and then a count', ({B, steps}) => `${steps}\n${B}`, ['wrong 2', /^wrong/, 'right 10']],
	['one count twice', ({A}) => `${A}\n${A}`, ['wrong 10', 'right 2', 'right 2']],
	['different words', ({A, B}) => `size (set): ${A}\n${B + 1} in all`, ['wrong 10', 'right 2', /^wrong/]],
])('%s is not judged, and each --match that is offered settles it', async (_name, style, verdicts) => {
	const message = await verdictOn(style);
	expect(message).toMatch(unclear);
	const settled = [];
	for (const match of suggested(message)) settled.push(await verdictOn(style, {match}));
	expect(settled).toEqual(verdicts.map((verdict) => expect.stringMatching(verdict)));
});

test('a part that is not written yet does not pass', async () => {
	expect(await verdictOn(({A}) => `Part 1: ${A}\nPart 2: None`)).toMatch(unclear);
	expect(await verdictOn(({A}) => `Part 1: ${A}\nPart 2: None`, {lengths: [2]})).toBe('right 2');
});

test('one wrong number is said to fit neither part', async () => {
	const verdict = await checkFunction((input) => Math.round(factsOf(input).A * 0.6));
	const {trial, fault} = verdict.failure;
	expect([solve(trial.text, 2), solve(trial.text, 10)]).not.toContain(fault.printed);
	expect(prose(verdict)).toMatch(
		/^Wrong on a test input\. .*The answers are \d+ for part 1 and \d+ for part 2/,
	);
});

test('--match and --knots choose any number', async () => {
	const style = ({input}) => `a ${solve(input, 3)} b ${solve(input, 4)}`;
	expect(await verdictOn(style, {lengths: [3], match: /a (\d+)/})).toBe('right 3');
	expect(await verdictOn(style, {lengths: [3], match: /b (\d+)/})).toBe('wrong 3');
	expect(await verdictOn(style, {match: /c (\d+)/})).toMatch(/^--match "c \(\\d\+\)" finds no number/);
});
