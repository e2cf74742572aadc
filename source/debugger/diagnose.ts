/** `rope diagnose --answer`: finds the known mistakes that turn an input into a given answer. */
import {asPart, type Work} from '../common/work.js';
import type {Motions} from '../motions/motions.js';
import {examples} from '../motions/samples.js';
import {countVisited} from '../rope/count.js';
import {partKnots} from '../rope/rule.js';
import {commonMistakes} from './mistakes/catalogue.js';
import {type Cause, causeId, pairedCauses, singleCauses} from './mistakes/causes.js';
import {confirmingExample, type Example} from './mistakes/example.js';
import {answerOf, countFor} from './mistakes/simulate.js';

export type Match = {cause: Cause; knots: number; example: Example};

export type Diagnosis = {
	ropes: {knots: number; visited: number}[];
	/** The length of rope for which the answer is correct, if there is one. */
	correctFor: number | undefined;
	/** Commonest first. Pairs of mistakes are tried only if nothing simpler gives the answer. */
	matches: Match[];
	/** Other questions to which this is the correct answer: an example, or the other part. */
	answers: {example?: string; knots: number}[];
};

/** There are hundreds of pairs, which would take too long on an input much larger than a real one. */
const maxStepsForPairs = 50_000;
/** With so many, some give the same number by chance, so only the likeliest are kept. */
const maxPairs = 3;

type Question = {motions: Motions; answer: number; lengths: readonly number[]};

function* findMatches({motions, answer, lengths}: Question, causes: Cause[], most = Infinity): Work<Match[]> {
	const candidates = causes.flatMap((cause) => lengths.map((knots) => ({cause, knots})));
	const matches: Match[] = [];
	for (const [index, {cause, knots}] of candidates.entries()) {
		if (matches.length >= most) break;
		if (matches.some((match) => match.knots === knots && causeId(match.cause) === causeId(cause))) continue;
		const asThisPart = <Result>(work: Work<Result>): Work<Result> => asPart(work, index, candidates.length);
		if ((yield* asThisPart(answerOf(motions, knots, cause.behaviour))) !== answer) continue;
		matches.push({cause, knots, example: yield* asThisPart(confirmingExample(motions, knots, cause))});
	}
	return matches;
}

function* otherQuestions({motions, answer}: Question): Work<Diagnosis['answers']> {
	const counts = yield* countVisited(motions, partKnots);
	const ofInput = partKnots.filter((_, part) => counts[part] === answer).map((knots) => ({knots}));
	const ofExamples = examples.flatMap(({name, motions}) =>
		partKnots.flatMap((knots) => (countFor(motions, knots) === answer ? {example: name, knots} : [])),
	);
	return [...ofInput, ...ofExamples];
}

export function* diagnoseAnswer(question: Question): Work<Diagnosis> {
	const {motions, answer, lengths} = question;
	// Counting is a small part of the work, so it shows as the first hundredth.
	const counts = yield* asPart(countVisited(motions, lengths), 0, 100);
	const ropes = lengths.map((knots, index) => ({knots, visited: counts[index]}));
	const correctFor = ropes.find(({visited}) => visited === answer)?.knots;
	if (correctFor !== undefined) return {ropes, correctFor, matches: [], answers: []};

	const answers = yield* asPart(otherQuestions(question), 1, 100);
	const mayTryPairs = answers.length === 0 && motions.steps <= maxStepsForPairs;
	let matches = yield* asPart(findMatches(question, singleCauses(commonMistakes)), 0, mayTryPairs ? 2 : 1);
	if (matches.length === 0 && mayTryPairs)
		matches = yield* asPart(findMatches(question, pairedCauses(), maxPairs), 1, 2);
	return {ropes, correctFor, matches, answers};
}
