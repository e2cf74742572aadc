/** Ties a watched rope to the numbers that the program printed. Without that, nothing may be said about it. */
import type {WatchedKnot, WatchedRope} from './find-rope.js';
import {eventsIn, type History} from './trace.js';
import {pathText} from './values.js';

/** A count after each step, and what to call it. `history` is the variable that holds it, if one does. */
export type Count = {name: string; after: number[]; history?: History};

const givesAnswers = ({failing, failingSteps, answer}: WatchedRope, after: number[], offset = 0): boolean =>
	after[failingSteps] + offset === failing.answer && after[after.length - 1] + offset === answer;

/** Counts the cells that a knot was on at some times in each step. The count must give the answers, with the start or without. */
function countAt(
	rope: WatchedRope,
	knot: WatchedKnot,
	timesIn: (step: number) => number[],
): number[] | undefined {
	const counts = [new Set([String(knot.cells[0])]), new Set<string>()].map((seen) =>
		knot.cells.map((_, step) => {
			for (const time of step > 0 ? timesIn(step) : []) seen.add(String(knot.cellAt(time)));
			return seen.size;
		}),
	);
	return counts.find((after) => givesAnswers(rope, after));
}

/** Whether the program printed the number of cells that a knot was on between steps. */
export const isCounted = (rope: WatchedRope, knot: WatchedKnot): boolean =>
	countAt(rope, knot, (step) => [rope.steps[step].last]) !== undefined;

/** A number or a size in the program that only grows while the rope moves, and is at most 1 from its answers. */
export function findCounter(rope: WatchedRope): Count | undefined {
	const counts = [...rope.trace.histories.values()].map((history) => {
		const after = rope.steps.map(({last}) => history.at(last) || 0);
		return {name: pathText(history.path.slice(1)), after, history};
	});
	const growing = counts.filter(({after}) =>
		after.every((count, step) => step < 2 || count >= after[step - 1]),
	);
	return [0, 1, -1].flatMap((offset) => growing.filter(({after}) => givesAnswers(rope, after, offset)))[0];
}

/**
 * The cells that a knot was on whenever one line ran, if the program printed their number. If the program has a
 * counter, it must be a line that adds to it. A grid is too large to record, so then any line will do.
 */
export function countAtLine(rope: WatchedRope, knot: WatchedKnot): Count | undefined {
	const steps = rope.steps.map(({first, last}) => eventsIn(rope.trace, first, last));
	const events = findCounter(rope)?.history?.times.map((time) => rope.trace.events[time]) ?? steps.flat();
	for (const line of new Set(events.map((event) => event?.source))) {
		const timesIn = (step: number) => steps[step].filter(({source}) => source === line).map(({time}) => time);
		const after = line && countAt(rope, knot, timesIn);
		if (after) return {name: `estimated from where it was when line ${line.line} ran`, after};
	}
	return undefined;
}
