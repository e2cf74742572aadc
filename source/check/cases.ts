/** The inputs that `rope check` tries, from the simplest up. */
import {finish} from '../common/work.js';
import {answerOf} from '../mistakes/imitate.js';
import type {Behaviour} from '../mistakes/mistake.js';
import {type Motion, Motions, motionsText} from '../motions/motions.js';
import {examples, randomMotions, realisticMotions, shorthand} from '../motions/samples.js';

export type Case = {name: string; motions: Motion[]; finalNewline: boolean};

export const caseText = ({motions, finalNewline}: Case): string =>
	motionsText(motions).slice(0, finalNewline ? undefined : -1);

const faultless: Behaviour = {};
const known = new WeakMap<Case, Map<Behaviour, number[]>>();

/** The right answer to a case, or the one that a mistake gives. Each is held against many numbers, so it is kept. */
export function answerTo(input: Case, knots: number, behaviour = faultless): number {
	const byBehaviour = known.get(input) ?? new Map<Behaviour, number[]>();
	const byKnots = byBehaviour.get(behaviour) ?? [];
	known.set(input, byBehaviour.set(behaviour, byKnots));
	byKnots[knots] ??= finish(answerOf(Motions.of(input.motions), knots, behaviour, input.finalNewline));
	return byKnots[knots];
}

/** Gentle inputs whose counts differ for every length of rope, for telling which numbers are answers. */
const probes = ['R9 R9 R5', 'U8 U9 U7 U6 U1', 'R7 R8 U9 U9 L6 L6 D2 U4 U9 U8'];

const traps: Record<string, string> = {
	'a single step': 'R1',
	'a step and back': 'U1 D1',
	'a line to the left': 'L19',
	'a line downwards': 'D15',
	'a gap of two on both axes': 'R6 D9 R8 L7',
	'the same gap, turned': 'U6 L9 U8 D7',
	'doubling back': 'R14 L28 R14',
	'a staircase': 'R3 U3 R3 U3 R3 U3 R3 U3 L2 D5 L9',
	'a loop around the start': 'R12 U12 L24 D24 R24 U12 L23',
	'a spiral the other way': 'L11 U13 R25 D27 L29 U31 R33',
	'cells such as (1, 12) and (11, 2)': 'R1 U25 R10 D40 L10 U6 R25',
};

export const realSizeCases = (finalNewline: boolean): Case[] =>
	[1, 2, 3].map((seed) => ({
		name: 'a random input of real size',
		motions: realisticMotions(seed),
		finalNewline,
	}));

export function casesToTry(finalNewline: boolean): {probes: Case[]; rest: Case[]} {
	const named = (name: string, motions: Motion[]): Case => ({name, motions, finalNewline});
	const random = [6, 6, 10, 10, 20, 20, 50, 50, 200, 500].map((count, seed) =>
		named(
			`${count} random motions`,
			randomMotions(seed + 1, count, () => 19),
		),
	);
	return {
		probes: [
			...examples.map(({name, motions}) => named(name, motions)),
			...probes.map((text) => named('a simple input', shorthand(text))),
		],
		rest: [
			...Object.entries(traps).map(([name, text]) => named(name, shorthand(text))),
			...random,
			...realSizeCases(finalNewline),
			{name: 'an input with no final newline', motions: shorthand('R12 U13'), finalNewline: false},
		],
	};
}
