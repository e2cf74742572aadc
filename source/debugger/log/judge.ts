/**
 * The one place that decides whether a reading may be reported. A reading that differs from the correct rope is
 * either a wrong program or a misreading, and a correct program must never be blamed.
 */
import {firstDifference} from '../compare/compare-rope.js';
import type {Paths} from '../compare/paths.js';
import type {LogReading, ReadingEvidence} from './reading.js';

export type Judgement = 'correct' | 'wrong' | 'unsure';

/** No coincidence lasts this long. */
export const manyMoves = 20;

/** How many moves must agree with the correct rope before one that does not is blamed on the program. */
const matchesNeeded: Record<ReadingEvidence['steps'], number> = {
	certain: 0,
	anchor: 2,
	'anchor, rows left': manyMoves,
	'row count': 3,
	'until the fault': 6,
	estimated: 8,
	'any order': 6,
	unknown: Infinity,
};

export function judge({tracks, evidence}: LogReading, paths: Paths): Judgement {
	const {steps, matches, hasOtherExplanation, hasUnreadKnot} = evidence;
	if (!firstDifference(tracks, paths))
		return steps === 'unknown' || steps === 'until the fault' || hasUnreadKnot ? 'unsure' : 'correct';
	return matches >= matchesNeeded[steps] && !hasOtherExplanation ? 'wrong' : 'unsure';
}
