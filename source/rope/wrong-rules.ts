/** The wrong ways of following that people write, for `--rule`, `--compare` and the player's list. */
import {manhattan, minus, type Point} from '../common/geometry.js';
import {isDoubleGap, type Rule, standard, stay, touches, towards} from './rule.js';

/** `family` is its heading in the player's list. */
export type WrongRule = Rule & {family: string};

type Follow = Rule['follow'];

const {abs, sign} = Math;

/** Most wrong rules are right about when to move, and wrong about where to. */
const whenApart =
	(follow: Follow): Follow =>
	(gap, leaderMove, headMove) =>
		touches(gap) ? stay : follow(gap, leaderMove, headMove);

const snapInX = ([x, y]: Point): Point => [sign(x), y];
const snapInY = ([x, y]: Point): Point => [x, sign(y)];
const behindInX = ([x, y]: Point): Point => [x - sign(x), y];
const behindInY = ([x, y]: Point): Point => [x, y - sign(y)];

const families = {
	stale: 'Following where the leader was',
	doubleGap: 'Missing the gap of two on both axes',
	timing: 'Moving at the wrong time',
};

export const wrongRules: readonly WrongRule[] = [
	{
		id: 'previous-cell',
		family: families.stale,
		description: 'A knot jumps to where its leader was before this step.',
		follow: whenApart((gap, leaderMove) => minus(gap, leaderMove)),
	},
	{
		id: 'previous-in-line',
		family: families.stale,
		description: "A knot in its leader's row or column jumps to the leader's previous cell.",
		follow: whenApart((gap, leaderMove) => (gap[0] && gap[1] ? towards(gap) : minus(gap, leaderMove))),
	},
	{
		id: 'behind-head',
		family: families.stale,
		description: "A knot goes to its leader's cell minus the head's direction.",
		follow: whenApart((gap, _leaderMove, headMove) => minus(gap, headMove)),
	},
	{
		id: 'stale-leader',
		family: families.stale,
		description: 'A knot follows where its leader was before this step.',
		follow: (gap, leaderMove, headMove) => standard.follow(minus(gap, leaderMove), leaderMove, headMove),
	},
	{
		id: 'snap-y',
		family: families.doubleGap,
		description: "A knot steps in y and takes its leader's x, or else the other way round.",
		follow: whenApart((gap) => (abs(gap[1]) > 1 ? snapInY(gap) : snapInX(gap))),
	},
	{
		id: 'snap-x',
		family: families.doubleGap,
		description: "A knot steps in x and takes its leader's y, or else the other way round.",
		follow: whenApart((gap) => (abs(gap[0]) > 1 ? snapInX(gap) : snapInY(gap))),
	},
	{
		id: 'behind-y',
		family: families.doubleGap,
		description: 'A knot goes to the cell next to its leader in y, or else in x.',
		follow: whenApart((gap) => (abs(gap[1]) > 1 ? behindInY(gap) : behindInX(gap))),
	},
	{
		id: 'behind-x',
		family: families.doubleGap,
		description: 'A knot goes to the cell next to its leader in x, or else in y.',
		follow: whenApart((gap) => (abs(gap[0]) > 1 ? behindInX(gap) : behindInY(gap))),
	},
	{
		id: 'behind-larger',
		family: families.doubleGap,
		description: 'A knot goes to the cell next to its leader on the axis of the larger gap.',
		follow: whenApart((gap) => (abs(gap[0]) > abs(gap[1]) ? behindInX(gap) : behindInY(gap))),
	},
	{
		id: 'stall',
		family: families.doubleGap,
		description: 'A knot stays when the gap is two on both axes.',
		follow: whenApart((gap) => (isDoubleGap(gap) ? stay : towards(gap))),
	},
	{
		id: 'part-1-gaps',
		family: families.doubleGap,
		description: 'A knot moves only for the twelve gaps that two knots can have.',
		follow: whenApart((gap) =>
			manhattan(gap) <= 3 && abs(gap[0]) < 3 && abs(gap[1]) < 3 ? towards(gap) : stay,
		),
	},
	{
		id: 'no-diagonal',
		family: families.timing,
		description: 'A knot moves on an axis only if the gap on that axis is over one.',
		follow: ([x, y]) => [abs(x) > 1 ? sign(x) : 0, abs(y) > 1 ? sign(y) : 0],
	},
	{
		id: 'manhattan-2',
		family: families.timing,
		description: 'A knot moves at a Manhattan distance of 2, even if it touches diagonally.',
		follow: (gap) => (manhattan(gap) >= 2 ? towards(gap) : stay),
	},
	{
		id: 'manhattan-3',
		family: families.timing,
		description: 'A knot waits for a Manhattan distance of 3, even in a straight line.',
		follow: (gap) => (manhattan(gap) >= 3 ? towards(gap) : stay),
	},
	{
		id: 'frozen',
		family: families.timing,
		description: 'A knot never moves: its new position is worked out and not stored.',
		follow: () => stay,
	},
];

export const rules: readonly Rule[] = [standard, ...wrongRules];
