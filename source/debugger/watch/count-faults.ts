/** What was seen when a watched rope is correct and its answer is not. */
import type {Point} from '../../common/geometry.js';
import {countingLine, findCounter, isCounted, visitedCounts} from './counts.js';
import type {WatchedRun} from './record.js';
import type {Seen} from './rope-faults.js';
import {callersOf, eventsIn, type TraceEvent} from './trace.js';
import type {Turns} from './turns.js';
import {pathText} from './values.js';

export type CountFault =
	/** The answer is the count for a knot other than the tail. `length` knots were found. */
	| {kind: 'other-knot'; knot: number; length: number}
	/** A count was correct, and the answer that was printed was not. */
	| {kind: 'adjusted'; counter: string; counted: number; printed: number}
	/** The step at which the count goes wrong. `counter` names a variable, or the line at which the cells were counted. */
	| {
			kind: 'count';
			step: number;
			cell: Point;
			isNew: boolean;
			correct: number;
			counted: number;
			counter: string | {line: number};
	  };

const inOrder = (events: (TraceEvent | undefined)[]): TraceEvent[] =>
	[...new Set(events)].filter((event) => event !== undefined).sort((a, b) => a.time - b.time);

/** The lines of a step, without the turns of the knots between the head and the tail. */
function stepLines(turns: Turns, step: number, tail: number): TraceEvent[] {
	const {first, last} = turns.rope.steps[step];
	const others = new Set(
		turns.rope.knots.slice(1, tail).flatMap((_, index) => turns.eventsOf(step, index + 1)),
	);
	return eventsIn(turns.trace, first, last).filter((event) => !others.has(event));
}

export function countFault(run: WatchedRun, turns: Turns, length: number): Seen<CountFault> | undefined {
	const {trace, failing, whole} = run;
	const {knots, steps} = turns.rope;
	if (whole.answer <= failing.answer) return undefined;
	const counter = findCounter(run, turns.rope);
	const recordAfter = (step: number): TraceEvent | undefined =>
		counter && trace.events[counter.history.changesIn(steps[step].first, steps[failing.steps].last)[0]];

	const knot = knots.findIndex((each, index) => index !== length - 1 && isCounted(run, each));
	const tail = knots[length - 1];
	if (knot >= 0 && !(tail && isCounted(run, tail))) {
		const creation = trace.events[knots[knots.length - 1].position.first.lastChange(steps[0].last)];
		const making = creation && knot === knots.length - 1 ? [...callersOf(trace, creation), creation] : [];
		const record = recordAfter(1);
		const recording = record ? [record] : stepLines(turns, failing.steps, knots.length - 1);
		return {
			fault: {kind: 'other-knot', knot, length: knots.length},
			events: inOrder([...making, ...recording]),
		};
	}

	const line = tail && !counter ? countingLine(run, turns.rope, tail) : undefined;
	const counts = (counter ?? line)?.counts;
	if (!tail || !counts) return undefined;
	const correct = visitedCounts(tail);
	const name = counter ? pathText(counter.history.path.slice(1)) : '';
	if (counts[failing.steps] === correct[failing.steps]) {
		const events = eventsIn(trace, steps[steps.length - 1].last + 1, Infinity).slice(0, 4);
		return {
			fault: {kind: 'adjusted', counter: name, counted: correct[failing.steps], printed: failing.answer},
			events,
		};
	}

	const step = Math.max(
		1,
		correct.slice(0, failing.steps).findLastIndex((count, each) => count === counts[each]) + 1,
	);
	const setUp = counter && trace.events[counter.history.lastChange(steps[0].last)];
	return {
		fault: {
			kind: 'count',
			step,
			cell: tail.cells[step],
			isNew: correct[step] > correct[step - 1],
			correct: correct[step],
			counted: counts[step],
			counter: line ? {line: line.source.line} : name,
		},
		events: inOrder([setUp, ...stepLines(turns, step, length - 1), recordAfter(step)]),
	};
}
