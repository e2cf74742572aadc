/** What a log says, once a hypothesis has put its positions on knots and steps. */
import {type Point, same} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import {maxSteps} from '../../motions/limits.js';
import type {Paths} from '../compare/paths.js';
import type {Frame} from './frame.js';

/** The positions that a log gives for one knot, in order of step. */
export type Track = {
	knot: number;
	steps: Int32Array;
	/** With y up from (0, 0). */
	cell: (index: number) => Point;
	/** The line of the log. */
	line: (index: number) => number;
	/** Whether it holds every cell that the knot was on, as far as it goes. */
	whole: boolean;
};

/** One run of a rope through the motions. A log may hold several, such as part 1 and then part 2. */
export type Reading = {
	/** By knot, lowest first. */
	tracks: Track[];
	/** The tail's cells, where the log gives them without saying when it was on each. */
	visits?: Track;
	/** The first cell that such a set should have and does not. */
	lacks?: {cell: Point; step: number};
	frame: Frame;
	form: 'coordinates' | 'boards' | 'set';
	/** Whether a knot that never moves would be left out. */
	hidesStillKnots?: boolean;
	/** How often it prints, in words. */
	when: string;
	/** Whether a knot is printed before it follows. */
	lagging?: boolean;
	/** The step at which the log stops, if that is before the end. */
	stopsAt: number | undefined;
};

export type Fault = {track: Track; index: number; step: number};

/** A wrong program may print a fraction, or a number too large to be on any board. */
export const isOnGrid = (cell: Point | undefined): cell is Point =>
	cell?.every((value) => Number.isInteger(value) && Math.abs(value) <= maxSteps) === true;

export const trackOf = (
	knot: number,
	entries: readonly {step: number; cell: Point; line: number}[],
	whole: boolean,
): Track => ({
	knot,
	steps: Int32Array.from(entries, ({step}) => step),
	cell: (index) => entries[index].cell,
	line: (index) => entries[index].line,
	whole,
});

export function cellAt(track: Track | undefined, step: number): Point | undefined {
	if (!track) return undefined;
	const index = countUpTo(track.steps, track.steps.length, step) - 1;
	return track.steps[index] === step ? track.cell(index) : undefined;
}

/** The first position that differs from a rule's: the earliest step, and in it the knot nearest the head. */
export function firstFault(tracks: readonly Track[], paths: Paths): Fault | undefined {
	let fault: Fault | undefined;
	// From the tail, which is soonest wrong if anything is, and so cuts the others short.
	for (const track of tracks.toReversed()) {
		const {knot, steps} = track;
		for (let index = 0; index < steps.length && steps[index] <= (fault?.step ?? Infinity); index++) {
			if (!same(track.cell(index), paths.at(steps[index], knot))) {
				fault = {track, index, step: steps[index]};
				break;
			}
		}
	}
	return fault;
}

export const lastKnot = ({tracks}: Reading): number => tracks[tracks.length - 1].knot;
