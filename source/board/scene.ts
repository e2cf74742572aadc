/** One instant of a journey, as the player and every picture show it. */
import {type Bounds, boundsOf, clamp, origin, type Point, same, union} from '../common/geometry.js';
import {newDifferenceAt} from '../rope/comparison.js';
import {
	type Instant,
	type Journey,
	type Knots,
	knotsAtInstant,
	knownKnots,
	trailStep,
} from '../rope/journey.js';
import {standard} from '../rope/rule.js';
import {differs} from '../rope/search.js';
import type {Visits} from '../rope/visits.js';
import {knotShades, paint} from './palette.js';

/** The animation from a neighbouring instant to the one on show. It takes `seconds`, and `progress` goes from 0 to 1. */
export type Glide = {from: Instant; progress: number; seconds: number};

export type SceneOptions = Instant & {
	journey: Journey;
	compared?: Journey;
	glide?: Glide;
	/** Marks how the knots moved in this step. */
	showMoves?: boolean;
	/** Spreads the trail's shades evenly over time, instead of spending most on what is recent. */
	evenShades?: boolean;
	/** Colours the trail by its number of visits. */
	visits?: Visits;
	/** The cell that the user has marked. */
	mark?: Point;
	/** The cells that have a floor. Without it, the floor has no end. */
	board?: Bounds;
};

/** A knot as it is drawn. */
export type DrawnKnot = {
	knot: number;
	/** Its cell, and the one that it had before this step. */
	cell: Point;
	before: Point | undefined;
	/** Where it is drawn, which is between cells while it glides. */
	at: Point;
	/** Whether it is elsewhere in the compared rope. */
	differs: boolean;
	/** Its place in the gradient from head to tail. Add it to `paint.link` or `paint.slack` for its link's paint. */
	shade: number;
	paint: number;
};

/** The first knot that differs between two ropes, as one of them sees it. */
export type Difference = {
	knot: DrawnKnot;
	/** Whether the ropes were the same one step earlier. */
	isNew: boolean;
	/** Whether this rope's knot is correct. It is undefined if neither rope follows the puzzle's rule. */
	correct: boolean | undefined;
	/** The cell that the knot has in the other rope. */
	otherCell: Point;
	/** The cell that its leader has just left. It is given at a new difference, for a wrong rule that uses that cell. */
	leaderBefore: Point | undefined;
};

export type Scene = SceneOptions & {
	/** The knots whose cells are known, head first. */
	rope: DrawnKnot[];
	/** The step whose trail is shown. A cell joins the trail once its knot has arrived. */
	trailStep: number;
	/** Whether this is the side of a comparison on which the differences are marked. */
	isCompared: boolean;
	/** It is set only while moves are shown. */
	difference: Difference | undefined;
};

/** A glide shorter than this has no time for the knots to start one after another. */
const shortestWave = 0.15;

export const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

/** How much of its move a knot has made. It is number `order` of the `count` that move, and they start in order. */
function moveProgress({progress, seconds}: Glide, order: number, count: number): number {
	if (seconds < shortestWave) return progress;
	const delay = Math.min(0.2, 0.45 / Math.max(1, count - 1));
	const own = clamp((progress - order * delay) / (1 - (count - 1) * delay), 0, 1);
	return (own + eased(own)) / 2;
}

/** Puts each moving knot part of the way from its last cell to its new one. */
function applyGlide(rope: DrawnKnot[], glide: Glide, {journey, step, knot: turn = 0}: SceneOptions): void {
	const starts = knotsAtInstant(journey, glide.from);
	const moving = rope.filter(({knot, cell}) => !same(starts[knot] ?? cell, cell));
	// Going back, the pull is undone from the tail.
	if (glide.from.step > step) moving.reverse();
	// A knot that has its turn alone waits for half of the time, while its gap is shown.
	const waits = glide.from.knot === turn - 1;
	for (const [order, knot] of moving.entries()) {
		const progress = waits
			? eased(clamp(glide.progress * 2 - 1, 0, 1))
			: moveProgress(glide, order, moving.length);
		const [x, y] = starts[knot.knot] ?? knot.cell;
		knot.at = [x + (knot.cell[0] - x) * progress, y + (knot.cell[1] - y) * progress];
	}
}

/** The head alone has the brightest shade. A long rope spreads the others over the knots that have left the start. */
function knotShading(cells: Knots, knots: number): (knot: number) => number {
	const tail = cells.findLast(Boolean) ?? origin;
	const lastUnwound = cells.findLastIndex((cell) => cell && !same(cell, tail));
	const span = knots <= knotShades ? knots - 1 : Math.max(lastUnwound + 1, knotShades);
	return (knot) => (knot === 0 ? 0 : 3 + Math.round(Math.min(1, knot / span) * (knotShades - 4)));
}

function ropeOf(sceneOptions: SceneOptions, isCompared: boolean): DrawnKnot[] {
	const {journey, compared, step} = sceneOptions;
	const before = journey.knotsAt(Math.max(0, step - 1));
	const now = knotsAtInstant(journey, sceneOptions);
	const theirs = compared ? knotsAtInstant(compared, sceneOptions) : [];
	const shadeOf = knotShading(now, journey.knots);
	const rope: DrawnKnot[] = [];
	for (const [knot, cell] of now.entries()) {
		if (!cell) continue;
		const shade = shadeOf(knot);
		const isDifferent = differs(now, theirs, knot);
		const knotPaint = isCompared && isDifferent ? paint.differs : paint.knot + shade;
		rope.push({knot, cell, before: before[knot], at: cell, differs: isDifferent, shade, paint: knotPaint});
	}
	return rope;
}

function differenceOf(sceneOptions: SceneOptions, rope: DrawnKnot[]): Difference | undefined {
	const {journey, compared, showMoves} = sceneOptions;
	const knot = rope.find((each) => each.differs);
	if (!showMoves || !compared || !knot) return undefined;
	const hasCorrectRope = journey.source === standard || compared.source === standard;
	const newDifference = newDifferenceAt({journey, compared}, sceneOptions);
	return {
		knot,
		isNew: newDifference !== undefined,
		correct: hasCorrectRope ? journey.source === standard : undefined,
		otherCell: knotsAtInstant(compared, sceneOptions)[knot.knot] ?? knot.cell,
		leaderBefore: newDifference?.leaderPreviousCell,
	};
}

export function sceneOf(sceneOptions: SceneOptions, isCompared = false): Scene {
	const {journey, glide} = sceneOptions;
	const arrived = Math.min(trailStep(journey, sceneOptions), trailStep(journey, glide?.from ?? sceneOptions));
	const rope = ropeOf(sceneOptions, isCompared);
	if (glide) applyGlide(rope, glide, sceneOptions);
	return {
		...sceneOptions,
		rope,
		trailStep: arrived,
		isCompared,
		difference: differenceOf(sceneOptions, rope),
	};
}

/** The same instant from the compared rope's side. */
export const comparedScene = (sceneOptions: SceneOptions, compared: Journey): Scene =>
	sceneOf(
		{...sceneOptions, journey: compared, compared: sceneOptions.journey, visits: undefined, mark: undefined},
		true,
	);

/** The trail alone, for a map. */
export const mapScene = (journey: Journey, step: number): Scene => ({
	...sceneOf({journey, step, evenShades: true}),
	rope: [],
});

/** The knots that are in one place. */
export type Pile = {top: DrawnKnot; covered: DrawnKnot[]};

/**
 * In the order to draw them in, tail first. The knot nearest the head is on top, as in the puzzle, unless another is
 * being pointed out: the one that has its turn, or the first that differs.
 */
export function pilesOf({rope, knot: turn, difference}: Scene): Pile[] {
	const piles = new Map<number, DrawnKnot[]>();
	for (const knot of rope) {
		// Knots within a quarter of a cell of each other count as one pile.
		const key = Math.round(knot.at[0] * 4) * 2 ** 27 + Math.round(knot.at[1] * 4);
		if (!piles.get(key)?.push(knot)) piles.set(key, [knot]);
	}
	return [...piles.values()].reverse().map((knots) => {
		const top =
			knots.find((each) => each === difference?.knot) ?? knots.find(({knot}) => knot === turn) ?? knots[0];
		return {top, covered: knots.filter((each) => each !== top)};
	});
}

/** When going knot by knot: the gap from where the moving knot was to where its leader is. */
export function gapOf({rope, knot}: Scene): {from: Point; to: Point} | undefined {
	const from = rope.find((each) => each.knot === knot)?.before;
	const to = rope.find((each) => each.knot + 1 === knot)?.cell;
	return from && to && {from, to};
}

/** A long rope is shown in parts of this many knots. */
const knotsInFocus = 10;

/** The knots that explain a step: the few around a new difference, or else the rope, or one part of a long one. */
function focusKnots({difference, knot: turn = 0}: Scene): {first: number; last: number} {
	const knot = difference?.knot.knot ?? turn;
	if (difference?.isNew) return {first: knot - 2, last: knot + 1};
	const first = knot - (knot % knotsInFocus);
	return {first: first - 1, last: first + knotsInFocus - 1};
}

/** The cells that must be in view to understand a step: where those knots are and were, in each rope. */
export function focusCells(scene: Scene): Point[] {
	const {rope, compared} = scene;
	const {first, last} = focusKnots(scene);
	const knots = rope.filter(({knot}) => knot >= first && knot <= last);
	const theirs = compared ? knotsAtInstant(compared, scene) : [];
	return knots.flatMap(({knot, cell, before = cell}) => [cell, before, theirs[knot] ?? cell]);
}

export const hasMoved = ({before, cell}: DrawnKnot): boolean => before !== undefined && !same(before, cell);

/** The bounds of all that has been drawn by a step: the start, the trails and the ropes. */
export function drawnBounds({journey, compared, step}: SceneOptions): Bounds {
	return (compared ? [journey, compared] : [journey])
		.map((each) =>
			union(boundsOf([origin, ...knownKnots(each.knotsAt(step))]), each.trailTo(step).boundsAt(step)),
		)
		.reduce(union);
}
