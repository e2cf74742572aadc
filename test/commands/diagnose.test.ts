import {expect, test} from 'vitest';
import {runToEnd} from '../../source/common/work.js';
import {diagnoseAnswer} from '../../source/debugger/diagnose.js';
import {commonMistakes as catalogue} from '../../source/debugger/mistakes/catalogue.js';
import {answerOf} from '../../source/debugger/mistakes/imitate.js';
import {diagnosisText} from '../../source/debugger/report/diagnosis.js';
import {motionsText} from '../../source/motions/motions.js';
import {realisticMotions} from '../../source/motions/samples.js';
import {countFor} from '../support/model.js';
import {example, motionsOf, rope} from '../support/run.js';

const diagnose = (answer, ...flags) =>
	rope(['diagnose', 'examples/generated.txt', '--answer', String(answer), ...flags]);

// It ends by walking into new ground, so that dropping the last line or step shows.
const input = `L 12\nU 10\nR 12\nR 11\nD 13\nR 8\n${motionsText(realisticMotions(4, 150))}R 150\nR 12\n`;

test.each(catalogue)('$id is found, with a short input that no other mistake passes for it on', (mistake) => {
	const motions = motionsOf(mistake.id === 'start-missing' ? 'R 40\nU 30\n' : input);
	const answer = runToEnd(answerOf(motions, 10, mistake));
	const diagnosis = runToEnd(diagnoseAnswer(motions, answer, [10]));
	const {example} = diagnosis.matches.find((match) => match.mistake === mistake);
	const text = motionsText(example.motions);
	expect(example.motions.length).toBeLessThanOrEqual(6);
	expect(example.right).toBe(countFor(text, 10));
	expect(example.wrong).not.toBe(example.right);
	const alike = catalogue.filter((each) => runToEnd(answerOf(motionsOf(text), 10, each)) === example.wrong);
	expect(alike).toEqual([mistake]);
	// Bugs outside the catalogue often give 2 where 1 is right.
	expect(example.right).toBeGreaterThanOrEqual(10);
	expect(diagnosisText({motions, answer}, diagnosis)).toContain(`consistent with ${mistake.id}`);
});

test('the report for the wrong solution', () => {
	expect(diagnose(3331).stdout).toMatchInlineSnapshot(`
		"3331 is not the right answer for part 1 (2 knots) or part 2 (10 knots).

		It is consistent with snap-y, in part 2 (10 knots).

		  A knot steps in y and takes its leader's x, or else the other way round.
		  Look for an assignment such as knot.x = leader.x. When the gap is two on
		  both axes, the knot must move one cell on each.

		  It first shows at step 29, line 20 (U 2).
		  Knot 2 goes to (2, 5) and should be at (1, 5):

		    right    snap-y
		    .....    .....
		    ...H.    ...H.
		    ...1.    ...1.
		    ..2..    ...2.
		    ..3..    ...3.
		    ..4..    ...4.
		    ..5..    ...5.
		    ..6..    ..76.
		    .7...    .8...
		    .....    .....

		  To confirm, run your program on this. The right count is 17, and this
		  mistake gives 15; any other number rules it out:

		    R 6
		    D 3
		    R 7
		    R 6
		    D 11
		    U 13

		  To watch it happen:

		    rope examples/generated.txt --knots 10 --paused --at 29 --compare snap-y

		An equal number is evidence and not proof, so confirm it before you edit. To
		have that done for you, put rope check before its command:

		    rope check examples/generated.txt python3 day9.py
		"
	`);
});

test('the right number is told only with --reveal', () => {
	for (const flags of [[], ['--json']]) {
		expect(diagnose(3331, ...flags).stdout).not.toMatch(/3322|6516/);
		expect(diagnose(3331, '--reveal', ...flags).stdout).toContain('3322');
	}
});

test('a right answer names its part', () => {
	expect(diagnose(6516)).toMatchObject({
		status: 0,
		stdout: '6516 is the right answer for part 1 (2 knots).\n',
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
