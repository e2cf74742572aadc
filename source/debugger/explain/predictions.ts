/** Hypotheses that predict the program's exact answer for every input: known mistakes, and simple patterns. */

import {type Motion, Motions} from '../../motions/motions.js';
import {examples} from '../../motions/samples.js';
import {firstWrongMove} from '../compare/compare-rope.js';
import {catalogue, commonMistakes} from '../mistakes/catalogue.js';
import {type Cause, causeId, pairedCauses, singleCauses} from '../mistakes/causes.js';
import type {Mistake} from '../mistakes/mistake.js';
import {countFor} from '../mistakes/simulate.js';
import type {SmallFailure} from '../try/shrink-failure.js';
import {errorOf, type Trial, type Trials} from '../try/trials.js';
import {type Clue, type Hypothesis, isRefuted} from './confirm.js';
import {variationsWhere} from './variations.js';

type Predict = (motions: Motion[]) => number;

const swapped: Clue = {
	id: 'swapped',
	finding: 'The parts are swapped: on every input, each prints the answer to the other.',
	advice: 'Part 1 has 2 knots, and part 2 has 10.',
};

export class Predictions {
	readonly #knots: number;

	constructor(
		readonly trials: Trials,
		readonly failure: SmallFailure,
	) {
		this.#knots = failure.fault.knots;
	}

	/** The simplest come first. A constant answer has many possible causes, so it is never put down to one mistake. */
	*hypotheses(): Generator<Hypothesis> {
		yield this.#constant();
		yield* this.#mistakes(singleCauses(catalogue));
		yield* this.#patterns();
		yield* this.#mistakes(pairedCauses());
	}

	/** The common mistakes that each give every answer so far. If nothing simpler does, two that do so together. */
	matches(): Mistake[] {
		const fits = (hypothesis: Hypothesis): boolean => !isRefuted(hypothesis, this.trials.all);
		if (this.failure.fault.kind !== 'wrong' || fits(this.#constant())) return [];
		const singles = this.#fitting(singleCauses(catalogue)).flatMap(({mistakes}) => mistakes);
		if (singles.length > 0 || this.#patterns().some(fits))
			return commonMistakes.filter((mistake) => singles.includes(mistake));
		return this.#fitting(pairedCauses())[0]?.mistakes ?? [];
	}

	#patterns(): Hypothesis[] {
		const lengths = Array.from({length: Math.max(11, this.#knots + 1)}, (_, index) => index + 2);
		return [this.#offset(), ...lengths.map((length) => this.#otherLength(length))];
	}

	#predictionOf({behaviour}: Cause): Predict {
		return (motions) => countFor(motions, this.#knots, behaviour, this.trials.ending.last !== '');
	}

	#contradicts(predict: Predict): (trial: Trial) => boolean {
		return ({motions, printed}) =>
			printed.get(this.#knots) !== undefined && printed.get(this.#knots) !== predict(motions);
	}

	/** The causes that give every answer so far, each in only one of its forms. */
	#fitting(causes: Cause[]): Cause[] {
		const fitting = causes.filter(
			(cause) => !isRefuted({isRefutedBy: this.#contradicts(this.#predictionOf(cause))}, this.trials.all),
		);
		return [...new Map(fitting.map((cause) => [causeId(cause), cause])).values()];
	}

	#inputsTellingApart(first: Predict, second: Predict, count: number): Motion[][] {
		const differ = (motions: Motion[]): boolean => first(motions) !== second(motions);
		return variationsWhere(this.failure.trial.motions, this.#knots, count, differ);
	}

	/** A phrase such as `all 31 inputs`. */
	get #inputs(): string {
		return `all ${this.trials.all.filter(({printed}) => printed.get(this.#knots) !== undefined).length} inputs`;
	}

	#hypothesis(predict: Predict, describe: () => Clue): Hypothesis {
		const correct: Predict = (motions) => countFor(motions, this.#knots);
		return {
			isRefutedBy: this.#contradicts(predict),
			testInputs: () => this.#inputsTellingApart(predict, correct, 5),
			isTestedBy: ({printed, motions}) =>
				printed.get(this.#knots) !== undefined && predict(motions) !== correct(motions),
			testsNeeded: 3,
			describe,
		};
	}

	#constant(): Hypothesis {
		const {printed = 0} = this.failure.fault;
		const example = printed > 1 && examples.find(({motions}) => countFor(motions, this.#knots) === printed);
		const advice = example
			? `That is the answer to ${example.name}. Check which input this part reads.`
			: 'Check that it prints the count, that the tail moves, and that you record a copy of its cell at each step.';
		const describe = () => ({id: 'constant', finding: `It prints ${printed} for ${this.#inputs}.`, advice});
		return this.#hypothesis(() => printed, describe);
	}

	#offset(): Hypothesis {
		const offset = errorOf(this.failure.fault);
		const describe = (): Clue => ({
			id: 'offset',
			finding: `It is exactly ${Math.abs(offset)} too ${offset > 0 ? 'high' : 'low'} on ${this.#inputs}.`,
			advice:
				'Look at the final count. The start counts as one cell, and nothing needs adding or subtracting.',
		});
		return this.#hypothesis((motions) => countFor(motions, this.#knots) + offset, describe);
	}

	#otherLength(length: number): Hypothesis {
		const describe = (): Clue => {
			if (
				this.trials.all.every(({motions, printed}) => printed.get(length) === countFor(motions, this.#knots))
			)
				return swapped;
			const finding = `For ${this.#inputs}, it prints the answer for a rope of ${length} knots.`;
			const advice = `Check that the rope has ${this.#knots} knots, including the head, and that you record the last one.`;
			return {id: 'other-length', finding, advice};
		};
		return this.#hypothesis((motions) => countFor(motions, length), describe);
	}

	/** Each cause is also tested against its alternatives: the other causes that give the same answers so far. */
	*#mistakes(causes: Cause[]): Generator<Hypothesis> {
		for (const cause of causes) {
			const predict = this.#predictionOf(cause);
			const alternatives = (): Cause[] =>
				this.#fitting(causes).filter((other) => causeId(other) !== causeId(cause));
			const hypothesis = this.#hypothesis(predict, () => this.#describe(cause, alternatives()[0]));
			const apartFrom = (other: Cause) => this.#inputsTellingApart(predict, this.#predictionOf(other), 1);
			yield {
				...hypothesis,
				testInputs: () => [...alternatives().flatMap(apartFrom), ...hypothesis.testInputs()],
				// Some mistakes always give the same count as another. It is still useful to know that it is one of two.
				isSpecific: () => alternatives().length <= (cause.mistakes.length === 1 ? 1 : 0),
			};
		}
	}

	#describe(cause: Cause, alternative: Cause | undefined): Clue {
		const mistakes = [...cause.mistakes, ...(alternative?.mistakes ?? [])];
		let what = mistakes.length > 1 ? 'two known mistakes together' : 'a known mistake';
		if (alternative) what = 'either of two known mistakes, which give the same counts';
		const turn = firstWrongMove(
			Motions.of(this.failure.trial.motions),
			this.#knots,
			alternative ? {} : cause.behaviour,
		);
		return {id: causeId(cause), finding: `Its answers to ${this.#inputs} match ${what}:`, mistakes, turn};
	}
}
