import {readFileSync} from 'node:fs';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {root} from '../../scripts/pty.js';
import {catalogue} from '../../source/debugger/mistakes/catalogue.js';
import {replayOf} from '../../source/debugger/report/failure.js';
import {ownVerdictText, verdictJson} from '../../source/debugger/report/verdict.js';
import {motionsText} from '../../source/motions/motions.js';
import {realisticMotions} from '../../source/motions/samples.js';
import {folder, node, rope} from '../support/run.js';
import {
	bothParts,
	checkFunction,
	crash,
	except,
	exitWithError,
	onePart,
	prose,
	reportOf,
	solve,
	withMistake,
} from './fake-program.js';

const own = motionsText(realisticMotions(9, 600));
const mistake = (id) => catalogue.find((each) => each.id === id);
const wrongAtOneGap = except(
	(x, y) => x === 2 && y === 2,
	() => [1, 0],
);

describe('the report', () => {
	test('of a pass', async () => {
		const verdict = await checkFunction(bothParts(), {own});
		expect(reportOf(verdict)).toMatchInlineSnapshot(`
			"Correct on your input (input.txt), for both parts.
			Passed: it is also correct on 28 other inputs.

			Input: stdin. Answers: "Part 1: N" and "Part 2: N".
			"
		`);
		expect(verdictJson(verdict)).toMatchObject({passed: true, checked: [2, 10], where: []});
	});

	test('has N for both answers of one line', async () => {
		const verdict = await checkFunction((input) => bothParts()(input).replace('\n', ', '));
		expect(reportOf(verdict)).toContain('Answers: "Part 1: N, Part 2: N".');
	});

	test('of a trigger draws the step at which it happens', async () => {
		const verdict = await checkFunction(bothParts(wrongAtOneGap), {own});
		expect(reportOf(verdict).split('\n').length).toBeLessThanOrEqual(25);
		expect(reportOf(verdict)).toMatchInlineSnapshot(`
			"Wrong on your input (input.txt), for part 2. Part 1 is correct.

			On this input it prints 5, and should print 6:  R 4, U 3, R 5, D 6, U 3, L 17

			In these tests, it went wrong only when a knot is 2 away from its leader in
			both x and y, with its leader above it and to its right (tested on 70 inputs
			without that).
			Here that first happens at step 9:
			    before       correct
			    .........    .........
			    ......H..    ......1H.
			    .....1...    ...432...
			    ..432....    ..5......
			    .5.......    .6.......
			    .........    .........

			Knot 2 was 2 left of knot 1 and 2 below it. It should move 1 right and 1 up.

			To see where your rope goes wrong, add this at the end of each step:
			  fmt.Println("rope", knots)
			Replace \`knots\` with your list of knots, head first. It prints: rope 4,2 3,1

			Input: stdin. Answers: "Part 1: N" and "Part 2: N".
			"
		`);
	});

	test('of a known mistake draws its first wrong move, where the player opens too', async () => {
		const verdict = await checkFunction(withMistake(10, mistake('previous-cell')), {own});
		expect(reportOf(verdict)).toMatchInlineSnapshot(`
			"Wrong on your input (input.txt), for part 2.

			On this input it prints 2, and should print 1:  R 6, D 5

			Its answers to all 42 inputs match a known mistake:
			  previous-cell: A knot jumps to its leader's previous cell, unless they
			  touch. Look for a saved old position of the leader. That works only for two
			  knots. Instead, move the knot one cell towards its leader on each axis where
			  they differ.
			Here that first happens at step 8:
			    before       correct      mistake
			    .........    .........    .........
			    .654321..    .7.......    .765432..
			    .......H.    ..654321.    .......1.
			    .........    .......H.    .......H.
			    .........    .........    .........

			Knot 2 was 2 left of knot 1 and 1 above it. It should move 1 right and 1 down.
			The mistake moved it 1 right.

			Watch it:  rope check --play ./day9

			Input: stdin. Answer: "Part 2: N".
			"
		`);
		const {at, knot, compared} = replayOf(verdict.failure);
		expect(prose(verdict)).toMatch(new RegExp(`step ${at}: .* Knot ${knot} was`));
		expect(compared.source.id).toBe('previous-cell');
	});

	test('of a crash has its stderr, as text', async () => {
		const verdict = await checkFunction(
			onePart(
				10,
				except((x, y) => Math.abs(x * y) === 4, crash),
			),
		);
		expect(prose(verdict)).toMatch(
			/^It crashes on a test input\. .*status 1.*no \\x07such key.*crashed only when/,
		);
		expect(verdictJson(verdict)).toMatchObject({failure: 'crash', example: {wrong: null}});
	});

	test('of a program that fails its own example test blames no input', async () => {
		const stderr = 'Error: the example gave 12, not 13';
		const text = prose(await checkFunction(() => ({stderr, failure: exitWithError}), {own}));
		expect(text).toContain('Whatever the input, it exited with status 1, with the same message.');
		expect(text).toContain(stderr);
		expect(text).not.toContain('R 1');
	});

	test("never has the count for the user's input, even if no other input fails", async () => {
		const own = motionsText(realisticMotions(9, 60));
		const verdict = await checkFunction(
			onePart(2, (input) => solve(input, 2) + Number(input === own)),
			{own},
		);
		expect(prose(verdict)).toContain('No shorter input');
		expect(prose(verdict)).not.toContain(solve(own, 2));
	});

	test("says that the user's input is correct where only another is wrong", async () => {
		const verdict = await checkFunction(bothParts(wrongAtOneGap), {own: 'R 20\n'});
		expect(prose(verdict)).toMatch(
			/^Correct on your input \(input\.txt\), for both parts\. Wrong on a test input, for part 2/,
		);
		expect(verdictJson(verdict)).toMatchObject({passed: false, own: {file: 'input.txt', correct: true}});
	});
});

test('a rope of one knot gets its clue without a picture of a leader', async () => {
	const program = (input) =>
		2 * input.match(/\d+/g).reduce((sum, steps) => sum + Number(steps), 1) - solve(input, 1);
	expect(prose(await checkFunction(program, {lengths: [1], match: /\d+/}))).toContain('comes back to a cell');
});

test('shrinking keeps to the direction of the error', async () => {
	const {fault} = (await checkFunction(withMistake(2, mistake('count-moves')))).failure;
	expect(fault.printed).toBeGreaterThan(fault.correct);
});

describe('how the input ends', () => {
	const programs = {
		'needs a newline': (input) => bothParts()(input.slice(0, input.lastIndexOf('\n'))),
		'needs none': (input) => (input.endsWith('\n') ? crash() : bothParts()(input)),
		'needs a blank line': (input) => (input.endsWith('\n\n') ? bothParts()(input) : crash()),
		'needs no spaces': (input) => (input.includes(' \n') ? crash() : bothParts()(input)),
	};

	test.each([
		['needs a newline', own, /needs a newline/],
		['needs a newline', undefined, /needs a newline/],
		['needs none', own.trim(), /without a newline/],
		['needs none', undefined, /without a newline/],
		['needs a blank line', undefined, /a blank line/],
	])("is only a note for a program that %s, if the user's file suits it (%#)", async (name, text, note) => {
		expect(await checkFunction(programs[name], {own: text})).toMatchObject({
			failure: undefined,
			notes: [expect.stringMatching(note)],
		});
	});

	test.each([
		['needs a newline', `${own}R 300`, {own: {correct: false}, matches: [{id: 'last-line'}]}],
		['needs a newline', 'R 5\nL 1', {own: {correct: true}, example: {right: 2, wrong: 1}}],
		['needs none', own, {example: {input: 'R 1\n'}, failure: 'crash'}],
		['needs no spaces', 'R 5 \nU 2\n', {example: {input: 'R 5 \nU 2\n'}}],
	])("is the fault of a program that %s, if the user's file does not (%#)", async (name, text, json) => {
		expect(verdictJson(await checkFunction(programs[name], {own: text}))).toMatchObject({
			...json,
			clues: [{id: 'line-ends'}],
			notes: [],
		});
	});

	test.each(['R 5\nL 1\n', undefined])('never excuses dropping the last line (%#)', async (text) => {
		const program = (input) => bothParts()(input.replace(/.*\r?\n?$/, ''));
		expect(verdictJson(await checkFunction(program, {own: text}))).toMatchObject({
			clues: [{id: 'last-line'}],
			notes: [],
		});
	});
});

describe('a program that fails on nearly every input', () => {
	const assertion = {stderr: 'AssertionError', failure: exitWithError};

	test('passes if it prints its answers before it asserts them', async () => {
		const program = (input) => ({stdout: bothParts()(input), ...(input === own ? {} : assertion)});
		expect((await checkFunction(program, {own})).failure).toBeUndefined();
	});

	test.each([
		['asserts first', (input) => (input === own ? bothParts()(input) : assertion)],
		[
			'is a test that passes',
			(input) => ({stderr: `got ${solve(input, 2)}`, failure: input !== own && exitWithError}),
		],
		[
			'is a test that fails',
			(input) => ({stderr: `${solve(input, 2)} != 0\nFAILED (failures=1)`, failure: exitWithError}),
		],
	])('cannot be checked if it %s', async (_name, program) => {
		await expect(checkFunction(program, {own})).rejects.toThrow(
			/asserts the answer.*Have it print the count/s,
		);
	});

	test('has crashed if it stops after part 1', async () => {
		const program = (input) => ({stdout: `${solve(input, 2)}`, stderr: 'KeyError', failure: exitWithError});
		expect(prose(await checkFunction(program, {own}))).toMatch(
			/^It crashes on your input.* every test input.*KeyError/,
		);
	});
});

describe('a slow program', () => {
	/** Checks a program with a clock that moves on at each run. */
	async function checkSlowly(program, {secondsPerRun = 3, ...options} = {}) {
		let seconds = 0;
		const clock = vi.spyOn(performance, 'now').mockImplementation(() => seconds * 1000);
		onTestFinished(() => clock.mockRestore());
		const shown = {totals: [], headline: '', headlineAt: 0};
		const listener = {
			showProgress: (activity, _done, total) => activity === 'Trying inputs' && shown.totals.push(total),
			showOwnVerdict: (verdict) =>
				Object.assign(shown, {headline: ownVerdictText(verdict), headlineAt: seconds}),
		};
		const slow = (input) => {
			seconds += secondsPerRun;
			return program(input);
		};
		const verdict = await checkFunction(slow, {own, listener, ...options});
		return {verdict, seconds, ...shown};
	}

	test("gets the verdict on the user's input early, and is stopped at 45 seconds", async () => {
		const {verdict, seconds, headline, headlineAt, totals} = await checkSlowly(bothParts());
		expect(headlineAt).toBeLessThanOrEqual(24);
		expect(headline).toBe('Correct on your input (input.txt), for both parts.\n');
		expect([seconds, totals[0]]).toEqual([45, 28]);
		expect(prose(verdict)).toContain(
			`correct on ${verdict.inputsTried - 1} other inputs. No more were tried after 45 seconds`,
		);
	});

	const outOfTime = {failure: {kind: 'hang', detail: 'did not finish in 30 s'}};
	const stopsAfter = (length, program) => (input) => (input.length > length ? outOfTime : program(input));

	test('is not judged if it only runs out of time on large inputs', async () => {
		await expect(checkFunction(stopsAfter(2000, bothParts()), {own})).rejects.toThrow(
			/30 s on an input of 600 lines.*--timeout/,
		);
	});

	test('still has its wrong answers found, and a hang on a small input', async () => {
		const wrong = await checkFunction(
			stopsAfter(
				2000,
				onePart(2, (input) => solve(input, 2) + 1),
			),
			{own},
		);
		expect(prose(wrong)).toMatch(/^It does not finish in time on your input \S+ Wrong on a test input/);
		expect(verdictJson(await checkFunction(stopsAfter(60, bothParts()), {own})).failure).toBe('hang');
	});

	test('is judged on the runs that found its answers, if they took all the time', async () => {
		const {verdict} = await checkSlowly(bothParts(), {secondsPerRun: 100});
		// The user's input, three samples, and one more in the time that is always left after the user's input.
		expect(verdict.inputsTried).toBe(5);
	});

	test('gets more time with --timeout', async () => {
		const {verdict} = await checkSlowly(bothParts(), {timeout: 30});
		expect(verdict).toMatchObject({inputsTried: 29, stoppedAfterSeconds: undefined});
	});

	test('gets no trigger that there was no time to test', async () => {
		const {verdict, seconds} = await checkSlowly(bothParts(wrongAtOneGap));
		expect(verdict.failure.clue).toBeUndefined();
		expect(seconds).toBeLessThanOrEqual(60);
	});
});

describe('a rope that the program prints', () => {
	const logging =
		(bug, readInput = (input) => input) =>
		(input) => {
			const lines = [];
			const each = (knots) => input.length < 200 && lines.push(`rope ${knots.join(' ')}`);
			const count = solve(readInput(input), 10, {...bug, each});
			return `${lines.join('\n')}\nPart 2: ${count}`;
		};

	test('gives the first wrong step, in place of a trigger', async () => {
		const verdict = await checkFunction(logging(wrongAtOneGap), {logged: true});
		const {log, clues} = verdictJson(verdict);
		expect([log.knots, clues]).toEqual([10, []]);
		expect(prose(verdict)).toMatch(
			new RegExp(`first goes wrong at step ${log.firstWrong.step}: .* Watch it: rope check --play`),
		);
		expect(replayOf(verdict.failure)).toMatchObject({at: log.firstWrong.step, knot: log.firstWrong.knot});
	});

	test('points to the counting if it is correct and nothing else is known', async () => {
		const verdict = await checkFunction(logging({key: (x, y) => x * x + y * y}), {logged: true});
		expect(verdict.failure.clue.id).toBe('counting');
	});

	test('does not point to the counting beside another cause', async () => {
		const lastDigit = (input) => input.replace(/\d+(\d)/g, '$1');
		const text = prose(await checkFunction(logging({}, lastDigit), {logged: true}));
		expect(text).toContain('last-digit');
		expect(text).not.toMatch(/count the cells|counting/);
	});

	test.each([
		['is correct', (text) => text, /In these tests, it went wrong only when|correct at every step/],
		[
			'has lines left over',
			(text) => `${text}\n${text.split('\n')[0]}`,
			/goes on after the input's last step/,
		],
		['is cut into lines', (text) => text.replace('rope', 'rope ['), /does not close its brackets/],
	])('is not asked for again if it %s', async (_name, change, words) => {
		const print = (input) => change(logging({})(input).replace(/\d+$/, (count) => Math.ceil(count ** 1.1)));
		const text = prose(await checkFunction(print, {logged: true}));
		expect(text).toMatch(words);
		expect(text).not.toContain('add this');
	});

	test('is not found in the answers alone', async () => {
		const program = (input) => `part 1: ${solve(input, 2) - 1}\npart 2: ${solve(input, 10) - 1}`;
		expect((await checkFunction(program, {logged: true})).failure).toMatchObject({log: undefined});
	});
});

test('a program that can be watched gets its faulty line, and still its known mistake', () => {
	const cwd = folder({'day9.mjs': readFileSync(`${root}examples/wrong-solution.js`)});
	const {status, stdout} = rope(['check', '--json', node, 'day9.mjs'], {cwd});
	const {where, ran, log, matches, clues} = JSON.parse(stdout);
	expect([status, matches, clues, log.firstWrong.logLine]).toEqual([1, [{id: 'snap-y'}], [], null]);
	expect(ran.map(({line}) => line)).toContain(9);
	expect(where[0]).toEqual({file: 'day9.mjs', line: 22});
});
