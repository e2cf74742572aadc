/** What was seen of a program's rope, in its log or in its variables. Cells have y up from (0, 0). */
import type {Coordinates} from '../../common/axes.js';
import {origin, type Point} from '../../common/geometry.js';
import {countUpTo} from '../../common/sorted.js';
import {maxSteps} from '../../motions/limits.js';
import type {Motions} from '../../motions/motions.js';
import type {Journey} from '../../rope/journey.js';

/** Where one knot was after some of the steps. A log can hold millions of cells, so they are read on demand. */
export type Track = {
	knot: number;
	/** In ascending order. */
	steps: Int32Array;
	/** The cell after `steps[index]`. */
	cell: (index: number) => Point;
	/** The line of the log that gives that cell. */
	logLine?: (index: number) => number;
	/** Whether it has every cell that the knot was on, up to its last step. */
	hasEveryCell: boolean;
};

export type ObservedRope = {
	motions: Motions;
	/** The length of the rope, including any knots that were not seen. */
	knots: number;
	/** At most one for each knot, nearest the head first. */
	tracks: readonly Track[];
	/** The player's title for this rope, such as `your log`, and a sentence on where it came from. */
	source: Journey['source'];
	/** How the program writes a cell, so that a report can give cells as the user knows them. */
	coordinates: Coordinates;
	/** The last step that was seen, if that is before the end of the motions. */
	stopsAt?: number;
	/** For a set of visited cells, which has no order: the cells, each at an estimated step. */
	visited?: Track;
	sourceLineAt?: Journey['sourceLineAt'];
};

export type TrackEntry = {step: number; cell: Point; logLine?: number};

export const hasEveryStep = (steps: Int32Array): boolean =>
	steps.every((step, index) => step <= (steps[index - 1] ?? 0) + 1);

/** The entries must be in order of step. */
export function trackOf(knot: number, entries: readonly TrackEntry[]): Track {
	const steps = Int32Array.from(entries, ({step}) => step);
	const isFromLog = entries[0]?.logLine !== undefined;
	return {
		knot,
		steps,
		cell: (index) => entries[index].cell,
		logLine: isFromLog ? (index) => entries[index].logLine ?? 0 : undefined,
		hasEveryCell: hasEveryStep(steps),
	};
}

/** Where a knot was after a step, if that was seen. Every knot starts at the origin. */
export function cellAt(track: Track | undefined, step: number): Point | undefined {
	if (!track) return undefined;
	const index = countUpTo(track.steps, track.steps.length, step) - 1;
	if (track.steps[index] === step) return track.cell(index);
	return step === 0 ? origin : undefined;
}

/** A wrong program may have a fraction, or a number too large to be on any board. */
export const isOnGrid = (cell: Point | undefined): cell is Point =>
	cell?.every((value) => Number.isInteger(value) && Math.abs(value) <= maxSteps) === true;
