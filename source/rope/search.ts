/** Finds the steps worth stopping at: where two ropes begin to differ, or where a gap is two on both axes. */
import {minus, same} from '../common/geometry.js';
import type {Work} from '../common/work.js';
import type {Journey, Knots} from './journey.js';
import {isDoubleGap} from './rule.js';
import {stepsPerSlice} from './walker.js';

/** Whether a knot is known to be in different cells in two ropes. */
export function differs(ours: Knots, theirs: Knots, knot: number): boolean {
	const [a, b] = [ours[knot], theirs[knot]];
	return a !== undefined && b !== undefined && !same(a, b);
}

/** The first knot that differs, or -1. */
export const firstDifferentKnot = (ours: Knots, theirs: Knots): number =>
	ours.findIndex((_, knot) => differs(ours, theirs, knot));

/** The steps at which two ropes differ after having been the same. */
function* newDifferences(
	journey: Journey,
	compared: Journey,
	first: number,
	last: number,
): Generator<number> {
	/** Undefined at a step that the compared journey has no positions for, as in a log with gaps. */
	const differAt = (step: number): boolean | undefined => {
		const theirs = compared.knotsAt(step);
		return theirs.some(Boolean) ? firstDifferentKnot(journey.knotsAt(step), theirs) >= 0 : undefined;
	};
	let differed: boolean | undefined;
	for (let step = first - 1; step >= 0 && differed === undefined; step--) differed = differAt(step);
	for (let step = first; step <= last; step++) {
		const differ: boolean | undefined = differAt(step) ?? differed;
		if (differ && !differed) yield step;
		differed = differ;
	}
}

/** The first knot whose leader moved to two cells away on both axes in a step, or -1. */
export function doubleGapKnot(journey: Journey, step: number): number {
	const [before, after] = [journey.knotsAt(step - 1), journey.knotsAt(step)];
	return before.findIndex((cell, knot) => {
		const leader = knot > 0 && after[knot - 1];
		return cell && leader && isDoubleGap(minus(leader, cell));
	});
}

/** From `first` to `last`, in order: the new differences in a comparison, or else the gaps of two on both axes. */
export function* notableSteps(
	journey: Journey,
	compared: Journey | undefined,
	first: number,
	last: number,
): Generator<number> {
	if (compared) yield* newDifferences(journey, compared, first, last);
	else for (let step = first; step <= last; step++) if (doubleGapKnot(journey, step) >= 0) yield step;
}

/** The first step in a range at which two ropes begin to differ. */
export function* findFirstDifference(
	journey: Journey,
	compared: Journey,
	from = 1,
	to = journey.motions.steps,
): Work<number | 'none'> {
	// Comparing a step takes about ten times as long as making it.
	const slice = Math.ceil(stepsPerSlice(journey.knots) / 10);
	for (let first = Math.max(1, from); first <= to; first += slice) {
		const last = Math.min(to, first + slice - 1);
		const [found] = newDifferences(journey, compared, first, last);
		if (found !== undefined) return found;
		if (last < to) yield last / to;
	}
	return 'none';
}
