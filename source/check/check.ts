/** Tries a program on inputs until it fails, then makes the failing input small. */
import {UserError} from '../common/errors.js';
import {catalogue} from '../mistakes/catalogue.js';
import {commonestFirst, formsOf} from '../mistakes/imitate.js';
import type {Behaviour, Mistake} from '../mistakes/mistake.js';
import {shrink} from '../mistakes/shrink.js';
import {partKnots} from '../rope/rule.js';
import {noAnswersError} from './advice.js';
import {type Answer, dependsOnInput, findAnswers} from './answers.js';
import {answerTo, type Case, casesToTry, caseText, realSizeCases} from './cases.js';
import {type Numbers, numbersIn, numbersMatching} from './numbers.js';
import type {Outcome} from './runner.js';

export type Run = {input: Case; outcome: Outcome; numbers: Numbers};

export type Finding = Run & {
	/** `silence` is a run that ended well without printing its answer. */
	kind: 'wrong' | 'silence' | 'crash' | 'hang';
	knots: number;
	right: number;
	wrong: number | undefined;
};

export type Verdict = {
	runs: number;
	answers: Answer[];
	/** The smallest failure, with the name of the input in which it was first seen. */
	finding: Finding | undefined;
	/** False if the limit on runs ended the shrinking. */
	minimal: boolean;
	matches: Mistake[];
	/** The other part, if the wrong answers are all right for that. */
	otherPart: number | undefined;
	/** The lengths of rope for which no answer was found. */
	unchecked: number[];
	/** Whether the program crashed or hung on every input. */
	neverRan: boolean;
};

export type Options = {
	run: (input: string) => Promise<Outcome>;
	lengths: readonly number[];
	match: RegExp | undefined;
	own: Case | undefined;
	/** The name given with `--as`. */
	inputName: string | undefined;
	/** Is told what is being done before each run. */
	report: (doing: string) => void;
};

/** Shrinking stops at this many runs in all. */
const maxRuns = 400;
/** Each hang costs the whole timeout. */
const maxHangs = 5;

class Checker {
	readonly #runs = new Map<string, Run>();
	#answers: Answer[] = [];
	#minimal = true;

	constructor(readonly options: Options) {}

	async check(): Promise<Verdict> {
		const first = await this.#firstFinding();
		const finding = first && (await this.#shrink(first));
		const matches = finding?.kind === 'wrong' ? await this.#explain(finding) : [];
		const answers = this.#answers;
		return {
			runs: this.#runs.size,
			answers,
			finding,
			minimal: this.#minimal,
			matches,
			otherPart: partKnots.find(
				(part) =>
					finding?.kind === 'wrong' && this.#alwaysGave(finding.knots, (input) => answerTo(input, part)),
			),
			unchecked: this.options.lengths.filter((length) => !answers.some(({knots}) => knots === length)),
			neverRan: [...this.#runs.values()].every(({outcome}) => outcome.failure),
		};
	}

	async #firstFinding(): Promise<Finding | undefined> {
		const {own, lengths} = this.options;
		// A program that has only ever met the user's file gets inputs that end as that file does.
		const {probes, rest} = casesToTry(own?.finalNewline ?? true);
		const samples: Run[] = [];
		for (const input of probes) {
			const run = await this.#run(input, `Trying ${input.name}`);
			if (run.outcome.failure) return this.#judge(run);
			samples.push(run);
		}

		// A number that changes when the input does not is a timing.
		const again = this.#numbersOf(await this.options.run(caseText(probes[0])));
		const isSteady = (key: string): boolean => {
			const [first, second] = [samples[0].numbers.get(key), again.get(key)];
			return !first || !second || Object.is(first.value, second.value);
		};
		const steady = samples.map(({input, numbers}) => ({
			input,
			numbers: new Map([...numbers].filter(([key]) => isSteady(key))),
		}));
		const varies = dependsOnInput(steady);
		if (varies) this.#answers = findAnswers(steady, lengths);
		if (this.#answers.length === 0) throw new UserError(noAnswersError(samples, varies, this.options));

		for (const input of [...probes, ...rest, ...(own ? [own] : [])]) {
			const finding = this.#judge(await this.#run(input, `Trying ${input.name}`));
			if (finding) return finding;
		}
		return undefined;
	}

	async #shrink(first: Finding): Promise<Finding> {
		let best = first;
		const shrinking = shrink(first.input.motions);
		for (let next = shrinking.next(); !next.done; ) {
			const hangs = [...this.#runs.values()].filter(({outcome}) => outcome.failure?.kind === 'hang').length;
			if (this.#runs.size >= maxRuns || hangs >= maxHangs) {
				this.#minimal = false;
				break;
			}
			const doing = `Found a failure; shrinking it from ${best.input.motions.length} lines`;
			const finding = this.#judge(await this.#run({...first.input, motions: next.value}, doing), first.knots);
			if (finding?.kind === first.kind)
				best = {...finding, input: {...finding.input, name: first.input.name}};
			next = shrinking.next(finding?.kind === first.kind);
		}
		return best;
	}

	async #run(input: Case, doing: string): Promise<Run> {
		const text = caseText(input);
		const known = this.#runs.get(text);
		if (known) return known;
		this.options.report(`${doing} (run ${this.#runs.size + 1})`);
		const outcome = await this.options.run(text);
		const run = {input, outcome, numbers: this.#numbersOf(outcome)};
		this.#runs.set(text, run);
		return run;
	}

	#numbersOf({stdout}: Outcome): Numbers {
		if (this.options.match) return numbersMatching(stdout, this.options.match);
		// The probes' counts are small, so a comma between digits in their answers can only be a separator.
		const commasGroup =
			this.#answers.length > 0 && !this.#answers.some(({found}) => /\d,\d/.test(found.line));
		return numbersIn(stdout, commasGroup);
	}

	/** What is wrong with a run, if anything, for one length of rope or for all. */
	#judge(run: Run, only?: number): Finding | undefined {
		const {input, outcome, numbers} = run;
		if (outcome.failure) {
			const knots = only ?? this.#answers.at(-1)?.knots ?? Math.max(...this.options.lengths);
			return {...run, kind: outcome.failure.kind, knots, right: answerTo(input, knots), wrong: undefined};
		}
		for (const {knots, key} of this.#answers.filter(({knots}) => knots === (only ?? knots))) {
			const printed = numbers.get(key)?.value;
			const [right, wrong] = [answerTo(input, knots), Number.isNaN(printed) ? undefined : printed];
			if (wrong !== right)
				return {...run, kind: wrong === undefined ? 'silence' : 'wrong', knots, right, wrong};
		}
		return undefined;
	}

	/** Small inputs often fit several mistakes, and large ones tell them apart. */
	async #explain({knots, input: {finalNewline}}: Finding): Promise<Mistake[]> {
		for (const input of realSizeCases(finalNewline)) {
			if (this.#agreeingMistakes(knots).length > 0) await this.#run(input, 'Telling known mistakes apart');
		}
		return this.#agreeingMistakes(knots);
	}

	#agreeingMistakes(knots: number): Mistake[] {
		const agrees = (form: Behaviour): boolean =>
			this.#alwaysGave(knots, (input) => answerTo(input, knots, form));
		return catalogue.filter((mistake) => formsOf(mistake).some(agrees)).sort(commonestFirst);
	}

	/** Whether the program's answer for a rope has been some count in every run so far. */
	#alwaysGave(knots: number, count: (input: Case) => number): boolean {
		const key = this.#answers.find((answer) => answer.knots === knots)?.key ?? '';
		return [...this.#runs.values()].every(
			({input, outcome, numbers}) =>
				outcome.failure || !numbers.has(key) || numbers.get(key)?.value === count(input),
		);
	}
}

export const checkProgram = (options: Options): Promise<Verdict> => new Checker(options).check();
