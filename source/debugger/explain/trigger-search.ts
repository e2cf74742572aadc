/**
 * Finds what sets a bug off. A suspect is a feature that every failing input has, and the prime suspect is the one
 * that the fewest right inputs share. It is then put to the test: fresh inputs without it must all be right, and
 * one that is not clears it. Only a suspect that lasts is reported.
 */
import {directions, type Motion} from '../../motions/motions.js';
import {randomMotions} from '../../motions/samples.js';
import {shows, type Target} from '../shrink/failure.js';
import {allowance, type Trial, type Trials} from '../try/trials.js';
import {factsOf, stepsOf} from './facts.js';
import type {Feature} from './features/feature.js';
import {features} from './features/index.js';

/** A feature, and the least of it that a failing input has had. */
type Suspect = {index: number; threshold: number};

export type Trigger = {feature: Feature; threshold: number; failed: number; had: number; lacked: number};

/** The fresh inputs that a suspect must last through: without it, and with it. */
const tests = {without: 20, with: 10};
/** A size below this is more likely the room that some event needs. */
const smallestSize = 16;

/** The same motions turned and mirrored in each of the seven other ways. */
const images = (motions: Motion[]): Motion[][] =>
	[2, 4, 6, 1, 3, 5, 7].map((image) =>
		motions.map(({direction, distance}) => ({
			direction: directions[(directions.indexOf(direction) * (image > 3 ? 3 : 1) + image) % 4],
			distance,
		})),
	);

class Inquiry {
	readonly #amounts = new WeakMap<Motion[], number[]>();
	#seed = 100;

	constructor(
		readonly trials: Trials,
		readonly target: Target,
		readonly example: Motion[],
	) {}

	has(motions: Motion[], {index, threshold}: Suspect): boolean {
		return this.#amountsOf(motions)[index] >= threshold;
	}

	/** The trials that show the fault, and those that ran well enough to show that they lack it. */
	get evidence(): {failing: Trial[]; right: Trial[]} {
		const {fault} = this.target;
		const failing = this.trials.all.filter((trial) => shows(trial, this.target));
		return {
			failing,
			right: this.trials.all.filter(
				(trial) => !failing.includes(trial) && trial.gave.get(fault.knots) !== undefined,
			),
		};
	}

	/** The prime suspect first. */
	get suspects(): Suspect[] {
		const {failing, right} = this.evidence;
		const all = features.map(({when}, index) => {
			const least = Math.min(...failing.map(({motions}) => this.#amountsOf(motions)[index]));
			const suspect = {index, threshold: least};
			const possible = least >= (typeof when === 'string' ? 1 : smallestSize);
			return {...suspect, possible, shared: right.filter(({motions}) => this.has(motions, suspect)).length};
		});
		const possible = all.filter(({possible}) => possible);
		// A plainer feature is not passed over for the sake of an input or two.
		const enough = Math.min(...possible.map(({shared}) => shared)) + 2;
		return possible.sort((a, b) => Math.max(a.shared, enough) - Math.max(b.shared, enough));
	}

	/** An input without the prime suspect and with many of the others, or the reverse: either tells them apart. */
	freshInput([prime, ...others]: Suspect[], wanted: boolean): Motion[] | undefined {
		const rivals = (motions: Motion[]): number => others.filter((other) => this.has(motions, other)).length;
		// Every third is taken as it comes, so that the test is not only of the suspects.
		const count = this.#seed++ % 3 === 0 ? 1 : 6;
		const inputs: Motion[][] = [];
		for (let tries = 0; tries < 40 && inputs.length < count; tries++) {
			const motions = wanted ? this.#variation() : this.#without(this.#variation(), prime);
			if (motions.length > 0 && this.has(motions, prime) === wanted) inputs.push(motions);
		}
		return inputs.sort((a, b) => (wanted ? 1 : -1) * (rivals(a) - rivals(b)))[0];
	}

	/** Random motions on the scale of the failing example, or that example with a few changes. */
	#variation(): Motion[] {
		const seed = this.#seed++;
		const [{distance: choice}, {distance: count}] = randomMotions(seed * 7, 2, () => 12);
		const longest = Math.max(
			this.target.fault.knots + 2 + (seed % 7),
			Math.max(...this.example.map(({distance}) => distance)),
		);
		const random = randomMotions(seed, count, () => (choice % 4 === 0 ? 4 : longest));
		if (choice <= 5) return random;
		const image = [this.example, ...images(this.example)][choice % 2 ? 0 : seed % 8];
		const nudged = image.map((motion, index) => ({
			...motion,
			distance: Math.max(1, motion.distance + ((random[index]?.distance ?? 1) % 4) - 1),
		}));
		return choice <= 8 ? [...nudged, ...random.slice(0, 2)] : choice <= 10 ? [random[0], ...image] : nudged;
	}

	/** Cuts each motion short of bringing a suspect about, which leaves inputs that only just lack it. */
	#without(motions: Motion[], suspect: Suspect): Motion[] {
		if (!this.has(motions, suspect)) return motions;
		let kept: Motion[] = [];
		for (const {direction, distance} of motions.slice(0, 14)) {
			const cuts = [...new Set([distance, distance - 1, distance - 3, distance >> 1, 1])].filter(
				(cut) => cut > 0,
			);
			const lacks = (longer: Motion[]): boolean =>
				Number(features[suspect.index].amount(factsOf(longer, this.target.fault.knots))) < suspect.threshold;
			kept = cuts.map((cut) => [...kept, {direction, distance: cut}]).find(lacks) ?? kept;
		}
		return kept;
	}

	#amountsOf(motions: Motion[]): number[] {
		let amounts = this.#amounts.get(motions);
		if (!amounts) {
			const facts = factsOf(motions, this.target.fault.knots);
			amounts = features.map(({amount}) => Number(amount(facts)));
			this.#amounts.set(motions, amounts);
		}
		return amounts;
	}
}

export async function findTrigger(
	trials: Trials,
	target: Target,
	example: Motion[],
): Promise<Trigger | undefined> {
	const doing = 'Finding what sets it off';
	const left = allowance(trials, 110);
	const inquiry = new Inquiry(trials, target, example);
	for (const motions of images(example))
		if (left() && stepsOf(example) < 5000) await trials.try(motions, doing);

	/** The trials from here on were not known when any suspect was chosen. */
	const known = trials.all.length;
	const fresh = (suspect: Suspect, wanted: boolean): number =>
		trials.all.slice(known).filter(({motions}) => inquiry.has(motions, suspect) === wanted).length;
	for (let turn = 0; turn < 200 && left(); turn++) {
		const {suspects} = inquiry;
		const [prime] = suspects;
		const lacking = prime ? [fresh(prime, false) < tests.without, fresh(prime, true) < tests.with] : [];
		if (!lacking.includes(true)) break;
		const wanted = lacking[1] && (!lacking[0] || turn % 3 === 0);
		const motions = inquiry.freshInput(suspects, wanted);
		if (motions) await trials.try(motions, doing);
	}

	const [suspect] = inquiry.suspects;
	if (!suspect || fresh(suspect, false) < tests.without / 2) return undefined;
	const {failing, right} = inquiry.evidence;
	const lacked = right.filter(({motions}) => !inquiry.has(motions, suspect)).length;
	const had = failing.length + right.length - lacked;
	// How likely it is that every failure would fall among the inputs that have it, if it had nothing to do with them.
	const chance = (had / (had + lacked)) ** failing.length;
	if (chance > 0.002 || lacked < tests.without / 2) return undefined;
	const feature = features[suspect.index];
	if (feature.incidental && failing.length < had * 0.7) return undefined;
	return {feature, threshold: suspect.threshold, failed: failing.length, had, lacked};
}
