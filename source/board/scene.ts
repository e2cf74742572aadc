/** One instant of a journey, as the player and every picture show it. */
import {type Bounds, boundsOf, clamp, origin, type Point, same, union} from '../common/geometry.js';
import {type Instant, type Journey, knotsAtInstant, knownKnots, trailStep} from '../rope/journey.js';
import {differs} from '../rope/search.js';
import type {Visits} from '../rope/visits.js';

/** The way to the instant on show from the one next to it. It takes `seconds`, and `part` of it is done. */
export type Glide = {from: Instant; part: number; seconds: number};

export type SceneOptions = Instant & {
	journey: Journey;
	/** The compared rope. */
	compared?: Journey;
	glide?: Glide;
	/** Marks how the knots moved in this step. */
	showMoves?: boolean;
	/** Spreads the trail's shades evenly over time, instead of spending most on what is recent. */
	evenShades?: boolean;
	/** Colours the trail by its number of visits. */
	visits?: Visits;
	/** A cell to point out. */
	mark?: Point;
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
};

export type Scene = SceneOptions & {
	/** The knots that the journey tells of, head first: a layer of their own, above the trail. */
	rope: DrawnKnot[];
	/** The step whose trail is shown. A cell joins the trail once its knot has arrived. */
	trailStep: number;
	/** Whether this is the side of a comparison on which the differences are marked. */
	suspect: boolean;
};

/** A glide shorter than this has no time for the knots to go one after another. */
const shortestWave = 0.15;

export const eased = (part: number): number => part * part * (3 - 2 * part);

/** How far the knot has come that is at a `place` among the `count` that move. Each starts a little after the last. */
function progress({part, seconds}: Glide, place: number, count: number, showsGap: boolean): number {
	if (seconds < shortestWave) return part;
	// A knot moved alone waits while its gap is shown.
	if (showsGap) return eased(clamp(part * 2 - 1, 0, 1));
	const lag = Math.min(0.2, 0.45 / Math.max(1, count - 1));
	const own = clamp((part - place * lag) / (1 - (count - 1) * lag), 0, 1);
	return (own + eased(own)) / 2;
}

function ropeOf(sceneOptions: SceneOptions): DrawnKnot[] {
	const {journey, compared, step, knot: last, glide} = sceneOptions;
	const before = journey.knotsAt(Math.max(0, step - 1));
	const now = knotsAtInstant(journey, sceneOptions);
	const theirs = compared ? knotsAtInstant(compared, sceneOptions) : [];
	const rope: DrawnKnot[] = [];
	for (const [knot, cell] of now.entries()) {
		if (cell) rope.push({knot, cell, before: before[knot], at: cell, differs: differs(now, theirs, knot)});
	}
	if (!glide) return rope;

	const starts = knotsAtInstant(journey, glide.from);
	const moving = rope.filter(({knot}) => differs(starts, now, knot));
	// Going back, the pull is undone from the tail.
	if (glide.from.step > step) moving.reverse();
	const showsGap = Boolean(last) && glide.from.knot === Number(last) - 1;
	for (const [index, bead] of moving.entries()) {
		const [from = origin, to] = [starts[bead.knot], bead.cell];
		const part = progress(glide, index, moving.length, showsGap);
		bead.at = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
	}
	return rope;
}

export function sceneOf(sceneOptions: SceneOptions, suspect = false): Scene {
	const {journey, glide} = sceneOptions;
	const arrived = Math.min(trailStep(journey, sceneOptions), trailStep(journey, glide?.from ?? sceneOptions));
	return {...sceneOptions, rope: ropeOf(sceneOptions), trailStep: arrived, suspect};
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

/** The first knot that differs in a comparison, which is pointed out while moves are shown. */
export const astrayIn = ({showMoves, rope}: Scene): DrawnKnot | undefined =>
	showMoves ? rope.find((bead) => bead.differs) : undefined;

export const hasMoved = ({before, cell}: DrawnKnot): boolean => before !== undefined && !same(before, cell);

/** The bounds of all that has been drawn by a step: the start, the trails and the ropes. */
export function drawnBounds({journey, compared, step}: SceneOptions): Bounds {
	return (compared ? [journey, compared] : [journey])
		.map((each) =>
			union(boundsOf([origin, ...knownKnots(each.knotsAt(step))]), each.trailTo(step).boundsAt(step)),
		)
		.reduce(union);
}
