import {describe, expect, test} from 'vitest';
import {catalogue, commonMistakes} from '../../../source/debugger/mistakes/catalogue.js';
import {verdictJson} from '../../../source/debugger/report/verdict.js';
import {countFor} from '../../support/model.js';
import {motionsOf} from '../../support/run.js';
import {checkFunction, except, onePart, prose, solve, withMistake} from '../fake-program.js';

const mistake = (id) => catalogue.find((each) => each.id === id);

function bothTails(input) {
	const cells = new Set(['0,0']);
	solve(input, 10, {each: (rope) => cells.add(String(rope[1])).add(String(rope[9]))});
	return cells.size;
}

describe('a known mistake', () => {
	test.each(catalogue.filter(({id}) => id !== 'frozen'))(
		'$id is named alone, on a small input',
		async (entry) => {
			const verdict = await checkFunction(withMistake(10, entry));
			const {clue, trial, fault} = verdict.failure;
			expect(clue.mistakes).toEqual([entry]);
			expect(trial.motions.length).toBeLessThanOrEqual(6);
			expect(fault.correct).toBe(countFor(trial.text, 10));
			expect(verdictJson(verdict)).toMatchObject({
				matches: commonMistakes.includes(entry) ? [{id: entry.id}] : [],
				clues: [{id: entry.id}],
			});
		},
	);

	test.each([
		[
			'sign-of-zero',
			except(
				(x, y) => x * x > 1 || y * y > 1,
				(x, y) => [x > 0 ? 1 : -1, y > 0 ? 1 : -1],
			),
		],
		['shared-key', {key: (x, y) => x + y}],
		['counts-steps', (input) => motionsOf(input).steps],
		['first-line', (input) => solve(input.replace(/.*/, ''), 2)],
		[
			'step-short',
			(input) =>
				solve(
					input.replace(/\d+/g, (distance) => distance - 1),
					2,
				),
		],
		[
			'step-long',
			(input) =>
				solve(
					input.replace(/\d+/g, (distance) => Number(distance) + 1),
					2,
				),
		],
		['one-step', (input) => solve(input.replace(/\d+/g, '1'), 2)],
		['head-counted', (input) => solve(input, 1), 10],
		['shared-set', bothTails, 10],
		['wrong-direction', (input) => solve(input.replaceAll('D', 'U'), 2)],
	])('%s is found in a program that was written separately', async (id, bug, knots = 2) => {
		expect((await checkFunction(onePart(knots, bug))).failure.clue.id).toBe(id);
	});

	test('is named with a second one that it needs', async () => {
		const verdict = await checkFunction(withMistake(10, {...mistake('snap-y'), ...mistake('one-extra')}));
		expect(prose(verdict)).toMatch(/two known mistakes together: snap-y: .* one-extra: /);
		expect(verdictJson(verdict).matches).toEqual([{id: 'snap-y'}, {id: 'one-extra'}]);
	});

	test('is not named alone if another always gives the same counts', async () => {
		const verdict = await checkFunction(withMistake(2, mistake('before-move')));
		expect(prose(verdict)).toMatch(/either of two known mistakes.*stale-leader: .* before-move: /);
	});

	test('is not named if it matches only the inputs that led to it', async () => {
		const inputs = [];
		const named = withMistake(10, mistake('snap-y'));
		const {failure} = await checkFunction((input) => inputs.push(input) && named(input));
		expect(failure.clue.id).toBe('snap-y');
		// The last input was run only to test the explanation.
		const program = (input) => (input === inputs.at(-1) ? 'Part 2: 999' : named(input));
		expect((await checkFunction(program)).failure.clue?.mistakes).toBeUndefined();
	});
});

test.each([
	['constant', () => 'Part 1: 1', /prints 1 for all \d+ inputs\. Check that/],
	['constant', (input) => `Part 1: ${solve(input, 2)}\nPart 2: 36`, /the answer to the larger example/],
	['offset', onePart(2, (input) => solve(input, 2) - 1), /exactly 1 too low/],
	['other-length', onePart(10, (input) => solve(input, 2)), /a rope of 2 knots.*has 10 knots/],
	['swapped', (input) => `Answer 1: ${solve(input, 10)}\nAnswer 2: ${solve(input, 2)}`, /parts are swapped/],
])('the pattern %s is stated, and no mistake is named', async (id, program, words) => {
	expect(verdictJson(await checkFunction(program))).toMatchObject({
		clues: [{id, text: expect.stringMatching(words)}],
		matches: [],
	});
});

test('an answer that changes by itself is not shrunk', async () => {
	let runs = 0;
	const {failure} = await checkFunction((input) => `Part 1: ${solve(input, 2)}\nPart 2: ${++runs}`);
	expect(failure.clue.id).toBe('unsteady');
	expect(runs).toBeLessThan(40);
});
