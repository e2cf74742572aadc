/** Compares an observed rope with the correct one. Logs and watched programs both come through here. */
import {type Point, same} from '../../common/geometry.js';
import type {Journey} from '../../rope/journey.js';
import type {Mistake} from '../mistakes/mistake.js';
import {ObservedJourney} from './journey.js';
import {cellAt, type ObservedRope, type Track} from './observed-rope.js';
import {Paths} from './paths.js';
import {mistakesWhere} from './wrong-ropes.js';

/** The first place where the observed rope differs. Cells have y up from (0, 0). */
export type WrongStep = {
	step: number;
	knot: number;
	/** Where the knot should be after the step, and where it was seen. */
	correct: Point;
	actual: Point;
	/** Null for a rope that was not read from a log. */
	logLine: number | null;
	/** The correct rope before the step, and after it. */
	before: Point[];
	after: Point[];
	/** The last earlier step at which this knot was seen. */
	lastSeen: number;
	/** Whether the knot was seen one step earlier and its leader in this step, so that the fault began exactly here. */
	isExact: boolean;
};

export type RopeFinding = {
	rope: ObservedRope;
	/** The observed rope, for the player. */
	journey: Journey;
	/** Undefined if every observed cell is correct. */
	firstWrong: WrongStep | undefined;
	/** The known mistakes that give every observed cell, commonest first. Empty for a correct rope. */
	mistakes: Mistake[];
};

type WrongEntry = {track: Track; index: number; step: number};

/** The first cell that is not where `paths` has it: the earliest step, and in that step the knot nearest the head. */
export function firstDifference(tracks: readonly Track[], paths: Paths): WrongEntry | undefined {
	let first: WrongEntry | undefined;
	// A fault soon reaches the tail, so starting there shortens the search of the other tracks.
	for (const track of tracks.toReversed()) {
		const {knot, steps} = track;
		for (let index = 0; index < steps.length && steps[index] <= (first?.step ?? Infinity); index++) {
			if (same(track.cell(index), paths.at(steps[index], knot))) continue;
			first = {track, index, step: steps[index]};
			break;
		}
	}
	return first;
}

function wrongStepOf(rope: ObservedRope, {track, index, step}: WrongEntry, paths: Paths): WrongStep {
	const {knot} = track;
	const lastSeen = track.steps[index - 1] ?? 0;
	const leader = rope.tracks.find((each) => each.knot === knot - 1);
	// The head's path is given by the motions, so knot 1's leader is known even if it was not seen.
	const isLeaderKnown = knot <= 1 || cellAt(leader, step) !== undefined;
	return {
		step,
		knot,
		correct: paths.at(step, knot),
		actual: track.cell(index),
		logLine: track.logLine?.(index) ?? null,
		before: paths.rope(Math.max(0, step - 1)),
		after: paths.rope(step),
		lastSeen,
		isExact: !rope.visited && lastSeen >= step - 1 && isLeaderKnown,
	};
}

export function compareRope(rope: ObservedRope): RopeFinding {
	const {motions, knots, tracks} = rope;
	const paths = new Paths(motions, knots);
	const journey = new ObservedJourney(rope);
	const difference = firstDifference(tracks, paths);
	if (!difference) return {rope, journey, firstWrong: undefined, mistakes: []};

	const mistakes = mistakesWhere(motions, knots, (wrong) => !firstDifference(tracks, wrong));
	return {rope, journey, firstWrong: wrongStepOf(rope, difference, paths), mistakes};
}
