/** Things that can happen to the right rope, any of which may be what sets a bug off. The plainest come first. */
import {type Bounds, type Point, sizeOf} from '../../common/geometry.js';
import {directions} from '../../motions/motions.js';
import {isDoubleGap, touches} from '../../rope/rule.js';
import type {Facts} from '../facts.js';

export type Feature = {
	id: string;
	/** How much of it an input has. For an event, any is enough; for a size, there is a threshold to find. */
	amount: (facts: Facts) => number | boolean;
	/** Finishes the sentence "It goes wrong only when ...". */
	when: string | ((threshold: number) => string);
	advice: string;
};

const {abs, max} = Math;

const following = 'Look at that case of your follow step:';
const theRule = 'the knot moves one cell towards its leader on each axis where they differ.';
const isDiagonal = ([x, y]: Point): boolean => x !== 0 && y !== 0;

const shapes: [id: string, has: (gap: Point) => boolean, when: string, advice: string][] = [
	[
		'diagonal',
		(gap) => !touches(gap) && isDiagonal(gap),
		'a knot is pulled diagonally',
		`${following} the knot moves one cell on both axes at once, and only the cell where it lands counts.`,
	],
	[
		'double-gap',
		isDoubleGap,
		'a knot has a gap of two on both axes',
		`${following} it cannot come up with two knots, and the knot must move one cell on each axis.`,
	],
	[
		'straight',
		(gap) => !touches(gap) && !isDiagonal(gap),
		'a knot is pulled in a straight line',
		`${following} the knot moves one cell along that line, whichever way its leader came there.`,
	],
	[
		'overlap',
		([x, y]) => x === 0 && y === 0,
		'the head, or another leader, steps onto the knot behind it',
		`${following} knots that overlap are touching, so the knot stays.`,
	],
	[
		'diagonal-touch',
		(gap) => touches(gap) && isDiagonal(gap),
		'a leader steps to a cell that touches its knot diagonally',
		'Look at your test for touching: diagonal neighbours touch, so the knot stays.',
	],
	[
		'knight-gap',
		([x, y]) => abs(x * y) === 2,
		'a knot has a gap of two on one axis and one on the other',
		`${following} the knot must move one cell on each axis.`,
	],
	[
		'wide-gap',
		([x, y]) => abs(x) === 2 && abs(y) === 1,
		'a knot has a gap of two across and one up or down',
		`${following} the knot must move one cell on each axis.`,
	],
	[
		'tall-gap',
		([x, y]) => abs(x) === 1 && abs(y) === 2,
		'a knot has a gap of one across and two up or down',
		`${following} the knot must move one cell on each axis.`,
	],
	['gap-in-x', ([x]) => abs(x) === 2, 'a knot has a gap of two across', `${following} ${theRule}`],
	['gap-in-y', ([, y]) => abs(y) === 2, 'a knot has a gap of two up or down', `${following} ${theRule}`],
	['pull', (gap) => !touches(gap), 'a knot is pulled', `${following} ${theRule}`],
];

/** Where the leader is, from the knot. Up is the way that U goes. */
const sides: [name: string, has: (gap: Point) => boolean][] = [
	['', () => true],
	['left', ([x]) => x < 0],
	['right', ([x]) => x > 0],
	['up', ([, y]) => y > 0],
	['down', ([, y]) => y < 0],
];
for (const [across, isAcross] of sides.slice(1, 3)) {
	for (const [upright, isUpright] of sides.slice(3, 5)) {
		sides.push([`${upright} and ${across}`, (gap) => isAcross(gap) && isUpright(gap)]);
		sides.push([`${upright} or ${across}`, (gap) => isAcross(gap) || isUpright(gap)]);
	}
}
sides.push(
	['up and right, or down and left', ([x, y]) => x * y > 0],
	['up and left, or down and right', ([x, y]) => x * y < 0],
);

const places: Record<string, string> = {
	left: 'to its left',
	right: 'to its right',
	up: 'above it',
	down: 'below it',
};

const slug = (words: string): string => words.replace(/\W+/g, '-').replace(/-$/, '');

const gapFeatures = sides.flatMap(([side, onSide]) =>
	shapes.map(([id, has, when, advice]) => ({
		id: slug(`${id} ${side}`),
		amount: ({gaps}: Facts) => gaps.some((gap) => has(gap) && onSide(gap)),
		when: side
			? `${when}, with its leader ${side.replace(/\b(left|right|up|down)\b/g, (way) => places[way])}`
			: when,
		advice: side ? `${advice} Check the signs, and any rounding.` : advice,
	})),
);

/** How far from the start some bounds go: each way, and in the pairs of ways that a program's axes may count up in. */
const reaches: [way: string, reach: (bounds: Bounds) => number][] = [
	['left of', ({left}) => -left],
	['below', ({bottom}) => -bottom],
	['above', ({top}) => top],
	['right of', ({right}) => right],
	['left of or below', ({left, bottom}) => max(-left, -bottom)],
	['left of or above', ({left, top}) => max(-left, top)],
	['right of or above', ({right, top}) => max(right, top)],
	['right of or below', ({right, bottom}) => max(right, -bottom)],
];
const anyWay = ({left, right, bottom, top}: Bounds): number => max(-left, right, -bottom, top);

const recording = 'Look at how you record the cells:';
const gridAdvice =
	'Look for a grid of a fixed size, a small integer type, or a key such as x * 100 + y. A set of (x, y) pairs has no limit.';
const movers = ['tail', 'head'] as const;

const pairsIn = ({motions}: Facts): number[] =>
	motions
		.slice(1)
		.map(
			({direction}, index) =>
				(directions.indexOf(direction) - directions.indexOf(motions[index].direction) + 4) % 4,
		);

export const features: Feature[] = [
	{
		id: 'tail-moves',
		amount: ({tail}) => tail.moves > 0,
		when: 'the tail moves at all',
		advice: `${recording} store a copy of the tail's cell after each step, and keep the tail's new position.`,
	},
	{
		id: 'tail-moves-twice',
		amount: ({tail}) => tail.moves > 1,
		when: 'the tail moves more than once',
		advice:
			"Look at whether the tail's new position is kept for the next step, and is recorded after every step.",
	},
	{
		id: 'any-pull',
		amount: ({gaps}) => !gaps.every(touches),
		when: 'any knot has to move',
		advice: `Look at your follow step: ${theRule} If both parts run, part 2 must start afresh.`,
	},
	...gapFeatures,
	{
		id: 'after-diagonal',
		amount: ({afterDiagonal}) => !afterDiagonal.every(touches),
		when: 'a knot is pulled by a leader that has itself just moved diagonally',
		advice: `That cannot come up with two knots. Look for a follow step that uses the leader's last cell or move: ${theRule}`,
	},
	{
		id: 'straight-after-diagonal',
		amount: ({afterDiagonal}) => afterDiagonal.some((gap) => !touches(gap) && !isDiagonal(gap)),
		when: 'a diagonal move of its leader pulls a knot in a straight line',
		advice: `Look for a follow step that uses the leader's last cell or move: ${theRule}`,
	},
	{
		id: 'tail-diagonal',
		amount: ({tail}) => tail.diagonals > 0,
		when: 'the tail moves diagonally',
		advice: `${recording} a diagonal is one move, and only the cell where it lands counts.`,
	},
	{
		id: 'revisit',
		amount: ({tail}) => tail.moves >= tail.cells,
		when: 'the tail comes back to a cell that it has visited',
		advice: `${recording} each counts once. Is it a set, and does it compare cells by value?`,
	},
	{
		id: 'return-to-start',
		amount: ({tail}) => tail.returns > 0,
		when: 'the tail comes back to the start',
		advice: `${recording} the start counts once, and must be stored in the same form as the rest.`,
	},
	...movers.flatMap((knot) =>
		reaches.map(([way, reach]) => ({
			id: slug(`negative ${knot} ${way}`),
			amount: (facts: Facts) => reach(facts[knot].bounds) > 0,
			when: `the ${knot} goes ${way} the start`,
			advice:
				'If that makes a coordinate negative, look for an index into a grid, an unsigned type, abs() or a division that rounds.',
		})),
	),
	{
		id: 'two-digits',
		amount: ({motions}) => motions.some(({distance}) => distance > 9),
		when: 'a distance has two digits',
		advice: 'Look at how you parse a line: the distance is everything after the space.',
	},
	{
		id: 'two-digit-coordinate',
		amount: ({tail}) => anyWay(tail.bounds) > 9,
		when: 'a coordinate of the tail has two digits',
		advice: `${recording} two cells may share a key, as (1, 12) and (11, 2) do if nothing parts x from y.`,
	},
	{
		id: 'long-motion',
		amount: ({motions}) => motions.some(({distance}) => distance > 1),
		when: 'a motion has more than one step',
		advice:
			'Look at your loop over steps: the knots follow, and the tail is recorded, after every single step.',
	},
	{
		id: 'second-line',
		amount: ({motions}) => motions.length > 1,
		when: 'there is more than one line',
		advice: 'Look at how you split the input into lines, and at what is carried from one motion to the next.',
	},
	{
		id: 'repeated-line',
		amount: ({motions}) =>
			new Set(motions.map((motion) => motion.direction + motion.distance)).size < motions.length,
		when: 'the same line comes twice',
		advice: 'Look for motions kept in a set or a dictionary, or looked up by their text.',
	},
	{
		id: 'repeated-direction',
		amount: ({motions}) => new Set(motions.map(({direction}) => direction)).size < motions.length,
		when: 'a direction comes twice',
		advice: 'Look for motions kept in a dictionary by their direction.',
	},
	{
		id: 'same-direction',
		amount: (facts) => pairsIn(facts).includes(0),
		when: 'two motions in a row go the same way',
		advice: 'Look at what is carried from one motion to the next.',
	},
	{
		id: 'reversal',
		amount: (facts) => pairsIn(facts).includes(2),
		when: 'a motion goes straight back the way the last one came',
		advice:
			'Look at what happens as the head passes over the knots behind it: they stay until it no longer touches.',
	},
	...directions.map((way) => ({
		id: `direction-${way.toLowerCase()}`,
		amount: ({motions}: Facts) => motions.some(({direction}) => direction === way),
		when: `there is a motion ${way}`,
		advice: `Look at how the head moves for ${way} and for its opposite, and at any code that is only for that direction.`,
	})),

	// Sizes.
	...movers.flatMap((knot) => {
		const sizes: [string, (bounds: Bounds) => number, (cells: number) => string][] = [
			[
				'span',
				(bounds) => max(...Object.values(sizeOf(bounds))),
				(cells) => `spans more than ${cells - 1} cells`,
			],
			[
				'width',
				(bounds) => sizeOf(bounds).width,
				(cells) => `spans more than ${cells - 1} cells from left to right`,
			],
			[
				'height',
				(bounds) => sizeOf(bounds).height,
				(cells) => `spans more than ${cells - 1} cells from top to bottom`,
			],
			['reach', anyWay, (cells) => `gets ${cells} cells or more from the start`],
			...reaches.map(([way, reach]): (typeof sizes)[0] => [
				`reach ${way}`,
				reach,
				(cells) => `gets ${cells} cells or more ${way} the start`,
			]),
		];
		return sizes.map(([id, size, words]) => ({
			id: slug(`size ${knot} ${id}`),
			amount: (facts: Facts) => size(facts[knot].bounds),
			when: (cells: number) => `the ${knot}'s path ${words(cells)}`,
			advice: gridAdvice,
		}));
	}),
	...(
		[
			['cells', ({tail}) => tail.cells, 'the tail visits more than # cells'],
			['steps', ({steps}) => steps, 'there are more than # steps'],
			['lines', ({motions}) => motions.length, 'there are more than # lines'],
			[
				'distance',
				({motions}) => motions.reduce((most, {distance}) => max(most, distance), 0),
				'a distance is more than #',
			],
		] as [string, Feature['amount'], string][]
	).map(([id, amount, words]) => ({
		id: `size-${id}`,
		amount,
		when: (threshold: number) => words.replace('#', String(threshold - 1)),
		advice: 'Look for a buffer, an array or a loop with a fixed limit, or a small integer type.',
	})),
];
