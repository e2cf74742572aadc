import {runToEnd} from '../../common/work.js';
import {type Motion, Motions} from '../../motions/motions.js';
import type {Behaviour} from './mistake.js';
import {answerOf} from './simulate.js';

const noMistake: Behaviour = {};
const cache = new WeakMap<Motion[], Map<Behaviour, Map<string, number>>>();

/** The correct answer for some motions, or the one that a mistake gives. Each is worked out only once. */
export function countFor(
	motions: Motion[],
	knots: number,
	behaviour = noMistake,
	finalNewline = true,
): number {
	const byBehaviour = cache.get(motions) ?? new Map<Behaviour, Map<string, number>>();
	const counts = byBehaviour.get(behaviour) ?? new Map<string, number>();
	const key = `${knots} ${finalNewline}`;
	const count = counts.get(key) ?? runToEnd(answerOf(Motions.of(motions), knots, behaviour, finalNewline));
	cache.set(motions, byBehaviour.set(behaviour, counts.set(key, count)));
	return count;
}
