/** Patterns in the wrong numbers themselves, for bugs that show on nearly every input and so have no trigger. */
import type {Point} from '../../common/geometry.js';
import type {Motion} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {partKnots, stay, touches} from '../../rope/rule.js';
import type {Behaviour} from '../mistakes/mistake.js';
import {answerTo} from '../try/inputs.js';
import type {Trial} from '../try/trials.js';
import {factsOf, stepsOf} from './facts.js';

/** `finding` is what holds for every input, and `advice` what to look for. An `exact` one accounts for every number. */
export type Clue = {id: string; finding: string; advice: string; exact?: boolean};

type Model = [id: string, count: (motions: Motion[]) => number, what: string, advice: string];

/** Part 2 adding its cells to the set of part 1. */
const bothTails: Behaviour = {
	record({rope, tail}, visited) {
		visited.add(...rope.at(1));
		visited.add(...tail);
	},
};

/** A sign function that gives 1 or -1 for 0, on either axis or both. */
const zeroSigns: Behaviour[] = [-1, 0, 1]
	.flatMap((x) => [-1, 0, 1].map((y) => [x, y]))
	.filter(([x, y]) => x || y)
	.map(([x, y]) => ({
		follow: (gap) => (touches(gap) ? stay : [Math.sign(gap[0]) || x, Math.sign(gap[1]) || y]),
	}));

const keyedBy = (key: (x: number, y: number) => Point): Behaviour => ({
	record: ({tail}, visited) => visited.add(...key(...tail)),
});

/** Keys that make one cell of several, with y counted up and down. */
const poorKeys = Object.entries<(x: number, y: number) => Point>({
	'x + y': (x, y) => [x + y, 0],
	'x * y': (x, y) => [x * y, 0],
	'x ^ y': (x, y) => [x ^ y, 0],
	'x and y in either order': (x, y) => [Math.min(x, y), Math.max(x, y)],
	'x alone': (x) => [x, 0],
	'y alone': (_x, y) => [y, 0],
}).flatMap(([name, key]) => [keyedBy(key), keyedBy((x, y) => key(x, -y))].map((form) => ({name, form})));

const byHowMuch = (offset: number): string => `${Math.abs(offset)} too ${offset > 0 ? 'high' : 'low'}`;

export function patternIn(trials: Trial[], knots: number): Clue | undefined {
	const results = trials
		.filter(({gave}) => gave.get(knots) !== undefined)
		.map((trial) => ({...trial, count: trial.gave.get(knots) ?? 0}));
	const always = `On all ${results.length} inputs,`;
	/** The amount by which every answer exceeds some count, if it is always the same. */
	const offsetFrom = (count: (motions: Motion[]) => number): number | undefined => {
		const offset = results[0].count - count(results[0].motions);
		return results.every((each) => each.count - count(each.motions) === offset) ? offset : undefined;
	};

	const countUnder = (form: Behaviour) => (motions: Motion[]) => answerTo(motions, knots, form);

	const constant = offsetFrom(() => 0);
	if (constant !== undefined) {
		const example = constant > 1 && examples.find(({motions}) => answerTo(motions, knots) === constant);
		const advice = example
			? `That is the answer to ${example.name}: is this part still reading it?`
			: 'Look at whether the tail ever moves, and whether its cells are recorded.';
		return {id: 'constant', finding: `${always} it gives ${constant}.`, advice};
	}

	const offset = offsetFrom((motions) => answerTo(motions, knots));
	if (offset) {
		const advice =
			'The rope is right. Look at the count: the start is one cell, counted once, and nothing is to be added or taken away at the end.';
		return {id: 'offset', finding: `${always} it is exactly ${byHowMuch(offset)}.`, advice};
	}

	const isSwapped = ({motions, gave}: Trial): boolean =>
		partKnots.every((length, part) => gave.get(length) === answerTo(motions, partKnots[1 - part]));
	if (results.every(isSwapped)) {
		const finding = `The parts are swapped. ${always} each has the other's right count.`;
		return {id: 'swapped', finding, advice: 'Look at the labels: part 1 has 2 knots, and part 2 has 10.'};
	}

	for (let length = 1; length <= Math.max(12, knots + 2); length++) {
		if (length === knots || offsetFrom((motions) => answerTo(motions, length)) !== 0) continue;
		const rope = partKnots.includes(length)
			? `part ${partKnots.indexOf(length) + 1}`
			: length === 1
				? 'the head'
				: `a rope of ${length} knots`;
		return {
			id: 'other-length',
			finding: `${always} it gives the right count for ${rope}.`,
			advice: `Look at the number of knots, which should be ${knots} with the head, and at which knot you record.${length === 1 ? ' Or are all the knots one object, as with [[0, 0]] * 10?' : ''}`,
		};
	}

	const models: Model[] = [
		[
			'counts-steps',
			stepsOf,
			'the number of steps',
			'Look at what you count: it should be a set of cells that compares them by value, not a list or a set of objects.',
		],
		[
			'counts-moves',
			(motions) => factsOf(motions, knots).tail.moves,
			"the number of the tail's moves",
			'Look at what you count: a cell counts once, however often it is visited. Is it a set, and does it compare cells by value?',
		],
		[
			'shared-set',
			(motions) => answerTo(motions, Math.max(2, knots), bothTails),
			'the cells of both tails together',
			"Look for a set of cells that is still full from part 1, or that both parts' tails are added to.",
		],
		[
			'first-line',
			(motions) => answerTo(motions.slice(1), knots),
			'the right count for all but the first line',
			'Look for a line that is read and thrown away, or a loop that starts at 1.',
		],
		...[-1, 1].map(
			(extra): Model => [
				extra < 0 ? 'step-short' : 'step-long',
				countUnder({read: ({distance}) => distance + extra}),
				`the right count for motions that are one step ${extra < 0 ? 'shorter' : 'longer'}`,
				'Look at the bounds of your loop over steps.',
			],
		),
		...zeroSigns.map(
			(form): Model => [
				'sign-of-zero',
				countUnder(form),
				'the count for knots that also move sideways when they are pulled straight',
				'Look for a sign that is never 0, such as 1 if dx > 0 else -1, or copysign.',
			],
		),
		...poorKeys.map(
			({name, form}): Model => [
				'shared-key',
				countUnder(form),
				`the count of cells that are told apart by ${name}`,
				'The rope is right. Look at the key for the visited set: it must hold both x and y, in order.',
			],
		),
	];
	for (const [id, count, what, advice] of models) {
		const extra = offsetFrom(count);
		const rest = extra ? `, ${extra > 0 ? 'plus' : 'less'} ${Math.abs(extra)}` : '';
		if (extra !== undefined) return {id, finding: `${always} it gives ${what}${rest}.`, advice};
	}

	const most = Math.max(...results.map(({count}) => count));
	const mostRight = Math.max(...results.map(({motions}) => answerTo(motions, knots)));
	if (most > 9 || mostRight < 500) return undefined;
	return {
		id: 'ceiling',
		exact: false,
		finding: `${always} it never gives more than ${most}, even where the right count is in the thousands.`,
		advice:
			'The tail does not get away from the start. Look for a new position that is worked out and not stored, or a knot that is never moved.',
	};
}
