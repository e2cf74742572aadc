/** Finds the steps worth stopping at: where two ropes part, or where a gap is two on both axes. */
import {minus, same} from '../common/geometry.js';
import type {Journey, Knots} from './journey.js';
import {isDoubleGap} from './rule.js';

/** Whether a knot is known to be in different cells in two ropes. */
export function differs(ours: Knots, theirs: Knots, knot: number): boolean {
	const [a, b] = [ours[knot], theirs[knot]];
	return a !== undefined && b !== undefined && !same(a, b);
}

/** The first knot that differs, or -1. */
export const firstDifferentKnot = (ours: Knots, theirs: Knots): number =>
	ours.findIndex((_, knot) => differs(ours, theirs, knot));

function* partings(journey: Journey, compared: Journey, first: number, last: number): Generator<number> {
	/** Undefined at a step of which the rival says nothing. */
	const apartAt = (step: number): boolean | undefined => {
		const theirs = compared.knotsAt(step);
		return theirs.some(Boolean) ? firstDifferentKnot(journey.knotsAt(step), theirs) >= 0 : undefined;
	};
	let wereApart: boolean | undefined;
	for (let step = first - 1; step >= 0 && wereApart === undefined; step--) wereApart = apartAt(step);
	for (let step = first; step <= last; step++) {
		const apart: boolean | undefined = apartAt(step) ?? wereApart;
		if (apart && !wereApart) yield step;
		wereApart = apart;
	}
}

function* doubleGaps(journey: Journey, first: number, last: number): Generator<number> {
	for (let step = first; step <= last; step++) {
		const [before, after] = [journey.knotsAt(step - 1), journey.knotsAt(step)];
		const opens = before.some((cell, knot) => {
			const leader = knot > 0 && after[knot - 1];
			return cell && leader && isDoubleGap(minus(leader, cell));
		});
		if (opens) yield step;
	}
}

/** The notable steps from `first` to `last`, in order: partings if there is a rival, or else double gaps. */
export const notableSteps = (
	journey: Journey,
	compared: Journey | undefined,
	first: number,
	last: number,
): Generator<number> =>
	compared ? partings(journey, compared, first, last) : doubleGaps(journey, first, last);
