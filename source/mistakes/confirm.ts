/**
 * An input for confirming a mistake. The smallest one would not do: on that, many mistakes give 2 where 1 is
 * right. This one is short enough to paste, and busy enough that other bugs give other counts.
 */
import {finish, type Work} from '../common/work.js';
import {type Motion, Motions} from '../motions/motions.js';
import {randomMotions} from '../motions/samples.js';
import {catalogue} from './catalogue.js';
import {answerOf, formsOf} from './imitate.js';
import type {Behaviour} from './mistake.js';
import {shrink} from './shrink.js';

export type Example = {motions: Motion[]; right: number; wrong: number};

const maxLines = 6;
/** Shrinking a longer input than this would be slow, and random ones serve as well. */
const maxStepsToShrink = 50_000;
const maxTries = 4000;

function exampleOf(motions: Motion[], knots: number, behaviour: Behaviour): Example {
	const [right, wrong] = [{}, behaviour].map((form) => finish(answerOf(Motions.of(motions), knots, form)));
	return {motions, right, wrong};
}

/** `alone` if no other mistake gives the same count, and that count is too large to come by chance. */
type Rated = {example: Example; weakness: number; alone: boolean};

function rate(example: Example, knots: number): Rated {
	const {motions, right, wrong} = example;
	const input = Motions.of(motions);
	const others = catalogue.flatMap(formsOf).map((form) => finish(answerOf(input, knots, form)));
	const lookalikes = others.filter((count) => count === wrong).length;
	const unnoticed = others.filter((count) => count === right).length;
	const nearness = Math.max(0, 4 - Math.abs(right - wrong));
	const weakness = lookalikes * 1000 + Math.max(0, 10 - right) * 100 + nearness * 10 + unnoticed;
	return {example, weakness, alone: lookalikes === 1 && right >= 10};
}

export function* confirmingExample(input: Motions, knots: number, behaviour: Behaviour): Work<Example> {
	const shows = (motions: Motion[]): boolean => {
		const {right, wrong} = exampleOf(motions, knots, behaviour);
		return right !== wrong;
	};
	function* shrunkInput(): Work<Motion[]> {
		const shrinking = shrink(input.list());
		let next = shrinking.next();
		for (; !next.done; next = shrinking.next(shows(next.value))) yield 1;
		return next.value;
	}

	const rated = (motions: Motion[]): Rated => rate(exampleOf(motions, knots, behaviour), knots);
	const fresh = (seed: number): Motion[] =>
		randomMotions(seed, maxLines, () => (seed % 3 ? knots + 4 : 2 * knots + 12));

	// A rare mistake seldom shows by chance, so the search starts from what shows it in the user's input.
	const start = input.steps <= maxStepsToShrink ? yield* shrunkInput() : [];
	let best = start.length > 0 && start.length <= maxLines ? rated(start) : undefined;
	for (let seed = 1, ratings = 0; seed <= maxTries && ratings < (best?.alone ? 40 : 400); seed++) {
		// Every other try changes one line of the best so far, or adds one.
		const place = (seed >> 1) % maxLines;
		const motions = best && seed % 2 ? best.example.motions.toSpliced(place, 1, fresh(seed)[0]) : fresh(seed);
		yield 1;
		if (!shows(motions)) continue;
		const next = rated(motions);
		if (!best || next.weakness <= best.weakness) best = next;
		ratings++;
	}
	return best?.example ?? exampleOf(yield* shrunkInput(), knots, behaviour);
}
