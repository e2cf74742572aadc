// Checks each wrong rule's sentences against what the rule really does.
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {runToEnd} from '../../source/common/work.js';
import {Motions} from '../../source/motions/motions.js';
import {comparisonSentences, legendOf, newDifferenceAt, titleOf} from '../../source/rope/comparison.js';
import {standard} from '../../source/rope/rule.js';
import {findFirstDifference} from '../../source/rope/search.js';
import {Timeline} from '../../source/rope/timeline.js';
import {rules, wrongRules} from '../../source/rope/wrong-rules.js';
import {anyMotions, history} from '../support/model.js';
import {exampleText, motionsOf} from '../support/run.js';

const {abs, sign} = Math;
const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
const equal = (a, b) => a[0] === b[0] && a[1] === b[1];
const isDiagonal = ([x, y]) => x !== 0 && y !== 0;
const touches = ([x, y]) => abs(x) <= 1 && abs(y) <= 1;
/** The distances on the two axes, larger first, such as `21`. */
const shape = (gap) => gap.map(abs).sort().reverse().join('');

function compare(id, motions, knots, base = 'standard') {
	const [journey, compared] = [base, id].map(
		(each) =>
			new Timeline(
				motions,
				knots,
				rules.find((rule) => rule.id === each),
			),
	);
	return {journey, compared, firstDifference: runToEnd(findFirstDifference(journey, compared))};
}

const doubleGap = (says, alsoTrue) => ({
	says: new RegExp(`moved diagonally.*2 away.*on both axes. ${says}`),
	failsWhen: ({gap, leaderMove}) => isDiagonal(leaderMove) && shape(gap) === '22',
	alsoTrue,
});
const stays = ({move}) => equal(move, [0, 0]);
const takesPreviousCell = ({gap, leaderMove, move}) => equal(move, minus(gap, leaderMove));
const jumpsInX = ({gap, move}) => move[0] === gap[0] && abs(move[0]) === 2;
const jumpsInY = ({gap, move}) => move[1] === gap[1] && abs(move[1]) === 2;

/** For each rule: what its sentence says, its `failsWhen` as code, and the rest of the sentence as code. */
const claims = {
	'previous-cell': {
		says: /moved diagonally, so its previous cell is not where/,
		failsWhen: ({gap, leaderMove}) => isDiagonal(leaderMove) && ['20', '21'].includes(shape(gap)),
		alsoTrue: takesPreviousCell,
	},
	'previous-in-line': {
		says: /came into line with .* diagonally.*previous cell is not between them/,
		failsWhen: ({gap, leaderMove}) => isDiagonal(leaderMove) && shape(gap) === '20',
		alsoTrue: (turn) => takesPreviousCell(turn) && isDiagonal(turn.move),
	},
	'behind-head': {
		says: /in a different direction from the head's/,
		failsWhen: ({gap, headMove}) =>
			gap.some((size, axis) => abs(size) === 2 && sign(size) !== headMove[axis]),
		alsoTrue: ({gap, headMove, move}) => equal(minus(gap, move), headMove),
	},
	'stale-leader': {
		says: /still touches the previous cell of/,
		failsWhen: ({gap}) => !touches(gap),
		alsoTrue: (turn) => stays(turn) && touches(minus(turn.gap, turn.leaderMove)),
	},
	'snap-y': doubleGap('Copying its x is then a jump of 2', jumpsInX),
	'snap-x': doubleGap('Copying its y is then a jump of 2', jumpsInY),
	'behind-y': doubleGap('Landing in its column is then a jump of 2', jumpsInX),
	'behind-x': doubleGap('Landing in its row is then a jump of 2', jumpsInY),
	'behind-larger': doubleGap('Neither gap is larger, and this rule picks y', jumpsInX),
	stall: doubleGap('This rule has no case', stays),
	'part-1-gaps': doubleGap('That gap is not among those of part 1', stays),
	'no-diagonal': {
		says: /2 away .* on one axis and 1 on the other, and this rule ignores the 1/,
		failsWhen: ({gap}) => shape(gap) === '21',
		alsoTrue: ({gap, move}) => move[gap.findIndex((size) => abs(size) === 1)] === 0,
	},
	'manhattan-2': {
		says: /touches .* diagonally, but \|dx\| \+ \|dy\| is 2/,
		failsWhen: ({gap}) => shape(gap) === '11',
		alsoTrue: (turn) => !stays(turn),
	},
	'manhattan-3': {
		says: /2 away .* in a straight line.*waits for 3/,
		failsWhen: ({gap}) => shape(gap) === '20',
		alsoTrue: stays,
	},
	frozen: {says: /no longer touches/, failsWhen: ({gap}) => !touches(gap), alsoTrue: stays},
};

/** The first turn in the model's correct rope that meets a condition. */
function firstTurn(list, knots, condition) {
	const ropes = history(list, knots);
	for (let step = 1; step < ropes.length; step++) {
		const [before, after] = [ropes[step - 1], ropes[step]];
		for (let knot = 1; knot < knots; knot++) {
			const gap = minus(after[knot - 1], before[knot]);
			const turn = {
				step,
				knot,
				gap,
				leaderMove: minus(after[knot - 1], before[knot - 1]),
				headMove: minus(after[0], before[0]),
			};
			if (condition(turn)) return turn;
		}
	}
	return undefined;
}

describe.each(wrongRules)('$id', ({id, passesPart1 = false}) => {
	const {says, failsWhen, alsoTrue} = claims[id];

	test('goes wrong exactly when it says, and for the reason that it gives', () => {
		let differences = 0;
		fc.assert(
			fc.property(anyMotions(8, 12), fc.integer({min: 2, max: 10}), (list, knots) => {
				const comparison = compare(id, Motions.of(list), knots);
				const turn = firstTurn(list, knots, failsWhen);
				expect(comparison.firstDifference).toBe(turn?.step ?? 'none');
				if (!turn) return;
				differences++;
				const {knot, from, comparedCell} = newDifferenceAt(comparison, {step: turn.step});
				expect([knot, alsoTrue({...turn, move: minus(comparedCell, from)})]).toEqual([turn.knot, true]);
				const [, why, ...rest] = comparisonSentences(comparison, {step: turn.step});
				expect(why).toMatch(says);
				expect(rest).toEqual(passesPart1 ? [expect.stringContaining('passes part 1')] : []);
			}),
			{numRuns: 60},
		);
		expect(differences).toBeGreaterThan(3);
	});

	test(`${passesPart1 ? 'passes' : 'fails'} part 1`, () => {
		expect(compare(id, motionsOf(exampleText('demo')), 2).firstDifference === 'none').toBe(passesPart1);
	});
});

const small = motionsOf(exampleText('small'));

test("the first difference gives the correct cell and the leader's previous cell", () => {
	expect(newDifferenceAt(compare('previous-cell', small, 10), {step: 6})).toEqual({
		knot: 2,
		from: [2, 0],
		cell: [3, 1],
		comparedCell: [3, 0],
		leaderPreviousCell: [3, 0],
	});
	expect(newDifferenceAt(compare('previous-cell', small, 10), {step: 7})).toBeUndefined();
	expect(newDifferenceAt(compare('frozen', small, 10), {step: 2}).leaderPreviousCell).toBeUndefined();
});

test.each([
	['standard', 'frozen', 'First difference: knot 1 should move 1 right, but it stayed.', /never stores/],
	['frozen', 'standard', 'First difference: knot 1 should move 1 right, but it stayed.', /never stores/],
	[
		'frozen',
		'snap-y',
		'First difference: knot 1 stayed in frozen, but moved 1 right in snap-y.',
		/the head, was 2 right/,
	],
])('comparing %s with %s blames only a wrong rope', (base, id, heading, why) => {
	expect(comparisonSentences(compare(id, small, 10, base), {step: 2})).toEqual([
		heading,
		expect.stringMatching(why),
	]);
});

test.each([
	['previous-cell', 2, 'With 2 knots', /only when a leader moves diagonally.*only leader here is the head/],
	['previous-cell', 1, 'With 1 knot', /only a head/],
	['previous-cell', 10, 'With 10 knots', /never happens with these motions/],
	['no-diagonal', 2, 'With 2 knots', /never happens with these motions/],
])('%s with %i knots is identical on a straight line, and says why', (id, knots, start, why) => {
	const comparison = compare(id, motionsOf('R 20'), knots);
	expect(comparisonSentences(comparison, {step: 20})).toEqual([
		`${start}, the two ropes are identical at every step.`,
		expect.stringMatching(why),
	]);
	expect([legendOf(comparison, 20), titleOf(comparison.compared, true)]).toEqual([[], id]);
});

test('the legend has only the colours that are on the board', () => {
	const colours = (id, step) =>
		legendOf(compare(id, motionsOf(exampleText('larger')), 10), step).map(({cells}) => cells);
	expect([colours('previous-cell', 7), colours('frozen', 96), colours('previous-cell', 96)]).toEqual([
		[],
		['missed'],
		['extra', 'missed'],
	]);
});

test('the caption of the correct rule says when a knot stays', () => {
	expect(standard.description).toContain('unless they touch');
});
