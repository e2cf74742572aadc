/** The one interface between whatever works a rope out and all that shows it. */
import {origin, type Point} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import type {Trail} from './trail.js';

/** Where the knots are, head first. A knot is undefined where its journey does not say. */
export type Knots = readonly (Point | undefined)[];

/** A line of someone's program, counting from 1. `lines` is the whole file. */
export type SourceLine = {file: string; line: number; lines: readonly string[]};

/** What a journey is of. */
export type JourneyOptions = {
	readonly motions: Motions;
	readonly knots: number;
	/** The knot whose trail is kept. */
	readonly trailKnot: number;
};

/**
 * Where the knots are at each step, and which cells they have visited. A journey may remember what it has
 * worked out, which changes how soon it answers and never what it answers.
 */
export type Journey = JourneyOptions & {
	/** Who says so: a rule, or someone's log. */
	readonly source: {id: string; description: string};
	/** False if the trail's knot may have visited cells that the journey does not tell of. */
	readonly wholeTrail: boolean;
	knotsAt(step: number): Knots;
	/** The trail, known at least as far as a step. */
	trailTo(step: number): Trail;
	/** Works out a step in slices, after which asking about it or any before it is quick. */
	prepare(step: number): Work<void>;
	/** Lets go of what it remembers, if that can be worked out again. */
	forget?(): void;
	/** For a program that was watched: the line that moved a knot, or that decided not to. */
	sourceLineAt?(step: number, knot: number): SourceLine | undefined;
	/** The same source's journey for another rope. */
	with(change: Partial<JourneyOptions>): Journey;
};

export const visitedAt = (journey: Journey, step: number): number => journey.trailTo(step).countAt(step);

/** The knots that a rope's journey tells of. */
export const knownKnots = (knots: Knots): Point[] => knots.filter((cell) => cell !== undefined);

export const headAt = (journey: Journey, step: number): Point => journey.knotsAt(step)[0] ?? origin;

/** A step, or with `knot` the point within it at which that knot has just had its turn. */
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

/** A journey that tells of only some of its cells can give only the least that were visited. */
export const visitedText = (journey: Journey, step: number): string =>
	`visited ${visitedAt(journey, step)}${journey.wholeTrail ? '' : ' or more'}`;
