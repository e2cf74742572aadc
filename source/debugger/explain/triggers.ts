/** The triggers: things that can happen to the correct rope, and that a bug may need in order to show. */
import {type Bounds, type Point, sizeOf} from '../../common/geometry.js';
import {withCommas} from '../../common/text.js';
import {isDoubleGap, touches} from '../../rope/rule.js';
import type {KnotAtStep} from '../compare/compare-rope.js';
import type {RopeSummary} from './rope-summary.js';

export type Trigger = {
	id: string;
	/** Finishes the sentence "It went wrong only when ...". */
	when: string;
	advice?: string;
	occursIn(summary: RopeSummary): boolean;
	firstAt?(summary: RopeSummary): KnotAtStep | undefined;
	/** `gap` triggers are about how a knot follows. `size` triggers have a limit that is chosen from the failures. */
	kind: 'gap' | 'event' | 'size';
	/** The share of inputs with it that must fail. The more common a trigger, the more bugs need it by coincidence. */
	failureShare?: number;
};

const isPull = (gap: Point): boolean => !touches(gap);
const isDiagonal = ([x, y]: Point): boolean => x !== 0 && y !== 0;
const isStraightPull = (gap: Point): boolean => isPull(gap) && !isDiagonal(gap);

type GapTrigger = Trigger & {test: (gap: Point) => boolean};

const foundAt = (firstAt: (summary: RopeSummary) => KnotAtStep | undefined) => ({
	firstAt,
	occursIn: (summary: RopeSummary) => firstAt(summary) !== undefined,
});

function atGap(id: string, what: string, test: GapTrigger['test'], failureShare?: number): GapTrigger {
	const firstAt = ({gaps}: RopeSummary) => gaps.find(({gap}) => test(gap));
	return {id, kind: 'gap', when: `a knot ${what}`, test, failureShare, ...foundAt(firstAt)};
}

const diagonal = atGap('diagonal', 'has to move diagonally', (gap) => isPull(gap) && isDiagonal(gap), 0.4);
const doubleGap = atGap('double-gap', 'is 2 away from its leader in both x and y', isDoubleGap);
const straight = atGap('straight', 'has to move in a straight line', isStraightPull, 0.4);
const pull = atGap('pull', 'has to move', isPull, 0.8);

/** Where the leader is, as seen from the knot. */
const sides = {
	left: {words: 'to its left', test: ([x]: Point) => x < 0},
	right: {words: 'to its right', test: ([x]: Point) => x > 0},
	up: {words: 'above it', test: ([, y]: Point) => y > 0},
	down: {words: 'below it', test: ([, y]: Point) => y < 0},
};
type Side = keyof typeof sides;

/** The same shape of gap, with the leader on all of some sides, or on any of them. */
function withLeader(shape: GapTrigger, names: Side[], joiner: 'and' | 'or' = 'and'): Trigger {
	const isOnSides = (gap: Point) =>
		names[joiner === 'and' ? 'every' : 'some']((name) => sides[name].test(gap));
	const id = `${shape.id}-${names.join(`-${joiner}-`)}`;
	const when = `${shape.when}, with its leader ${names.map((name) => sides[name].words).join(` ${joiner} `)}`;
	return {...atGap(id, '', (gap) => shape.test(gap) && isOnSides(gap), shape.failureShare), when};
}

const allSides = Object.keys(sides) as Side[];
const corners = allSides.slice(2).flatMap((upOrDown) => allSides.slice(0, 2).map((side) => [upOrDown, side]));

/** The places where a coordinate is negative: one of x and y, or either of them, with y counted upwards or downwards. */
const negativeSides: Record<string, (bounds: Bounds) => boolean> = {
	'left of': ({left}) => left < 0,
	below: ({bottom}) => bottom < 0,
	above: ({top}) => top > 0,
	'left of or below': ({left, bottom}) => left < 0 || bottom < 0,
	'left of or above': ({left, top}) => left < 0 || top > 0,
};

/** Of two triggers that fit equally well, the earlier one is reported. */
export const fixedTriggers: readonly Trigger[] = [
	diagonal,
	doubleGap,
	atGap('overlap', 'steps onto the knot that follows it', ([x, y]) => x === 0 && y === 0),
	atGap('diagonal-touch', 'touches its leader diagonally', (gap) => touches(gap) && isDiagonal(gap), 0.4),
	...[straight, diagonal].flatMap((shape) => allSides.map((side) => withLeader(shape, [side]))),
	...[diagonal, doubleGap].flatMap((shape) => corners.map((corner) => withLeader(shape, corner))),
	// The gaps that are negative, with y counted upwards and downwards.
	withLeader(pull, ['down', 'left'], 'or'),
	withLeader(pull, ['up', 'left'], 'or'),
	{
		id: 'after-diagonal',
		kind: 'gap',
		when: 'a knot has to follow a leader that has just moved diagonally',
		failureShare: 0.4,
		...foundAt(({gaps}) => gaps.find(({gap, afterDiagonal}) => afterDiagonal && isPull(gap))),
	},
	{
		id: 'revisit',
		kind: 'event',
		when: 'the tail comes back to a cell that it has visited',
		advice: 'That cell must count only once.',
		...foundAt(({tail}) => tail.firstRevisit),
	},
	{
		id: 'return-to-start',
		kind: 'event',
		when: 'the tail comes back to the start',
		advice: 'The start must count only once, so store it in the same form as the other cells.',
		...foundAt(({tail}) => tail.firstReturn),
	},
	{
		id: 'two-digits',
		kind: 'event',
		when: 'a distance has two digits',
		advice: 'Look at how you parse a line: the distance is everything after the space.',
		failureShare: 0.4,
		occursIn: ({motions}) => motions.some(({distance}) => distance > 9),
	},
	...(['tail', 'head'] as const).flatMap((knot) =>
		Object.entries(negativeSides).map(
			([side, isReached]): Trigger => ({
				id: `negative-${knot}-${side.replaceAll(' ', '-')}`,
				kind: 'event',
				when: `the ${knot} goes ${side} the start`,
				advice:
					'If that makes a coordinate negative, look for an index into a grid, an unsigned type or abs().',
				occursIn: (summary) => isReached(knot === 'head' ? summary.headBounds : summary.tail.bounds),
			}),
		),
	),
];

/** A limit below `smallest` is more likely to be the room that some other trigger needs. */
const sizes = [
	{
		id: 'size-tail-span',
		smallest: 30,
		of: ({tail}: RopeSummary) => Math.max(...Object.values(sizeOf(tail.bounds))),
		when: (limit: string) => `the tail's path is more than ${limit} cells wide or tall`,
		advice: 'Look for a grid of a fixed size, a small integer type, or a key such as x * 100 + y.',
	},
	{
		id: 'size-cells',
		smallest: 200,
		of: ({tail}: RopeSummary) => tail.cells,
		when: (limit: string) => `the tail visits more than ${limit} cells`,
		advice: 'Look for a limit on how many cells you can store or count.',
	},
	{
		id: 'size-lines',
		smallest: 50,
		of: ({motions}: RopeSummary) => motions.length,
		when: (limit: string) => `the input has more than ${limit} lines`,
		advice: 'Look for a limit on how much of the input you read.',
	},
];

/** A round number a little below the smallest failure, since the true limit is only known roughly. */
function limitBelow(smallestFailure: number): number {
	const limit = smallestFailure * 0.9;
	const unit = 10 ** Math.floor(Math.log10(limit));
	return Math.floor(limit / unit) * unit;
}

/** The triggers of the form "larger than a limit" that all of some failing inputs have. */
export const sizeTriggers = (failing: RopeSummary[]): Trigger[] =>
	sizes.flatMap(({id, smallest, of, when, advice}) => {
		const limit = limitBelow(Math.min(...failing.map(of)));
		if (limit < smallest) return [];
		return {id, kind: 'size', when: when(withCommas(limit)), advice, occursIn: (each) => of(each) > limit};
	});
