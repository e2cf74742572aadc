/** Finds the known mistakes that turn an input into a given answer, and the evidence for each. */
import {asPart, inSlices, type Work} from '../common/work.js';
import {Motions} from '../motions/motions.js';
import {examples} from '../motions/samples.js';
import {countVisited} from '../rope/count.js';
import {partKnots} from '../rope/rule.js';
import {firstDifferentKnot} from '../rope/search.js';
import {stepsPerSlice} from '../rope/walker.js';
import {commonMistakes} from './mistakes/catalogue.js';
import {confirmingExample, type Example} from './mistakes/example.js';
import {answerOf, commonestFirst, distanceRead, formsOf, Imitation} from './mistakes/imitate.js';
import type {Behaviour, Mistake} from './mistakes/mistake.js';

export type Match = {
	mistake: Mistake;
	knots: number;
	/** The first step at which the mistake shows. */
	step: number;
	example: Example;
};

export type Diagnosis = {
	ropes: {knots: number; visited: number}[];
	/** The length of rope for which the answer is right, if there is one. */
	rightFor: number | undefined;
	matches: Match[];
	/** Other questions to which this is the right answer: an example, or the other part. */
	answers: {example: string | undefined; knots: number}[];
};

/** Where the ropes part, a line is misread, or the count first goes astray. */
function* firstSign(motions: Motions, knots: number, behaviour: Behaviour): Work<number> {
	for (let index = 0; behaviour.read && index < motions.length; index++) {
		const {distance} = motions.at(index);
		const read = distanceRead(motions, index, behaviour);
		if (read !== distance) return motions.startOf(index) + Math.min(read + 1, distance);
	}
	const right = new Imitation(motions, knots, {});
	const wrong = new Imitation(motions, knots, behaviour);
	const agree = (): boolean =>
		behaviour.follow
			? firstDifferentKnot(right.walker.rope.knots(), wrong.walker.rope.knots()) < 0
			: right.visited.size === wrong.visited.size;
	yield* inSlices(0, motions.steps, stepsPerSlice(knots), (end) => {
		while (right.walker.step < end && agree()) {
			right.step();
			wrong.step();
		}
	});
	return right.walker.step;
}

function* matchOf(
	motions: Motions,
	answer: number,
	mistake: Mistake,
	knots: number,
): Work<Match | undefined> {
	for (const form of formsOf(mistake)) {
		if ((yield* answerOf(motions, knots, form)) !== answer) continue;
		const step = yield* firstSign(motions, knots, form);
		return {mistake, knots, step, example: yield* confirmingExample(motions, knots, mistake, form)};
	}
	return undefined;
}

function* otherQuestions(motions: Motions, answer: number): Work<Diagnosis['answers']> {
	const inputs = examples.map(({name, motions}) => ({name, motions: Motions.of(motions)}));
	const found: Diagnosis['answers'] = [];
	for (const input of [{name: undefined, motions}, ...inputs]) {
		const counts = yield* countVisited(input.motions, partKnots);
		for (const [part, knots] of partKnots.entries()) {
			if (counts[part] === answer) found.push({example: input.name, knots});
		}
	}
	return found;
}

export function* diagnoseAnswer(
	motions: Motions,
	answer: number,
	lengths: readonly number[],
): Work<Diagnosis> {
	const suspects = commonMistakes
		.toSorted(commonestFirst)
		.flatMap((mistake) => lengths.map((knots) => ({mistake, knots})));
	const parts = suspects.length + 2;

	const counts = yield* asPart(countVisited(motions, lengths), 0, parts);
	const ropes = lengths.map((knots, index) => ({knots, visited: counts[index]}));
	const rightFor = ropes.find(({visited}) => visited === answer)?.knots;
	if (rightFor !== undefined) return {ropes, rightFor, matches: [], answers: []};

	const matches: Match[] = [];
	for (const [index, {mistake, knots}] of suspects.entries()) {
		const match = yield* asPart(matchOf(motions, answer, mistake, knots), index + 1, parts);
		if (match) matches.push(match);
	}
	return {
		ropes,
		rightFor,
		matches,
		answers: yield* asPart(otherQuestions(motions, answer), parts - 1, parts),
	};
}
