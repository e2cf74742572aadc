/** The gaps that a knot can meet: each shape of gap, on each side. */
import type {Point} from '../../../common/geometry.js';
import {isDoubleGap, touches} from '../../../rope/rule.js';
import type {Facts} from '../facts.js';
import {type Feature, slug} from './feature.js';

const {abs} = Math;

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

const byShapeAndSide = sides.flatMap(([side, onSide]) =>
	shapes.map(([id, has, when, advice]) => ({
		id: slug(`${id} ${side}`),
		incidental: id === 'pull',
		amount: ({gaps}: Facts) => gaps.some((gap) => has(gap) && onSide(gap)),
		when: side
			? `${when}, with its leader ${side.replace(/\b(left|right|up|down)\b/g, (way) => places[way])}`
			: when,
		advice: side ? `${advice} Check the signs, and any rounding.` : advice,
	})),
);

export const gapFeatures: Feature[] = [
	{
		id: 'any-pull',
		amount: ({gaps}) => !gaps.every(touches),
		when: 'any knot has to move',
		advice: `Look at your follow step: ${theRule} If both parts run, part 2 must start afresh.`,
	},
	...byShapeAndSide,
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
];
