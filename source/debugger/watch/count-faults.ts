/** Finds the lines at fault when a watched rope is correct and its answer is not. */
import {origin, type Point, same} from '../../common/geometry.js';
import type {SourceLine} from '../../rope/journey.js';
import {partKnots} from '../../rope/rule.js';
import {isCondition, isLoop, withInputs} from './code.js';
import {tailOf, visitedCounts, type WatchedRope} from './find-rope.js';
import type {WatchedRun} from './record.js';
import type {Blame} from './rope-faults.js';
import {eventsIn, History, type TraceEvent} from './trace.js';

export type CountFault =
	/** The answer is the count for a knot other than the tail, in a rope of `length` knots. */
	| {kind: 'other-knot'; knot: number; length: number}
	/** The step from which the program's count is not the tail's, and the tail's cell after it. */
	| {kind: 'count'; step: number; cell: Point; isNew: boolean; correct: number; counted: number};

/** The number in the program that becomes its answer when `offset` is added. */
type Counter = {history: History; offset: number};

/**
 * A grid is too large to record. For each line that writes to one, this counts the cells that the tail was on
 * when that line ran. `marked` has the cells that are taken to be marked at the start.
 */
function gridCounts(run: WatchedRun, rope: WatchedRope, marked: Point[]): History[] {
	const {cells} = tailOf(rope, run);
	const grids = new Map<SourceLine, {history: History; seen: Set<string>}>();
	for (const [step, {first, last}] of rope.steps.entries()) {
		for (const {source, code, time} of eventsIn(run.trace, first, last)) {
			if (!/(\]\[|,)[^=]*\] *\+?=[^=]/.test(code)) continue;
			const grid = grids.get(source) ?? {history: new History([]), seen: new Set(marked.map(String))};
			if (!grids.has(source)) grid.history.add(0, marked.length);
			grids.set(source, grid);
			grid.history.add(time, grid.seen.add(String(cells[step])).size);
		}
	}
	return [...grids.values()].map(({history}) => history);
}

/** A number or a size that only grows while the rope moves, and that gives both of the run's answers. */
export function findCounter(run: WatchedRun, rope: WatchedRope): Counter | undefined {
	const {trace, failing, whole} = run;
	if (whole.answer <= failing.answer) return undefined;
	const histories = [
		...trace.histories.values(),
		...gridCounts(run, rope, []),
		...gridCounts(run, rope, [origin]),
	];
	const counters = histories.flatMap((history) => {
		const values = rope.steps.map(({last}) => history.at(last) || 0);
		const offset = whole.answer - values[whole.steps];
		const onlyGrows = values.every((value, step) => step < 2 || value >= values[step - 1]);
		return onlyGrows && Math.abs(offset) <= 1 && values[failing.steps] + offset === failing.answer
			? [{history, offset}]
			: [];
	});
	return counters.find(({offset}) => offset === 0) ?? counters[0];
}

/** The line that records a cell, the last condition before it that also ran in `step`, and the line that it takes the cell from. */
function recordingLines(
	{trace}: WatchedRun,
	{steps}: WatchedRope,
	{history}: Counter,
	step: number,
): (TraceEvent | undefined)[] {
	const end = steps[steps.length - 1].last;
	const record = trace.events[history.changesIn(steps[step].first, end)[0] ?? history.lastChange(end)];
	if (!record) return [];
	const first = steps.findLast((each) => each.first <= record.time)?.first ?? 0;
	const linesOfStep = eventsIn(trace, steps[step].first, steps[step].last).map(({source}) => source);
	const condition = eventsIn(trace, first, record.time - 1).findLast(
		(event) => isCondition(event) && linesOfStep.includes(event.source),
	);
	return [record, condition, withInputs(trace, record, first).filter((event) => !isLoop(event))[1]];
}

/** The answer is right for another knot: the rope has the wrong length, or else the wrong knot is recorded. */
function otherKnot(
	run: WatchedRun,
	rope: WatchedRope,
	counter: Counter | undefined,
): Blame<CountFault> | undefined {
	const {trace, failing, whole} = run;
	const {knots, steps} = rope;
	const knot = knots
		.map(visitedCounts)
		.findIndex((counts) => [failing, whole].every(({steps, answer}) => counts[steps] === answer));
	if (knot < 0) return undefined;
	const fault: CountFault = {kind: 'other-knot', knot, length: knots.length};
	const recording = counter ? recordingLines(run, rope, counter, 1) : [];
	const creation = trace.events[knots[knots.length - 1].position.first.lastChange(steps[0].last)];
	if (!creation || knots.length === run.knots) return {fault, lines: recording};
	// The length may be a constant or an argument, which is a better place to look than where it is used.
	const lengths = withInputs(trace, creation, 0).filter(({code}) => /\b(8|9|10|11)\b/.test(code));
	return {fault, lines: [...lengths.slice(0, 2), creation, ...recording]};
}

/** The program's count leaves the tail's at some step, and stays wrong to the end of the failing input. */
function wrongCount(run: WatchedRun, rope: WatchedRope, counter: Counter): Blame<CountFault> {
	const {trace, failing} = run;
	const {steps} = rope;
	const {history, offset} = counter;
	const tail = rope.knots[run.knots - 1];
	const correct = visitedCounts(tail);
	const errors = steps.map(({last}, step) => (history.at(last) || 0) + offset - correct[step]);
	const step = Math.max(1, errors.slice(0, failing.steps).lastIndexOf(0) + 1);
	const cell = tail.cells[step];
	const isNew = correct[step] > correct[step - 1];
	const fault: CountFault = {
		kind: 'count',
		step,
		cell,
		isNew,
		correct: correct[step],
		counted: correct[step] + errors[step],
	};

	// A line after the loop that adds or subtracts 1 comes first. Then, if only the start is counted
	// wrongly, comes the line that set the count up.
	const adjustment =
		offset === 0
			? undefined
			: eventsIn(trace, steps[steps.length - 1].last, Infinity).find(({code}) =>
					/[-+] *1\b|\b1 *\+/.test(code),
				);
	const setUp = trace.events[history.lastChange(steps[0].last)];
	const isStart = same(cell, origin) && errors.every((error) => Math.abs(error) <= 1);
	return {
		fault,
		lines: [adjustment, isStart ? setUp : undefined, ...recordingLines(run, rope, counter, step), setUp],
	};
}

export function countFault(run: WatchedRun, rope: WatchedRope): Blame<CountFault> | undefined {
	// The other part's rope, with its own tail counted, says nothing about this part.
	const {length} = rope.knots;
	if (length !== run.knots && partKnots.includes(length) && tailOf(rope, run) === rope.knots.at(-1))
		return undefined;
	const counter = findCounter(run, rope);
	const blame = otherKnot(run, rope, counter);
	return blame ?? (counter && rope.knots.length >= run.knots ? wrongCount(run, rope, counter) : undefined);
}
