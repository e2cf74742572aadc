import fc from 'fast-check';
import {expect, test} from 'vitest';
import {runToEnd} from '../../../source/common/work.js';
import {commonMistakes} from '../../../source/debugger/mistakes/catalogue.js';
import {answerOf} from '../../../source/debugger/mistakes/simulate.js';
import {Motions} from '../../../source/motions/motions.js';
import {covers, explainStep} from '../../../source/rope/explain.js';
import {notableSteps} from '../../../source/rope/search.js';
import {Timeline} from '../../../source/rope/timeline.js';
import {wrongRules} from '../../../source/rope/wrong-rules.js';
import {anyMotions, history} from '../../support/model.js';
import {exampleText, motionsOf} from '../../support/run.js';

/** The small example with 2 and 10 knots, then the larger. */
const counts = {
	'previous-cell': [13, 1, 88, 80],
	'previous-in-line': [13, 1, 88, 41],
	'snap-y': [13, 1, 88, 36],
	'snap-x': [13, 1, 88, 36],
	'behind-y': [13, 1, 88, 36],
	'behind-x': [13, 1, 88, 36],
	'behind-larger': [13, 1, 88, 36],
	frozen: [1, 1, 1, 1],
	stall: [13, 1, 88, 36],
	'part-1-gaps': [13, 1, 88, 1],
	'behind-head': [13, 9, 88, 84],
	'no-diagonal': [10, 1, 84, 14],
	'manhattan-2': [16, 3, 88, 41],
	'manhattan-3': [9, 1, 81, 7],
	'stale-leader': [13, 1, 87, 30],
	'joined-key': [13, 1, 88, 36],
	'extra-knot': [7, 1, 80, 31],
	'missing-knot': [21, 1, 96, 41],
	'skipped-lines': [13, 1, 21, 4],
	'first-digit': [13, 1, 24, 4],
	'last-digit': [13, 1, 27, 4],
	'last-line': [13, 1, 69, 25],
	'one-extra': [14, 2, 89, 37],
	'start-missing': [12, 0, 87, 35],
	'before-move': [13, 1, 87, 35],
	'count-moves': [13, 0, 88, 35],
	'per-motion': [5, 1, 9, 6],
	'every-knot': [13, 16, 88, 209],
	'folded-axes': [13, 1, 51, 27],
};

const mistake = (id) => commonMistakes.find((entry) => entry.id === id);

test.each(commonMistakes)('$id gives its known counts', (entry) => {
	const inputs = ['small', 'larger'].map((name) => motionsOf(exampleText(name)));
	expect(
		inputs.flatMap((motions) => [2, 10].map((knots) => runToEnd(answerOf(motions, knots, entry)))),
	).toEqual(counts[entry.id]);
});

test('four lines tell apart the rules that pass both examples', () => {
	const forms = [{}, ...['snap-y', 'snap-x', 'behind-y', 'behind-x', 'stall'].map(mistake)];
	expect(forms.map((form) => runToEnd(answerOf(motionsOf('R 6, D 9, R 8, L 7'), 10, form)))).toEqual([
		6, 7, 7, 7, 7, 2,
	]);
});

test.each([
	['behind-larger', 'R 8, U 3, R 7', 10, 6],
	['count-moves', 'R 3, L 3, R 3', 2, 4],
])('%s shows on %s', (id, text, knots, count) => {
	expect(runToEnd(answerOf(motionsOf(text), knots, mistake(id)))).toBe(count);
});

test('each form of joined-key counts what a set of such strings would', () => {
	const keys = [(x, y) => `${x}${y}`, (x, y) => `${x}${-y}`, (x, y) => `${y}${x}`, (x, y) => `${-y}${x}`];
	const forms = [mistake('joined-key'), ...mistake('joined-key').variants];
	fc.assert(
		fc.property(anyMotions(25, 80), (list) => {
			const tails = history(list, 2).map((rope) => rope[1]);
			expect(forms.map((form) => runToEnd(answerOf(Motions.of(list), 2, form)))).toEqual(
				keys.map((key) => new Set(tails.map((tail) => key(...tail))).size),
			);
		}),
		{numRuns: 40},
	);
});

test('previous-cell first parts from the right rope at step 6 of the small example', () => {
	const motions = motionsOf(exampleText('small'));
	const [first] = notableSteps(new Timeline(motions, 10), new Timeline(motions, 10, wrongRules[0]), 1, 24);
	expect([wrongRules[0].id, first]).toEqual(['previous-cell', 6]);
});

test.each([
	[[0, 0], [0, 0], 'overlaps'],
	[[1, 0], [0, 0], 'touches'],
	[[1, -1], [0, 0], 'touches diagonally'],
	[[0, 2], [0, 1], 'pulled straight'],
	[[2, 1], [1, 1], 'pulled diagonally'],
	[[2, 1], [1, 0], 'moved wrongly'],
	[[2, 2], [0, 0], 'left behind'],
	[[1, 1], [1, 1], 'moved needlessly'],
])('with its leader at %j, a knot that goes from the start to %j: %s', (leader, to, reason) => {
	const [, knot] = explainStep([leader, [0, 0]], [leader, to]);
	expect(knot).toMatchObject({reason, gap: leader, doubleGap: String(leader) === '2,2'});
});

test('a long stack of knots is summed up', () => {
	expect(covers(Array(30).fill([0, 0])).map(({note}) => note)).toEqual(['H covers 1, 2, 3 and 27 more']);
});
