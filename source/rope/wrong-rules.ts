/** The wrong ways of following that people write, for `--rule`, `--compare` and the player's list. */
import {manhattan, minus, type Point} from '../common/geometry.js';
import {isDoubleGap, type Rule, standard, stay, touches, towards} from './rule.js';

export type WrongRule = Rule & {
	/** Whether the player lists it among the common mistakes, and how many public solutions had it. */
	common?: boolean;
	seen?: number;
	/** Whether it is correct for every rope of two knots, and so passes part 1. */
	passesPart1?: boolean;
	/** Whether it is based on the cell that the leader has just left. */
	usesPreviousCell?: boolean;
	/** Exactly when it moves a knot wrongly in a rope that was correct. Completes "It goes wrong only when …". */
	failsWhen: string;
	/** Why it did, as a sentence. It is given names such as `knot 2` and `the head`. */
	why: (knot: string, leader: string) => string;
};

type Follow = Rule['follow'];

const {abs, sign} = Math;

/** Most wrong rules are correct about when a knot moves, and wrong about where it goes. */
const whenApart =
	(follow: Follow): Follow =>
	(gap, leaderMove, headMove) =>
		touches(gap) ? stay : follow(gap, leaderMove, headMove);

const snapInX = ([x, y]: Point): Point => [sign(x), y];
const snapInY = ([x, y]: Point): Point => [x, sign(y)];
const behindInX = ([x, y]: Point): Point => [x - sign(x), y];
const behindInY = ([x, y]: Point): Point => [x, y - sign(y)];

/** What the rules have in common that fail only at a gap of two on both axes. `result` says what happens then. */
const missesDoubleGap = (result: string): Pick<WrongRule, 'passesPart1' | 'failsWhen' | 'why'> => ({
	passesPart1: true,
	failsWhen: 'a leader moves diagonally and ends up 2 away on both axes',
	why: (knot, leader) =>
		`${leader} moved diagonally and ended up 2 away from ${knot} on both axes. ${result}`,
});

export const wrongRules: readonly WrongRule[] = [
	{
		id: 'previous-cell',
		description: "A knot jumps to its leader's previous cell, unless they touch.",
		common: true,
		seen: 5,
		passesPart1: true,
		usesPreviousCell: true,
		failsWhen: 'a leader moves diagonally and ends up 2 away on just one axis',
		why: (knot, leader) => `${leader} moved diagonally, so its previous cell is not where ${knot} belongs.`,
		follow: whenApart((gap, leaderMove) => minus(gap, leaderMove)),
	},
	{
		id: 'previous-in-line',
		description: "Like previous-cell, but only for a knot in its leader's row or column.",
		seen: 1,
		passesPart1: true,
		usesPreviousCell: true,
		failsWhen: "a leader moves diagonally and ends up 2 away in a knot's row or column",
		why: (knot, leader) =>
			`${leader} came into line with ${knot} diagonally, so its previous cell is not between them.`,
		follow: whenApart((gap, leaderMove) => (gap[0] && gap[1] ? towards(gap) : minus(gap, leaderMove))),
	},
	{
		id: 'behind-head',
		description: 'A knot lands behind its leader, judged by the direction of the head.',
		common: true,
		seen: 1,
		passesPart1: true,
		failsWhen: "a leader gets 2 away in a direction other than the head's",
		why: (knot, leader) =>
			`${leader} pulled ${knot} in a different direction from the head's, and this rule looks only at the head's.`,
		follow: whenApart((gap, _leaderMove, headMove) => minus(gap, headMove)),
	},
	{
		id: 'stale-leader',
		description: 'A knot reacts one step late, to where its leader was before.',
		usesPreviousCell: true,
		failsWhen: 'a knot has to move',
		why: (knot, leader) => `${knot} still touches the previous cell of ${leader}, so it moves one step late.`,
		follow: (gap, leaderMove, headMove) => standard.follow(minus(gap, leaderMove), leaderMove, headMove),
	},
	{
		id: 'snap-y',
		description: "A knot 2 away in y steps in y and copies its leader's x. Tests y first.",
		common: true,
		seen: 1,
		...missesDoubleGap('Copying its x is then a jump of 2.'),
		follow: whenApart((gap) => (abs(gap[1]) > 1 ? snapInY(gap) : snapInX(gap))),
	},
	{
		id: 'snap-x',
		description: "A knot 2 away in x steps in x and copies its leader's y. Tests x first.",
		...missesDoubleGap('Copying its y is then a jump of 2.'),
		follow: whenApart((gap) => (abs(gap[0]) > 1 ? snapInX(gap) : snapInY(gap))),
	},
	{
		id: 'behind-y',
		description: 'A knot 2 away in y lands just above or below its leader. Tests y first.',
		...missesDoubleGap('Landing in its column is then a jump of 2.'),
		follow: whenApart((gap) => (abs(gap[1]) > 1 ? behindInY(gap) : behindInX(gap))),
	},
	{
		id: 'behind-x',
		description: 'A knot 2 away in x lands just left or right of its leader. Tests x first.',
		...missesDoubleGap('Landing in its row is then a jump of 2.'),
		follow: whenApart((gap) => (abs(gap[0]) > 1 ? behindInX(gap) : behindInY(gap))),
	},
	{
		id: 'behind-larger',
		description: 'A knot lands next to its leader, on the axis with the larger gap.',
		common: true,
		seen: 2,
		...missesDoubleGap('Neither gap is larger, and this rule picks y.'),
		follow: whenApart((gap) => (abs(gap[0]) > abs(gap[1]) ? behindInX(gap) : behindInY(gap))),
	},
	{
		id: 'stall',
		description: 'A knot stays when its leader is 2 away on both axes.',
		...missesDoubleGap('This rule has no case for that.'),
		follow: whenApart((gap) => (isDoubleGap(gap) ? stay : towards(gap))),
	},
	{
		id: 'part-1-gaps',
		description: 'A knot moves only for the 12 gaps of part 1, so it can be left behind.',
		...missesDoubleGap('That gap is not among those of part 1.'),
		follow: whenApart((gap) =>
			manhattan(gap) <= 3 && abs(gap[0]) < 3 && abs(gap[1]) < 3 ? towards(gap) : stay,
		),
	},
	{
		id: 'no-diagonal',
		description: 'A knot moves only along an axis on which its leader is 2 away.',
		failsWhen: 'a leader gets 2 away on one axis and 1 on the other',
		why: (knot, leader) =>
			`${leader} is 2 away from ${knot} on one axis and 1 on the other, and this rule ignores the 1.`,
		follow: ([x, y]) => [abs(x) > 1 ? sign(x) : 0, abs(y) > 1 ? sign(y) : 0],
	},
	{
		id: 'manhattan-2',
		description: 'A knot moves when |dx| + |dy| is 2 or more, even if it touches diagonally.',
		common: true,
		seen: 1,
		failsWhen: 'a knot touches its leader diagonally',
		why: (knot, leader) =>
			`${knot} touches ${leader} diagonally, but |dx| + |dy| is 2, which this rule takes for too far.`,
		follow: (gap) => (manhattan(gap) >= 2 ? towards(gap) : stay),
	},
	{
		id: 'manhattan-3',
		description: 'A knot waits until |dx| + |dy| is 3 or more, even in a straight line.',
		seen: 1,
		failsWhen: 'a leader gets 2 away in a straight line',
		why: (knot, leader) =>
			`${leader} is 2 away from ${knot} in a straight line, so |dx| + |dy| is 2, and this rule waits for 3.`,
		follow: (gap) => (manhattan(gap) >= 3 ? towards(gap) : stay),
	},
	{
		id: 'frozen',
		description: 'A knot never moves: its new position is computed but not stored.',
		seen: 1,
		failsWhen: 'a knot has to move',
		why: (knot, leader) => `${leader} no longer touches ${knot}, but this rule never stores a new position.`,
		follow: () => stay,
	},
];

export const rules: readonly Rule[] = [standard, ...wrongRules];
