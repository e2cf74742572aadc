/** A trial is one run of the program, with its answers compared to the correct ones. */
import type {Motion} from '../../motions/motions.js';
import {type Ending, inputText} from '../../motions/plain-text.js';
import {partKnots} from '../../rope/rule.js';
import type {Answer, OutputFormat} from '../answers/index.js';
import type {CheckContext} from '../context.js';
import {countFor} from '../mistakes/simulate.js';
import type {RunOptions} from '../run/index.js';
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
	printed?: number;
};

/** How much too high an answer is. It is 0 if there is no answer. */
export const errorOf = ({correct, printed = correct}: Fault): number => printed - correct;

/** A trial's fault that is of the same kind as another, and for the same rope. */
export const faultLike = ({faults}: Trial, other: Fault): Fault | undefined =>
	faults.find(({kind, knots}) => kind === other.kind && knots === other.knots);

function judgeRun(
	format: OutputFormat,
	motions: Motion[],
	outcome: Outcome,
): Pick<Trial, 'printed' | 'faults' | 'doubts'> {
	const {answers, lengths, ignoresStatus} = format;
	const {failure} = outcome;
	const printed = new Map(answers.map(({knots, field}) => [knots, field.read(outcome)]));
	const isHarmless = ignoresStatus && failure?.kind === 'crash' && !failure.signal;
	if (failure && !(isHarmless && ![...printed.values()].includes(undefined))) {
		const knots = answers.at(-1)?.knots ?? Math.max(...lengths);
		return {
			printed: new Map(),
			faults: [{kind: failure.kind, knots, correct: countFor(motions, knots)}],
			doubts: [],
		};
	}

	const [faults, doubts]: [Fault[], Answer[]] = [[], []];
	for (const answer of answers) {
		const {knots, isCertain, isPartKnown} = answer;
		const [value, correct] = [printed.get(knots), countFor(motions, knots)];
		if (value === correct) continue;
		const mayBeOtherPart = !isPartKnown && partKnots.some((length) => value === countFor(motions, length));
		if (!isCertain || mayBeOtherPart) doubts.push(answer);
		else faults.push({kind: value === undefined ? 'silence' : 'wrong', knots, correct, printed: value});
	}
	return {printed, faults, doubts};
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

	/** A run that is not kept as evidence. With `options`, it is always a fresh one. */
	async judge(
		motions: Motion[],
		text = inputText(motions, this.ending),
		options?: RunOptions,
	): Promise<Trial> {
		const outcome = await (options ? this.context.program.run(text, options) : this.context.run(text));
		return {motions, text, outcome, ...judgeRun(this.outputFormat, motions, outcome)};
	}

	async try(motions: Motion[], text = inputText(motions, this.ending)): Promise<Trial> {
		const trial = this.#byText.get(text) ?? (await this.judge(motions, text));
		const {stoppedBy} = trial.outcome;
		if (stoppedBy && trial.faults.some(({kind}) => kind !== 'wrong')) throw stoppedByRefusal(stoppedBy);
		this.#byText.set(text, trial);
		return trial;
	}
}
