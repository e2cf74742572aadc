/**
 * Works out which of a program's numbers are its answers. A buggy program's answers are not the right counts,
 * so being right cannot be the test. Each number has a standing, from how it is printed; the highest standing
 * wins, and nearness to the right counts only settles a tie. The other part's answer is then the next that
 * stands by itself, or is printed as the first one is.
 */
import {partKnots} from '../../rope/rule.js';
import {answerTo} from '../cases.js';
import {factsOf} from '../facts.js';
import {saysAnswer, saysAside, saysCount, saysExample} from './labels.js';
import type {Found} from './numbers.js';
import type {Slot} from './slot.js';

/** Where in the output the answer for a rope is. `sure` is false for a lone wrong number that may be either part's. */
export type Answer = {knots: number; keys: string[]; found: Found; sure: boolean};

/** `doubt` is another number that may be an answer, with which a pass cannot be given. */
export type Answers = {answers: Answer[]; doubt?: Found};

const standings = {none: -1, aside: 0, plain: 1, countLike: 2, calledAnswer: 3, named: 4};

const isOftenRight = (slot: Slot, knots: number): boolean =>
	slot.varies && slot.agreement(knots) > (slot.repeats ? 0.8 : 0.45);

/** What a part prints when its tail never moves, or it is not written yet. */
const isStuck = ({varies, found}: Slot): boolean => !varies && !(found.value > 2 || found.value < 0);

function standingOf(slot: Slot, knots: number, lengths: readonly number[]): number {
	const {words, line, named} = slot.found;
	const countLike = lengths.some(
		(length) =>
			isOftenRight(slot, length) ||
			(slot.follows((motions) => answerTo(motions, length)) && slot.fit(length) > 0.4),
	);
	const aside = slot.repeats || saysAside(words) || (!countLike && slot.isMeasure);
	if (!slot.varies && (saysExample(line) || aside)) return standings.none;
	if (named === knots && !aside) {
		// A larger constant is most likely the answer to an example, and gives way to any count that varies.
		return slot.varies ? standings.named + 1 : isStuck(slot) ? standings.named : standings.plain;
	}
	if (!slot.steady || !(slot.varies || isStuck(slot))) return standings.none;
	if (!slot.varies)
		return saysAnswer(words) || saysCount(words) || !/\p{L}/u.test(words) ? standings.aside : standings.none;
	if (saysAnswer(words) && !aside && lengths.some((length) => slot.fit(length) > 0.25))
		return standings.calledAnswer;
	if (countLike) return standings.countLike - (aside ? 0.5 : 0);
	return aside ? standings.aside : standings.plain;
}

type Claim = {slot: Slot; knots: number; standing: number; score: number};

function claimsOf(slots: Slot[], lengths: readonly number[]): Claim[] {
	const claims = slots.flatMap((slot) =>
		lengths.map((knots) => {
			const standing = standingOf(slot, knots, [...new Set([...lengths, ...partKnots])]);
			const heading = slot.found.under === knots && standing > standings.aside ? 0.6 : 0;
			const mistake = standing > standings.aside && slot.agreement(knots) < 1 && slot.hasKnownMistake(knots);
			const fit = mistake ? Math.max(0.9, slot.fit(knots)) : slot.fit(knots);
			return {slot, knots, standing, score: standing + heading + fit * 0.39};
		}),
	);
	// A number that is named for one part can stand in for the other only if it is more like that one.
	const possible = ({slot, knots, standing}: Claim): boolean => {
		const {named = knots} = slot.found;
		return (
			standing >= 0 && (named === knots || !partKnots.includes(knots) || slot.fit(knots) > slot.fit(named))
		);
	};
	// Of equals, part 1 has the first to be printed, and any other rope the last.
	const lateness = ({knots, slot: {found}}: Claim): number =>
		knots === partKnots[0] ? -found.order : found.order;
	return claims.filter(possible).sort((a, b) => b.score - a.score || lateness(b) - lateness(a));
}

const inOrder = (a: Claim, b: Claim): boolean =>
	a.knots < b.knots === a.slot.found.order < b.slot.found.order;

const isNamed = ({slot: {found}, knots}: Claim): boolean => (found.named ?? found.under) === knots;

/** Whether a number is plainly the count of the rope that it is claimed for, or is at least put forward as that. */
function standsAlone(claim: Claim, first: Claim): boolean {
	const {slot, knots, standing} = claim;
	if (isNamed(claim) && standing >= standings.plain) return slot.found.named === knots || !slot.repeats;
	if (standing < standings.plain || slot.follows((motions) => answerTo(motions, first.knots))) return false;
	return (
		(standing > standings.plain || slot.hasKnownMistake(knots)) && slot.fit(knots) > slot.fit(first.knots)
	);
}

/** Whether a number is printed as the first answer is, and is not just more about the same rope. */
function isTwin({slot, knots}: Claim, first: Claim): boolean {
	const [ours, theirs] = [slot.found, first.slot.found];
	const alike =
		ours.label === theirs.label ||
		(ours.line === theirs.line && !/\p{L}/u.test(ours.line)) ||
		[saysAnswer, saysCount].some((says) => says(ours.line) && says(theirs.line) && !saysAside(ours.words));
	const isMoves =
		slot.follows((motions) => factsOf(motions, first.knots).tail.moves) && !slot.hasKnownMistake(knots);
	return (
		alike &&
		!slot.repeats &&
		!slot.isMeasure &&
		!isMoves &&
		(slot.varies || knots > first.knots || !first.slot.varies)
	);
}

const isCopy = (a: Slot, b: Slot): boolean => a.varies && a.values.join() === b.values.join();

function secondOf(claims: Claim[], first: Claim): Claim | undefined {
	const settled = isNamed(first) || isOftenRight(first.slot, first.knots);
	return claims.find((claim) => {
		if (claim.knots === first.knots || claim.slot === first.slot) return false;
		if (standsAlone(claim, first)) return true;
		// Part 2 may well repeat part 1's count, but a part 1 that gives part 2's is that count printed twice.
		const repeated =
			isCopy(claim.slot, first.slot) &&
			(claim.knots < first.knots || claim.slot.found.label !== first.slot.found.label);
		const superseded =
			claim.standing === standings.countLike &&
			first.standing > claim.standing &&
			isOftenRight(claim.slot, first.knots);
		return isTwin(claim, first) && !repeated && !superseded && (inOrder(first, claim) || !settled);
	});
}

/** A number, left over, that could be the program's real answer or its answer to the other part. */
function doubtOf(claims: Claim[], taken: Claim[]): Slot | undefined {
	const left = claims.filter(
		({slot, standing}) =>
			standing >= standings.plain &&
			slot.varies &&
			!slot.repeats &&
			!taken.some((each) => each.slot === slot),
	);
	return left.find(({slot, knots, standing}) => {
		const rival = taken.find((each) => each.knots === knots);
		if (rival) {
			const corrects = !isCopy(slot, rival.slot) && slot.follows((motions) => answerTo(motions, knots));
			return corrects && rival.standing <= standings.countLike && slot.found.order > rival.slot.found.order;
		}
		const [first] = taken;
		// The same count again is no part 1, but may be a part 2 that forgot to add knots.
		const isNearer = slot.fit(knots) > 0.3 && slot.fit(knots) > slot.fit(first.knots);
		const otherCount =
			isNearer || (knots > first.knots && (slot.fit(knots) > 0.25 || saysAnswer(slot.found.words)));
		const peer = standing >= first.standing || first.standing === standings.countLike;
		return otherCount && peer && inOrder(first, {slot, knots, standing, score: 0});
	})?.slot;
}

/** Two numbers whose labels differ only in a 1 and a 2, or as `1:` and `2:` do, are named by that. */
function nameByNumbering(slots: Slot[]): void {
	const numbered = (digit: number): Slot[] =>
		slots.filter(
			({found, varies, repeats}) =>
				varies && !repeats && new RegExp(`^\\D*${digit}\\s*[:=)\\].]\\D*\\d+\\D*$`).test(found.line),
		);
	const [[first, ...moreFirsts], [second, ...moreSeconds]] = [numbered(1), numbered(2)];
	const others = slots.filter(({varies, found}) => varies && found.label === first?.found.label);
	if (!first || !second || moreFirsts.length + moreSeconds.length > 0 || others.length > 2) return;
	if (first.found.line.split('1')[0] !== second.found.line.split('2')[0]) return;
	first.found.named ??= partKnots[0];
	second.found.named ??= partKnots[1];
}

export function findAnswers(slots: Slot[], lengths: readonly number[]): Answers {
	nameByNumbering(slots);
	const claims = claimsOf(slots, lengths);
	let [first] = claims;
	if (!first) return {answers: []};
	let second = secondOf(claims, first);

	if (
		second &&
		!inOrder(first, second) &&
		[first, second].every((claim) => !isNamed(claim) && !isOftenRight(claim.slot, claim.knots))
	) {
		[first, second] = [
			{...first, knots: second.knots},
			{...second, knots: first.knots},
		];
	}
	// People turn part 1 into part 2 where it stands, and leave its label.
	const [, longer] = lengths;
	if (
		!second &&
		first.knots < longer &&
		isOftenRight(first.slot, longer) &&
		first.slot.fit(longer) > first.slot.fit(first.knots)
	) {
		first = {...first, knots: longer};
	}

	const taken = second ? [first, second].sort((a, b) => a.knots - b.knots) : [first];
	const rivals = lengths.filter((knots) => knots !== first.knots);
	const sure =
		taken.length === lengths.length ||
		isNamed(first) ||
		rivals.every((knots) => first.slot.agreement(knots) === 0 && isOftenRight(first.slot, first.knots));
	return {
		answers: taken.map(({knots, slot: {keys, found}}) => ({knots, keys, found, sure})),
		doubt: doubtOf(claims, taken)?.found,
	};
}
