/**
 * Chooses the answers from the candidates. The best candidate is one answer. The other part's answer is the next
 * candidate that is convincing by itself, or that is printed in the same way as the best.
 */
import {summaryOf} from '../try/rope-summary.js';
import type {PrintedNumber} from './labelled-numbers.js';
import {saysAnswer, saysCount, saysOtherQuantity} from './labels.js';
import type {OutputField} from './output-field.js';
import {type Candidate, candidatesOf, ranks} from './rank.js';

/** Where the answer for a rope is. `isPartKnown` is false for a single wrong number that may be for either part. */
export type Answer = {knots: number; field: OutputField; isPartKnown: boolean};

/** A program cannot pass while there is a `doubtful` number or an `empty` answer. */
export type Answers = {
	answers: Answer[];
	/** Another number that may be the real answer. */
	doubtful?: PrintedNumber;
	/** An answer that is always a word such as `None`. It is not among the `answers`. */
	empty?: Answer;
};

/** Whether the number for the shorter rope is printed first. */
const areInOrder = (a: Candidate, b: Candidate): boolean =>
	a.knots < b.knots === a.field.first.order < b.field.first.order;

const isNamed = ({field: {first}, knots}: Candidate): boolean =>
	(first.namedRope ?? first.hintedRope) === knots;

const hasClearPart = (candidate: Candidate): boolean =>
	isNamed(candidate) || candidate.field.isOftenCorrect(candidate.knots);

/** Whether a candidate is more similar to its own rope's counts than to those of the best candidate's rope. */
const fitsOwnRope = ({field, knots}: Candidate, best: Candidate): boolean =>
	field.similarity(knots) > field.similarity(best.knots);

function isConvincing(candidate: Candidate, best: Candidate): boolean {
	const {field, knots, rank} = candidate;
	if (rank < ranks.plain) return false;
	const {namedRope, line} = field.first;
	if (isNamed(candidate) && (namedRope || saysCount(line) || rank > ranks.plain)) return true;
	const isLikeACount = rank > ranks.plain || field.hasKnownMistake(knots);
	return isLikeACount && fitsOwnRope(candidate, best) && !field.followsCount(best.knots);
}

function isPrintedLike({first: number, varies}: OutputField, {first: best}: OutputField): boolean {
	if (number.label === best.label) return true;
	if (number.line === best.line) return !/\p{L}/u.test(number.line);
	if (saysOtherQuantity(number.words)) return false;
	return [saysAnswer, saysCount].some((says) => says(varies ? number.line : number.words) && says(best.line));
}

/** Whether a number only says more about the input, or about the same rope as the best candidate. */
function isExtraDetail({field, knots, rank}: Candidate, best: Candidate): boolean {
	// A broken part 2 may be stuck, count the head's cells or repeat part 1. A part 1 before a working part 2 does not.
	const isPartTwo = knots > best.knots;
	if (!field.varies) return !isPartTwo && best.field.varies;
	if (field.isStatistic) return !isPartTwo || field.agreement(1) < 1;
	if (field.isCopyOf(best.field)) return !isPartTwo || field.first.label !== best.field.first.label;
	if (rank < best.rank && best.rank > ranks.likeACount && field.isOftenCorrect(best.knots)) return true;
	const countsMoves = field.follows((motions) => summaryOf(motions, best.knots).tail.moves);
	return countsMoves && !field.hasKnownMistake(knots);
}

const formsPairWith = (candidate: Candidate, best: Candidate): boolean =>
	!candidate.field.repeats &&
	isPrintedLike(candidate.field, best.field) &&
	!isExtraDetail(candidate, best) &&
	(areInOrder(best, candidate) || !hasClearPart(best));

/** Whether a number that was not chosen could be the program's real answer, or its answer to the other part. */
function isDoubtful(candidate: Candidate, chosen: Candidate[]): boolean {
	const {field, knots, rank} = candidate;
	if (rank < ranks.plain || !field.varies || field.repeats) return false;
	if (chosen.length === 0 || chosen.some((each) => each.field === field)) return false;
	const {line, words, order} = field.first;

	const sameRope = chosen.find((each) => each.knots === knots);
	if (sameRope) {
		const isAdjusted = field.followsCount(knots) && !field.isCopyOf(sameRope.field);
		return isAdjusted && order > sameRope.field.first.order && sameRope.rank <= ranks.likeACount;
	}

	const [best] = chosen;
	const ranksAsHigh = rank >= best.rank || best.rank === ranks.likeACount;
	const mayBeCount =
		knots > best.knots
			? field.similarity(knots) > 0.25 || saysAnswer(words)
			: field.similarity(knots) > 0.3 && fitsOwnRope(candidate, best);
	const isInList = line !== best.field.first.line && /\d\W+\d+\W+\d/.test(line);
	return ranksAsHigh && mayBeCount && !isInList && areInOrder(best, candidate);
}

function chooseCandidates(candidates: Candidate[], lengths: readonly number[]): Candidate[] {
	const [best] = candidates;
	if (!best || !(best.field.varies || best.field.isStuck)) return [];
	const others = candidates.filter(({knots, field}) => knots !== best.knots && field !== best.field);
	const second =
		others.find((other) => isNamed(other) && isNamed(best) && formsPairWith(other, best)) ??
		others.find((other) => isConvincing(other, best) || formsPairWith(other, best));
	if (!second) {
		// People often edit part 1 into part 2 and leave its label as it was.
		const asPartTwo = {...best, knots: lengths[lengths.length - 1]};
		return [best.field.isOftenCorrect(asPartTwo.knots) && fitsOwnRope(asPartTwo, best) ? asPartTwo : best];
	}
	if (areInOrder(best, second) || hasClearPart(best) || hasClearPart(second)) return [best, second];
	return [
		{...best, knots: second.knots},
		{...second, knots: best.knots},
	];
}

export function chooseAnswers(fields: OutputField[], lengths: readonly number[]): Answers {
	const candidates = candidatesOf(fields, lengths);
	const chosen = chooseCandidates(candidates, lengths).sort((a, b) => a.knots - b.knots);
	const answers = chosen.map((candidate) => {
		const {field, knots} = candidate;
		const fitsNoOther = lengths.every((length) => length === knots || field.agreement(length) === 0);
		const isPartKnown =
			chosen.length === lengths.length || isNamed(candidate) || (hasClearPart(candidate) && fitsNoOther);
		return {knots, field, isPartKnown};
	});
	const empty = answers.find(({field}) => !field.varies && Number.isNaN(field.first.value));
	return {
		answers: answers.filter((answer) => answer !== empty),
		empty,
		doubtful: candidates.find((candidate) => isDoubtful(candidate, chosen))?.field.first,
	};
}
