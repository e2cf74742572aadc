/**
 * An input for confirming a mistake. The smallest one would not do: on that, many mistakes give 2 where 1 is
 * right. This one is short enough to paste, and busy enough that other bugs give other counts.
 */
import {runToEnd, type Work} from '../../common/work.js';
import {type Motion, Motions} from '../../motions/motions.js';
import {randomMotions} from '../../motions/samples.js';
import {shrink} from '../shrink/shrink.js';
import {commonMistakes} from './catalogue.js';
import {answerOf, formsOf} from './imitate.js';
import type {Behaviour, Mistake} from './mistake.js';

export type Example = {motions: Motion[]; right: number; wrong: number};

const maxLines = 6;
/** Shrinking a longer input than this would be slow, and random ones serve as well. */
const maxStepsToShrink = 50_000;
const maxTries = 6000;
/** After this many, an input is worth rating only if it tells the mistake from a lookalike. */
const enoughRatings = 60;

const countOf = (motions: Motion[], knots: number, form: Behaviour): number =>
	runToEnd(answerOf(Motions.of(motions), knots, form));

/** `lookalikes` are the other mistakes that give the same count. */
type Rated = {example: Example; weakness: number; lookalikes: Behaviour[]};

function rate(motions: Motion[], knots: number, behaviour: Behaviour, others: Behaviour[]): Rated {
	const [right, wrong, ...counts] = [{}, behaviour, ...others].map((form) => countOf(motions, knots, form));
	const lookalikes = others.filter((_, index) => counts[index] === wrong);
	const unnoticed = counts.filter((count) => count === right).length;
	const nearness = Math.max(0, 4 - Math.abs(right - wrong));
	const weakness = lookalikes.length * 1000 + Math.max(0, 10 - right) * 100 + nearness * 10 + unnoticed;
	return {example: {motions, right, wrong}, weakness, lookalikes};
}

export function* confirmingExample(
	input: Motions,
	knots: number,
	mistake: Mistake,
	behaviour: Behaviour,
): Work<Example> {
	const others = commonMistakes.filter((other) => other !== mistake).flatMap(formsOf);
	const rated = (motions: Motion[]): Rated => rate(motions, knots, behaviour, others);
	const differs = (motions: Motion[], from: Behaviour = {}): boolean =>
		countOf(motions, knots, behaviour) !== countOf(motions, knots, from);
	function* shrunkInput(): Work<Motion[]> {
		const shrinking = shrink(input.list());
		let next = shrinking.next();
		for (; !next.done; next = shrinking.next(differs(next.value))) yield 1;
		return next.value;
	}
	const fresh = (seed: number): Motion[] =>
		randomMotions(seed, maxLines, () => (seed % 3 ? knots + 4 : 2 * knots + 12));

	// A rare mistake seldom shows by chance, so the search starts from what shows it in the user's input.
	const start = input.steps <= maxStepsToShrink ? yield* shrunkInput() : [];
	let best = start.length > 0 && start.length <= maxLines ? rated(start) : undefined;
	for (let seed = 1, ratings = 0; seed <= maxTries; seed++) {
		const lookalikes = ratings < enoughRatings ? undefined : best?.lookalikes;
		if (lookalikes?.length === 0) break;
		// Every other try changes one line of the best so far, or adds one.
		const place = (seed >> 1) % maxLines;
		const motions = best && seed % 2 ? best.example.motions.toSpliced(place, 1, fresh(seed)[0]) : fresh(seed);
		yield 1;
		if (lookalikes?.every((other) => !differs(motions, other)) || !differs(motions)) continue;
		const next = rated(motions);
		if (!best || next.weakness <= best.weakness) best = next;
		ratings++;
	}
	return (best ?? rated(yield* shrunkInput())).example;
}
