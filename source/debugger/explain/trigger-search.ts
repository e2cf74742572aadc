/**
 * Proposes triggers for a failure. A candidate is a trigger that every failing input has, and the best is the one
 * that the fewest passing inputs have. It is tested on similar inputs without the trigger, and rejected if one fails.
 */

import {countPassing} from '../../common/sorted.js';
import {type Motion, Motions} from '../../motions/motions.js';
import {realisticMotions, shorthand} from '../../motions/samples.js';
import {Timeline} from '../../rope/timeline.js';
import type {SmallFailure} from '../try/shrink-failure.js';
import {faultLike, type Trial, type Trials} from '../try/trials.js';
import type {Clue, Hypothesis} from './confirm.js';
import {type RopeSummary, summaryOf} from './rope-summary.js';
import {fixedTriggers, sizeTriggers, type Trigger} from './triggers.js';
import {rotationsAndMirrors, variationOf, variationsWhere} from './variations.js';

const maxRuns = 120;
const testsPerTrigger = 20;
/** A wrong move changes the count within a few cells. A bug whose smallest input needs more is about something else. */
const maxCellsForAGap = 9;

const verbs = {wrong: 'went wrong', silence: 'printed no answer', crash: 'crashed', hang: 'hung'};

/** Inputs that are large in one way and small in the others, to tell the kinds of size apart. */
const extremeInputs = (): Motion[][] => [
	// Many cells in a small area, and many lines with few cells.
	shorthand('R120 U1 L120 U1 '.repeat(50).trim()),
	shorthand(`${'R1 L1 '.repeat(1500)}U15`),
	...['R3000', 'U3000', 'L3000', 'D3000'].flatMap((line, index) => [
		shorthand(line),
		realisticMotions(index + 4),
	]),
];

export class TriggerSearch {
	readonly #summaries = new WeakMap<Motion[], RopeSummary>();
	readonly #example: Motion[];
	readonly #knots: number;

	/** `isRopeCorrect` says that the program's rope was seen to move correctly, which rules out the gaps. */
	constructor(
		readonly trials: Trials,
		readonly failure: SmallFailure,
		readonly isRopeCorrect: boolean,
	) {
		this.#example = failure.trial.motions;
		this.#knots = failure.fault.knots;
	}

	/** The candidates are ranked again after each refutation, with the new failure among the evidence. */
	async *hypotheses(): AsyncGenerator<Hypothesis> {
		const {trials} = this;
		const lastRun = trials.all.length + maxRuns;
		const canRun = (): boolean => trials.all.length < lastRun && trials.context.timeUsed < 1;
		if (this.#candidates().length === 0) return;
		for (const motions of rotationsAndMirrors(this.#example)) {
			if (canRun() && Motions.of(motions).steps < 5000) await trials.try(motions);
		}

		const proposed = new Set<string>();
		while (canRun()) {
			const [best, ...alternatives] = this.#candidates();
			if (!best || proposed.has(best.when)) return;
			proposed.add(best.when);
			yield this.#hypothesis(best, alternatives);
		}
	}

	#summaryOf(motions: Motion[]): RopeSummary {
		const summary = this.#summaries.get(motions) ?? summaryOf(motions, this.#knots);
		this.#summaries.set(motions, summary);
		return summary;
	}

	#has(motions: Motion[], trigger: Trigger): boolean {
		return trigger.occursIn(this.#summaryOf(motions));
	}

	readonly #fails = (trial: Trial): boolean => faultLike(trial, this.failure.fault) !== undefined;

	/** A run that failed in some other way is no evidence. */
	readonly #passes = (trial: Trial): boolean =>
		!this.#fails(trial) && trial.printed.get(this.#knots) !== undefined;

	/** Best first. */
	#candidates(): Trigger[] {
		const failing = this.trials.all.filter(this.#fails).map(({motions}) => this.#summaryOf(motions));
		const mayBeAGap = !this.isRopeCorrect && this.#summaryOf(this.#example).tail.cells <= maxCellsForAGap;
		const candidates = [...fixedTriggers, ...sizeTriggers(failing)]
			.filter((trigger) => failing.every(trigger.occursIn) && (mayBeAGap || trigger.kind !== 'gap'))
			.map((trigger) => ({
				trigger,
				passes: this.trials.all.filter(this.#passes).filter(({motions}) => this.#has(motions, trigger))
					.length,
			}));
		// A difference of one or two inputs is no reason to pass over a simpler trigger.
		const goodEnough = Math.min(...candidates.map(({passes}) => passes)) + 2;
		return candidates
			.sort((a, b) => Math.max(a.passes, goodEnough) - Math.max(b.passes, goodEnough))
			.map(({trigger}) => trigger);
	}

	/** Shortens or drops each motion that would bring a trigger about. */
	#avoiding(trigger: Trigger, motions: Motion[]): Motion[] {
		const lacks = (candidate: Motion[]): boolean => !trigger.occursIn(summaryOf(candidate, this.#knots));
		const safeLines = countPassing(motions.length, (index) => lacks(motions.slice(0, index + 1)));
		let kept = motions.slice(0, safeLines);
		for (const {direction, distance} of motions.slice(safeLines, safeLines + 100)) {
			const allowed = countPassing(distance, (index) => lacks([...kept, {direction, distance: index + 1}]));
			if (allowed > 0) kept = [...kept, {direction, distance: allowed}];
		}
		return kept;
	}

	/** Inputs without a trigger. Most are chosen for having many of its alternatives, any of which may be the true one. */
	*#inputsWithout(trigger: Trigger, alternatives: Trigger[]): Generator<Motion[]> {
		if (trigger.kind === 'size') {
			yield* extremeInputs().map((motions) => this.#avoiding(trigger, motions));
			return;
		}
		// The variations are short, and the fault may need an input as long as its smallest one.
		if (this.#example.length > 12) yield this.#avoiding(trigger, [...this.#example, ...this.#example]);
		// The tail's moves count too, since an input on which it hardly moves could not show a wrong answer.
		const score = (motions: Motion[]): number =>
			alternatives.filter((alternative) => this.#has(motions, alternative)).length * 10 +
			Math.min(20, this.#summaryOf(motions).tail.moves);
		let nth = this.trials.all.length * 1000;
		for (let test = 0; test < testsPerTrigger; test++) {
			const choices = Array.from({length: test % 3 === 0 ? 2 : 6}, () =>
				this.#avoiding(trigger, variationOf(this.#example.slice(0, 12), this.#knots, nth++)),
			);
			const [best] = choices.sort((a, b) => score(b) - score(a));
			if (best.length > 0) yield best;
		}
	}

	/** Inputs with a trigger and without one of its closest alternatives. If they pass, that alternative fits better. */
	#inputsWithoutAlternatives(trigger: Trigger, alternatives: Trigger[], inputs: Motion[][]): Motion[][] {
		return alternatives.slice(0, 4).flatMap((alternative) =>
			inputs
				.map((motions) => this.#avoiding(alternative, motions))
				.filter((motions) => this.#has(motions, trigger))
				.slice(0, 4),
		);
	}

	#hypothesis(trigger: Trigger, alternatives: Trigger[]): Hypothesis {
		const has = (motions: Motion[]): boolean => this.#has(motions, trigger);
		const mayFail = (motions: Motion[]): boolean => has(motions) && this.#summaryOf(motions).tail.moves > 3;
		const withTrigger =
			trigger.kind === 'size' ? [] : variationsWhere(this.#example, this.#knots, 12, mayFail);
		// The trigger was chosen to fit the trials so far, so those are no test of it.
		const earlier = new Set(this.trials.all);
		return {
			isRefutedBy: (trial) => this.#fails(trial) && !has(trial.motions),
			testInputs: () => [
				...this.#inputsWithout(trigger, alternatives),
				...withTrigger,
				...this.#inputsWithoutAlternatives(trigger, alternatives, withTrigger),
			],
			isTestedBy: (trial) => !earlier.has(trial) && this.#passes(trial) && !has(trial.motions),
			testsNeeded: trigger.kind === 'size' ? 4 : 10,
			// It must still be the best candidate, and a fair share of new inputs that have it must fail.
			isSpecific: () => {
				const results = withTrigger.flatMap((motions) => this.trials.find(motions) ?? []);
				const failures = results.filter(this.#fails).length;
				const isBest = this.#candidates()[0].when === trigger.when;
				return isBest && failures >= withTrigger.length * (trigger.failureShare ?? 0.15);
			},
			describe: () => this.#describe(trigger),
		};
	}

	#describe(trigger: Trigger): Clue {
		const without = this.trials.all.filter(this.#passes).filter(({motions}) => !this.#has(motions, trigger));
		const at = trigger.firstAt?.(this.#summaryOf(this.#example));
		return {
			id: trigger.id,
			finding: `In these tests, it ${verbs[this.failure.fault.kind]} only when ${trigger.when} (tested on ${without.length} inputs without that).`,
			advice: trigger.advice,
			turn: at?.knot ? {...at, journey: new Timeline(Motions.of(this.#example), this.#knots)} : undefined,
		};
	}
}
