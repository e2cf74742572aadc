/** A trial is one run of the program, with its answers compared to the correct ones. */
import type {Motion} from '../../motions/motions.js';
import {partKnots} from '../../rope/rule.js';
import type {Answer, OutputFormat} from '../answers/index.js';
import type {CheckContext} from '../context.js';
import {type Ending, inputText} from '../inputs.js';
import {countFor} from '../mistakes/counts.js';
import {type Outcome, stoppedByRefusal} from '../run/outcome.js';

export type Trial = {
	motions: Motion[];
	text: string;
	outcome: Outcome;
	/** The program's answer for each length of rope. */
	printed: Map<number, number | undefined>;
	faults: Fault[];
	/** The numbers that are not correct, but may not be answers, or may be for the other part. */
	doubts: Answer[];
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

export function judgeRun(format: OutputFormat, motions: Motion[], text: string, outcome: Outcome): Trial {
	const {answers, lengths, ignoresStatus} = format;
	const printed = new Map(answers.map(({knots, field}) => [knots, field.read(outcome)]));
	const faultOf = (kind: Fault['kind'], knots: number, value?: number): Fault => ({
		kind,
		knots,
		correct: countFor(motions, knots),
		printed: value,
	});

	const {failure} = outcome;
	const printedAll = ![...printed.values()].includes(undefined);
	const isHarmless = ignoresStatus && failure?.kind === 'crash' && !failure.signal && printedAll;
	if (failure && !isHarmless) {
		const fault = faultOf(failure.kind, answers.at(-1)?.knots ?? Math.max(...lengths));
		return {motions, text, outcome, printed: new Map(), faults: [fault], doubts: []};
	}

	const incorrect = answers.filter(({knots}) => printed.get(knots) !== countFor(motions, knots));
	const isDoubt = ({isCertain, isPartKnown, knots}: Answer): boolean =>
		!isCertain ||
		(!isPartKnown && partKnots.some((length) => printed.get(knots) === countFor(motions, length)));
	const faults = incorrect
		.filter((answer) => !isDoubt(answer))
		.map(({knots}) =>
			faultOf(printed.get(knots) === undefined ? 'silence' : 'wrong', knots, printed.get(knots)),
		);
	return {motions, text, outcome, printed, faults, doubts: incorrect.filter(isDoubt)};
}

/** All the trials of one check. They are the evidence for whatever the report says. */
export class Trials {
	readonly #byText = new Map<string, Trial>();

	constructor(
		readonly context: CheckContext,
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
			this.#byText.get(text) ?? judgeRun(this.outputFormat, motions, text, await this.context.run(text));
		const {stoppedBy} = trial.outcome;
		if (stoppedBy && trial.faults.some(({kind}) => kind !== 'wrong')) throw stoppedByRefusal(stoppedBy);
		this.#byText.set(text, trial);
		return trial;
	}
}
