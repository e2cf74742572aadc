/** The one interface between the sources of a rope (a rule, a log, a watched program) and the code that shows it. */
import {origin, type Point} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import {partKnots, partNumber, standard} from './rule.js';
import type {Trail} from './trail.js';

/** Where the knots are, head first. A knot is undefined if its position is not known, as in a log that omits it. */
export type Knots = readonly (Point | undefined)[];

/** A number, a short text such as `'R'`, or a few numbers that belong together. */
export type ShownValue = number | string | (number | string)[] | Record<string, number | string>;

export type WrongCell = {actual: Point; correct: Point};

/** A line of someone's program as it ran. Values and cells are in the program's own coordinates. */
export type RanLine = {
	file: string;
	line: number;
	text: string;
	/** The number of calls in progress. */
	depth: number;
	values: Record<string, ShownValue>;
	/** Which way a condition went. */
	outcome?: boolean;
	/** Whether it stored a wrong position, or was the last condition before a move was skipped. */
	isMarked: boolean;
	wrongCell?: WrongCell;
};

/** The motions and the rope that a journey covers. */
export type JourneyOptions = {
	readonly motions: Motions;
	readonly knots: number;
	/** The knot whose trail is kept. */
	readonly trailKnot: number;
};

/**
 * Where the knots are at each step, and which cells they have visited. A journey may cache its results,
 * which changes how fast it answers and never what it answers.
 */
export type Journey = JourneyOptions & {
	/** Where the positions come from: a rule, or someone's log or program. */
	readonly source: {id: string; description: string};
	/** False if the trail may be missing some visited cells. */
	readonly wholeTrail: boolean;
	knotsAt(step: number): Knots;
	/** The trail, known at least as far as a step. */
	trailTo(step: number): Trail;
	/** Computes up to a step in slices. After that, this step and all earlier ones are quick to look up. */
	prepare(step: number): Work<void>;
	/** Frees cached results that can be computed again. */
	forget?(): void;
	/** For a program that was watched: the lines that ran in a knot's turn. */
	linesAt?(step: number, knot: number): RanLine[];
	/** The same source's journey for another rope. */
	with(change: Partial<JourneyOptions>): Journey;
};

export const visitedAt = (journey: Journey, step: number): number => journey.trailTo(step).countAt(step);

/** The knots whose positions are known. */
export const knownKnots = (knots: Knots): Point[] => knots.filter((cell) => cell !== undefined);

export const headAt = (journey: Journey, step: number): Point => journey.knotsAt(step)[0] ?? origin;

/** A step. With `knot`, the moment in that step just after that knot has moved, and before the next does. */
export type Instant = {step: number; knot?: number};

export function knotsAtInstant(journey: Journey, {step, knot}: Instant): Knots {
	const after = journey.knotsAt(step);
	return knot === undefined
		? after
		: [...after.slice(0, knot + 1), ...journey.knotsAt(step - 1).slice(knot + 1)];
}

/** The last step that the trail's knot has finished. */
export const trailStep = ({trailKnot}: JourneyOptions, {step, knot = trailKnot}: Instant): number =>
	knot < trailKnot ? step - 1 : step;

/** The count is only a lower bound if the trail is incomplete. */
export const visitedText = (journey: Journey, step: number): string =>
	`visited ${visitedAt(journey, step)}${journey.wholeTrail ? '' : ' or more'}`;

/** Whether the cells that are counted are those that the puzzle asks about, given the right number of knots. */
export const tracksCorrectTail = ({source, trailKnot, knots}: Journey): boolean =>
	source === standard && trailKnot === knots - 1;

/** The part of the puzzle that a journey's final count answers, if any. */
export const answeredPart = (journey: Journey): number | undefined =>
	tracksCorrectTail(journey) ? partNumber(journey.knots) : undefined;

/** For the rope of one part of the puzzle, that of the other. */
export function otherPartOf(journey: Journey): Journey {
	const knots = partKnots[journey.knots === partKnots[0] ? 1 : 0];
	return journey.with({knots, trailKnot: knots - 1});
}
