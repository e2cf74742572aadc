/** Motions that come from no file: the puzzle's two examples, and seeded random ones. */
import {type Direction, directions, type Motion} from './motions.js';

/** Motions from a short form such as `R4 U4`, for writing them in code. */
export const shorthand = (text: string): Motion[] =>
	text.split(' ').map((word) => ({direction: word[0] as Direction, distance: Number(word.slice(1))}));

export const examples: readonly {name: string; motions: Motion[]}[] = [
	{name: 'the small example', motions: shorthand('R4 U4 L3 D1 R4 D1 L5 R2')},
	{name: 'the larger example', motions: shorthand('R5 U8 L8 D3 R17 D10 L25 U20')},
];

/** The same seed gives the same motions. `longest` gives the greatest distance at each point from 0 to 1. */
export function randomMotions(seed: number, count: number, longest: (progress: number) => number): Motion[] {
	let state = Math.imul(seed, 0x9e3779b1);
	// A linear congruential generator; only its high bits are random enough, so only they are used.
	const randomBelow = (limit: number): number => {
		state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
		return Math.floor((state / 2 ** 32) * limit);
	};
	return Array.from({length: count}, (_, index) => ({
		direction: directions[randomBelow(4)],
		distance: 1 + randomBelow(longest(index / count)),
	}));
}

/** Motions shaped like a real input, whose distances grow from 2 to 19 down the file. */
export const realisticMotions = (seed: number, count = 2000): Motion[] =>
	randomMotions(seed, count, (progress) => 2 + Math.floor(progress * 18));
