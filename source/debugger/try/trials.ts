/** Runs a program on inputs, once each, and keeps what came of it. */
import type {Motion} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Reader} from '../answers/reader.js';
import type {Outcome} from '../run/runner.js';
import {answerTo, caseText, type Ending} from './inputs.js';

export type Trial = {
	motions: Motion[];
	text: string;
	outcome: Outcome;
	/** The program's answer for each length of rope. */
	gave: Map<number, number | undefined>;
	faults: Fault[];
};

export type Fault = {
	/** `silence` is a run that ended well without printing its answer. */
	kind: 'wrong' | 'silence' | 'crash' | 'hang';
	knots: number;
	right: number;
	wrong: number | undefined;
};

/** By how much an answer is too high. */
export const errorOf = ({right, wrong = right}: Fault): number => wrong - right;

/** A trial's fault of the same kind as another, and in the same answer. */
export const faultLike = ({faults}: Trial, like: Fault): Fault | undefined =>
	faults.find(({kind, knots}) => kind === like.kind && knots === like.knots);

export type Run = (input: string, doing: string) => Promise<Outcome>;

export class Trials {
	readonly #byText = new Map<string, Trial>();

	/** `reader` is missing for a program that never gets as far as an answer. */
	constructor(
		readonly run: Run,
		readonly reader: Reader | undefined,
		readonly lengths: readonly number[],
		readonly ending: Ending,
		/** For a program whose exit status says nothing: it is in error even after right answers. */
		readonly anyStatus = false,
	) {}

	get all(): Trial[] {
		return [...this.#byText.values()];
	}

	async try(motions: Motion[], doing: string, text = caseText(motions, this.ending)): Promise<Trial> {
		const trial = this.#byText.get(text) ?? this.judge(motions, text, await this.run(text, doing));
		this.#byText.set(text, trial);
		return trial;
	}

	judge(motions: Motion[], text: string, outcome: Outcome): Trial {
		const {answers = [], read} = this.reader ?? {};
		const gave = new Map(
			answers.map((answer) => [answer.knots, read?.(outcome, answer, answerTo(motions, answer.knots))]),
		);
		const fault = (kind: Fault['kind'], knots: number, wrong?: number): Fault => ({
			kind,
			knots,
			right: answerTo(motions, knots),
			wrong,
		});

		const {failure} = outcome;
		const excused =
			this.anyStatus &&
			failure?.kind === 'crash' &&
			!failure.signal &&
			![...gave.values()].includes(undefined);
		if (failure && !excused) {
			const knots = answers.at(-1)?.knots ?? Math.max(...this.lengths);
			return {motions, text, outcome, gave: new Map(), faults: [fault(failure.kind, knots)]};
		}
		const faults = answers.flatMap(({knots, sure}) => {
			const value = gave.get(knots);
			// A number that may be for either part is known to be wrong only where it fits neither.
			const fits = (sure ? [knots] : partKnots).some((length) => value === answerTo(motions, length));
			return fits ? [] : fault(value === undefined ? 'silence' : 'wrong', knots, value);
		});
		return {motions, text, outcome, gave, faults};
	}
}

/** Bounds a search by runs and by time, for the sake of slow programs. Returns whether there is any left. */
export function allowance(trials: Trials, runs: number, seconds = 60): () => boolean {
	const [lastRun, end] = [trials.all.length + runs, performance.now() + seconds * 1000];
	return () => trials.all.length < lastRun && performance.now() < end;
}
