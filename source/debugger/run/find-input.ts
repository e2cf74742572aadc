/** Tries each likely group of locations for a program's input, and adds what the program turns out to be missing. */
import {inputCandidates} from './candidates.js';
import {importFromCopy} from './environment.js';
import type {Launcher} from './launcher.js';
import type {Location} from './locations.js';
import type {MissingFiles} from './missing-files.js';
import type {Outcome} from './outcome.js';
import {type Baseline, locationsChangedBy, locationsRead, runBaseline, secondInput} from './probe.js';

/** Each round adds something that the program was missing. */
const maxRounds = 6;

/** `read` is empty for a program that hangs or crashes whatever its input. */
export type FoundInput = Baseline & {read: Location[]; dependsOnInput?: boolean};

export type InputSearch = {found: FoundInput | undefined; tried: Baseline[]};

const failedAssertion = ({stderr}: Outcome): boolean =>
	stderr.includes('Traceback (most recent call last):') && /^AssertionError/.test(stderr.at(-1) ?? '');

/** A Python program that asserts its own answer fails on every other input, unless it is told to leave assertions out. */
const keepsFailingAssertion = async (launcher: Launcher, baseline: Baseline): Promise<boolean> =>
	!baseline.setup.variables?.PYTHONOPTIMIZE &&
	failedAssertion(baseline.outcome) &&
	failedAssertion(await launcher.run(baseline.setup, secondInput(baseline)));

export async function findInput(
	launcher: Launcher,
	missing: MissingFiles,
	inPlace: boolean,
): Promise<InputSearch> {
	let tried: Baseline[] = [];
	let variables: NodeJS.ProcessEnv = {};
	let mayGuess = !inPlace;
	for (let round = 0, retry = true; retry && round < maxRounds; round++) {
		if (round > 0) launcher.timeLimit.reset();
		tried = [];
		for (const locations of inputCandidates(launcher, missing, inPlace)) {
			const baseline = await runBaseline(launcher, {inPlace, locations, variables});
			tried.push(baseline);
			retry = !inPlace && missing.addReported(baseline.outcome);
			if (!retry && (await keepsFailingAssertion(launcher, baseline)))
				[retry, variables] = [true, {...variables, PYTHONOPTIMIZE: '1'}];
			if (retry) break;
			const read = await locationsRead(launcher, baseline);
			if (read.length > 0 || baseline.outcome.failure?.kind === 'hang')
				return {found: {...baseline, read, dependsOnInput: read.length > 0}, tried};
		}
		if (retry || !mayGuess) continue;
		const pythonPath = importFromCopy(launcher.project);
		[mayGuess, variables] = [false, {...variables, ...pythonPath}];
		retry = missing.addGuessed() || pythonPath !== undefined;
	}

	// A program whose tail never moves prints the same for every input, but still reads it, or fails without one.
	for (const baseline of tried.filter(({outcome}) => !outcome.failure)) {
		const read = baseline.outcome.readStdin
			? [launcher.stdin]
			: await locationsChangedBy(launcher, baseline, '');
		if (read.length > 0) return {found: {...baseline, read}, tried};
	}
	return {found: undefined, tried};
}
