/**
 * What people get wrong. To add a mistake, add an entry: `diagnose` and `check` try every one.
 *
 * `seen` comes from a model-labelled search of about 75 public repositories and of issue threads.
 */
import {same} from '../../common/geometry.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {joinedKey} from './joined-key.js';
import type {Mistake} from './mistake.js';

const {abs} = Math;

const doubleGapAdvice = 'When the gap is two on both axes, the knot must move one cell on each.';
const touchingAdvice = 'Look at your test for touching: it must be abs(dx) <= 1 and abs(dy) <= 1.';
const digitsAdvice =
	'Look at how you parse a line: the distance is everything after the space, and can have two digits.';
const lengthAdvice =
	'Look at how you build the rope: the head counts as a knot, so it has one follower in part 1 and nine in part 2.';
const recordAdvice =
	"Look at where you add to the visited set: add the tail's cell once at the start, and then";

function wrongRule(id: string): Pick<Mistake, 'id' | 'description' | 'follow'> {
	const [{description, follow}] = wrongRules.filter((rule) => rule.id === id);
	return {id, description, follow};
}

export const catalogue: readonly Mistake[] = [
	{
		...wrongRule('previous-cell'),
		advice:
			'Look for a saved old position of the leader. That is right for two knots only: move by the sign of the gap on each axis instead.',
		seen: 5,
	},
	{
		...wrongRule('previous-in-line'),
		advice:
			'Look at the same-row and same-column case: the leader may have come there diagonally, so step straight towards it.',
		seen: 1,
	},
	{
		...wrongRule('behind-head'),
		advice:
			"Look for the motion's direction in your follow step: only the head moves by it; a knot goes by its gap.",
		seen: 1,
	},
	{
		...wrongRule('stale-leader'),
		advice:
			'Look at the order of updates: go from head to tail, and give each knot the new position of its leader.',
		seen: 0,
	},
	{
		...wrongRule('snap-y'),
		advice: `Look for an assignment such as knot.x = leader.x. ${doubleGapAdvice}`,
		seen: 1,
	},
	{
		...wrongRule('snap-x'),
		advice: `Look for an assignment such as knot.y = leader.y. ${doubleGapAdvice}`,
		seen: 0,
	},
	{
		...wrongRule('behind-y'),
		advice: `Look for a knot placed at (leader.x, leader.y - 1). ${doubleGapAdvice}`,
		seen: 0,
	},
	{
		...wrongRule('behind-x'),
		advice: `Look for a knot placed at (leader.x - 1, leader.y). ${doubleGapAdvice}`,
		seen: 0,
	},
	{
		...wrongRule('behind-larger'),
		advice: `Look for a test such as abs(dx) > abs(dy), and at what happens when they are equal. ${doubleGapAdvice}`,
		seen: 2,
	},
	{
		...wrongRule('stall'),
		advice: `Look for a case that your follow step leaves out. ${doubleGapAdvice}`,
		seen: 0,
	},
	{
		...wrongRule('part-1-gaps'),
		advice: 'Look for a table or a list of cases: it lacks the four gaps that are two on both axes.',
		seen: 0,
	},
	{
		...wrongRule('no-diagonal'),
		advice: 'Look for separate tests of x and y: once either gap is over one, the knot moves on both axes.',
		seen: 0,
	},
	{
		...wrongRule('manhattan-2'),
		advice: touchingAdvice,
		seen: 1,
	},
	{
		...wrongRule('manhattan-3'),
		advice: touchingAdvice,
		seen: 1,
	},
	{
		...wrongRule('frozen'),
		advice:
			'Look for a result that is thrown away, a change made to a copy of the knot, or a loop that stops before the tail. A set that is given the same tail object every time counts 1 too.',
		seen: 1,
	},
	{
		id: 'joined-key',
		description: 'Cells are keyed by x and y with nothing between, so (1, 12) and (11, 2) count as one.',
		advice: 'Look at how you make the key for the visited set: put a comma between x and y, or use a tuple.',
		seen: 6,
		record: joinedKey(([x, y]) => [x, y]),
		variants: [
			{record: joinedKey(([x, y]) => [x, -y])},
			{record: joinedKey(([x, y]) => [y, x])},
			{record: joinedKey(([x, y]) => [-y, x])},
		],
	},
	{
		id: 'extra-knot',
		description: 'The rope has one knot too many.',
		advice: lengthAdvice,
		seen: 2,
		extraKnots: 1,
	},
	{
		id: 'missing-knot',
		description: 'The rope has one knot too few, or the knot before the tail is recorded.',
		advice: lengthAdvice,
		seen: 0,
		extraKnots: -1,
	},
	{
		id: 'skipped-lines',
		description: 'A pattern for one digit silently drops the lines with longer distances.',
		advice: digitsAdvice,
		seen: 1,
		read: ({distance}) => (distance < 10 ? distance : 0),
	},
	{
		id: 'first-digit',
		description: 'Only the first digit of a distance is read.',
		advice: digitsAdvice,
		seen: 0,
		read: ({distance}) => Number(String(distance)[0]),
	},
	{
		id: 'last-digit',
		description: 'Only the last digit of a distance is read.',
		advice: digitsAdvice,
		seen: 0,
		read: ({distance}) => distance % 10,
	},
	{
		id: 'last-line',
		description: 'The last line is dropped, as when a file has no final newline.',
		advice:
			'Look at how you split the input into lines: drop the last one only if it is empty. It shows when the input has no newline at its end.',
		seen: 0,
		read: ({distance, last}) => (last ? 0 : distance),
		variants: [{read: ({distance, unterminated}) => (unterminated ? 0 : distance)}],
	},
	{
		id: 'one-extra',
		description: 'The visited set starts with something that is no cell.',
		advice:
			"Look at how the set is made: Python's set((0, 0)) holds the number 0, where {(0, 0)} holds the start.",
		seen: 1,
		record({tail}, visited) {
			visited.add(2 ** 30, 0);
			visited.add(...tail);
		},
	},
	{
		id: 'start-missing',
		description: 'A cell is recorded only when the tail moves, which can leave out the start.',
		advice: `${recordAdvice} after every step.`,
		seen: 0,
		record({tail, lastTail}, visited) {
			if (!same(tail, lastTail)) visited.add(...tail);
		},
	},
	{
		id: 'before-move',
		description: 'The tail is recorded before it follows, which can leave out its last cell.',
		advice: `${recordAdvice} after the knots have moved.`,
		seen: 1,
		record: ({lastTail}, visited) => visited.add(...lastTail),
	},
	{
		id: 'count-moves',
		description: "The tail's moves are counted, not its cells, so a cell counts again at each visit.",
		advice: 'Look for a counter or a list where a set of cells should be.',
		seen: 1,
		record({step, tail, lastTail}, visited) {
			// Each step has a cell of its own to stand for it.
			if (!same(tail, lastTail)) visited.add(step % 4096, step >> 12);
		},
	},
	{
		id: 'per-motion',
		description: 'The tail is recorded once a motion, not once a step.',
		advice: `${recordAdvice} inside the loop over steps.`,
		seen: 0,
		record({tail, endsMotion}, visited) {
			if (endsMotion) visited.add(...tail);
		},
	},
	{
		id: 'every-knot',
		description: 'Every following knot is recorded, not only the tail.',
		advice: `${recordAdvice} after the loop over knots, not inside it.`,
		seen: 1,
		record({rope}, visited) {
			for (let knot = 1; knot < rope.length; knot++) visited.add(...rope.at(knot));
		},
	},
	{
		id: 'folded-axes',
		description: 'Coordinates lose their sign, so (-3, 2) and (3, 2) count as one.',
		advice: 'Look for abs() or an unsigned type on positions: the rope goes left of the start, and below it.',
		seen: 0,
		record: ({tail}, visited) => visited.add(abs(tail[0]), abs(tail[1])),
	},
];
