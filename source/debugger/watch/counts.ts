/** Ties a watched rope to the numbers that the program printed. Without that, nothing may be said about it. */
import {origin} from '../../common/geometry.js';
import type {WatchedRun} from './record.js';
import {eventsIn, type History, type SourceLine} from './trace.js';
import type {WatchedKnot, WatchedRope} from './watched-rope.js';

/** A count after each step. */
type Counts = number[];

const givesAnswers = ({failing, whole}: WatchedRun, counts: Counts): boolean =>
	[failing, whole].every(({steps, answer}) => counts[steps] === answer);

/** How many cells a knot has been on, counting the start or only a return to it. */
export function visitedCounts({cells}: WatchedKnot, withStart = true): Counts {
	const visited = new Set<string>();
	return cells.map((cell, step) => (step > 0 || withStart ? visited.add(String(cell)).size : 0));
}

/** Whether the program printed the number of cells that a knot was on between steps. */
export const isCounted = (run: WatchedRun, knot: WatchedKnot): boolean =>
	[true, false].some((withStart) => givesAnswers(run, visitedCounts(knot, withStart)));

/**
 * A line such that the program printed the number of cells that a knot was on whenever that line ran. If the program
 * has a counter, it must be a line that adds to it. A grid is too large to record, so then any line will do.
 */
export function countingLine(
	run: WatchedRun,
	rope: WatchedRope,
	knot: WatchedKnot,
): {source: SourceLine; counts: Counts} | undefined {
	const {steps} = rope;
	const adding = findCounter(run, rope)?.history.times.map((time) => run.trace.events[time]?.source);
	const cellsOfLine = new Map<SourceLine, string[][]>();
	for (const [step, {first, last}] of steps.entries()) {
		for (const {source, time} of step > 0 ? eventsIn(run.trace, first, last) : []) {
			const cells = cellsOfLine.get(source) ?? steps.map(() => []);
			cellsOfLine.set(source, cells);
			cells[step].push(String(knot.cellAt(time)));
		}
	}
	const lines = [...cellsOfLine].flatMap(([source, cellsOfStep]) =>
		[new Set([String(origin)]), new Set<string>()].map((seen) => ({
			source,
			counts: cellsOfStep.map((cells) => cells.reduce((all, cell) => all.add(cell), seen).size),
		})),
	);
	return lines.find(({source, counts}) => (adding?.includes(source) ?? true) && givesAnswers(run, counts));
}

/** A number or a size in the program that only grows while the rope moves, and gives its answers once `offset` is added. */
export function findCounter(
	run: WatchedRun,
	{steps}: WatchedRope,
): {history: History; counts: Counts; offset: number} | undefined {
	const histories = [...run.trace.histories.values()];
	for (const offset of [0, 1, -1]) {
		for (const history of histories) {
			if (history.at(steps[steps.length - 1].last) + offset !== run.whole.answer) continue;
			const counts = steps.map(({last}) => history.at(last) || 0);
			const onlyGrows = counts.every((count, step) => step < 2 || count >= counts[step - 1]);
			const totals = counts.map((count) => count + offset);
			if (onlyGrows && givesAnswers(run, totals)) return {history, counts, offset};
		}
	}
	return undefined;
}
