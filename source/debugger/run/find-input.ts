/**
 * Finds where a program reads its input, by experiment. Two different inputs are put in a group of locations,
 * and if the output changes, the program reads one of them. Halving the group then finds which.
 */
import {numbersIn} from '../answers/labelled-numbers.js';
import {endingOf, inputText, otherEndings, samples} from '../try/inputs.js';
import {inputCandidates} from './candidates.js';
import {editablePythonPath} from './environment.js';
import type {Inputs, Launcher} from './launcher.js';
import type {Location} from './locations.js';
import type {MissingFiles} from './missing-files.js';
import type {Outcome} from './outcome.js';

/** Each round adds something that the program was missing. */
const maxRounds = 6;

export const inputsOf = (locations: Location[], input: string): Inputs =>
	new Map(locations.map((location) => [location, input]));

/** How a run ended, and the numbers that it printed. The line numbers of a crash are left out. */
function resultsOf({failure, stdout, stderr}: Outcome): Map<string, unknown> {
	const results = new Map<string, unknown>([['failure', failure?.kind]]);
	for (const [key, {value}] of numbersIn(failure ? stdout : [...stdout, ...stderr])) results.set(key, value);
	return results;
}

function differences(a: Outcome, b: Outcome): string[] {
	const [first, second] = [resultsOf(a), resultsOf(b)];
	return [...first.keys(), ...second.keys()].filter((key) => !Object.is(first.get(key), second.get(key)));
}

const originalText = (locations: Location[]): string | undefined =>
	locations.find(({original}) => original)?.original?.text;

/** A run with one input in all of a candidate's locations, to compare other runs with. */
export class Experiment {
	/** The locations that the program was found to read. */
	read: Location[] = [];
	/** Whether two lists of motions were seen to give different output. */
	dependsOnInput = false;
	readonly readStdin: boolean;
	/** The results that differ between two runs on the same input, such as timings. */
	#noise: string[] | undefined;

	constructor(
		readonly launcher: Launcher,
		readonly candidate: Location[],
		readonly input: string,
		readonly outcome: Outcome,
	) {
		this.readStdin = launcher.readStdin;
	}

	/** Sets `read` to the locations in which `other` changes the output, and returns whether there are any. */
	async compareWith(other: string): Promise<boolean> {
		if (!(await this.#changesOutput(other, this.candidate))) return false;
		this.dependsOnInput = other !== '';
		const [stdin, ...files] = this.candidate;
		const readsFiles = files.length > 0 && (await this.#changesOutput(other, files));
		const readsStdin = !readsFiles || (this.readStdin && (await this.#changesOutput(other, [stdin])));
		this.read = [...(readsStdin ? [stdin] : []), ...(readsFiles ? await this.#narrow(other, files) : [])];
		return true;
	}

	/** Narrows down some locations, of which the program is known to read at least one. */
	async #narrow(other: string, locations: Location[]): Promise<Location[]> {
		if (locations.length === 1) return locations;
		const middle = Math.ceil(locations.length / 2);
		const read: Location[] = [];
		for (const half of [locations.slice(0, middle), locations.slice(middle)]) {
			if (await this.#changesOutput(other, half)) read.push(...(await this.#narrow(other, half)));
		}
		return read.length > 0 ? read : locations;
	}

	async #changesOutput(other: string, locations: Location[]): Promise<boolean> {
		const inputs = inputsOf(this.candidate, this.input);
		const outcome = await this.launcher.run(new Map([...inputs, ...inputsOf(locations, other)]));
		const changed = differences(this.outcome, outcome);
		if (changed.length > 0) this.#noise ??= differences(this.outcome, await this.launcher.run(inputs));
		return changed.some((key) => !this.#noise?.includes(key));
	}
}

/** Whether the program reads any of the locations. One that crashes may need other line endings, or its own input. */
async function readsCandidate(experiment: Experiment): Promise<boolean> {
	const {launcher, candidate, input, outcome} = experiment;
	if (await experiment.compareWith(inputText(samples[1], endingOf(input)))) return true;
	if (outcome.failure?.kind !== 'crash') return false;
	const withOtherEndings = otherEndings(endingOf(input)).map((ending) => inputText(samples[1], ending));
	for (const other of [...withOtherEndings, originalText(candidate)]) {
		if (other && !(await launcher.run(inputsOf(candidate, other))).failure)
			return experiment.compareWith(other);
	}
	return false;
}

/** A Python program that asserts its own answer fails on every other input, so its assertions are turned off. */
async function turnOffAssertions({launcher, candidate, input, outcome}: Experiment): Promise<boolean> {
	const failedAssertion = ({stderr}: Outcome): boolean =>
		stderr.includes('Traceback (most recent call last):') && /^AssertionError/.test(stderr.at(-1) ?? '');
	if (launcher.commonVariables.PYTHONOPTIMIZE || !failedAssertion(outcome)) return false;
	if (!failedAssertion(await launcher.run(inputsOf(candidate, inputText(samples[1], endingOf(input))))))
		return false;
	launcher.commonVariables.PYTHONOPTIMIZE = '1';
	return true;
}

/** Makes Python import the copy of an installed project. Returns whether there is such a project. */
function importFromCopy({workspace, copyVariables, mode}: Launcher): boolean {
	const path = mode === 'copy' && editablePythonPath(workspace, copyVariables.PYTHONPATH);
	if (path) copyVariables.PYTHONPATH = path;
	return Boolean(path);
}

/** `found` is the experiment that found the input, or in which the program hung. */
export type InputSearch = {found: Experiment | undefined; tried: Experiment[]};

export async function findInput(launcher: Launcher, missing: MissingFiles): Promise<InputSearch> {
	const canAddFiles = launcher.mode !== 'in place';
	let tried: Experiment[] = [];
	let hasGuessed = false;
	for (let round = 0; round < maxRounds; round++) {
		tried = [];
		let retry = false;
		for (const candidate of inputCandidates(launcher, missing.supplied)) {
			const input = inputText(samples[0], endingOf(originalText(candidate)));
			const experiment = new Experiment(
				launcher,
				candidate,
				input,
				await launcher.run(inputsOf(candidate, input)),
			);
			tried.push(experiment);
			launcher.write(new Map());
			retry =
				(canAddFiles && missing.addReported(experiment.outcome)) || (await turnOffAssertions(experiment));
			if (retry) break;
			if ((await readsCandidate(experiment)) || experiment.outcome.failure?.kind === 'hang')
				return {found: experiment, tried};
		}
		launcher.write(new Map());
		if (!retry && canAddFiles && !hasGuessed) {
			hasGuessed = true;
			retry = [missing.addGuessed(), importFromCopy(launcher)].includes(true);
		}
		if (!retry) break;
		launcher.timeLimit.reset();
	}

	// A program whose tail never moves prints the same for every input, but still reads it, or fails without one.
	for (const experiment of tried.filter(({outcome}) => !outcome.failure)) {
		if (experiment.readStdin) experiment.read = [launcher.stdin];
		if (experiment.readStdin || (await experiment.compareWith(''))) return {found: experiment, tried};
	}
	return {found: undefined, tried};
}
