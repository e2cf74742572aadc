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
const randomTries = 3000;
const shortList = 40;

function exampleOf(motions: Motion[], knots: number, behaviour: Behaviour): Example {
	const [right, wrong] = [{}, behaviour].map((form) => finish(answerOf(Motions.of(motions), knots, form)));
	return {motions, right, wrong};
}

/** What counts against an example, the gravest first. */
function weakness({motions, right, wrong}: Example, knots: number): number {
	const input = Motions.of(motions);
	const others = catalogue.flatMap(formsOf).map((form) => finish(answerOf(input, knots, form)));
	const lookalikes = others.filter((count) => count === wrong).length;
	const unnoticed = others.filter((count) => count === right).length;
	const nearness = Math.max(0, 4 - Math.abs(right - wrong));
	return lookalikes * 1000 + (right < 10 ? 500 : 0) + nearness * 10 + unnoticed;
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

	// A rare mistake seldom shows by chance, so every other try goes on from what shows it in the user's input.
	const start = input.steps <= maxStepsToShrink ? yield* shrunkInput() : [];
	const found = start.length > 0 && start.length <= maxLines ? [start] : [];
	for (let seed = 1; seed <= randomTries && found.length < shortList; seed++) {
		const random = randomMotions(seed, maxLines, () => 2 * knots + 12);
		const motions = [...(seed % 2 ? start : []), ...random].slice(0, maxLines);
		if (shows(motions)) found.push(motions);
		yield 1;
	}
	if (found.length === 0) found.push(yield* shrunkInput());

	const rated: {example: Example; weakness: number}[] = [];
	for (const motions of found) {
		const example = exampleOf(motions, knots, behaviour);
		rated.push({example, weakness: weakness(example, knots)});
		yield 1;
	}
	return rated.sort((a, b) => a.weakness - b.weakness)[0].example;
}
