/**
 * The mistakes that people make, each as a program that we can simulate. To add a mistake, add an entry.
 *
 * `seen` comes from a model-labelled search of about 75 public repositories and of issue threads.
 */
import {type Point, same} from '../../common/geometry.js';
import {directions} from '../../motions/motions.js';
import {stay, touches} from '../../rope/rule.js';
import {wrongRules} from '../../rope/wrong-rules.js';
import {joinedKey} from './joined-key.js';
import type {Behaviour, Mistake} from './mistake.js';

const {abs, max, min, sign} = Math;

const doubleGapAdvice = 'A knot that is 2 away from its leader in both x and y must move 1 in each.';
const touchingAdvice = 'Look at your test for touching: it must be abs(dx) <= 1 and abs(dy) <= 1.';
const digitsAdvice =
	'Look at how you parse a line: the distance is everything after the space, and can have two digits.';
const lengthAdvice =
	'Look at how you build the rope: the head counts as a knot, so it has one follower in part 1 and nine in part 2.';
const stepsAdvice = 'Look at your loop over steps: R 4 must move the head exactly 4 times.';
const recordAdvice =
	"Look at where you add to the visited set: add the tail's cell once at the start, and then";

/** Where to look, for each of the wrong rules. */
const ruleAdvice: Record<string, string> = {
	'previous-cell':
		'Look for a saved old position of the leader. That works only for two knots. Instead, move the knot one cell towards its leader on each axis where they differ.',
	'previous-in-line':
		'Look at the same-row and same-column case: the leader may have come there diagonally, so step straight towards it.',
	'behind-head':
		"Look for the motion's direction in your follow step: only the head moves that way. Every other knot moves towards its leader.",
	'stale-leader':
		'Look at the order of updates: go from head to tail, and give each knot the new position of its leader.',
	'snap-y': `Look for an assignment such as knot.x = leader.x. ${doubleGapAdvice}`,
	'snap-x': `Look for an assignment such as knot.y = leader.y. ${doubleGapAdvice}`,
	'behind-y': `Look for a knot placed at (leader.x, leader.y - 1). ${doubleGapAdvice}`,
	'behind-x': `Look for a knot placed at (leader.x - 1, leader.y). ${doubleGapAdvice}`,
	'behind-larger': `Look for a test such as abs(dx) > abs(dy), and at what happens when they are equal. ${doubleGapAdvice}`,
	stall: `Look for a case that your follow step leaves out. ${doubleGapAdvice}`,
	'part-1-gaps':
		'Look for a table or a list of cases: it lacks the four in which the leader is 2 away in both x and y.',
	'no-diagonal': 'Look for separate tests of x and y: once a knot is 2 away in either, it moves in both.',
	'manhattan-2': touchingAdvice,
	'manhattan-3': touchingAdvice,
	frozen:
		'Look for a result that is thrown away, a change made to a copy of the knot, or a loop that stops before the tail.',
};

/** For a mistake that has several forms, none of them the main one. */
const inAnyForm = ([first, ...variants]: Behaviour[]): Behaviour & {variants: Behaviour[]} => ({
	...first,
	variants,
});

/** A cell that is different for every step, to count something once for each step. */
const cellOfStep = (step: number): Point => [step % 4096, step >> 12];

/** What a faulty sign function gives for 0, in x and in y. */
const signsOfZero = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Keys that are the same for different cells. */
const ambiguousKeys: ((x: number, y: number) => Point)[] = [
	(x, y) => [x + y, 0],
	(x, y) => [x * y, 0],
	(x, y) => [x ^ y, 0],
	(x, y) => [min(x, y), max(x, y)],
	(x) => [x, 0],
	(_x, y) => [y, 0],
];

const common: Mistake[] = [
	...wrongRules.map((rule) => ({...rule, advice: ruleAdvice[rule.id]})),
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
		read: ({distance}) => Number(String(distance)[0]),
	},
	{
		id: 'last-digit',
		description: 'Only the last digit of a distance is read.',
		advice: digitsAdvice,
		read: ({distance}) => distance % 10,
	},
	{
		id: 'last-line',
		description: 'The last line is dropped.',
		advice: 'Look at how you split the input into lines: drop the last one only if it is empty.',
		read: ({distance, last}) => (last ? 0 : distance),
		variants: [{read: ({distance, unterminated}) => (unterminated ? 0 : distance)}],
	},
	{
		id: 'one-extra',
		description: 'The count has 1 added to it, or the visited set starts with an item that is not a cell.',
		advice:
			'Look for a + 1, and at how you store the start. In Python, set((0, 0)) holds the number 0: write {(0, 0)}.',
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
			if (!same(tail, lastTail)) visited.add(...cellOfStep(step));
		},
	},
	{
		id: 'per-motion',
		description: 'The tail is recorded after each motion, not after each step.',
		advice: `${recordAdvice} inside the loop over steps.`,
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
		record: ({tail}, visited) => visited.add(abs(tail[0]), abs(tail[1])),
	},
];

/** These are named only from many runs, since a single number could match one of their many forms by chance. */
const rare: Mistake[] = [
	{
		id: 'counts-steps',
		description: 'The tail is counted at every step, even in a cell that it has visited before.',
		advice: 'Look at what you count: it must be a set that compares cells by value, not a list.',
		record: ({step}, visited) => visited.add(...cellOfStep(step)),
		variants: [{record: ({step}, visited) => visited.add(...cellOfStep(max(1, step)))}],
	},
	{
		id: 'head-counted',
		description: "The head's cells are counted, not the tail's.",
		advice:
			'Look at which knot you record, and at whether the knots are all one object, as in [[0, 0]] * 10.',
		record: ({rope}, visited) => visited.add(...rope.at(0)),
	},
	{
		id: 'shared-set',
		description: "Part 2 adds its tail's cells to those of part 1.",
		advice: 'Look for a visited set that both parts use, or that is not emptied after part 1.',
		record({rope, tail}, visited) {
			visited.add(...rope.at(min(1, rope.length - 1)));
			visited.add(...tail);
		},
	},
	{
		id: 'shared-key',
		description: 'Different cells get the same key in the visited set, such as x + y or x * y.',
		advice: 'Look at how you make the key: it must hold both x and y, in that order.',
		...inAnyForm(
			ambiguousKeys.flatMap((key) =>
				[1, -1].map((up) => ({record: ({tail: [x, y]}, visited) => visited.add(...key(x, y * up))})),
			),
		),
	},
	{
		id: 'sign-of-zero',
		description: 'A knot that is pulled in a straight line also moves sideways.',
		advice: 'Look for a sign that is never 0, such as 1 if dx > 0 else -1, or copysign.',
		...inAnyForm(
			signsOfZero.map(([x, y]) => ({
				follow: (gap) => (touches(gap) ? stay : [sign(gap[0]) || x, sign(gap[1]) || y]),
			})),
		),
	},
	{
		id: 'first-line',
		description: 'The first line is dropped.',
		advice: 'Look for a line that is read and thrown away, or a loop over lines that starts at 1.',
		read: ({distance, first}) => (first ? 0 : distance),
	},
	{
		id: 'step-short',
		description: 'Every motion is one step too short.',
		advice: stepsAdvice,
		read: ({distance}) => distance - 1,
	},
	{
		id: 'step-long',
		description: 'Every motion is one step too long.',
		advice: stepsAdvice,
		read: ({distance}) => distance + 1,
	},
	{
		id: 'one-step',
		description: 'Every motion is a single step, whatever its distance.',
		advice: stepsAdvice,
		read: () => 1,
	},
	{
		id: 'wrong-direction',
		description: 'Two of the letters R, U, L and D move the head the same way.',
		advice: 'Look at how you turn a letter into a move.',
		...inAnyForm(
			directions.flatMap((letter) =>
				directions
					.filter((other) => other !== letter)
					.map((other) => ({readDirection: (direction) => (direction === letter ? other : direction)})),
			),
		),
	},
];

export const catalogue: readonly Mistake[] = [
	...common,
	...rare.map((mistake) => ({...mistake, rare: true})),
];

/** Commonest first. */
export const commonMistakes: readonly Mistake[] = common.toSorted((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
