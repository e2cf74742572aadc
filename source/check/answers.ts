/**
 * Works out which of a program's numbers are its answers, from what it printed for a few inputs. A buggy
 * program's answers are not the right counts, so several kinds of evidence are tried, the strongest first.
 */
import {catalogue} from '../mistakes/catalogue.js';
import {formsOf} from '../mistakes/imitate.js';
import type {Behaviour} from '../mistakes/mistake.js';
import {partKnots} from '../rope/rule.js';
import {answerTo, type Case} from './cases.js';
import type {Found, Numbers} from './numbers.js';

type Sample = {input: Case; numbers: Numbers};

/** Where in the output the answer for a length of rope is, with what was there for one input. */
export type Answer = {knots: number; key: string; found: Found};

const partName = /\b(?:part|task|star|p)[\s_#-]*(?:(1|one|a|i)|2|two|b|ii)\b/gi;

/** A place in the output, and the number that was there for each sample. */
class Slot {
	readonly #values: (number | undefined)[];
	/** The rope of the part that its label names, if it names one. */
	readonly labelledFor: number | undefined;

	constructor(
		readonly key: string,
		readonly found: Found,
		readonly samples: Sample[],
	) {
		this.#values = samples.map(({numbers}) => numbers.get(key)).map((each) => each && (each.value || 0));
		const named = [...found.label.matchAll(partName)].at(-1);
		this.labelledFor = named && partKnots[named[1] ? 0 : 1];
	}

	get usual(): boolean {
		return this.#share((value) => value !== undefined) > 0.5;
	}

	get varies(): boolean {
		return this.#share((value) => value !== undefined && value !== (this.found.value || 0)) > 0;
	}

	/** Whether it counts the input's lines or steps, or the head's cells. */
	get describesInput(): boolean {
		const steps = ({motions}: Case): number => motions.reduce((sum, {distance}) => sum + distance, 0);
		const measures = [
			steps,
			({motions}: Case): number => motions.length,
			(input: Case): number => answerTo(input, 1),
		];
		return measures.some((measure) => this.#share((value, input) => value === measure(input)) === 1);
	}

	/** The share of samples in which it is the right count, or the count under a mistake. */
	agreement(knots: number, behaviour?: Behaviour): number {
		return this.#share((value, input) => value === answerTo(input, knots, behaviour));
	}

	/** From 0, for numbers nothing like the right counts, to 1. */
	likeness(knots: number): number {
		return this.#share((value = 0, input) => {
			const count = answerTo(input, knots);
			return Math.max(0, Math.min(count, value)) / Math.max(count, value);
		});
	}

	#share(score: (value: number | undefined, input: Case) => number | boolean): number {
		return (
			this.samples.reduce((sum, {input}, index) => sum + Number(score(this.#values[index], input)), 0) /
			this.samples.length
		);
	}
}

function slotsOf(samples: Sample[]): Slot[] {
	const firstSeen = new Map<string, Found>();
	for (const [key, found] of samples.flatMap(({numbers}) => [...numbers]))
		if (!firstSeen.has(key)) firstSeen.set(key, found);
	return [...firstSeen].map(([key, found]) => new Slot(key, found, samples)).filter((slot) => slot.usual);
}

export const dependsOnInput = (samples: Sample[]): boolean => slotsOf(samples).some((slot) => slot.varies);

/** `open` are the lengths of rope that have no answer yet, and `taken` the answers of the others. */
type Evidence = (
	slot: Slot,
	knots: number,
	context: {open: number[]; taken: Slot[]; free: Slot[]},
) => boolean;

const isRight: Evidence = (slot, knots) => slot.agreement(knots) === 1;

const isLabelled: Evidence = (slot, knots) =>
	slot.labelledFor === knots && slot.varies && !slot.describesInput;

/** As in `Part 2: 0`, from a part that is not written yet. */
const isLabelledConstant: Evidence = (slot, knots) =>
	slot.labelledFor === knots && /[:=]$/.test(slot.found.label);

const isMostlyRight: Evidence = (slot, knots) => !slot.describesInput && slot.agreement(knots) > 0.5;

const isNearest: Evidence = (slot, knots, {open}) =>
	slot.varies &&
	!slot.describesInput &&
	partKnots.every((part) => part === knots || slot.agreement(part) < 1) &&
	open.every((other) => slot.likeness(other) <= slot.likeness(knots));

const isClose: Evidence = (slot, knots, context) =>
	isNearest(slot, knots, context) && slot.likeness(knots) > 0.8;

/** The only other number that is printed the way an answer is, such as the second of two bare numbers. */
const isTwin: Evidence = (slot, _knots, {taken, free}) =>
	(slot.varies || !slot.found.value) &&
	taken.some(({found}) => found.label === slot.found.label) &&
	free.every(({found}) => found.label !== slot.found.label || found === slot.found);

const isKnownMistake: Evidence = (slot, knots, {taken}) =>
	slot.varies &&
	(taken.length === 0 || !slot.describesInput) &&
	partKnots.every((part) => slot.agreement(part) < 1) &&
	catalogue.flatMap(formsOf).some((form) => slot.agreement(knots, form) === 1);

const isLastResort: Evidence = (slot, knots, context) =>
	context.taken.length === 0 && isNearest(slot, knots, context);

const evidence = [
	isRight,
	isLabelled,
	isLabelledConstant,
	isMostlyRight,
	isClose,
	isTwin,
	isKnownMistake,
	isLastResort,
];

export function findAnswers(samples: Sample[], lengths: readonly number[]): Answer[] {
	const answers = new Map<number, Slot>();
	let free = slotsOf(samples);
	for (const holds of evidence) {
		for (const knots of lengths.filter((each) => !answers.has(each))) {
			const context = {
				open: lengths.filter((each) => !answers.has(each)),
				taken: [...answers.values()],
				free,
			};
			const slot = free
				.filter((each) => (each.labelledFor ?? knots) === knots && holds(each, knots, context))
				.sort((a, b) => a.likeness(knots) - b.likeness(knots))
				.at(-1);
			if (!slot) continue;
			answers.set(knots, slot);
			// The same number is there under its other key too, counted from the other end.
			free = free.filter(({found}) => found !== slot.found);
		}
	}
	return [...answers].sort(([a], [b]) => a - b).map(([knots, {key, found}]) => ({knots, key, found}));
}
