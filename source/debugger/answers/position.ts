import {type Bounds, sizeOf} from '../../common/geometry.js';
import type {Motion} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import {factsOf} from '../explain/facts.js';
import {commonMistakes} from '../mistakes/catalogue.js';
import {formsOf} from '../mistakes/imitate.js';
import type {Behaviour} from '../mistakes/mistake.js';
import {answerTo} from '../try/inputs.js';
import type {Found, Numbers} from './numbers.js';

export type Sample = {motions: Motion[]; numbers: Numbers};

const edgesOf = (bounds: Bounds): number[] => [...Object.values(bounds), ...Object.values(sizeOf(bounds))];

/** The numbers that a program may print about an input, besides its answers. */
function measuresOf(motions: Motion[]): number[] {
	const ropes = partKnots.map((knots) => factsOf(motions, knots));
	const {steps, head} = ropes[0];
	const places = [head, ...ropes.map(({tail}) => tail)].flatMap(({end, bounds}) => [
		...end,
		...edgesOf(bounds),
	]);
	const {width, height} = sizeOf(head.bounds);
	return [
		motions.length,
		steps,
		answerTo(motions, 1),
		width * height,
		...places,
		...places.map((value) => -value),
	];
}

/** A place in a program's output, and the number that was there for each of a few inputs. */
export class Slot {
	/** Every key under which these same numbers were found. */
	readonly keys: string[] = [];
	readonly found: Found;
	readonly values: (number | undefined)[];
	readonly varies: boolean;
	/** Whether it is one of a run of such numbers, as debugging prints them. */
	readonly repeats: boolean;

	/** `steady` is false if it changes when the input does not. */
	constructor(
		readonly samples: (Sample & {measures: number[]})[],
		all: (Found | undefined)[],
		readonly steady: boolean,
	) {
		const present = all.filter((found) => found !== undefined);
		this.found = present[0];
		this.values = all.map((found) => found && (found.value || 0));
		this.varies = present.some(({value}) => !Object.is(value, this.found.value));
		this.repeats = present.some(({family}) => family !== this.found.family || family > 6);
	}

	/** Whether it is a running count that a later number goes on from. */
	leadsUpTo({found, values}: Slot): boolean {
		const rises = this.values.map((value = 0, index) => (values[index] ?? value) - value);
		const isLater = found.label === this.found.label && found.order > this.found.order;
		return (
			this.repeats && isLater && rises.every((rise) => rise >= 0 && rise <= found.order - this.found.order)
		);
	}

	/** Whether it keeps in step with some count. */
	follows(count: (motions: Motion[], sample: number) => number): boolean {
		const offsets = this.samples.flatMap(({motions}, index) =>
			this.values[index] === undefined ? [] : this.values[index] - count(motions, index),
		);
		return this.varies && offsets.every((offset) => offset === offsets[0]);
	}

	/** Whether it counts the input's lines or steps, or tells where the rope went. */
	get isMeasure(): boolean {
		return this.samples[0].measures.some((_, measure) =>
			this.follows((_motions, index) => this.samples[index].measures[measure]),
		);
	}

	/** The share of inputs for which it is the right count, or the count under a mistake. */
	agreement(knots: number, behaviour?: Behaviour): number {
		return this.#mean((value, motions) => Number(value === answerTo(motions, knots, behaviour)));
	}

	isOftenRight(knots: number): boolean {
		return this.varies && this.agreement(knots) > (this.repeats ? 0.8 : 0.45);
	}

	/** Whether it is the right count, or always off by the same. */
	tracks(knots: number): boolean {
		return this.follows((motions) => answerTo(motions, knots));
	}

	isCopyOf({values}: Slot): boolean {
		return this.varies && this.values.join() === values.join();
	}

	/** Whether it is what a part prints when its tail never moves, or it is not written yet. */
	get isStuck(): boolean {
		return !this.varies && [0, 1, 2, Number.NaN].includes(this.found.value);
	}

	hasKnownMistake(knots: number): boolean {
		return (
			this.varies &&
			this.agreement(knots) < 1 &&
			commonMistakes.flatMap(formsOf).some((form) => this.agreement(knots, form) === 1)
		);
	}

	/** From 0, for numbers nothing like the right counts, to 1 for those counts. */
	fit(knots: number): number {
		const nearness = this.#mean((value = 0, motions) => {
			const count = answerTo(motions, knots);
			return Math.max(0, Math.min(count, value)) / Math.max(count, value);
		});
		return (nearness + this.agreement(knots)) / 2;
	}

	#mean(score: (value: number | undefined, motions: Motion[]) => number): number {
		return (
			this.samples.reduce((sum, {motions}, index) => sum + score(this.values[index], motions), 0) /
			this.samples.length
		);
	}
}

/** The places that hold a number for most inputs. `again` is a second run on the first of them. */
export function slotsOf(samples: Sample[], again: Numbers): Slot[] {
	const measured = samples.map((sample) => ({...sample, measures: measuresOf(sample.motions)}));
	const slots = new Map<string, Slot>();
	for (const key of new Set(samples.flatMap(({numbers}) => [...numbers.keys()]))) {
		const all = samples.map(({numbers}) => numbers.get(key));
		if (all.filter(Boolean).length * 2 <= samples.length) continue;
		const steady = !all[0] || !again.has(key) || Object.is(all[0].value, again.get(key)?.value);
		const identity = all.map((found) => found?.order).join();
		const slot = slots.get(identity) ?? new Slot(measured, all, steady);
		slots.set(identity, slot);
		slot.keys.push(key);
	}
	const all = [...slots.values()].sort((a, b) => a.found.order - b.found.order);
	return all.filter((slot) => !all.some((later) => slot.leadsUpTo(later)));
}
