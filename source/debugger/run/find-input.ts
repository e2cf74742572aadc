/** Tries each likely group of locations for a program's input, and adds what the program turns out to be missing. */
import {inputCandidates} from './candidates.js';
import {importFromCopy} from './environment.js';
import type {Launcher, Setup} from './launcher.js';
import type {Location} from './locations.js';
import type {MissingFiles} from './missing-files.js';
import type {Outcome} from './outcome.js';
import {
	type Baseline,
	clearInputs,
	locationsChangedBy,
	locationsRead,
	runBaseline,
	secondInput,
} from './probe.js';

/** Each round adds something that the program was missing. */
const maxRounds = 6;

/** `read` is empty for a program that hangs or crashes whatever its input. */
export type FoundInput = Baseline & {read: Location[]; dependsOnInput?: boolean};

export type InputSearch = {found: FoundInput | undefined; tried: Baseline[]};

const failedAssertion = ({stderr}: Outcome): boolean =>
	stderr.includes('Traceback (most recent call last):') && /^AssertionError/.test(stderr.at(-1) ?? '');

export const skipsAssertions = ({variables}: Setup): boolean => variables?.({}).PYTHONOPTIMIZE !== undefined;

export async function findInput(
	launcher: Launcher,
	missing: MissingFiles,
	inPlace: boolean,
): Promise<InputSearch> {
	let tried: Baseline[] = [];
	let [hasGuessed, withoutAssertions] = [false, false];
	for (let round = 0; round < maxRounds; round++) {
		const withPythonPath = hasGuessed ? importFromCopy(launcher.project) : undefined;
		const optimise = withoutAssertions ? {PYTHONOPTIMIZE: '1'} : {};
		const variables: Setup['variables'] = (current) => ({...withPythonPath?.(current), ...optimise});
		let retry = false;
		tried = [];
		for (const locations of inputCandidates(launcher, missing, inPlace)) {
			const baseline = await runBaseline(launcher, {inPlace, locations, variables});
			const {setup, outcome} = baseline;
			tried.push(baseline);
			clearInputs(setup);
			retry = !inPlace && missing.addReported(outcome);
			if (retry) break;
			// A Python program that asserts its own answer fails on every other input.
			retry =
				!withoutAssertions &&
				failedAssertion(outcome) &&
				failedAssertion(await launcher.run(setup, secondInput(baseline)));
			withoutAssertions ||= retry;
			const read = retry ? [] : await locationsRead(launcher, baseline);
			clearInputs(setup);
			if (retry) break;
			if (read.length > 0 || outcome.failure?.kind === 'hang')
				return {found: {...baseline, read, dependsOnInput: read.length > 0}, tried};
		}
		if (!retry && !inPlace && !hasGuessed) {
			hasGuessed = true;
			retry = missing.addGuessed() || importFromCopy(launcher.project) !== undefined;
		}
		if (!retry) break;
		launcher.timeLimit.reset();
	}

	// A program whose tail never moves prints the same for every input, but still reads it, or fails without one.
	for (const baseline of tried.filter(({outcome}) => !outcome.failure)) {
		const read = baseline.outcome.readStdin
			? [launcher.stdin]
			: await locationsChangedBy(launcher, baseline, '');
		clearInputs(baseline.setup);
		if (read.length > 0) return {found: {...baseline, read}, tried};
	}
	return {found: undefined, tried};
}
