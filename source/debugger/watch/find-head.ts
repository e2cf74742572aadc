/** Finds the head: a position that moves in the directions of the motions, by about their distances. */
import {type Axes, allAxes, type Coordinates} from '../../common/axes.js';
import {manhattan, minus, type Point, same} from '../../common/geometry.js';
import {directions, headingMoves, type Motion} from '../../motions/motions.js';
import {towards} from '../../rope/rule.js';
import type {Position} from './positions.js';
import {eventsIn, type SourceLine, startsPass, type Trace, type TraceEvent} from './trace.js';

/** Moves in one direction, one after another. Each move has its time, and the distance of the leg up to it. */
type Leg = {heading: Point; moves: {time: number; distance: number}[]};

/** The times at which a step began and ended. If the head jumped over a step, it was not seen. */
export type StepTimes = {first: number; last: number; isSeen: boolean};

export type WatchedHead = {
	position: Position;
	coordinates: Coordinates;
	/** The share of the motions' directions and distances that it matches. */
	score: number;
	/** Step 0 is the moment before the first move. */
	steps: StepTimes[];
	/** Whether it ever moves more than one cell at once. */
	jumps: boolean;
};

/** A diagonal move is a move of one cell. */
export const cellsIn = (move: Point): number => Math.max(...move.map(Math.abs));

const distanceOf = ({moves}: Leg): number => moves[moves.length - 1].distance;

/** A leg also ends where the `loop` over the motions goes round, if that is given. */
function legsOf(position: Position, trace: Trace, loop?: SourceLine): Leg[] {
	const {events} = trace;
	const legs: Leg[] = [];
	let lastTime = 0;
	for (const time of position.changesIn(0, Infinity)) {
		const move = minus(position.at(time), position.at(time - 1));
		const leg = legs.at(-1);
		// A move on another line may be the return to the start between two parts.
		const continues =
			leg &&
			same(leg.heading, towards(move)) &&
			events[time]?.source === events[lastTime]?.source &&
			!(loop && eventsIn(trace, lastTime + 1, time).some(({source}) => source === loop));
		if (continues) leg.moves.push({time, distance: distanceOf(leg) + cellsIn(move)});
		else legs.push({heading: towards(move), moves: [{time, distance: cellsIn(move)}]});
		lastTime = time;
	}
	return legs;
}

/** Unless they can be told apart, motions in the same direction make one leg. */
function expectedLegs(motions: Motion[], areApart: boolean): {heading: Point; distance: number}[] {
	const legs: {heading: Point; distance: number}[] = [];
	for (const {direction, distance} of motions) {
		const heading = headingMoves[directions.indexOf(direction)];
		const leg = legs.at(-1);
		if (leg?.heading === heading && !areApart) leg.distance += distance;
		else legs.push({heading, distance});
	}
	return legs;
}

type Expected = ReturnType<typeof expectedLegs>;

/** Pairs each expected leg with one of the program's, from `start` on, or with none if the program skipped it. */
function matchLegs(legs: Leg[], start: number, expected: Expected, axes: Axes) {
	const matched: (Leg | undefined)[] = [];
	let next = start;
	let score = 0;
	for (const [index, {heading, distance}] of expected.entries()) {
		const leg = legs.at(next);
		const goes = (way: Point | undefined): boolean => !!leg && !!way && same(leg.heading, axes.convert(way));
		if (leg && goes(heading)) score += distanceOf(leg) === distance ? 2 : 1;
		const after = expected.at(index + 1);
		const isSkipped =
			!goes(heading) && (!after || (goes(after.heading) && !!leg && distanceOf(leg) !== distance));
		matched.push(isSkipped ? undefined : leg);
		if (!isSkipped) next++;
	}
	return {matched, score: score / (2 * expected.length), nextLeg: legs.at(next)};
}

/** The last step ends when a line runs that no earlier step ran, as the program has then left its loop. */
function endOfLastStep(trace: Trace, firstMove: number, lastMove: number, limit: number): number {
	const loop = new Set(eventsIn(trace, firstMove, lastMove).map(({source}) => source));
	return (eventsIn(trace, lastMove, limit).find(({source}) => !loop.has(source))?.time ?? limit) - 1;
}

/** The outermost loop or function that goes round between the last two legs, and not within the last leg. */
function motionLoop(trace: Trace, legs: Leg[]): SourceLine | undefined {
	const [before, last] = legs.slice(-2).map(({moves}) => moves.map(({time}) => time));
	if (!last) return undefined;
	const inner = new Set(eventsIn(trace, last[0] + 1, last[last.length - 1]).map(({source}) => source));
	const passes = eventsIn(trace, before[before.length - 1] + 1, last[0]).filter(
		(event) => startsPass(event) && !inner.has(event.source),
	);
	const indent = ({source}: TraceEvent): number => source.text.search(/\S/);
	return passes.reverse().sort((a, b) => a.depth - b.depth || indent(a) - indent(b))[0]?.source;
}

function stepsOf(trace: Trace, matched: (Leg | undefined)[], expected: Expected, limit: number): StepTimes[] {
	const legs = matched.filter((leg) => leg !== undefined);
	const times = legs.flatMap(({moves}) => moves.map(({time}) => time));
	const outerLoop = motionLoop(trace, legs);
	// A step starts where its motion is read, or at the top of its loop, since some programs move the tail first.
	const starts = times.map((time, index) => {
		const passes = eventsIn(trace, (times[index - 1] ?? -1) + 1, time - 1).filter(startsPass);
		const start =
			passes.findLast(({source}) => source === outerLoop) ?? passes.findLast(({kind}) => kind === 'loop');
		return start?.time ?? time;
	});
	starts.push(endOfLastStep(trace, times[0], times[times.length - 1], limit) + 1);
	const endOfMove = (time: number): number => starts[times.indexOf(time) + 1] - 1;
	const steps: StepTimes[] = [{first: starts[0] - 1, last: starts[0] - 1, isSeen: true}];
	for (const [index, {distance}] of expected.entries()) {
		const moves = matched[index]?.moves ?? [];
		for (let offset = 1; offset <= distance; offset++) {
			// If the head goes too far, the rest of its moves belong to the last step of the leg.
			const move = offset === distance ? moves.at(-1) : moves.find((each) => each.distance === offset);
			const first = steps[steps.length - 1].last + 1;
			steps.push({
				first,
				last: move ? endOfMove(move.time) : first - 1,
				isSeen: move !== undefined || !moves.some((each) => each.distance > offset),
			});
		}
	}
	return steps;
}

/** The same moves also match the motions badly, from another start or with other axes. A copy of the head is a step late. */
function isBetter(one: WatchedHead, other: WatchedHead): boolean {
	const [start, end] = [other.steps[0].last, other.steps[other.steps.length - 1].last];
	if (one.steps[0].last >= end || one.steps[one.steps.length - 1].last <= start) return false;
	if (one.position === other.position) return one.score > other.score;
	return one.score === 1 && !one.jumps && one.steps[1].last <= start;
}

/** A variable may be the head more than once: for the example and the input, or for each part. */
function headsAt(trace: Trace, position: Position, legs: Leg[], expected: Expected): WatchedHead[] {
	return legs.flatMap(({heading, moves}, start) =>
		(manhattan(heading) === 1 ? allAxes : []).flatMap((axes) => {
			const {matched, score, nextLeg} = matchLegs(legs, start, expected, axes);
			if (score < 0.5) return [];
			const steps = stepsOf(trace, matched, expected, nextLeg?.moves[0].time ?? trace.events.length);
			const coordinates = {axes, start: position.at(moves[0].time - 1)};
			return {position, coordinates, score, steps, jumps: steps.some(({isSeen}) => !isSeen)};
		}),
	);
}

export function findHeads(trace: Trace, positions: Position[], motions: Motion[]): WatchedHead[] {
	const heads = positions.flatMap((position) => {
		const legs = legsOf(position, trace);
		const found = headsAt(trace, position, legs, expectedLegs(motions, false));
		// A motion that goes the wrong way can look like more of the one before.
		const loop = legs.length > 4 && found.every(({score}) => score < 1) ? motionLoop(trace, legs) : undefined;
		return loop
			? [...found, ...headsAt(trace, position, legsOf(position, trace, loop), expectedLegs(motions, true))]
			: found;
	});
	return heads.filter((head) => !heads.some((other) => isBetter(other, head)));
}
