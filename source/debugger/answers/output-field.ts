/** Follows each place where a program prints a number across several inputs, to see how the number there behaves. */
import {type Bounds, sizeOf} from '../../common/geometry.js';
import type {Motion} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import {commonMistakes} from '../mistakes/catalogue.js';
import {countFor} from '../mistakes/counts.js';
import type {Behaviour} from '../mistakes/mistake.js';
import {formsOf} from '../mistakes/simulate.js';
import {summaryOf} from '../try/rope-summary.js';
import type {PrintedNumber, PrintedNumbers} from './labelled-numbers.js';

/** An input, and the numbers that the program printed for it. */
type Sample = {motions: Motion[]; numbers: PrintedNumbers};

const edgesAndSize = (bounds: Bounds): number[] => [
	...Object.values(bounds),
	...Object.values(sizeOf(bounds)),
];

/** Other numbers that a program may print about an input: its length, and where the rope went. */
function statisticsOf(motions: Motion[]): number[] {
	const ropes = partKnots.map((knots) => summaryOf(motions, knots));
	const {steps, head} = ropes[0];
	const paths = [head, ...ropes.map(({tail}) => tail)];
	const coordinates = paths.flatMap(({end, bounds}) => [...end, ...edgesAndSize(bounds)]);
	const {width, height} = sizeOf(head.bounds);
	const totals = [motions.length, steps, countFor(motions, 1), width * height];
	return [...totals, ...coordinates, ...coordinates.map((value) => -value)];
}

/** A place where a program prints a number, with the number that was there for each sample. */
export class OutputField {
	/** Every key under which these same numbers were found. */
	readonly keys: string[] = [];
	/** The number in the first sample that has it. */
	readonly first: PrintedNumber;
	readonly values: (number | undefined)[];
	/** Whether it changes with the input. */
	readonly varies: boolean;
	/** Whether it is one of many numbers with the same label, as in debug output. */
	readonly repeats: boolean;

	/** `isRepeatable` is false if it changed between two runs on the same input. */
	constructor(
		readonly samples: (Sample & {statistics: number[]})[],
		numbers: (PrintedNumber | undefined)[],
		readonly isRepeatable: boolean,
	) {
		const present = numbers.filter((number) => number !== undefined);
		this.first = present[0];
		this.values = numbers.map((number) => number && (number.value || 0));
		this.varies = present.some(({value}) => !Object.is(value, this.first.value));
		this.repeats = present.some(({labelCount}) => labelCount !== this.first.labelCount || labelCount > 6);
	}

	/** Whether it is an earlier value of a running count that continues at another field. */
	isContinuedBy({first: later, values}: OutputField): boolean {
		const distance = later.order - this.first.order;
		if (!this.repeats || later.label !== this.first.label || distance <= 0) return false;
		const increases = this.values.map((value = 0, sample) => (values[sample] ?? value) - value);
		return increases.every((increase) => increase >= 0 && increase <= distance);
	}

	/** Whether it always differs from some quantity by the same amount, which may be 0. */
	follows(quantity: (motions: Motion[], sample: number) => number): boolean {
		const offsets = this.values.flatMap((value, sample) =>
			value === undefined ? [] : value - quantity(this.samples[sample].motions, sample),
		);
		return this.varies && offsets.every((offset) => offset === offsets[0]);
	}

	followsCount(knots: number): boolean {
		return this.follows((motions) => countFor(motions, knots));
	}

	get isStatistic(): boolean {
		return this.samples[0].statistics.some((_, index) =>
			this.follows((_motions, sample) => this.samples[sample].statistics[index]),
		);
	}

	/** The share of samples for which it is the correct count, or the count that a mistake gives. */
	agreement(knots: number, behaviour?: Behaviour): number {
		return this.#mean((value, motions) => Number(value === countFor(motions, knots, behaviour)));
	}

	isOftenCorrect(knots: number): boolean {
		return this.varies && this.agreement(knots) > (this.repeats ? 0.8 : 0.45);
	}

	isCopyOf({values}: OutputField): boolean {
		return this.varies && this.values.join() === values.join();
	}

	/** Whether it is what a part prints when its tail never moves, or when it is not written yet. */
	get isStuck(): boolean {
		return !this.varies && [0, 1, 2, Number.NaN].includes(this.first.value);
	}

	hasKnownMistake(knots: number): boolean {
		if (!this.varies || this.agreement(knots) === 1) return false;
		return commonMistakes.flatMap(formsOf).some((form) => this.agreement(knots, form) === 1);
	}

	/** From 0, for numbers that are nothing like the correct counts, to 1 for exactly those counts. */
	similarity(knots: number): number {
		const ratio = this.#mean((value = 0, motions) => {
			const count = countFor(motions, knots);
			return Math.max(0, Math.min(count, value)) / Math.max(count, value);
		});
		return (ratio + this.agreement(knots)) / 2;
	}

	#mean(score: (value: number | undefined, motions: Motion[]) => number): number {
		const total = this.samples.reduce(
			(sum, {motions}, sample) => sum + score(this.values[sample], motions),
			0,
		);
		return total / this.samples.length;
	}
}

/** The fields that hold a number in most samples. `rerun` is from a second run on the first sample. */
export function fieldsOf(samples: Sample[], rerun: PrintedNumbers): OutputField[] {
	const measured = samples.map((sample) => ({...sample, statistics: statisticsOf(sample.motions)}));
	const fields = new Map<string, OutputField>();
	for (const key of new Set(samples.flatMap(({numbers}) => [...numbers.keys()]))) {
		const numbers = samples.map((sample) => sample.numbers.get(key));
		if (numbers.filter(Boolean).length * 2 <= samples.length) continue;
		const isRepeatable = !numbers[0] || !rerun.has(key) || Object.is(numbers[0].value, rerun.get(key)?.value);
		const identity = numbers.map((number) => number?.order).join();
		const field = fields.get(identity) ?? new OutputField(measured, numbers, isRepeatable);
		fields.set(identity, field);
		field.keys.push(key);
	}
	const inOrder = [...fields.values()].sort((a, b) => a.first.order - b.first.order);
	return inOrder.filter((field) => !inOrder.some((later) => field.isContinuedBy(later)));
}
