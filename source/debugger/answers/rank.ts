/**
 * Ranks a program's numbers by how likely each is to be an answer. A buggy program's answers are not the correct
 * counts, so what the output calls a number matters more than its value.
 */
import {examples} from '../../motions/samples.js';
import {partKnots} from '../../rope/rule.js';
import {countFor} from '../mistakes/counts.js';
import {saysAnswer, saysCount, saysExample, saysOtherQuantity} from './labels.js';
import type {OutputField} from './output-field.js';

export const ranks = {
	notAnAnswer: -1,
	unlikely: 0,
	plain: 1,
	likeACountWithOtherLabel: 1.5,
	likeACount: 2,
	calledAnswer: 3,
	named: 4,
	namedAndVarying: 5,
};

/** A field that may hold the answer for a rope. */
export type Candidate = {field: OutputField; knots: number; rank: number};

/** The rank of a number whose line names the part, if that name is to be believed. */
function rankIfNamed(field: OutputField, isOtherQuantity: boolean): number | undefined {
	const {varies, isStuck, first} = field;
	if (varies && !isOtherQuantity) return ranks.namedAndVarying;
	// `Part 2: 0` is an answer, and so is a count of the wrong thing. `Part 2: 24 steps` is not.
	const endsLine = /(\d|NaN|None|nil|null|undefined)\W*$/.test(first.line);
	if (!endsLine && !saysCount(first.line) && !isStuck) return undefined;
	// A larger constant is probably the answer to an example, so a count that varies outranks it.
	return varies || isStuck ? ranks.named : ranks.plain;
}

function rankOfConstant({first: {words, value}, isStuck}: OutputField, knots: number): number {
	const mayBeAnswer = saysAnswer(words) || saysCount(words) || !/\p{L}/u.test(words);
	const isExampleAnswer = knots === partKnots[1] && value === countFor(examples[1].motions, knots);
	return (isStuck || isExampleAnswer) && mayBeAnswer ? ranks.unlikely : ranks.notAnAnswer;
}

function rankOf(field: OutputField, knots: number): number {
	const {words, line, namedRope} = field.first;
	const ropes = [knots, ...partKnots];
	const similarity = Math.max(...ropes.map((length) => field.similarity(length)));
	const isLikeACount = ropes.some(
		(length) =>
			field.isOftenCorrect(length) || (field.followsCount(length) && field.similarity(length) > 0.4),
	);
	const hasOtherLabel = field.repeats || saysOtherQuantity(words);
	const isOtherQuantity = hasOtherLabel || (!isLikeACount && field.isStatistic);
	if (!field.varies && (saysExample(line) || isOtherQuantity)) return ranks.notAnAnswer;

	const named = namedRope === knots && !hasOtherLabel ? rankIfNamed(field, isOtherQuantity) : undefined;
	if (named !== undefined) return named;
	if (!field.isRepeatable) return ranks.notAnAnswer;
	if (!field.varies) return rankOfConstant(field, knots);
	if (saysAnswer(words) && !isOtherQuantity && similarity > 0.25) return ranks.calledAnswer;
	if (isLikeACount) return isOtherQuantity ? ranks.likeACountWithOtherLabel : ranks.likeACount;
	// Debug output is full of motions and coordinates, so a number from it must stand alone and be near a count.
	const isInPair = /\d\W{1,4}\d/.test(line);
	if (field.repeats && (similarity < 0.3 || field.isStatistic || isInPair)) return ranks.notAnAnswer;
	return isOtherQuantity ? ranks.unlikely : ranks.plain;
}

/** A hint is worth less than a whole rank, and similarity to the correct counts only breaks ties. */
function scoreOf({field, knots, rank}: Candidate): number {
	if (rank <= ranks.unlikely) return rank + field.similarity(knots) * 0.39;
	const similarity = Math.max(field.similarity(knots), field.hasKnownMistake(knots) ? 0.9 : 0);
	return rank + (field.first.hintedRope === knots ? 0.6 : 0) + similarity * 0.39;
}

/** A number that is named as one part can be the other part's answer only if it is more similar to that. */
function isPossible({field, knots, rank}: Candidate): boolean {
	const {namedRope = knots} = field.first;
	if (rank === ranks.notAnAnswer) return false;
	if (namedRope === knots || !partKnots.includes(knots)) return true;
	return field.similarity(knots) > field.similarity(namedRope);
}

/** Every possible candidate, best first. In a tie, part 1 takes the number printed first, and other ropes the last. */
export function candidatesOf(fields: OutputField[], lengths: readonly number[]): Candidate[] {
	const tieBreak = ({knots, field: {first}}: Candidate): number =>
		knots === partKnots[0] ? -first.order : first.order;
	return fields
		.flatMap((field) => lengths.map((knots) => ({field, knots, rank: rankOf(field, knots)})))
		.filter(isPossible)
		.map((candidate) => ({...candidate, score: scoreOf(candidate)}))
		.sort((a, b) => b.score - a.score || tieBreak(b) - tieBreak(a));
}
