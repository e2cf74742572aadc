/** Which lines of the user's program belong to the instant on screen. */
import type {Journey, RanLine} from '../../rope/journey.js';
import {differs, firstDifferentKnot} from '../../rope/search.js';
import type {State} from './state.js';

/** The turn of the highlighted knot. For a whole step, it is that of the first knot that is wrong, or of the last that moved. */
export function turnAt(
	{journey, step, knot: chosen}: State,
	program: Journey,
): {knot: number; lines: RanLine[]} {
	if (step === 0) return {knot: 0, lines: []};
	const [before, after] = [program.knotsAt(step - 1), program.knotsAt(step)];
	const wrongKnot = firstDifferentKnot(journey.knotsAt(step), after);
	const lastMoved = after.findLastIndex((_, knot) => differs(before, after, knot));
	const knot = chosen ?? (wrongKnot >= 0 ? wrongKnot : Math.max(0, lastMoved));
	return {knot, lines: program.linesAt?.(step, knot) ?? []};
}
