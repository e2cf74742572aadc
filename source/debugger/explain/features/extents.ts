/** Where the rope goes, and how large things get. */
import {type Bounds, sizeOf} from '../../../common/geometry.js';
import type {Facts} from '../facts.js';
import {type Feature, slug} from './feature.js';

const {max} = Math;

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

const gridAdvice =
	'Look for a grid of a fixed size, a small integer type, or a key such as x * 100 + y. A set of (x, y) pairs has no limit.';
const movers = ['tail', 'head'] as const;

export const extentFeatures: Feature[] = [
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
		id: 'two-digit-coordinate',
		amount: ({tail}) => anyWay(tail.bounds) > 9,
		when: 'a coordinate of the tail has two digits',
		advice:
			'Look at how you record the cells: two cells may share a key, as (1, 12) and (11, 2) do if nothing parts x from y.',
	},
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
