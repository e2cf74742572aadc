/**
 * Works out which of a program's numbers are its answers. The strongest claim is one. The other part's is the
 * next that stands by itself or is printed as the first is. Any other number that could be one is a doubt.
 */
import {factsOf} from '../explain/facts.js';
import {saysAnswer, saysAside, saysCount} from './labels.js';
import type {Found} from './numbers.js';
import type {Slot} from './position.js';
import {type Claim, claimsOf, standings} from './rank.js';

/** Where in the output the answer for a rope is. `sure` is false for a lone wrong number that may be either part's. */
export type Answer = {knots: number; keys: string[]; found: Found; steady: boolean; sure: boolean};

/** With a `doubt`, a pass cannot be given. */
export type Answers = {answers: Answer[]; doubt?: Found};

const inOrder = (a: Claim, b: Claim): boolean =>
	a.knots < b.knots === a.slot.found.order < b.slot.found.order;

const isNamed = ({slot: {found}, knots}: Claim): boolean => (found.named ?? found.under) === knots;

/** Whether there is more to go on than which part a number is nearer to. */
const isSettled = (claim: Claim): boolean => isNamed(claim) || claim.slot.isOftenRight(claim.knots);

const isNearer = ({slot, knots}: Claim, first: Claim): boolean => slot.fit(knots) > slot.fit(first.knots);

function standsAlone(claim: Claim, first: Claim): boolean {
	const {slot, knots, standing} = claim;
	if (standing < standings.plain) return false;
	if (isNamed(claim) && (slot.found.named || saysCount(slot.found.line) || standing > standings.plain))
		return true;
	return (
		(standing > standings.plain || slot.hasKnownMistake(knots)) &&
		isNearer(claim, first) &&
		!slot.tracks(first.knots)
	);
}

function isPrintedLike({found: ours, varies}: Slot, {found: theirs}: Slot): boolean {
	if (ours.label === theirs.label) return true;
	if (ours.line === theirs.line) return !/\p{L}/u.test(ours.line);
	return [saysAnswer, saysCount].some(
		(says) => says(varies ? ours.line : ours.words) && says(theirs.line) && !saysAside(ours.words),
	);
}

/** Whether a number says more about the first answer's rope, or about the input, and is no count of its own. */
function isRemark({slot, knots, standing}: Claim, first: Claim): boolean {
	// A part 2 may well be stuck, count the head's cells or repeat part 1. A part 1 before a working part 2 does not.
	const later = knots > first.knots;
	if (!slot.varies) return !later && first.slot.varies;
	if (slot.isMeasure) return !later || slot.agreement(1) < 1;
	if (slot.isCopyOf(first.slot)) return !later || slot.found.label !== first.slot.found.label;
	const superseded =
		standing < first.standing && first.standing > standings.countLike && slot.isOftenRight(first.knots);
	return (
		superseded ||
		(slot.follows((motions) => factsOf(motions, first.knots).tail.moves) && !slot.hasKnownMistake(knots))
	);
}

const isTwin = (claim: Claim, first: Claim): boolean =>
	!claim.slot.repeats &&
	isPrintedLike(claim.slot, first.slot) &&
	!isRemark(claim, first) &&
	(inOrder(first, claim) || !isSettled(first));

/** Whether a number that is left over could be the program's real answer, or its answer to the other part. */
function isDoubt(claim: Claim, taken: Claim[]): boolean {
	const {slot, knots, standing} = claim;
	if (standing < standings.plain || !slot.varies || slot.repeats || taken.some((each) => each.slot === slot))
		return false;
	const compared = taken.find((each) => each.knots === knots);
	if (compared) {
		const corrects =
			slot.tracks(knots) && !slot.isCopyOf(compared.slot) && slot.found.order > compared.slot.found.order;
		return corrects && compared.standing <= standings.countLike;
	}
	const [first] = taken;
	const isPeer = standing >= first.standing || first.standing === standings.countLike;
	const mayBeCount =
		knots > first.knots
			? slot.fit(knots) > 0.25 || saysAnswer(slot.found.words)
			: slot.fit(knots) > 0.3 && isNearer(claim, first);
	const inList = slot.found.line !== first.slot.found.line && /\d\W+\d+\W+\d/.test(slot.found.line);
	return isPeer && mayBeCount && !inList && inOrder(first, claim);
}

function chosen(claims: Claim[], lengths: readonly number[]): Claim[] {
	const [first] = claims;
	if (!first || !(first.slot.varies || first.slot.isStuck)) return [];
	const second = claims.find(
		(claim) =>
			claim.knots !== first.knots &&
			claim.slot !== first.slot &&
			(standsAlone(claim, first) || isTwin(claim, first)),
	);
	if (!second) {
		// People turn part 1 into part 2 where it stands, and leave its label.
		const other = {...first, knots: lengths[lengths.length - 1]};
		return [other.slot.isOftenRight(other.knots) && isNearer(other, first) ? other : first];
	}
	if (inOrder(first, second) || isSettled(first) || isSettled(second)) return [first, second];
	return [
		{...first, knots: second.knots},
		{...second, knots: first.knots},
	];
}

export function findAnswers(slots: Slot[], lengths: readonly number[]): Answers {
	const claims = claimsOf(slots, lengths);
	const taken = chosen(claims, lengths).sort((a, b) => a.knots - b.knots);
	const isSure = (claim: Claim): boolean =>
		taken.length === lengths.length ||
		isNamed(claim) ||
		(isSettled(claim) &&
			lengths.every((knots) => knots === claim.knots || claim.slot.agreement(knots) === 0));
	return {
		answers: taken.map((claim) => ({
			knots: claim.knots,
			keys: claim.slot.keys,
			found: claim.slot.found,
			steady: claim.slot.steady,
			sure: isSure(claim),
		})),
		doubt: claims.find((claim) => taken.length > 0 && isDoubt(claim, taken))?.slot.found,
	};
}
