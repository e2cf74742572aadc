import {describe, expect, test} from 'vitest';
import {runToEnd} from '../../../source/common/work.js';
import {commonMistakes as catalogue} from '../../../source/debugger/mistakes/catalogue.js';
import {answerOf} from '../../../source/debugger/mistakes/imitate.js';
import {verdictJson, verdictText} from '../../../source/debugger/report/verdict.js';
import {motionsText} from '../../../source/motions/motions.js';
import {realisticMotions} from '../../../source/motions/samples.js';
import {countFor} from '../../support/model.js';
import {motionsOf} from '../../support/run.js';
import {checkPrinter, rightMove, solve} from '../answers/printer.js';

const own = motionsText(realisticMotions(9, 600));

const report = (verdict) => ({
	...verdict,
	sources: [{kind: 'stdin'}],
	typed: ['check', 'python3', 'day9.py'],
});
const prose = (verdict) => verdictText(report(verdict)).replace(/\s+/g, ' ');

/** A program that prints one part's answer, with a bug. */
const part = (knots, bug) => (input) =>
	`Part ${knots === 2 ? 1 : 2}: ${typeof bug === 'function' ? bug(input) : solve(input, knots, bug)}`;

/** A rule that is wrong for some gaps. */
const except = (applies, wrong) => ({
	move: (x, y, head) => (applies(x, y) ? wrong(x, y, head) : rightMove(x, y)),
});

const crash = () => {
	throw new Error('no \x07such key');
};

describe('known mistakes', () => {
	const imitating = (mistake) => part(10, (input) => runToEnd(answerOf(motionsOf(input), 10, mistake)));
	const entry = (id) => catalogue.find((each) => each.id === id);

	test.each(catalogue)('$id is found, shrunk and named', async (mistake) => {
		const {failure} = await checkPrinter(imitating(mistake));
		expect(failure.cause).toEqual({mistakes: [mistake], together: false});
		expect(failure.trial.motions.length).toBeLessThanOrEqual(6);
		expect(failure.right).toBe(countFor(failure.trial.text, 10));
	});

	test('two at once are both named', async () => {
		const verdict = await checkPrinter(imitating({...entry('snap-y'), ...entry('one-extra')}));
		expect(prose(verdict)).toMatch(/Two known mistakes together .*: snap-y: .* one-extra: /);
	});
});

describe('a clue', () => {
	const bugs = [
		[
			'overlap',
			2,
			except(
				(x, y) => !x && !y,
				(_x, _y, head) => head,
			),
			/steps onto the knot/,
		],
		[
			'wide-gap-up-and-left',
			2,
			except(
				(x, y) => x === -2 && y === 1,
				() => [-1, -1],
			),
			/two across and one up or down, with its leader above it and to its left/,
		],
		[
			'double-gap',
			10,
			except(
				(x, y) => Math.abs(x * y) === 4,
				(x, y) => [x, y],
			),
			/gap of two on both axes/,
		],
		[
			'diagonal-down-and-right',
			2,
			except(
				(x, y) => x > 0 && y < 0 && x - y > 2,
				() => [1, 0],
			),
			/pulled diagonally, with its leader below it and to its right/,
		],
		[
			'size-tail-span',
			10,
			{key: (x, y) => `${(x + 1200) % 120},${(y + 1200) % 120}`},
			/spans more than 120 cells.*too low/,
		],
		['size-tail-height', 2, {key: (x, y) => x * 100 + y}, /spans more than 10\d cells from top to bottom/],
		['negative-tail-left-of', 2, {key: (x, y) => `${Math.max(0, x)},${y}`}, /goes left of the start/],
		[
			'sign-of-zero',
			2,
			except(
				(x, y) => Math.max(x * x, y * y) > 1,
				(x, y) => [x > 0 ? 1 : -1, y > 0 ? 1 : -1],
			),
			/sign that is never 0/,
		],
		['offset', 2, (input) => solve(input, 2) - 1, /exactly 1 too low/],
		[
			'two-digits',
			2,
			(input) =>
				solve(
					input.replace(/\d\d+/g, (digits) => digits - 1),
					2,
				),
			/two digits/,
		],
		['other-length', 10, (input) => solve(input, 2), /right count for part 1/],
		['counts-steps', 2, (input) => motionsOf(input).steps + 1, /number of steps, plus 1/],
		['ceiling', 10, (input) => Math.min(9, solve(input, 10)), /never gives more than 9/],
		['nearly-always', 2, (input) => solve(input, 2) + input.length, /no rare case/],
	];

	test.each(bugs)('%s', async (id, knots, bug, words) => {
		const {clues, matches} = verdictJson(report(await checkPrinter(part(knots, bug))));
		expect({clues, matches}).toEqual({clues: [{id, text: expect.stringMatching(words)}], matches: []});
	});

	test('says that the parts are swapped', async () => {
		const verdict = await checkPrinter(
			(input) => `Answer 1: ${solve(input, 10)}\nAnswer 2: ${solve(input, 2)}`,
		);
		expect(prose(verdict)).toContain('The parts are swapped.');
	});

	test('says that an answer changes by itself, and does not chase it', async () => {
		let runs = 0;
		const {failure} = await checkPrinter((input) => `Part 1: ${solve(input, 2)}\nPart 2: ${++runs}`);
		expect(failure.clues[0].id).toBe('unsteady');
		expect(runs).toBeLessThan(40);
	});

	test('for an answer that is never there is not about the rope', async () => {
		const verdict = await checkPrinter((input) => `Part 1: ${solve(input, 2)}\nPart 2: None`);
		expect(prose(verdict)).toMatch(/not returned .* --knots/);
	});

	test('counts only inputs that were run, and that were right', async () => {
		const seen = new Map();
		const program = (input) => solve(input, 2, {key: (x, y) => `${Math.max(0, x)},${y}`});
		const {failure} = await checkPrinter(
			part(2, (input) => seen.set(input.trim(), program(input)).get(input.trim())),
		);
		const goesLeft = (input) => solve(input, 2, {key: (x) => x < 0}) > 1;
		const inputs = [...seen.keys()].filter((input) => !input.includes('\r'));
		const failed = inputs.filter((input) => seen.get(input) !== solve(input, 2));
		const had = inputs.filter(goesLeft).length;
		expect(failure.clues[0].finding).toContain(
			`all ${inputs.length - had} inputs without that, and failed on ${failed.length} of the ${had} with it`,
		);
	});

	test('is not given for failures that have nothing in common', async () => {
		const hash = (input) =>
			[...input.trim()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1009, 0);
		for (const remainder of [0, 1, 2]) {
			const {failure} = await checkPrinter(
				part(2, (input) => solve(input, 2) + (hash(input) % 4 === remainder ? 3 : 0)),
			);
			expect(failure.clues).toEqual([]);
		}
	});

	test('is not something that the bug needs only by the way', async () => {
		const {failure} = await checkPrinter(part(2, {key: (x, y) => x * x + y * y}));
		expect(failure.clues).toEqual([]);
	});

	test('is not drawn from a single failure', async () => {
		const {failure} = await checkPrinter(
			part(2, (input) => solve(input, 2) + Number(input.trim() === 'R 14\nL 28\nR 14')),
		);
		expect([failure.wrong - failure.right, failure.clues]).toEqual([1, []]);
	});

	test('is given for a crash that spares few inputs', async () => {
		const verdict = await checkPrinter(part(2, (input) => (input.includes('U') ? crash() : solve(input, 2))));
		expect(prose(verdict)).toMatch(/^Crash\. .*U 1 .*only when there is a motion U/);
	});

	test('is given for a crash, with its stderr as text', async () => {
		const verdict = await checkPrinter(
			part(
				10,
				except((x, y) => Math.abs(x * y) === 4, crash),
			),
		);
		expect(prose(verdict)).toMatch(
			/^Crash\. .*exited with status 1.*no \\x07such key.*crashes only when a knot has a gap of two on both axes/,
		);
	});
});

describe('shrinking', () => {
	test('keeps to the direction of the error', async () => {
		const {failure} = await checkPrinter(
			part(2, (input) =>
				runToEnd(
					answerOf(
						motionsOf(input),
						2,
						catalogue.find(({id}) => id === 'count-moves'),
					),
				),
			),
		);
		expect(failure.wrong).toBeGreaterThan(failure.right);
	});

	test('passes over a slip of one for the main fault, and says so', async () => {
		const {failure, notes} = await checkPrinter(
			part(2, (input) => solve(input, 2, {key: (x, y) => `${(x + 600) % 60},${y}`}) - 1),
		);
		expect([failure.right - failure.wrong, failure.clues[0].id]).toEqual([2, 'size-tail-width']);
		expect(notes).toEqual([expect.stringMatching(/second fault.*1 too low/)]);
	});
});

describe("the user's own input", () => {
	const both =
		(bug = {}) =>
		(input) =>
			`Part 1: ${solve(input, 2)}\nPart 2: ${solve(input, 10, bug)}`;

	test('comes first, and its count is not given away', async () => {
		const verdict = await checkPrinter(
			both(
				except(
					(x, y) => x === 2 && y === 2,
					() => [1, 0],
				),
			),
			{own},
		);
		expect(verdictText(report(verdict))).toMatchInlineSnapshot(`
			"Wrong on your input (input.txt), for part 2 (10 knots). Part 1 is right.

			With just these 6 lines as its input, it gives 5, and the right count is 6:

			    R 4
			    U 3
			    R 5
			    D 6
			    U 3
			    L 17

			    The right 6 cells     The rope at the end
			    ..................    ..................
			    ..................    ..................
			    .........##.......    ..................
			    ........s###......    H123456789........
			    ..................    ..................
			    ..................    ..................
			    ..................    ..................

			It goes wrong only when a knot has a gap of two on both axes, with its leader
			above it and to its right. It was right on all 70 inputs without that, and
			failed on 52 of the 135 with it.

			Look at that case of your follow step: it cannot come up with two knots, and
			the knot must move one cell on each axis. Check the signs, and any rounding.

			To see the step at which your rope goes wrong, add a line and check again.
			Print every knot, head first, at the end of each step:

			    print("rope", *[f"{x},{y}" for x, y in knots])    # Python
			    console.log('rope', knots.join(' '))              // JavaScript, of [x, y]

			It reads stdin.
			On a test input, 57 in "Part 1: 57" was taken for part 1 (2 knots), and 35 in
			"Part 2: 35" was taken for part 2 (10 knots).
			"
		`);
	});

	test('may be right where another is wrong', async () => {
		const verdict = await checkPrinter(both({key: (x, y) => `${(x + 600) % 60},${y}`}), {
			own: 'R 20\nU 20\n',
		});
		expect(prose(verdict)).toMatch(
			/^Right on your input \(input\.txt\), but wrong on the one below, for part 2/,
		);
		expect(verdictJson(report(verdict))).toMatchObject({
			passed: false,
			own: {file: 'input.txt', correct: true},
		});
	});

	const habits = {
		'needs a newline': (input) => both()(input.slice(0, input.lastIndexOf('\n'))),
		'needs none': (input) => (input.endsWith('\n') ? crash() : both()(input)),
	};

	test.each([
		['needs a newline', own, /needs a newline/],
		['needs a newline', undefined, /needs a newline/],
		['needs none', own.trim(), /without a newline/],
		['needs none', undefined, /without a newline/],
	])('%s is a note, unless the file is otherwise (%#)', async (habit, text, note) => {
		expect(await checkPrinter(habits[habit], {own: text})).toMatchObject({
			failure: undefined,
			notes: [expect.stringMatching(note)],
		});
	});

	test.each([
		['needs a newline', `${own}R 300`, {example: {input: 'R 2'}, matches: [{id: 'last-line'}]}],
		['needs none', own, {example: {input: 'R 1\n'}, failure: 'crash'}],
	])('%s is the fault, if the file is otherwise', async (habit, text, json) => {
		expect(verdictJson(report(await checkPrinter(habits[habit], {own: text})))).toMatchObject({
			...json,
			own: {correct: false},
			clues: [{id: 'line-ends'}],
		});
	});

	test('an assertion of its answer is no crash', async () => {
		const failed = {stderr: 'AssertionError', failure: {kind: 'crash', detail: 'exited with status 1'}};
		const after = (input) => ({stdout: both()(input), ...(input === own ? {} : failed)});
		expect((await checkPrinter(after, {own})).failure).toBeUndefined();
		await expect(checkPrinter((input) => (input === own ? both()(input) : failed), {own})).rejects.toThrow(
			'asserts the answer',
		);
	});

	test("the count in a test's failure is no answer", async () => {
		const failure = {kind: 'crash', detail: 'exited with status 1'};
		const suite = (input) => ({stderr: `got ${solve(input, 2)}`, ...(input === own ? {} : {failure})});
		await expect(checkPrinter(suite, {own})).rejects.toThrow('asserts the answer');
	});

	test('a crash after part 1 is one, whatever was printed', async () => {
		const failure = {kind: 'crash', detail: 'exited with status 1'};
		const verdict = await checkPrinter(
			(input) => ({stdout: `${solve(input, 2)}`, stderr: 'KeyError', failure}),
			{own},
		);
		expect(prose(verdict)).toMatch(/^Crash on every input that was tried.*KeyError/);
	});
});

test('answers alone are not taken for a rope', async () => {
	const {failure} = await checkPrinter(
		(input) => `part 1: ${solve(input, 2) - 1}\npart 2: ${solve(input, 10) - 1}`,
		{logged: true},
	);
	expect([failure.kind, failure.log]).toEqual(['wrong', undefined]);
});

test('a program that prints its rope is shown its first wrong step', async () => {
	const verdict = await checkPrinter(
		(input) => {
			const lines = [];
			const each = (rope) => input.length < 200 && lines.push(`rope ${rope.join(' ')}`);
			const count = solve(input, 10, {
				...except(
					(x, y) => x === 2 && y === 2,
					() => [1, 0],
				),
				each,
			});
			return `${lines.join('\n')}\nPart 2: ${count}`;
		},
		{logged: true},
	);
	expect(verdictJson(report(verdict)).log).toMatchObject({knots: 10, firstWrong: {knot: expect.any(Number)}});
	expect(prose(verdict)).toContain('To watch it happen: rope check --play python3 day9.py');
	expect(prose(verdict)).not.toContain('add a line');
});
