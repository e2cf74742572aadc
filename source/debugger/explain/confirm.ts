/**
 * The one test that a clue must pass to get into the report. We run the inputs that are most likely to refute it.
 * No run may contradict it, and there must be enough runs that could have.
 */
import type {Motion} from '../../motions/motions.js';
import type {Turn} from '../compare/compare-rope.js';
import type {Mistake} from '../mistakes/mistake.js';
import type {Trial, Trials} from '../try/trials.js';

export type Clue = {
	/** Its id among the `clues` of the JSON report. */
	id: string;
	/** What was seen. */
	finding: string;
	/** Where to look in the code, if that follows from the finding. */
	advice?: string;
	/** The known mistakes that the finding introduces. */
	mistakes?: Mistake[];
	/** Where its mistake or its trigger first shows in the small failing input. */
	turn?: Turn;
};

export type Hypothesis = {
	isRefutedBy(trial: Trial): boolean;
	/** The inputs that are most likely to refute it. */
	testInputs(): Iterable<Motion[]>;
	/** Whether a trial could have refuted it. */
	isTestedBy(trial: Trial): boolean;
	testsNeeded: number;
	/** Whether, as well as being true, it singles out one cause. */
	isSpecific?(): boolean;
	describe(): Clue;
};

/** Short inputs come first, because they are quick to simulate. */
export const isRefuted = (hypothesis: Pick<Hypothesis, 'isRefutedBy'>, trials: Trial[]): boolean =>
	trials.toSorted((a, b) => a.text.length - b.text.length).some(hypothesis.isRefutedBy);

async function isConfirmed(hypothesis: Hypothesis, trials: Trials): Promise<boolean> {
	if (isRefuted(hypothesis, trials.all)) return false;
	const tests = (): number => trials.all.filter(hypothesis.isTestedBy).length;
	for (const motions of hypothesis.testInputs()) {
		if (trials.context.timeUsed >= 1) break;
		const {testsNeeded} = hypothesis;
		trials.context.showProgress('Testing a possible cause', Math.min(tests(), testsNeeded), testsNeeded);
		if (hypothesis.isRefutedBy(await trials.try(motions))) return false;
	}
	return tests() >= hypothesis.testsNeeded && (hypothesis.isSpecific?.() ?? true);
}

export async function firstConfirmed(
	hypotheses: Iterable<Hypothesis> | AsyncIterable<Hypothesis>,
	trials: Trials,
): Promise<Clue | undefined> {
	for await (const hypothesis of hypotheses) {
		if (await isConfirmed(hypothesis, trials)) return hypothesis.describe();
	}
	return undefined;
}
