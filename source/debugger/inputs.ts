/** The inputs that `rope check` tries, from the simplest up. */
import type {Motion} from '../motions/motions.js';
import {examples, randomMotions, realisticMotions, shorthand} from '../motions/samples.js';

/**
 * The inputs for finding which printed numbers are the answers. They are simple, so that most buggy programs get
 * some of them right, and their counts differ for every length of rope. The first two end in cells that were not
 * visited before, so that a lost last line changes the count. They start with the same line, so that a program
 * which takes that line for the name of a file prints the same for both.
 */
export const samples: Motion[][] = [
	...['R7 R8 U9 U9 L6 D2 U4 U9 U8', 'R7 R9 R7', 'U8 U9 U7 U6 U1 D3', 'R9 R8 L9 L6 U1 R9 R9 R9'].map(
		shorthand,
	),
	...examples.map(({motions}) => motions),
];

/** More samples, for a program that crashes on those above. */
export const spareSamples: Motion[][] = ['R9 R7', 'U9 U9', 'L9 L9 L2', 'D9 D6', 'R3', 'U4'].map(shorthand);

/** Inputs that expose known bugs, followed by random ones. */
export const smallInputs: Motion[][] = [
	...['R1', 'U1 D1', 'L19', 'D15', 'R14 L28 R14'],
	// Gaps of two on both axes, and a staircase.
	...['R6 D9 R8 L7', 'U6 L9 U8 D7', 'R3 U3 R3 U3 R3 U3 R3 U3 L2 D5 L9'],
	// A loop around the start, and a spiral the other way.
	...['R12 U12 L24 D24 R24 U12 L23', 'L11 U13 R25 D27 L29 U31 R33'],
	// Cells such as (1, 12) and (11, 2).
	'R1 U25 R10 D40 L10 U6 R25',
]
	.map(shorthand)
	.concat([6, 6, 10, 10, 20, 20, 50, 50].map((count, seed) => randomMotions(seed + 1, count, () => 19)));

export const realSizeInputs = (): Motion[][] => [1, 2, 3].map((seed) => realisticMotions(seed));
