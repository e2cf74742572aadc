/** All the features. Of two that fit as well, the earlier is reported, so the plainest come first. */
import {directions} from '../../../motions/motions.js';
import type {Facts} from '../facts.js';
import {extentFeatures} from './extents.js';
import type {Feature} from './feature.js';
import {gapFeatures} from './gaps.js';

const recording = 'Look at how you record the cells:';

/** The quarter turns from each motion to the next. */
const turnsIn = ({motions}: Facts): number[] =>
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
		advice: `${recording} after every single step, the knots follow and a copy of the tail's cell is stored.`,
	},
	{
		id: 'tail-moves-twice',
		amount: ({tail}) => tail.moves > 1,
		when: 'the tail moves more than once',
		advice:
			"Look at whether the tail's new position is kept for the next step, and is recorded after every step.",
	},
	...gapFeatures,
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
	{
		id: 'two-digits',
		amount: ({motions}) => motions.some(({distance}) => distance > 9),
		when: 'a distance has two digits',
		advice: 'Look at how you parse a line: the distance is everything after the space.',
	},
	{
		id: 'long-motion',
		incidental: true,
		amount: ({motions}) => motions.some(({distance}) => distance > 1),
		when: 'a motion has more than one step',
		advice:
			'Look at your loop over steps: the knots follow, and the tail is recorded, after every single step.',
	},
	{
		id: 'second-line',
		incidental: true,
		amount: ({motions}) => motions.length > 1,
		when: 'there is more than one line',
		advice: 'Look at how you split the input into lines, and at what is carried from one motion to the next.',
	},
	{
		id: 'repeated-line',
		incidental: true,
		amount: ({motions}) =>
			new Set(motions.map((motion) => motion.direction + motion.distance)).size < motions.length,
		when: 'the same line comes twice',
		advice: 'Look for motions kept in a set or a dictionary, or looked up by their text.',
	},
	{
		id: 'repeated-direction',
		incidental: true,
		amount: ({motions}) => new Set(motions.map(({direction}) => direction)).size < motions.length,
		when: 'a direction comes twice',
		advice: 'Look for motions kept in a dictionary by their direction.',
	},
	{
		id: 'same-direction',
		incidental: true,
		amount: (facts) => turnsIn(facts).includes(0),
		when: 'two motions in a row go the same way',
		advice: 'Look at what is carried from one motion to the next.',
	},
	{
		id: 'reversal',
		incidental: true,
		amount: (facts) => turnsIn(facts).includes(2),
		when: 'a motion goes straight back the way the last one came',
		advice:
			'Look at what happens as the head passes over the knots behind it: they stay until it no longer touches.',
	},
	...extentFeatures,
	...directions.map((way) => ({
		id: `direction-${way.toLowerCase()}`,
		amount: ({motions}: Facts) => motions.some(({direction}) => direction === way),
		when: `there is a motion ${way}`,
		advice: `Look at how the head moves for ${way} and for its opposite, and at any code that is only for that direction.`,
	})),
];
