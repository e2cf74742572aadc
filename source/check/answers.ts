/**
 * Works out which of a program's numbers are its answers, from what it printed for a few inputs. A buggy
 * program's answers are not the right counts, so the evidence is taken in order of strength.
 */
import {catalogue} from '../mistakes/catalogue.js';
import {formsOf} from '../mistakes/imitate.js';
import {partKnots} from '../rope/rule.js';
import {answerTo, type Case} from './cases.js';
import type {Found, Numbers} from './numbers.js';

export type Sample = {input: Case; numbers: Numbers};

/** Where in the output the answer for a length of rope is, with what was there for one input. */
export type Answer = {knots: number; key: string; found: Found};

type Slot = {key: string; found: Found; values: (number | undefined)[]};

const partLabels = [
	/\b(part|task|star|p)[\s_#-]*(1|one|a|i)\b/i,
	/\b(part|task|star|p)[\s_#-]*(2|two|b|ii)\b/i,
];

const varies = ({values}: Slot): boolean => new Set(values.filter((value) => value !== undefined)).size > 1;

const equalCount = ({values}: Slot, counts: number[]): number =>
	counts.filter((count, index) => count === values[index]).length;

/** From 0, for values nothing like the counts, to 1. */
function likeness({values}: Slot, counts: number[]): number {
	const ratio = (count: number, value = 0): number =>
		Math.max(0, Math.min(count, value)) / Math.max(count, value);
	return counts.reduce((sum, count, index) => sum + ratio(count, values[index]), 0) / counts.length;
}

/** The places that hold a number for most inputs. */
function slotsOf(samples: Sample[]): Slot[] {
	const seen = new Map(samples.flatMap(({numbers}) => [...numbers]));
	return [...seen]
		.map(([key, found]) => ({
			key,
			found: samples[0].numbers.get(key) ?? found,
			values: samples.map(({numbers}) => numbers.get(key)?.value),
		}))
		.filter(({values}) => values.filter((value) => value !== undefined).length * 2 > samples.length);
}

export const dependsOnInput = (samples: Sample[]): boolean => slotsOf(samples).some(varies);

export function findAnswers(samples: Sample[], lengths: readonly number[]): Answer[] {
	const countsFor = (knots: number, behaviour = {}): number[] =>
		samples.map(({input}) => answerTo(input, knots, behaviour));
	const right = new Map([...lengths, ...partKnots].map((knots) => [knots, countsFor(knots)]));
	const rightFor = (knots: number): number[] => right.get(knots) ?? [];
	const sizes = [
		samples.map(({input}) => input.motions.length),
		samples.map(({input}) => input.motions.reduce((sum, {distance}) => sum + distance, 0)),
	];

	const always = (slot: Slot, counts: number[]): boolean => equalCount(slot, counts) === samples.length;
	const partOf = ({found}: Slot): number | undefined =>
		partKnots[partLabels.findIndex((label) => label.test(found.label))];
	const plausible = (slot: Slot): boolean => varies(slot) && !sizes.some((size) => always(slot, size));
	const mistaken = (slot: Slot, knots: number): boolean =>
		catalogue.flatMap(formsOf).some((form) => always(slot, countsFor(knots, form)));
	const rightForAnother = (slot: Slot, knots: number): boolean =>
		[...right].some(([other, counts]) => other !== knots && always(slot, counts));

	const taken = new Map<number, Slot>();
	let free = slotsOf(samples);
	const isTaken = (): boolean => taken.size > 0;
	const evidence: ((slot: Slot, knots: number) => boolean)[] = [
		(slot, knots) => always(slot, rightFor(knots)) && (partOf(slot) ?? knots) === knots,
		(slot, knots) => partOf(slot) === knots && plausible(slot),
		(slot, knots) =>
			partOf(slot) === knots && /[:=]$/.test(slot.found.label) && !sizes.some((size) => always(slot, size)),
		(slot, knots) =>
			!partOf(slot) && plausible(slot) && equalCount(slot, rightFor(knots)) * 2 > samples.length,
		// Printed just as an answer already taken is, such as a second bare number.
		(slot) =>
			plausible(slot) &&
			[...taken.values()].some(({found}) => found.label === slot.found.label) &&
			free
				.filter(plausible)
				.every(
					(other) => other.found.label !== slot.found.label || String(other.values) === String(slot.values),
				),
		(slot, knots) =>
			!partOf(slot) &&
			plausible(slot) &&
			lengths.every(
				(other) => likeness(slot, rightFor(other)) <= likeness(slot, rightFor(knots)) || taken.has(other),
			) &&
			likeness(slot, rightFor(knots)) > 0.75 &&
			!always(slot, countsFor(1)) &&
			!rightForAnother(slot, knots),
		(slot, knots) =>
			!partOf(slot) &&
			plausible(slot) &&
			!rightForAnother(slot, knots) &&
			!(isTaken() && always(slot, countsFor(1))) &&
			mistaken(slot, knots),
		(slot, knots) =>
			!isTaken() &&
			!partOf(slot) &&
			plausible(slot) &&
			lengths.every((other) => likeness(slot, rightFor(other)) <= likeness(slot, rightFor(knots))),
	];

	for (const holds of evidence) {
		for (const knots of lengths.filter((each) => !taken.has(each))) {
			const slot = free
				.filter((each) => holds(each, knots))
				.sort((a, b) => likeness(a, rightFor(knots)) - likeness(b, rightFor(knots)))
				.at(-1);
			if (!slot) continue;
			taken.set(knots, slot);
			// The same number is there under its other key, counted from the other end.
			free = free.filter((other) => other.found !== slot.found);
		}
	}
	return lengths.flatMap((knots) => {
		const slot = taken.get(knots);
		return slot ? [{knots, key: slot.key, found: slot.found}] : [];
	});
}
