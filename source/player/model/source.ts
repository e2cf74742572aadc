/** Which line of the user's program belongs to the instant on screen. */
import {basename} from 'node:path';
import {knotPhrase} from '../../rope/explain.js';
import type {Journey, SourceLine} from '../../rope/journey.js';
import {differs, firstDifferentKnot} from '../../rope/search.js';
import type {State} from './state.js';

/** The line for the knot whose turn it is. For a whole step: the first knot that is wrong, or the last that moved. */
export function sourceAt(state: State, program: Journey): {title: string; source?: SourceLine} {
	const {journey, step} = state;
	if (step === 0) return {title: 'Your program has not moved a knot yet'};
	const [before, after] = [program.knotsAt(step - 1), program.knotsAt(step)];
	const wrongKnot = firstDifferentKnot(journey.knotsAt(step), after);
	const lastMoved = after.findLastIndex((_, knot) => differs(before, after, knot));
	const knot = state.knot ?? (wrongKnot >= 0 ? wrongKnot : Math.max(0, lastMoved));

	const name = knotPhrase(knot, journey.knots);
	const source = program.sourceLineAt?.(step, knot);
	if (!source) return {title: `No line of your program is known for ${name} at this step`};
	const stayed = before[knot] !== undefined && !differs(before, after, knot);
	const action = stayed ? `left ${name} where it was` : `moved ${name}`;
	return {title: `${basename(source.file)}: line ${source.line} ${action}`, source};
}
