/**
 * Finds an input with which the user can confirm a mistake. The smallest one would not do, because many mistakes
 * print 2 there instead of 1. This one is short enough to paste, and complex enough that other bugs give other counts.
 */
import type {Work} from '../../common/work.js';
import type {Motion, Motions} from '../../motions/motions.js';
import {randomMotions} from '../../motions/samples.js';
import {shrink} from '../shrink.js';
import {commonMistakes} from './catalogue.js';
import {type Cause, causeId, singleCauses} from './causes.js';
import type {Behaviour} from './mistake.js';
import {countFor} from './simulate.js';

export type Example = {motions: Motion[]; correct: number; wrong: number};

const maxLines = 6;
/** Shrinking a longer input than this would be slow, and random ones serve as well. */
const maxStepsToShrink = 50_000;
const maxTries = 6000;
/** After this many inputs have been rated, only those that separate the cause from an alternative are. */
const enoughRatings = 60;

/** A lower `penalty` is better. `alternatives` are the other mistakes that give the same count. */
type Rated = {example: Example; penalty: number; alternatives: Behaviour[]};

function rate(motions: Motion[], knots: number, behaviour: Behaviour, others: Behaviour[]): Rated {
	const [correct, wrong, ...counts] = [{}, behaviour, ...others].map((each) =>
		countFor(motions, knots, each),
	);
	const alternatives = others.filter((_, index) => counts[index] === wrong);
	const tooSmall = Math.max(0, 10 - correct);
	const tooClose = Math.max(0, 4 - Math.abs(correct - wrong));
	const unnoticed = counts.filter((count) => count === correct).length;
	const penalty = alternatives.length * 1000 + tooSmall * 100 + tooClose * 10 + unnoticed;
	return {example: {motions, correct, wrong}, penalty, alternatives};
}

export function* confirmingExample(input: Motions, knots: number, cause: Cause): Work<Example> {
	const {behaviour} = cause;
	const others = singleCauses(commonMistakes)
		.filter((other) => causeId(other) !== causeId(cause))
		.map((other) => other.behaviour);
	const rated = (motions: Motion[]): Rated => rate(motions, knots, behaviour, others);
	const differs = (motions: Motion[], from: Behaviour = {}): boolean =>
		countFor(motions, knots, behaviour) !== countFor(motions, knots, from);
	function* shrunkInput(): Work<Motion[]> {
		const search = shrink(input.list());
		let next = search.next();
		for (; !next.done; next = search.next(differs(next.value))) yield 1;
		return next.value;
	}
	const random = (seed: number): Motion[] =>
		randomMotions(seed, maxLines, () => (seed % 3 ? knots + 4 : 2 * knots + 12));

	// Some mistakes seldom show on random inputs, so the search starts from the part of the user's input that shows it.
	const start = input.steps <= maxStepsToShrink ? yield* shrunkInput() : [];
	let best = start.length > 0 && start.length <= maxLines ? rated(start) : undefined;
	for (let seed = 1, ratings = 0; seed <= maxTries; seed++) {
		const alternatives = ratings < enoughRatings ? undefined : best?.alternatives;
		if (alternatives?.length === 0) break;
		// Every other try changes one line of the best input so far, or adds one.
		const place = (seed >> 1) % maxLines;
		const motions =
			best && seed % 2 ? best.example.motions.toSpliced(place, 1, random(seed)[0]) : random(seed);
		yield 1;
		if (alternatives?.every((alternative) => !differs(motions, alternative)) || !differs(motions)) continue;
		const next = rated(motions);
		if (!best || next.penalty <= best.penalty) best = next;
		ratings++;
	}
	return (best ?? rated(yield* shrunkInput())).example;
}
