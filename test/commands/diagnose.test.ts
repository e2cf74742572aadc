import {expect, test} from 'vitest';
import {runToEnd} from '../../source/common/work.js';
import {diagnoseAnswer} from '../../source/debugger/diagnose.js';
import {commonMistakes} from '../../source/debugger/mistakes/catalogue.js';
import {answerOf} from '../../source/debugger/mistakes/simulate.js';
import {diagnosisText} from '../../source/debugger/report/diagnosis.js';
import {motionsText} from '../../source/motions/motions.js';
import {realisticMotions} from '../../source/motions/samples.js';
import {countFor} from '../support/model.js';
import {example, motionsOf, rope} from '../support/run.js';

const diagnose = (answer, ...flags) =>
	rope(['diagnose', 'examples/generated.txt', '--answer', String(answer), ...flags]);

// It ends by walking into new ground, so that dropping the last line or step shows.
const input = `L 12\nU 10\nR 12\nR 11\nD 13\nR 8\n${motionsText(realisticMotions(4, 150))}R 150\nR 12\n`;

test.each(commonMistakes)(
	'$id is found, with a short input that tells it from every other mistake',
	(mistake) => {
		const motions = motionsOf(mistake.id === 'start-missing' ? 'R 40\nU 30\n' : input);
		const answer = runToEnd(answerOf(motions, 10, mistake));
		const diagnosis = runToEnd(diagnoseAnswer({motions, answer, lengths: [10]}));
		const {example} = diagnosis.matches.find((match) => match.cause.mistakes[0] === mistake);
		const text = motionsText(example.motions);
		expect(example.motions.length).toBeLessThanOrEqual(6);
		expect(example.correct).toBe(countFor(text, 10));
		expect(example.wrong).not.toBe(example.correct);
		const alike = commonMistakes.filter(
			(each) => runToEnd(answerOf(motionsOf(text), 10, each)) === example.wrong,
		);
		expect(alike).toEqual([mistake]);
		// Bugs outside the catalogue often give 2 where 1 is right.
		expect(example.correct).toBeGreaterThanOrEqual(10);
		expect(diagnosisText({motions, answer}, diagnosis)).toContain(mistake.id);
	},
);

test('the report for the wrong solution', () => {
	expect(diagnose(3331).stdout).toMatchInlineSnapshot(`
		"3331 is not the correct answer for part 1 (2 knots) or part 2 (10 knots).

		A known mistake gives that number in part 2 (10 knots):
		  snap-y: A knot 2 away in y steps in y and copies its leader's x. Tests y
		  first. Look for an assignment such as knot.x = leader.x. A knot that is 2
		  away from its leader in both x and y must move 1 in each.

		The number may match by chance. To be sure, see if your program prints 15
		instead of 17 for these lines:
		    R 6, D 3, R 7, R 6, D 11, U 13

		It would first go wrong at step 29, on line 20 (U 2):
		    before    correct    mistake
		    .....     ...H.      ...H.
		    ...H.     ...1.      ...1.
		    ..1..     ..2..      ...2.
		    .2...     ..3..      ...3.
		    ..3..     ..4..      ...4.
		    ..4..     ..5..      ...5.
		    ..5..     ..6..      ..76.

		Knot 2 was 2 left of knot 1 and 2 below it. It should move 1 right and 1 up.
		The mistake moved it 2 right and 1 up.

		Watch it:  rope examples/generated.txt --knots 10 --paused --at 29 --compare snap-y

		To have your program tested, put rope check before its command:
		    rope check examples/generated.txt python3 day9.py
		"
	`);
});

test('two mistakes together are tried if no single one gives the number', () => {
	const [follow, record] = ['previous-cell', 'per-motion'].map((id) =>
		commonMistakes.find((each) => each.id === id),
	);
	const answer = String(runToEnd(answerOf(motionsOf(input), 10, {...follow, ...record})));
	const run = (...flags) => rope(['diagnose', '--answer', answer, '-k', '10', ...flags], {input}).stdout;
	expect(run()).toMatch(/Two known mistakes together .*previous-cell: .*per-motion: /s);
	const [first, second] = JSON.parse(run('--json')).matches;
	expect([first, second]).toMatchObject([
		{id: 'previous-cell', with: 'per-motion'},
		{id: 'per-motion', with: 'previous-cell'},
	]);
	expect(runToEnd(answerOf(motionsOf(first.example.input), 10, {...follow, ...record}))).toBe(
		first.example.wrong,
	);
});

test('the correct number is told only with --reveal', () => {
	for (const flags of [[], ['--json']]) {
		expect(diagnose(3331, ...flags).stdout).not.toMatch(/3322|6516/);
		expect(diagnose(3331, '--reveal', ...flags).stdout).toContain('3322');
	}
});

test('a correct answer names its part', () => {
	expect(diagnose(6516)).toMatchObject({
		status: 0,
		stdout: '6516 is the correct answer for part 1 (2 knots).\n',
	});
	expect(diagnose(3322, '--json').stdout).toBe('{"correct":true,"knots":10,"matches":[]}\n');
	expect(diagnose(6516, '-k', '10')).toMatchObject({
		status: 1,
		stdout: expect.stringContaining('part 1 (2 knots) of this input'),
	});
});

test("an example's answer is recognised, and no match points to check", () => {
	expect(diagnose(36).stdout).toContain('of the larger example');
	expect(diagnose(99_999).stdout).toContain('rope check examples/generated.txt python3 day9.py');
});

test('the commonest mistake comes first', () => {
	const {matches} = JSON.parse(rope(['diagnose', example('larger'), '--answer', '80', '--json']).stdout);
	expect(matches.map(({id, knots}) => [id, knots])).toEqual([
		['previous-cell', 10],
		['extra-knot', 2],
	]);
});
