/**
 * How strongly a program puts a number forward as its answer. A buggy program's answers are not the right counts,
 * so being right cannot be the test: what it says of a number outranks what the number is.
 */
import {examples} from '../../motions/samples.js';
import {partKnots} from '../../rope/rule.js';
import {answerTo} from '../try/inputs.js';
import {saysAnswer, saysAside, saysCount, saysExample} from './labels.js';
import type {Slot} from './position.js';

export const standings = {none: -1, aside: 0, plain: 1, countLike: 2, calledAnswer: 3, named: 4};

/** That a number is the answer for a rope. */
export type Claim = {slot: Slot; knots: number; standing: number};

function standingOf(slot: Slot, knots: number): number {
	const {words, line, named} = slot.found;
	const ropes = [knots, ...partKnots];
	const countLike = ropes.some(
		(length) => slot.isOftenRight(length) || (slot.tracks(length) && slot.fit(length) > 0.4),
	);
	const calledAside = slot.repeats || saysAside(words);
	const aside = calledAside || (!countLike && slot.isMeasure);
	if (!slot.varies && (saysExample(line) || aside)) return standings.none;

	if (named === knots && !calledAside) {
		if (slot.varies && !aside) return standings.named + 1;
		// `Part 2: 0` is an answer, and so is a count of the wrong thing; `Part 2: 24 steps` is not.
		const isAllItSays = /(\d|NaN|None|nil|null|undefined)\W*$/.test(line) || saysCount(line) || slot.isStuck;
		// A larger constant is most likely the answer to an example, and gives way to any count that varies.
		if (isAllItSays) return slot.varies || slot.isStuck ? standings.named : standings.plain;
	}
	if (!slot.steady) return standings.none;
	if (!slot.varies) {
		const mayBeAnswer = saysAnswer(words) || saysCount(words) || !/\p{L}/u.test(words);
		const isLeftOnExample =
			knots === partKnots[1] && slot.found.value === answerTo(examples[1].motions, knots);
		return (slot.isStuck || isLeftOnExample) && mayBeAnswer ? standings.aside : standings.none;
	}
	if (saysAnswer(words) && !aside && ropes.some((length) => slot.fit(length) > 0.25))
		return standings.calledAnswer;
	if (countLike) return standings.countLike - (aside ? 0.5 : 0);
	return aside ? standings.aside : standings.plain;
}

/** A heading counts for less than a step in standing, and nearness to the right counts only settles a tie. */
function scoreOf({slot, knots, standing}: Claim): number {
	if (standing <= standings.aside) return standing + slot.fit(knots) * 0.39;
	const fit = Math.max(slot.fit(knots), slot.hasKnownMistake(knots) ? 0.9 : 0);
	return standing + (slot.found.under === knots ? 0.6 : 0) + fit * 0.39;
}

/** A number that is named for one part can stand in for the other only if it is more like that one. */
function isPossible({slot, knots, standing}: Claim): boolean {
	const {named = knots} = slot.found;
	return (
		standing > standings.none &&
		(named === knots || !partKnots.includes(knots) || slot.fit(knots) > slot.fit(named))
	);
}

/** Every claim that could hold, the strongest first. Of equals, part 1 has the first printed, and others the last. */
export function claimsOf(slots: Slot[], lengths: readonly number[]): Claim[] {
	const lateness = ({knots, slot: {found}}: Claim): number =>
		knots === partKnots[0] ? -found.order : found.order;
	return slots
		.flatMap((slot) => lengths.map((knots) => ({slot, knots, standing: standingOf(slot, knots)})))
		.filter(isPossible)
		.map((claim) => ({...claim, score: scoreOf(claim)}))
		.sort((a, b) => b.score - a.score || lateness(b) - lateness(a));
}
