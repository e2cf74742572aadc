/**
 * Finds how a program gets its motions, by experiment: two different inputs go in some places, and if what it
 * prints changes, it reads one of them. Halving then finds which.
 */

import {numbersIn} from '../answers/numbers.js';
import {caseText, endingOf, otherEndings, probes} from '../try/inputs.js';
import {cannotFeed} from './advice.js';
import {waysOf} from './candidates.js';
import type {Feeder} from './launcher.js';
import type {Place} from './locations.js';
import {Supplier, setUpTrouble} from './missing-files.js';
import type {Outcome} from './runner.js';

/** `places` are those that the program reads. None is known for one that never finishes. */
export type Intake = {places: Place[]; way: Place[]};

/** Each round supplies something that the program lacked. */
const maxRounds = 6;

const filled = (way: Place[], input: string): Map<Place, string> =>
	new Map(way.map((place) => [place, input]));

/** What a run showed: how it ended, and its numbers. The line numbers of a crash are no sign of an input. */
function signsOf({failure, stdout, stderr}: Outcome): Map<string, unknown> {
	const numbers = numbersIn(failure ? stdout : [...stdout, ...stderr]);
	return new Map<string, unknown>([
		['end', failure?.kind],
		...[...numbers].map(([key, {value}]) => [key, value] as const),
	]);
}

function differences(a: Outcome, b: Outcome): string[] {
	const [first, second] = [signsOf(a), signsOf(b)];
	return [...first.keys(), ...second.keys()].filter((key) => !Object.is(first.get(key), second.get(key)));
}

class Experiment {
	/** Signs that change by themselves, such as timings. */
	#noise: string[] | undefined;

	constructor(
		readonly feeder: Feeder,
		readonly way: Place[],
		readonly input: string,
		readonly outcome: Outcome,
	) {}

	/** Which of some places the program reads: those where another input changes what it does. */
	async placesRead(other: string, places = this.way): Promise<Place[]> {
		if (!(await this.#noticed(other, places))) return [];
		if (places.length === 1) return places;
		const half = Math.ceil(places.length / 2);
		const read = [
			...(await this.placesRead(other, places.slice(0, half))),
			...(await this.placesRead(other, places.slice(half))),
		];
		return read.length > 0 ? read : places;
	}

	async #noticed(other: string, places: Place[]): Promise<boolean> {
		const inputs = filled(this.way, this.input);
		const changed = differences(
			this.outcome,
			await this.feeder.run(new Map([...inputs, ...filled(places, other)])),
		);
		if (changed.length > 0) this.#noise ??= differences(this.outcome, await this.feeder.run(inputs));
		return changed.some((key) => !this.#noise?.includes(key));
	}
}

const heldIn = (way: Place[]): string | undefined => way.find(({held}) => held)?.held?.text;

/** The places of a way that the program reads. One that crashes may only want its input to end otherwise, or to be its own. */
async function placesRead(first: Experiment): Promise<Place[]> {
	const {feeder, way, input, outcome} = first;
	const read = await first.placesRead(caseText(probes[1], endingOf(input)));
	if (read.length > 0 || outcome.failure?.kind !== 'crash') return read;
	for (const other of [
		...otherEndings(endingOf(input)).map((ending) => caseText(probes[1], ending)),
		heldIn(way),
	]) {
		const rescued = other && !(await feeder.run(filled(way, other))).failure;
		if (rescued) return first.placesRead(other);
	}
	return [];
}

/** A Python program that asserts its own answer fails on every other input. Python can leave assertions out. */
async function stopAsserting({feeder, way, input, outcome}: Experiment): Promise<boolean> {
	const {env} = feeder.stage;
	const asserts = ({stderr}: Outcome): boolean =>
		stderr.includes('Traceback (most recent call last):') && /^AssertionError/.test(stderr.at(-1) ?? '');
	if (env.PYTHONOPTIMIZE || !asserts(outcome)) return false;
	if (!asserts(await feeder.run(filled(way, caseText(probes[1], endingOf(input)))))) return false;
	env.PYTHONOPTIMIZE = '1';
	feeder.restore();
	return true;
}

export async function findIntake(feeder: Feeder, inputName: string | undefined): Promise<Intake> {
	const supplier = new Supplier(feeder.stage);
	let tried: (Experiment & {tookGiven?: boolean})[] = [];
	for (let round = 0, guessed = false; round < maxRounds; round++) {
		tried = [];
		let mended = false;
		for (const way of waysOf(feeder, supplier.invented, inputName)) {
			const input = caseText(probes[0], endingOf(heldIn(way)));
			const experiment = new Experiment(feeder, way, input, await feeder.run(filled(way, input)));
			tried.push(Object.assign(experiment, {tookGiven: feeder.tookGiven}));
			feeder.restore();
			mended = supplier.mend(experiment.outcome) || (await stopAsserting(experiment));
			if (mended) break;
			const places = await placesRead(experiment);
			if (places.length > 0 || experiment.outcome.failure?.kind === 'hang') return {places, way};
		}
		feeder.restore();
		if (!mended && (guessed || supplier.refused || !supplier.guess())) break;
		guessed ||= !mended;
		feeder.patience.startAgain();
	}

	// A program whose tail never moves prints the same for every input, yet it minds having none.
	for (const experiment of tried.filter(({outcome}) => !outcome.failure && !supplier.refused)) {
		const {way, tookGiven} = experiment;
		const places = tookGiven ? [feeder.given] : await experiment.placesRead('');
		if (places.length > 0) return {places, way};
	}
	const crash = tried.find(
		({outcome: {stdout, stderr}}) => !setUpTrouble.test([...stderr, ...stdout].join('\n')),
	);
	if (crash && !supplier.refused && tried.every(({outcome}) => outcome.failure))
		return {places: [], way: crash.way};
	throw cannotFeed(
		feeder,
		tried.map(({outcome}) => outcome),
		inputName,
	);
}
