/** Finds the lines at fault when a watched rope has gone wrong. */
import {manhattan, minus, type Point} from '../../common/geometry.js';
import type {Motion, Motions} from '../../motions/motions.js';
import {isCondition, isLoop, withInputs} from './code.js';
import type {FoundRope} from './find-rope.js';
import {eventsIn, keyOf, type Trace, type TraceEvent} from './trace.js';
import type {Turns} from './turns.js';

export type RopeFault =
	/** A knot other than the head was given a wrong position, or was not moved. */
	| {kind: 'move'}
	/** `moved` is how the head really moved during the motion. */
	| {kind: 'head'; motion: Motion; moved: Point}
	/** The head makes each motion in one move. */
	| {kind: 'jump'}
	| {kind: 'shared'; knots: number[]};

/** The lines are in order, likeliest first. */
export type Blame<Fault> = {fault: Fault; lines: (TraceEvent | undefined)[]};

/** Knots that are one object, which moved them together at an index of `steps`. */
export function sharedKnots(
	trace: Trace,
	rope: FoundRope,
	index: number,
	knot: number,
): Blame<RopeFault> | undefined {
	const {first, last} = rope.steps[index];
	const [time] = rope.knots[knot].position.changesIn(first, last);
	const paths = rope.knots.map(({position}) => position.first.path);
	// Only the same field of one object is the same number.
	const identities = paths.map((path) =>
		path.at(-1) === paths[knot].at(-1) ? trace.histories.get(keyOf(path.with(-1, '#id'))) : undefined,
	);
	const identity = identities[knot]?.at(time - 1);
	if (time === undefined || !identity || identity !== identities[knot]?.at(time)) return undefined;
	const knots = [...identities.keys()].filter((each) => identities[each]?.at(time) === identity);
	if (knots.length < 2) return undefined;
	const made = trace.events[Math.max(...knots.map((each) => identities[each]?.lastChange(time) ?? 0))];
	const inputs = made ? withInputs(trace, made, 0).filter((event) => !isLoop(event)) : [];
	return {fault: {kind: 'shared', knots}, lines: [...inputs.slice(0, 2), trace.events[time]]};
}

/** The head's first move after an index of `steps`. */
function nextHeadMove(trace: Trace, {position, steps}: FoundRope, index: number): TraceEvent | undefined {
	return trace.events[position.changesIn(steps[index].last + 1, Infinity)[0]];
}

export function wrongHead({trace, rope}: Turns, motions: Motions, step: number): Blame<RopeFault> {
	const line = motions.lineAt(step);
	const motion = motions.list()[line - 1];
	const [from, to] = [motion.distance, 0].map((back) =>
		rope.steps.findLastIndex((each) => each.step <= motions.ends[line - 1] - back),
	);
	const moved = minus(rope.knots[0].cells[to], rope.knots[0].cells[from]);
	const fault: RopeFault = {kind: 'head', motion, moved};
	const write = nextHeadMove(trace, rope, from);
	if (!write) return {fault, lines: []};

	const earlier = eventsIn(trace, 0, write.time - 1);
	if (manhattan(moved) === motion.distance) {
		const [, ...inputs] = withInputs(trace, write, 0).filter((event) => !isLoop(event));
		// The direction may come from a table.
		const table = inputs.find(({source}) => source.lines[source.line - 1].includes(motion.direction));
		return {fault, lines: [write, table ?? inputs[0], earlier.findLast(isCondition)]};
	}
	const loop = earlier.findLast(isLoop) ?? write;
	const reading = withInputs(trace, loop, 0).filter(({code}) =>
		/\b(int|parseInt|Number|match)\b|\[-?\d/.test(code),
	);
	// A distance of one digit is seldom misread.
	return {fault, lines: motion.distance < 10 ? [loop, write, ...reading] : [...reading.slice(0, 2), loop]};
}

/** The line that computed the head's first long move, the loop over the knots after it, and the line that stored it. */
export function jumpingHead(turns: Turns): Blame<RopeFault> {
	const {trace, rope} = turns;
	const index = rope.steps.findIndex(({step}, each) => step > each);
	const write = nextHeadMove(trace, rope, index - 1);
	const loop = eventsIn(trace, write?.time ?? 0, rope.steps[index].last).find(isLoop);
	return {fault: {kind: 'jump'}, lines: [turns.linesFor(index, 0)[0], loop, write]};
}
