/** A trial is one run of the program, with its answers compared to the correct ones. */
import type {Motion} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Reader} from '../answers/reader.js';
import {type Ending, inputText} from '../inputs.js';
import {countFor} from '../mistakes/counts.js';
import {type Outcome, stoppedByRefusal} from '../run/outcome.js';
import type {Runs} from './runs.js';

export type Trial = {
	motions: Motion[];
	text: string;
	outcome: Outcome;
	/** The program's answer for each length of rope. */
	printed: Map<number, number | undefined>;
	faults: Fault[];
};

export type Fault = {
	/** `silence` is a run that ended normally without printing its answer. */
	kind: 'wrong' | 'silence' | 'crash' | 'hang';
	knots: number;
	correct: number;
	printed: number | undefined;
};

/** How much too high an answer is. It is 0 if there is no fault or no answer. */
export const errorOf = (fault: Fault | undefined): number =>
	fault?.printed === undefined ? 0 : fault.printed - fault.correct;

/** A trial's fault that is of the same kind as another, and for the same rope. */
export const faultLike = ({faults}: Trial, other: Fault): Fault | undefined =>
	faults.find(({kind, knots}) => kind === other.kind && knots === other.knots);

/** How to read a program's results. */
export type OutputFormat = {
	/** Undefined for a program that never gets as far as an answer. */
	reader: Reader | undefined;
	lengths: readonly number[];
	/** True for a program that exits with an error even after it has printed correct answers. */
	ignoresStatus: boolean;
};

export function judgeRun(
	outputFormat: OutputFormat,
	motions: Motion[],
	text: string,
	outcome: Outcome,
): Trial {
	const {reader, lengths, ignoresStatus} = outputFormat;
	const answers = reader?.answers ?? [];
	const printed = new Map(
		answers.map((answer) => [answer.knots, reader?.read(outcome, answer, countFor(motions, answer.knots))]),
	);

	const {failure} = outcome;
	const printedAll = ![...printed.values()].includes(undefined);
	const isHarmless = ignoresStatus && failure?.kind === 'crash' && !failure.signal && printedAll;
	if (failure && !isHarmless) {
		const knots = answers.at(-1)?.knots ?? Math.max(...lengths);
		const fault = {kind: failure.kind, knots, correct: countFor(motions, knots), printed: undefined};
		return {motions, text, outcome, printed: new Map(), faults: [fault]};
	}

	const faults = answers.flatMap(({knots, isPartKnown}): Fault[] => {
		const value = printed.get(knots);
		// A number that may be for either part is only known to be wrong if it is correct for neither.
		if ((isPartKnown ? [knots] : partKnots).some((length) => value === countFor(motions, length))) return [];
		const kind = value === undefined ? 'silence' : 'wrong';
		return [{kind, knots, correct: countFor(motions, knots), printed: value}];
	});
	return {motions, text, outcome, printed, faults};
}

/** All the trials of one check. They are the evidence for whatever the report says. */
export class Trials {
	readonly #byText = new Map<string, Trial>();

	constructor(
		readonly runs: Runs,
		readonly outputFormat: OutputFormat,
		readonly ending: Ending,
	) {}

	get all(): Trial[] {
		return [...this.#byText.values()];
	}

	find(motions: Motion[]): Trial | undefined {
		return this.#byText.get(inputText(motions, this.ending));
	}

	async try(motions: Motion[], text = inputText(motions, this.ending)): Promise<Trial> {
		const trial =
			this.#byText.get(text) ?? judgeRun(this.outputFormat, motions, text, await this.runs.run(text));
		const {stoppedBy} = trial.outcome;
		if (stoppedBy && trial.faults.some(({kind}) => kind !== 'wrong')) throw stoppedByRefusal(stoppedBy);
		this.#byText.set(text, trial);
		return trial;
	}
}
