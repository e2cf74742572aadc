/**
 * Finds which of some locations a program reads, by experiment. Two different inputs are put in all of them, and
 * if the output changes, the program reads at least one. Halving the group then finds which.
 */
import {endingOf, inputText, otherEndings} from '../../motions/plain-text.js';
import {samples} from '../inputs.js';
import type {Launcher, Setup} from './launcher.js';
import type {Location} from './locations.js';
import {type Outcome, withoutTimes} from './outcome.js';

/** A run with one input in all of a setup's locations, to compare other runs with. */
export type Baseline = {setup: Setup; input: string; outcome: Outcome};

/**
 * How a run ended, and the numbers that it printed, in any order. A number that is printed again is listed as a
 * second one. The line numbers of a crash are left out.
 */
function resultsOf({failure, stdout, stderr}: Outcome): Set<string> {
	const text = withoutTimes([...stdout, ...(failure ? [] : stderr)].join('\n'));
	const numbers: string[] = text.match(/-?\d+/g)?.sort() ?? [];
	const counted = numbers.map((number, index) => `${number} ${index - numbers.indexOf(number)}`);
	return new Set([failure?.kind ?? 'finished', ...counted]);
}

const originalText = (locations: Location[]): string | undefined =>
	locations.find(({original}) => original)?.original?.text;

export const secondInput = ({input}: Baseline): string => inputText(samples[1], endingOf(input));

export async function runBaseline(launcher: Launcher, setup: Setup): Promise<Baseline> {
	const input = inputText(samples[0], endingOf(originalText(setup.locations)));
	return {setup, input, outcome: await launcher.runFirst(setup, input)};
}

/** The locations in which `other` changes the output. */
export async function locationsChangedBy(
	launcher: Launcher,
	baseline: Baseline,
	other: string,
): Promise<Location[]> {
	const {setup, input, outcome} = baseline;
	const results = resultsOf(outcome);
	let repeated: Set<string> | undefined;

	async function changesOutput(group: Location[]): Promise<boolean> {
		const now = resultsOf(
			await launcher.run(setup, (location) => (group.includes(location) ? other : input)),
		);
		const lost = [...results].filter((result) => !now.has(result));
		if (lost.length === 0 && now.size === results.size) return false;
		// A number that also differs between two runs on one input, such as a timing, shows nothing.
		const again = repeated ?? resultsOf(await launcher.run(setup, input));
		repeated = again;
		return (
			lost.some((result) => again.has(result)) || (again.size === results.size && now.size !== results.size)
		);
	}

	/** The program is known to read at least one of the group. */
	async function narrow(group: Location[]): Promise<Location[]> {
		if (group.length === 1) return group;
		const middle = Math.ceil(group.length / 2);
		const read: Location[] = [];
		for (const half of [group.slice(0, middle), group.slice(middle)])
			if (await changesOutput(half)) read.push(...(await narrow(half)));
		return read.length > 0 ? read : group;
	}

	if (!(await changesOutput(setup.locations))) return [];
	const [stdin, ...files] = setup.locations;
	if (files.length === 0 || !(await changesOutput(files))) return [stdin];
	const alsoStdin = outcome.readStdin && (await changesOutput([stdin]));
	return [...(alsoStdin ? [stdin] : []), ...(await narrow(files))];
}

/** The locations that the program reads. One that crashes may need other line endings, or its own input. */
export async function locationsRead(launcher: Launcher, baseline: Baseline): Promise<Location[]> {
	const {setup, input, outcome} = baseline;
	const read = await locationsChangedBy(launcher, baseline, secondInput(baseline));
	if (read.length > 0 || outcome.failure?.kind !== 'crash') return read;
	const withOtherEndings = otherEndings(endingOf(input)).map((ending) => inputText(samples[1], ending));
	for (const other of [...withOtherEndings, originalText(setup.locations)]) {
		if (other && !(await launcher.run(setup, other)).failure)
			return locationsChangedBy(launcher, baseline, other);
	}
	return [];
}
