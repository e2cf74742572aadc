/** Finds the lines at fault when the head of a watched rope goes wrong, or its knots are one object. */
import {manhattan, minus, type Point} from '../../common/geometry.js';
import type {Motion, Motions} from '../../motions/motions.js';
import {hasArithmetic, isCondition, isLoop, withInputs} from './code.js';
import type {WatchedRope} from './find-rope.js';
import {eventsIn, keyOf, type Trace, type TraceEvent} from './trace.js';

export type RopeFault =
	/** A knot other than the head was given a wrong position, or was not moved. */
	| {kind: 'move'}
	/** `moved` is how the head really moved during the motion. */
	| {kind: 'head'; motion: Motion; moved: Point}
	/** The head makes each motion in one move. */
	| {kind: 'jump'}
	| {kind: 'shared'; knots: number[]};

/** A fault and its lines, likeliest first. */
export type Blame<Fault> = {fault: Fault; lines: (TraceEvent | undefined)[]};

/** If a knot moved in a step because it is the same object as others: the lines that made them, then the one that moved them. */
export function sharedKnots(
	trace: Trace,
	rope: WatchedRope,
	step: number,
	knot: number,
): Blame<RopeFault> | undefined {
	const {first, last} = rope.steps[step];
	const [time] = rope.knots[knot].position.changesIn(first, last);
	const paths = rope.knots.map(({position}) => position.first.path);
	// Two fields of one object are different numbers, and a parameter is only another name for a knot.
	const ids = paths.map((path) => {
		const isComparable = path[0] === paths[knot][0] && path.at(-1) === paths[knot].at(-1);
		return isComparable ? trace.histories.get(keyOf(path.with(-1, '#id'))) : undefined;
	});
	const id = ids[knot]?.at(time);
	const knots = [...ids.keys()].filter(
		(each) => id && ids[each]?.at(time) === id && ids[each].at(time - 1) === id,
	);
	if (time === undefined || knots.length < 2 || !knots.includes(knot)) return undefined;
	const creation = trace.events[Math.max(...knots.map((each) => ids[each]?.lastChange(time) ?? 0))];
	const inputs = creation ? withInputs(trace, creation, 0).filter((event) => !isLoop(event)) : [];
	return {fault: {kind: 'shared', knots}, lines: [...inputs.slice(0, 2), trace.events[time]]};
}

const firstHeadMove = (
	trace: Trace,
	{position, steps}: WatchedRope,
	afterStep: number,
): TraceEvent | undefined => trace.events[position.changesIn(steps[afterStep].last + 1, Infinity)[0]];

/** The line that moved the head, the table of directions if it uses one, and the condition that chose it. */
function directionLines(trace: Trace, move: TraceEvent, {direction}: Motion): (TraceEvent | undefined)[] {
	const inputs = withInputs(trace, move, 0).filter((event) => !isLoop(event));
	const table = inputs.find(({source}) =>
		new RegExp(`\\b${direction}\\b`).test(source.lines[source.line - 1]),
	);
	return [move, table ?? inputs[1], eventsIn(trace, 0, move.time - 1).findLast(isCondition)];
}

/** The loop over the steps and the lines that read its distance. A distance of one digit is seldom misread. */
function distanceLines(trace: Trace, move: TraceEvent, {distance}: Motion): TraceEvent[] {
	const loop = eventsIn(trace, 0, move.time - 1).findLast(isLoop) ?? move;
	const reading = withInputs(trace, loop, 0).filter(({code}) =>
		/\b(int|parseInt|Number|match)\b|\[-?\d/.test(code),
	);
	return distance < 10 ? [loop, move, ...reading] : [...reading.slice(0, 2), loop, move];
}

export function wrongHead(trace: Trace, rope: WatchedRope, motions: Motions, step: number): Blame<RopeFault> {
	const index = motions.lineAt(step) - 1;
	const motion = motions.list()[index];
	const [start, end] = [motions.ends[index] - motion.distance, motions.ends[index]];
	const moved = minus(rope.knots[0].cells[end], rope.knots[0].cells[start]);
	const move = firstHeadMove(trace, rope, start);
	const linesOf = manhattan(moved) === motion.distance ? directionLines : distanceLines;
	return {fault: {kind: 'head', motion, moved}, lines: move ? linesOf(trace, move, motion) : []};
}

/** The line that adds the distance to the head, and the loop over the knots that follows it. */
export function jumpingHead(trace: Trace, rope: WatchedRope): Blame<RopeFault> {
	const move = firstHeadMove(trace, rope, 0);
	const inputs = move ? withInputs(trace, move, 0) : [];
	const loop = eventsIn(trace, move?.time ?? 0, Infinity).find(isLoop);
	return {fault: {kind: 'jump'}, lines: [inputs.find(hasArithmetic), loop, move]};
}
