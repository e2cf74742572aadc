/** The triggers: things that can happen to the correct rope, and that a bug may need in order to show. */
import {type Bounds, type Point, sizeOf} from '../../common/geometry.js';
import {withCommas} from '../../common/text.js';
import {isDoubleGap, touches} from '../../rope/rule.js';
import type {KnotAtStep} from '../compare/compare-rope.js';
import type {RopeSummary} from '../try/rope-summary.js';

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

type GapShape = {id: string; when: string; test: (gap: Point) => boolean; failureShare?: number};

const diagonal: GapShape = {
	id: 'diagonal',
	when: 'a knot has to move diagonally',
	test: (gap) => isPull(gap) && isDiagonal(gap),
	failureShare: 0.4,
};
const doubleGap: GapShape = {
	id: 'double-gap',
	when: 'a knot is 2 away from its leader in both x and y',
	test: isDoubleGap,
};
const straight: GapShape = {
	id: 'straight',
	when: 'a knot has to move in a straight line',
	test: (gap) => isPull(gap) && !isDiagonal(gap),
	failureShare: 0.4,
};
const pull: GapShape = {
	id: 'pull',
	when: 'a knot has to move',
	test: isPull,
	failureShare: 0.8,
};

/** Where the leader is, as seen from the knot. */
const sides = {
	left: {words: 'to its left', test: ([x]: Point) => x < 0},
	right: {words: 'to its right', test: ([x]: Point) => x > 0},
	up: {words: 'above it', test: ([, y]: Point) => y > 0},
	down: {words: 'below it', test: ([, y]: Point) => y < 0},
};
type Side = keyof typeof sides;

/** The same shape of gap, with the leader on all of some sides, or on any of them. */
function withLeader(shape: GapShape, names: Side[], joiner: 'and' | 'or' = 'and'): GapShape {
	const isOnSides = (gap: Point): boolean => {
		const results = names.map((name) => sides[name].test(gap));
		return joiner === 'and' ? !results.includes(false) : results.includes(true);
	};
	return {
		...shape,
		id: `${shape.id}-${names.join(`-${joiner}-`)}`,
		when: `${shape.when}, with its leader ${names.map((name) => sides[name].words).join(` ${joiner} `)}`,
		test: (gap) => shape.test(gap) && isOnSides(gap),
	};
}

const allSides = Object.keys(sides) as Side[];
const corners: Side[][] = [
	['up', 'left'],
	['up', 'right'],
	['down', 'left'],
	['down', 'right'],
];

const gapShapes: GapShape[] = [
	diagonal,
	doubleGap,
	{
		id: 'overlap',
		when: 'a knot steps onto the knot that follows it',
		test: ([x, y]) => x === 0 && y === 0,
	},
	{
		id: 'diagonal-touch',
		when: 'a knot touches its leader diagonally',
		test: (gap) => touches(gap) && isDiagonal(gap),
		failureShare: 0.4,
	},
	...allSides.map((side) => withLeader(straight, [side])),
	...allSides.map((side) => withLeader(diagonal, [side])),
	...corners.map((corner) => withLeader(diagonal, corner)),
	...corners.map((corner) => withLeader(doubleGap, corner)),
	// The gaps that are negative, with y counted upwards and downwards.
	withLeader(pull, ['down', 'left'], 'or'),
	withLeader(pull, ['up', 'left'], 'or'),
];

const foundAt = (
	firstAt: (summary: RopeSummary) => KnotAtStep | undefined,
): Pick<Trigger, 'occursIn' | 'firstAt'> => ({
	firstAt,
	occursIn: (summary) => firstAt(summary) !== undefined,
});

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
	...gapShapes.map(
		({test, ...shape}): Trigger => ({
			...shape,
			kind: 'gap',
			...foundAt(({gaps}) => gaps.find(({gap}) => test(gap))),
		}),
	),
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
				occursIn: (summary) => isReached(summary[knot].bounds),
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
		return {
			id,
			kind: 'size',
			when: when(withCommas(limit)),
			advice,
			occursIn: (summary) => of(summary) > limit,
		};
	});
